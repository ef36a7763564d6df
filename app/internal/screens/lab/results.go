package lab

import (
	"strconv"
	"strings"

	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/pybot"
	"quadrille/bots/tally"
)

func (b *bench) roundCard() *ui.Node {
	r := b.round
	if r == nil || r.bot.Key != b.item.Key {
		return nil
	}
	state := messages.Say("lab.round.playing", "number", len(r.played)+1, "length", r.length)
	if !r.running() {
		state = messages.Say("lab.round.played", "count", len(r.played), "name", r.rival)
	} else if r.played == nil && r.cast.Starting() {
		state = messages.Say("lab.starting")
	}
	card := ui.Card(messages.Say("lab.round"), ui.P("muted", state).Attr("role", "status").Test("round-state"),
		ui.If(r.running(), progress(messages.Say("lab.round.progress"), len(r.played), r.length)),
		ui.If(r.outdated(r.setup, b.own), ui.P("muted", messages.Say("lab.round.outdated")).Test("outdated")))
	if r.trouble != nil {
		card.Add(ui.Warning(messages.Explain(r.trouble)))
	}
	if r.played == nil {
		return card
	}
	return card.Add(tallyTable(r), b.firstFaults(r), b.gameList(r))
}

func tallyTable(r *round) *ui.Node {
	var t tally.Tally
	for i, g := range r.played {
		t.Add(g.match.State().Standings(), i%2)
	}
	low, high := t.Interval()
	points := messages.Say("lab.tally.interval", "points", percent(t.Points()), "low", percent(low), "high", percent(high))
	return ui.El("table", "tally",
		textRow("th", messages.Say("lab.tally.wins"), messages.Say("lab.tally.draws"), messages.Say("lab.tally.losses"), messages.Say("lab.tally.points")),
		textRow("td", strconv.Itoa(t.Wins), strconv.Itoa(t.Draws), strconv.Itoa(t.Losses), points).Test("tally"))
}

func textRow(tag string, texts ...string) *ui.Node {
	return ui.El("tr", "", cells(tag, texts...)...)
}

func cells(tag string, texts ...string) (nodes []*ui.Node) {
	for _, text := range texts {
		nodes = append(nodes, ui.El(tag, "", ui.Text(text)))
	}
	return nodes
}

func percent(share float64) string { return messages.Decimal(100*share, 1) }

// firstFaults counts each bot's faults over a round, and shows its first.
func (b *bench) firstFaults(r *round) *ui.Node {
	var sides [2][]*ownbot.Journal // the bot that is worked on, and its rival
	for i, g := range r.played {
		for _, j := range g.journals {
			side := (j.Seat + i) % 2
			sides[side] = append(sides[side], j)
		}
	}
	list := ui.Div("stack").Test("faults")
	for _, journals := range sides {
		if faults := ownbot.Faults(journals...); faults != nil {
			list.Add(ui.P("warning", messages.Say("lab.round.faults", "name", journals[0].Bot.Name, "faults", countFaults(faults))), b.fault(faults[0]))
		}
	}
	return list
}

// countFaults counts faults by their kind: "2 errors · 1 late move", or "".
func countFaults(faults []ownbot.Note) string {
	counts := map[pybot.Fault]int{}
	for _, note := range faults {
		counts[note.Fault]++
	}
	var labels []string
	for _, kind := range []pybot.Fault{pybot.Failed, pybot.Invalid, pybot.Late, ownbot.Stopped} {
		if counts[kind] > 0 {
			labels = append(labels, messages.Say("lab.faults."+string(kind), "count", counts[kind]))
		}
	}
	return messages.Dotted(labels...)
}

// fault explains a note's fault, and leads to its line in the editor.
func (l *Lab) fault(note ownbot.Note) *ui.Node {
	toLine := ui.Button(messages.Say("lab.toLine", "line", note.Line), func() { l.goToLine(note.Bot, note.Line) }).Test("to-line")
	return ui.Div("fault", english(ui.P("why", note.Why)).Test("why"), output("Traceback", note.Traceback), ui.If(note.Line > 0 && !strings.HasSuffix(note.Bot, earlierMark), toLine))
}

// output shows text of some kind from Python, or nothing for no text.
func output(kind, text string) *ui.Node {
	box := ui.El("pre", "output", english(ui.Span("", text))).Attr("tabindex", "0").Attr("role", "group")
	return ui.If(text != "", box.Label(messages.Say("lab.output."+kind)).Test(kind))
}

func (b *bench) gameList(r *round) *ui.Node {
	list := ui.El("ul", "items round-games")
	for i, g := range r.played {
		seat, standings := i%2, g.match.State().Standings()
		result := [...]string{"lab.round.won", "lab.round.drawn", "lab.round.lost"}[1+standings[seat].Place-standings[1-seat].Place]
		title := messages.Say("lab.round.game", "seed", g.match.Setup().Seed, "seat", seat+1)
		list.Add(b.gameItem(g, title, messages.Say(result), standings[seat].Place < standings[1-seat].Place))
	}
	return list
}

// gameItem is a line in a list of games, which opens its replay.
func (l *Lab) gameItem(g *played, title, result string, won bool) *ui.Node {
	words := ui.El("span", "item-text", ui.Span("", title), ui.Span("muted", countFaults(ownbot.Faults(g.journals...))))
	return ui.El("li", "", ui.El("button", "item", words, ui.Span("state", result).ClassIf(won, "attention")).
		Attr("type", "button").Test("round-game").Click(func() { l.show(g) }))
}
