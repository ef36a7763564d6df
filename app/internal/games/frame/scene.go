package frame

import (
	"cmp"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/perspective"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/engine/link"
)

// A moment is all that decides a sight, and the words for it.
type moment struct {
	changes, at int
	perspective perspective.Perspective
	language    string
}

func (f *Frame) newScene() *games.Scene {
	c := f.config
	setup := c.Match.Setup()
	s := &games.Scene{
		Seats: setup.Seats, You: games.You(setup, c.Own), Own: c.Own, Retried: c.Retried,
		Actions: actions{f}, Retract: c.Retract, Host: f.needs.Host, Prefs: f.needs.Prefs,
	}
	if c.Named {
		s.You = games.Nobody
	}
	for _, g := range c.Ghosts {
		// Another run of the same setup would give its secrets away.
		if f.Kit.Conceal == nil {
			s.Ghosts = append(s.Ghosts, games.Ghost{Name: g.Name, Seat: g.Seat, Run: f.seeEnd(perspective.Everything, g.Match)})
		}
	}
	return s
}

func (f *Frame) seeEnd(p perspective.Perspective, m *engine.Match) perspective.Sight {
	return p.See(m, m.Len(), m.State(), f.Kit.Conceal)
}

// passesRound reports whether people take turns with the device, unseen by the others.
func (f *Frame) passesRound() bool { return f.Kit.Conceal != nil && len(f.Scene.Playing) > 1 }

// look brings the scene up to date.
func (f *Frame) look() {
	s, r, c := f.Scene, f.Runner, f.config
	s.Branch, s.Live, s.Over, s.Stepped = r.Rewinds(), r.Live(), r.Live() && c.Over(), r.Stepped()
	if r.Changes() != f.seen.changes {
		standings := c.Match.State().Standings()
		s.Playing = slices.DeleteFunc(slices.Clone(c.Own), func(seat int) bool { return standings[seat].Out || c.Match.Over() })
	}
	f.seat()
	f.offerAids()
	f.see(perspective.Decide(perspective.Audience{Own: c.Own, Playing: s.Playing, Holder: f.holder, Over: c.Over()}))
	s.Followed = f.followed()
	s.Clock = games.Clock{
		Allowed: !c.Stepwise && !c.Instant, RealTime: r.RealTime(), Ready: r.Ready(),
		Paused: r.Paused(), Countdown: r.Countdown(), Running: r.Running(),
	}
	if c.Lockstep != nil {
		s.Clock.Shared, s.Clock.Speed = true, c.Lockstep.Speed
	}
	if s.Next = nil; s.Over && f.midSeries() {
		s.Next = c.Series.Next
	}
	if c.Aids != nil {
		s.Aids = c.Aids()
	}
}

func (f *Frame) offerAids() {
	s, c := f.Scene, f.config
	if s.Hinted, s.PlayFrom = c.Hinted, c.PlayFrom; f.Withholds(link.UsedHints) {
		s.Hinted = nil
	}
	if f.Withholds(link.UsedUndo) {
		s.PlayFrom = nil
	}
}

// Withholds reports whether an aid is not on offer now.
func (f *Frame) Withholds(aid link.Aids) bool {
	return f.config.Withheld != nil && len(f.Scene.Playing) > 0 && f.config.Withheld()&aid != 0
}

// seat works out who has the controls. In a game with secrets they are veiled
// from one person's move until the next has said that they hold the device.
func (f *Frame) seat() {
	s := f.Scene
	s.Waiting, s.Acting, s.Veiled = f.People.Waiting(), games.Nobody, false
	s.Held = len(s.Playing) > 0 && f.config.Source(s.Playing[0]) == source.Away{}
	if s.Live && (len(s.Waiting) == 0 || s.Waiting[0] != f.holder) {
		f.holder = games.Nobody
	}
	if len(s.Waiting) > 0 {
		if s.Veiled = f.passesRound() && f.holder == games.Nobody; !s.Veiled {
			s.Acting = s.Waiting[0]
		}
	}
	f.lookAhead()
}

