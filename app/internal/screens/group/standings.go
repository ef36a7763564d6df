package group

import (
	"strconv"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// called tells people of one name apart.
func called(row group.Row) string {
	if row.Namesake > 0 {
		return messages.Say("group.namesake", "name", row.Name, "number", row.Namesake)
	}
	return row.Name
}

// colour is that of the row at an index, in the table and on the field.
func colour(i int) string { return ui.SeatClass(i % engine.MaxSeats) }

func place(row group.Row) string {
	if row.Place == 0 {
		return "–"
	}
	return strconv.Itoa(row.Place)
}

// digitsFor returns the decimals that it takes for unequal results in a table to read so.
func digitsFor(kit *games.Kit, rows []group.Row) (digits int) {
	const most = 3
	reads := func(row group.Row) string {
		return kit.Result(engine.Standing{Score: row.Entry.Attempt.Score, Digits: digits})
	}
	for i := 1; i < len(rows); i++ {
		for digits < most && rows[i].Place > 0 && rows[i].Entry.Attempt.Score.Float() != rows[i-1].Entry.Attempt.Score.Float() && reads(rows[i]) == reads(rows[i-1]) {
			digits++
		}
	}
	return digits
}

func (s *screen) standingOf(e *group.Entry) engine.Standing {
	standing := e.Attempt.Standing()
	standing.Digits = s.digits[e.Trial]
	return standing
}

// resultOf words an entry. A game with a measure of its own ignores the rivals.
func (s *screen) resultOf(e *group.Entry) string {
	kit, t := s.kitOf(e.Trial), s.Trials[e.Trial]
	if kit.Compare != nil && t.Lesson == nil {
		return kit.Result(s.standingOf(e))
	}
	return messages.Dotted(strings.Repeat("★", t.Stars(e.Attempt)), kit.Placed(s.standingOf(e), len(t.Bots)))
}

// remarks says what else there is to know of a run.
func remarks(row group.Row) string {
	twin := ""
	if row.Twin {
		twin = messages.Say("group.twin")
	}
	return messages.Dotted(screens.Aids(row.Entry.Attempt.Aids), twin)
}

func (s *screen) standings() *ui.Node {
	list := ui.El("ol", "standings").Test("standings")
	for i, row := range s.rows() {
		note, result := "", messages.Say("group.points", "count", row.Points)
		if !s.overall {
			note, result = remarks(row), s.resultOf(row.Entry)
		}
		list.Add(ui.El("li", colour(i), ui.El("button", "rank", ui.Span("badge", place(row)),
			ui.El("span", "who", ui.Name(called(row)), ui.If(note != "", ui.El("small", "", ui.Text(note)))), ui.Span("achieved", result),
		).ClassIf(s.Own(row.ID), "mine").Flag("aria-pressed", len(s.picked) > 0 && s.picked[0] == row.ID).Click(func() { s.pick(row.ID) }).Test("row-"+strconv.Itoa(i+1))))
	}
	for _, p := range s.Present() {
		if _, listed := rowOf(s.rows(), p.ID); !listed {
			list.Add(ui.El("li", "rank awaited", ui.Span("badge", "…"), ui.El("span", "who", ui.Name(p.Name)), ui.Span("achieved", s.doing(p))).Test("awaited"))
		}
	}
	if list.Children() == nil {
		return ui.El("section", "card table-card", ui.P("muted", messages.Say("group.empty")))
	}
	list.Style("--half", strconv.Itoa((len(list.Children())+1)/2))
	return ui.El("section", "card table-card", list, s.pickedActions())
}

// doing says why someone has no result yet.
func (s *screen) doing(p group.Presence) string {
	switch {
	case !p.Here:
		return messages.Say("friends.seat.away")
	case p.Playing == s.shown || s.overall && p.Playing != group.Idle:
		return s.kit().Say("group.doing")
	}
	return messages.Say("group.doing.not")
}

// pickedActions is what can be done with one person's row.
func (s *screen) pickedActions() *ui.Node {
	if len(s.picked) != 1 {
		return nil
	}
	row, _ := rowOf(s.rows(), s.picked[0])
	_, joined := s.Me()
	run, button := row.Entry != nil && !s.spoils(), func(id, test string, do func()) *ui.Node { return ui.Button(s.kit().Say(id), do).Test(test) }
	return ui.Div("row-actions", ui.If(run && len(s.rows()) > 1, ui.P("muted", messages.Say("group.pickSecond"))), ui.Div("row",
		ui.If(run, button("group.watch", "watch", func() { s.watch(row.Entry) })),
		ui.If(run && joined && row.Place > 0, button("group.race", "race", func() { s.play(s.shown, row.ID) })),
		ui.If(s.Organiser(), button("group.rename", "rename", func() { s.rename(row.Person) })),
		ui.If(s.Organiser(), button("group.remove", "remove", func() {
			s.SetRemoved(row.ID, true)
			s.Window.Toast(messages.Say("group.remove.done", "name", row.Name))
		})),
	))
}

func (s *screen) rename(p group.Person) {
	title, form := messages.Say("group.rename"), &screens.NameForm{Name: p.Name}
	done := func() {
		if form.Submit(func(name string) error { return s.Rename(p.ID, name) }) {
			s.Window.CloseDialog()
		}
	}
	s.Window.Open(ui.Dialog{Title: title, Draw: func() *ui.Node {
		return form.Draw(messages.Say("group.name"), done, ui.Primary(title, done).Test("confirm"))
	}})
}

func (s *screen) listRemoved() {
	s.Window.Open(ui.Dialog{Title: messages.Say("group.removed"), Draw: func() *ui.Node {
		list := ui.Div("stack")
		for _, p := range s.Removed() {
			list.Add(ui.Button(messages.Say("group.putBack", "name", p.Name), func() {
				s.SetRemoved(p.ID, false)
				s.Window.CloseDialog()
			}).Test("put-back"))
		}
		return list
	}})
}
