package lab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/league"
	"quadrille/bots/pybot"
	"quadrille/bots/tally"
)

func (b *bench) roundCard() *ui.Node {
	r := b.round
	if r.bot != b.item.Key {
		return nil
	}
	ended := messages.Say("lab.round.played", "count", r.done, "name", r.rival)
	card := r.card("round-state", messages.Say("lab.round"), ended, messages.Say("lab.round.outdated"), b.own)
	if r.done == 0 {
		return card
	}
	own := slices.IndexFunc(r.table, func(row league.Row) bool { return row.Bot == 0 })
	return card.Add(tallyTable(tally.Tally(r.table[own].Total)), b.faultList(r.season), b.gameList(r.season, 0, 1))
}

func tallyTable(t tally.Tally) *ui.Node {
	low, high := t.Interval()
	points := messages.Say("lab.tally.interval", "points", percent(t.Points()), "low", percent(low), "high", percent(high))
	return ui.El("table", "round-tally",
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

// faultList counts each bot's faults, and shows its first: behind a fold, if there may be many.
func (l *Lab) faultList(s *season) *ui.Node {
	list := ui.Div("fault-list").Test("faults")
	for bot, faults := range s.faults {
		counts := messages.Say("lab.round.faults", "name", s.name(bot), "faults", countFaults(faults))
		if faults != nil && s.plan.Bots > 2 {
			list.Add(ui.Fold(counts, "", l.fault(faults[0])))
		} else if faults != nil {
			list.Add(ui.P("warning", counts), l.fault(faults[0]))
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

// gameList lists the games between two bots, as they went for the first. Each opens its replay.
func (l *Lab) gameList(s *season, bot, rival int) *ui.Node {
	list := ui.El("ul", "items round-games")
	for _, g := range s.games {
		seat, other := slices.Index(g.Bots, bot), slices.Index(g.Bots, rival)
		if g.played == nil || seat < 0 || other < 0 {
			continue
		}
		order := cmp.Compare(g.result[seat].Place, g.result[other].Place)
		result := [...]string{"lab.round.won", "lab.round.drawn", "lab.round.lost"}[1+order]
		if g.result[seat].Forfeit {
			result = "league.forfeit"
		}
		title := messages.Say("lab.round.game", "seed", g.Seed, "seat", seat+1)
		if s.plan.Boards > 1 {
			title = messages.Dotted(s.boardNames[g.Board], title)
		}
		words := ui.El("span", "item-text", ui.Span("", title), ui.Span("muted", countFaults(ownbot.Faults(g.journals...))))
		list.Add(ui.El("li", "", ui.El("button", "item", words, ui.Span("state", messages.Say(result)).ClassIf(order < 0, "attention")).
			Attr("type", "button").Test("round-game").Click(func() { l.show(g.played) })))
	}
	return list
}

// card says how far a season has come. ended is what to say when it is not
// running, and outdated what to add if a bot's code is another now.
func (s *season) card(test, title, ended, outdated string, now ownbot.List) *ui.Node {
	state := ended
	if s.running() && s.done == 0 && s.cast.Starting() {
		state = messages.Say("lab.starting")
	} else if s.running() {
		state = messages.Say("lab.round.playing", "number", s.done+1, "length", len(s.games))
	}
	return ui.Card(title, ui.P("muted", state).Attr("role", "status").Test(test),
		ui.If(s.running(), progress(messages.Say("lab.round.progress"), s.done, len(s.games))),
		ui.If(s.outdated(now), ui.P("muted", outdated).Test("outdated")), screens.Warn(s.trouble))
}

// runButton stops the season while it runs, and otherwise starts another.
func (s *season) runButton(label string, start func()) *ui.Node {
	if s.running() {
		return ui.Primary(messages.Say("lab.stop"), s.stop).Test("stop")
	}
	return ui.Primary(label, start).Test("run")
}