func (f *Frame) unveil() { f.holder, f.mover = f.Scene.Waiting[0], f.Scene.Waiting[0] }

// see renews the sights, the names and the news, if the moment has changed.
func (f *Frame) see(p perspective.Perspective) {
	s, r, before := f.Scene, f.Runner, f.seen
	if f.seen = (moment{r.Changes(), r.At(), p, messages.Language()}); f.seen == before {
		return
	}
	if f.seen.language != before.language {
		s.Names = f.Kit.Names(r.Match().Setup(), s.You)
	}
	if p != before.perspective && before.perspective >= 0 && before.changes >= 0 && f.passesRound() {
		f.needs.Window.Toast("") // it was for the last person's eyes
	}
	if p != before.perspective || r.Changes() != before.changes {
		s.End = f.seeEnd(p, r.Match())
	}
	if s.Sight = s.End; !s.Live {
		s.Sight = p.See(r.Match(), r.At(), r.State(), f.Kit.Conceal)
	}
	f.tell()
}

func (f *Frame) followed() int {
	s := f.Scene
	if len(s.Waiting) > 0 {
		return s.Waiting[0]
	}
	if s.Perspective >= 0 && f.Kit.Conceal != nil {
		return int(s.Perspective)
	}
	rank := func(seat int) int {
		r := s.Standings[seat].Place
		for weight, lesser := range [...]bool{s.Seats[seat].Bot != "", !s.Local(seat), s.Standings[seat].Out} {
			if lesser {
				r += engine.MaxSeats << weight
			}
		}
		return r
	}
	return slices.MinFunc(seatNumbers(len(s.Seats)), func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
}

func seatNumbers(n int) []int {
	seats := make([]int, n)
	for seat := range seats {
		seats[seat] = seat
	}
	return seats
}

// actions implements [games.Actions].
type actions struct{ *Frame }

func (a actions) Ahead(seat int) []engine.Move { return a.People.Ahead(seat) }
func (a actions) Piloted(seat int) bool        { return a.People.Piloted(seat) }
func (a actions) Toast(text string)            { a.needs.Window.Toast(text) }

func (a actions) Play(seat int, moves ...engine.Move) {
	defer a.look()
	if ahead := a.config.Ahead; ahead != nil && ahead.Give != nil {
		ahead.Give(moves)
		return
	}
	ui.Report(a.needs.Window, a.People.Give(seat, moves...))
	a.SetOff()
}

func (a actions) Delegate(seat int, pilot func(perspective.Sight) engine.Move) {
	defer a.look()
	ui.Report(a.needs.Window, a.People.Delegate(seat, func(m *engine.Match) engine.Move {
		return pilot(a.seeEnd(perspective.Perspective(seat), m))
	}))
}

func (a actions) Halt(seat int) {
	defer a.look()
	a.People.Halt(seat)
}

func (a actions) Seek(n int) {
	defer a.look()
	a.Runner.Seek(n)
}

func (a actions) Repace() {
	defer a.look()
	a.Runner.Refresh()
}

func (a actions) Pause() {
	defer a.look()
	a.Runner.Pause()
}

func (a actions) Solver() (*remote.Client, *engine.Match) {
	if a.Kit.Conceal != nil && a.Scene.Perspective != perspective.Everything {
		return a.needs.Solver, nil
	}
	return a.needs.Solver, a.config.Match
}

func (a actions) Taught(seat int) (engine.Move, bool) {
	if a.config.Taught == nil {
		return "", false
	}
	return a.config.Taught(seat)
}

func (a actions) Hint(seat int, done func(engine.Move, error)) func() {
	if move, ok := a.Taught(seat); ok {
		return a.needs.Host.After(0, func() { done(move, nil) })
	}
	return a.needs.Solver.Hint(a.config.Match, seat, done)
}
