package group

import (
	"strconv"
	"strings"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// move spells the step that a route makes in a turn, from 1: "→3 ↑1".
func (r route) move(turn int) string {
	if turn >= len(r) {
		return ""
	}
	step := r[turn].at.Sub(r[turn-1].at)
	var parts []string
	for i, cells := range [...]int{step.X, -step.X, step.Y, -step.Y} {
		if cells > 0 {
			parts = append(parts, [...]string{"→", "←", "↓", "↑"}[i]+strconv.Itoa(cells))
		}
	}
	if parts == nil {
		return "·"
	}
	return strings.Join(parts, " ")
}

// comparison sets the two picked runs side by side, move by move.
func (s *screen) comparison() *ui.Node {
	head, foot := ui.Div("compare-row"), ui.Div("compare-row")
	head.Add(ui.Span("", ""))
	foot.Add(ui.Span("", ""))
	var routes []route
	for i, row := range s.rows() {
		if row.ID == s.picked[0] || row.ID == s.picked[1] {
			routes = append(routes, s.field.routes[row.Entry.Log])
			head.Add(ui.El("strong", "who "+colour(i), ui.Span("badge", place(row)), ui.Name(called(row))))
			foot.Add(ui.El("strong", "", ui.Text(s.resultOf(row.Entry))))
		}
	}
	a, b := routes[0], routes[1]
	moves, parted := ui.El("ol", "compare-moves").Test("moves"), 0
	for turn := 1; turn < max(len(a), len(b)); turn++ {
		differ := a.move(turn) != b.move(turn)
		if differ && parted == 0 {
			parted = turn
		}
		moves.Add(ui.El("li", "", ui.El("button", "compare-row", ui.Span("muted", strconv.Itoa(turn)), ui.Span("", a.move(turn)), ui.Span("", b.move(turn))).
			ClassIf(differ, "differ").Flag("aria-pressed", turn == s.field.now()).Click(func() { s.field.seek(turn) })))
	}
	verdict := messages.Say("group.compare.same")
	if parted > 0 {
		verdict = messages.Say("group.compare.part", "number", parted)
	}
	return ui.El("section", "card table-card", head, foot, ui.P("muted", verdict).Test("parting"), moves,
		ui.Button(messages.Say("group.compare.end"), func() { s.picked = nil }).Test("end-compare")).Test("comparison")
}
