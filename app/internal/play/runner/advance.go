package runner

import (
	"cmp"
	"slices"
	"time"

	"quadrille/app/internal/play/source"
	"quadrille/engine"
)

// A poll is the asking of all due seats for one entry.
type poll struct {
	moves    []engine.Move // by seat
	thinking int           // the sources that are not ready
	settled  *engine.Entry // in place of the moves
	urgent   bool
	ends     []func(played bool)
}

// complete reports whether the poll has all that the due seats need.
func (p *poll) complete(due []int) bool {
	return p.settled != nil || p.thinking == 0 && !slices.ContainsFunc(due, func(seat int) bool { return p.moves[seat] == "" })
}

// paintFirst keeps the sources' work back until an urgent turn is on the screen.
const paintFirst = 40 * time.Millisecond

// gather is how long moves may stay undrawn while the next source thinks.
const gather = 120 * time.Millisecond

// hurriedThink is a source's time for a turn when the rest of a game is skipped.
const hurriedThink = 2 * time.Millisecond

// interrupt cancels whatever the runner is waiting for.
func (r *Runner) interrupt() {
	r.stopTimer()
	r.endPoll(false)
	r.playback = false
	r.clock.stop()
}

func (r *Runner) endPoll(played bool) {
	if p := r.poll; p != nil {
		r.poll = nil
		for _, end := range p.ends {
			end(played)
		}
	}
}

// after replaces the runner's one timer.
func (r *Runner) after(d time.Duration, do func()) {
	r.stopTimer()
	r.stopTimer = r.config.Clock.After(d, do)
}

func (r *Runner) goesOn() bool { return r.Live() && !r.match.Over() && r.trouble == nil && !r.closed }

// advance plays all that the sources have answered, as far as the pace allows.
func (r *Runner) advance() {
	for delay := time.Duration(0); r.goesOn(); {
		if r.RealTime() {
			r.runClock()
			return
		}
		pace := r.config.Pace()
		if r.hurry {
			pace = Pace{Think: hurriedThink}
		}
		r.ask(source.Question{Budget: pace.Think, Delay: delay})
		p, state := r.poll, r.match.State()
		if r.trouble != nil || !p.complete(state.Due()) {
			return
		}
		opensTurn := state.Turn() != r.lastTurn
		if wait := r.turnOpen.Add(pace.Beat).Sub(r.config.Clock.Now()); wait > 0 && opensTurn && !p.urgent {
			r.after(wait, r.advance)
			return
		}
		if delay = 0; p.urgent {
			delay = paintFirst
		}
		r.play()
	}
}

// ask puts a question to the sources of the due seats, unless that has been done.
func (r *Runner) ask(q source.Question) {
	if r.poll != nil {
		return
	}
	var sources []source.Source
	seats := map[source.Source][]int{}
	for _, seat := range r.match.State().Due() {
		s := r.config.Source(seat)
		if seats[s] = append(seats[s], seat); len(seats[s]) == 1 {
			sources = append(sources, s)
		}
	}
	p := &poll{moves: make([]engine.Move, len(r.match.Setup().Seats)), thinking: len(sources)}
	asking := true // a source that answers at once must not advance the game
	heard := func() {
		switch {
		case asking || r.poll != p || p.thinking > 0 && p.settled == nil:
			return
		case !r.clock.running:
			r.advance()
		case r.clock.waiting:
			r.catchTick()
		default:
			return
		}
		r.redraw()
	}
	q.Match, q.Urgent = r.match, func() { p.urgent = true }
	q.Offer = func(seat int, move engine.Move) {
		p.moves[seat] = move
		heard()
	}
	q.Settle = func(e engine.Entry) {
		if p.settled == nil {
			p.settled = &e
			heard()
		}
	}
	q.Ready = func(err error) {
		if p.thinking--; err != nil && r.poll == p {
			r.trouble = err
			r.after(0, r.Pause)
		}
		heard()
	}
	r.poll = p
	for _, s := range sources {
		q.Seats = seats[s]
		p.ends = append(p.ends, s.Ask(q))
	}
	asking = false
}

// redraw shows what the sources have played. While only bots are thinking it waits
// a little for them, so that a row of quick ones moves in one drawing.
func (r *Runner) redraw() {
	isPerson := func(seat int) bool { return r.match.Setup().Seats[seat].Bot == "" }
	if r.poll == nil || r.poll.thinking == 0 || r.clock.running || slices.ContainsFunc(r.match.State().Due(), isPerson) {
		r.stopGathering()
		r.config.Clock.Redraw()
	} else if r.gathering == nil {
		r.gathering = r.config.Clock.After(gather, r.stopGathering) // a timer redraws
	}
}

func (r *Runner) stopGathering() {
	if r.gathering != nil {
		r.gathering()
		r.gathering = nil
	}
}

// play logs the answer to the poll.
func (r *Runner) play() {
	if turn := r.match.State().Turn(); turn != r.lastTurn {
		r.lastTurn, r.turnOpen = turn, r.config.Clock.Now()
	}
	entry := cmp.Or(r.poll.settled, &engine.Entry{Moves: r.poll.moves})
	r.stopTimer()
	r.endPoll(entry.Kind == engine.Play)
	r.append(*entry)
}

func (r *Runner) append(e engine.Entry) {
	if r.trouble = r.config.Append(e); r.trouble == nil {
		from := r.cursor
		r.cursor, r.stepped, r.changes = r.match.Len(), true, r.changes+1
		r.config.Shown(from, r.cursor)
	}
}
