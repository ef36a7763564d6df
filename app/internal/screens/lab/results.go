package lab

import (
	"cmp"
	"strconv"
	"strings"

	"quadrille/app/internal/screens"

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
	ended := messages.Say("lab.round.played", "count", len(r.played), "name", r.rival)
	card := r.card("round-state", messages.Say("lab.round"), ended, messages.Say("lab.round.outdated"), len(r.played), r.length, r.outdated(r.setup, b.own))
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
		result, won := versus(standings[seat].Place, standings[1-seat].Place)
		title := messages.Say("lab.round.game", "seed", g.match.Setup().Seed, "seat", seat+1)
		list.Add(b.gameItem(g, title, result, won))
	}
	return list
}

// gameItem is a line in a list of games, which opens its replay.
func (l *Lab) gameItem(g *played, title, result string, won bool) *ui.Node {
	words := ui.El("span", "item-text", ui.Span("", title), ui.Span("muted", countFaults(ownbot.Faults(g.journals...))))
	return ui.El("li", "", ui.El("button", "item", words, ui.Span("state", result).ClassIf(won, "attention")).
		Attr("type", "button").Test("round-game").Click(func() { l.show(g) }))
}

// card says how far a series has come. ended is what to say when it is not
// running, and outdated what to add if a bot's code has changed since it began.
func (s *series) card(test, title, ended, outdated string, done, all int, changed bool) *ui.Node {
	state := ended
	if s.running() && done == 0 && s.cast.Starting() {
		state = messages.Say("lab.starting")
	} else if s.running() {
		state = messages.Say("lab.round.playing", "number", done+1, "length", all)
	}
	return ui.Card(title, ui.P("muted", state).Attr("role", "status").Test(test),
		ui.If(s.running(), progress(messages.Say("lab.round.progress"), done, all)),
		ui.If(changed, ui.P("muted", outdated).Test("outdated")), screens.Warn(s.trouble))
}

// versus words a place against a rival's, and reports whether it is the better.
func versus(place, rival int) (result string, won bool) {
	return messages.Say([...]string{"lab.round.won", "lab.round.drawn", "lab.round.lost"}[1+cmp.Compare(place, rival)]), place < rival
}
