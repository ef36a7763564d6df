// Package review is the help that the games share: the panel that goes through a
// finished game, and Champion's hint. A controller updates, draws and closes them
// with itself, and shows on its board what they have found.
//
// A game's own file of words has "review.mistake", "review.note", "review.working"
// and, for each chart, "review.chart.N".
package review

import (
	"slices"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/perspective"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A Panel is the review of one match.
type Panel struct {
	Scene *games.Scene
	Game  string // its id
	Ask   games.Reviewer
	// Advice puts Champion's move at the position that is shown into a sentence. It
	// is nil for a review that is exact, and of a seat alone. Such a one need not
	// wait for the rivals, and sums up a person's result without being asked.
	Advice func(engine.Move) string

	// Open says that it is shown in detail, and Seat whose game it is about.
	Open bool
	Seat int

	report    games.Question[games.Report]
	dismissed bool // it was told to stop, so it offers nothing unasked
}

func (p *Panel) exact() bool { return p.Advice == nil }

// Report returns what has been found, once it is shown.
func (p *Panel) Report() (games.Report, bool) { return p.report.Answer, p.report.Answered }

// Best is Champion's move at the position that is shown, or "".
func (p *Panel) Best() engine.Move {
	if m, ok := p.moveAt(p.Scene.At); ok && p.Open {
		return m.Best
	}
	return ""
}

func (p *Panel) moveAt(entry int) (games.Move, bool) {
	moves := p.report.Answer.Moves
	if i := slices.IndexFunc(moves, func(m games.Move) bool { return m.Entry == entry }); i >= 0 {
		return moves[i], true
	}
	return games.Move{}, false
}

// Update keeps the review on a seat that can be reviewed, at first the followed
// one, and asks for its report. That counts as a hint for whatever is played on.
func (p *Panel) Update() {
	s, seats := p.Scene, p.seats()
	if len(seats) == 0 {
		p.Open = false
	} else if !slices.Contains(seats, p.Seat) || !p.Open {
		p.Seat = seats[max(slices.Index(seats, s.Followed), 0)]
	}
	p.report.Follow(s.Host, p.Open || p.volunteers(), games.Topic{Branch: s.Branch, Seat: p.Seat}, func(progress func(int), done func(games.Report, error)) func() {
		solver, match := s.Solver()
		return p.Ask(solver, match, p.Seat, progress, func(r games.Report, err error) {
			if done(r, err); err == nil && s.Hinted != nil {
				s.Hinted()
			}
		})
	})
}

// seats lists those that can be reviewed: the people, or after a game of bots, all.
// While anybody here is still playing there are none.
func (p *Panel) seats() (seats []int) {
	s := p.Scene
	over, onlyBots := s.End.Perspective == perspective.Everything, !slices.ContainsFunc(s.Seats, func(who engine.Seat) bool { return who.Bot == "" })
	for seat, standing := range s.End.Standings {
		person := s.Seats[seat].Bot == ""
		if len(s.Playing) == 0 && (over && (person || onlyBots) || person && standing.Out && p.exact()) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// volunteers reports whether the result is summed up without being asked. It is not
// where that would spoil the next game.
func (p *Panel) volunteers() bool {
	s := p.Scene
	return p.exact() && len(s.End.Due) == 0 && s.Local(p.Seat) && s.End.Standings[p.Seat].Score.Valid() && !s.Retried && !p.dismissed
}

// Close leaves the details, and gives up any work on them.
func (p *Panel) Close() {
	solver, _ := p.Scene.Solver()
	p.Open, p.dismissed = false, p.dismissed || p.report.Pending
	p.report.Abandon(solver)
}

// Cancel returns the button that shows how far a search is, and ends it.
func Cancel(percent int, do func()) *ui.Node {
	return ui.IconButton(ui.Close, messages.Say("review.cancel", "percent", percent), do).
		Class("progress").Style("--done", strconv.Itoa(percent)+"%").Test("cancel")
}

// say returns a message from the game's own file.
func (p *Panel) say(key string, args ...any) string { return messages.Say(p.Game+key, args...) }

// Button opens the review.
func (p *Panel) Button() *ui.Node {
	return ui.Button(messages.Say("review.open"), func() { p.Open = true }).Test("open-review")
}

// Draw draws the way to the review, and once it is open, the review.
func (p *Panel) Draw() *ui.Node {
	seats := p.seats()
	if len(seats) == 0 {
		return nil
	}
	panel, summary := ui.Div("review").Test("review"), ui.P("muted", messages.Optional(p.Game+".review.about"))
	switch {
	case p.report.Answered:
		summary = p.bars()
	case p.Open && !p.report.Pending:
		summary = ui.Warning(messages.Say("review.failed", "why", p.report.Err))
	case p.Open:
		return panel.Add(ui.P("muted", p.say(".review.working")), Cancel(p.report.Percent, p.Close))
	case p.Scene.Retried:
		summary = ui.P("muted", messages.Say("review.isHint"))
	}
	if !p.Open {
		return panel.Add(summary, p.Button())
	}
	var names []string
	for _, seat := range seats {
		names = append(names, p.Scene.Names[seat])
	}
	chooser := ui.Select(names, slices.Index(seats, p.Seat), func(i int) { p.Seat = seats[i] })
	panel.Add(summary, ui.IconButton(ui.Close, messages.Say("review.close"), p.Close).Test("close-review"),
		ui.If(len(seats) > 1, chooser.Label(messages.Say("review.whose")).Test("reviewed")))
	if p.report.Answered {
		panel.Add(p.charts(), p.findings())
	}
	return panel
}

// findings says what Champion would do here, and lists the moves that mattered most.
func (p *Panel) findings() *ui.Node {
	const most = 3
	report, list, total := p.report.Answer, ui.El("ul", "mistakes"), 0.0
	add := func(m games.Move, key, test string) {
		list.Add(p.finding(m, p.say(key, "context", string(m.Grade), "number", m.Number, "count", int(m.Cost), "cost", messages.Decimal(m.Cost, 1)), test))
	}
	if m, ok := p.moveAt(report.Decisive); ok {
		add(m, ".review.decided", "decided")
	}
	mistakes := report.Mistakes()
	for _, m := range mistakes[:min(len(mistakes), most)] {
		if m.Entry != report.Decisive {
			add(m, ".review.mistake", "mistake")
		}
	}
	for _, m := range report.Moves {
		total += m.Cost
	}
	var advice *ui.Node
	if !p.exact() {
		advice = ui.P("counsel", p.counsel(len(mistakes))).Attr("role", "status").Test("counsel")
	}
	return ui.Div("dearest", advice, list, ui.P("muted", p.say(".review.note", "cost", messages.Decimal(total, 1))).Test("review-note"),
		ui.If(p.report.Answer.Unproved, ui.P("muted", messages.Say("review.unproved")).Test("review-unproved")))
}

func (p *Panel) counsel(mistakes int) string {
	switch best := p.Best(); {
	case best != "":
		return opinion(p.Advice(best))
	case mistakes == 0:
		return messages.Say("review.faultless")
	}
	return messages.Say("review.choose")
}

// finding leads to the position before a move, and to a new game from there.
func (p *Panel) finding(m games.Move, label, test string) *ui.Node {
	s := p.Scene
	show := ui.Button(label, func() { s.Seek(m.Entry) }).Class("quiet").Flag("aria-current", m.Entry == s.At).Test(test)
	retry := ui.Button(messages.Say("review.retry"), func() { s.PlayFrom(m.Entry) }).Class("quiet").Test("retry-from")
	return ui.El("li", "", show, ui.If(s.PlayFrom != nil, retry))
}
