package racetrack

import (
	"math"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/review"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/coach"
	"quadrille/bots/remote"
	"quadrille/engine"
)

// consult keeps the questions in step with the position and with what the
// person wants. Nothing else starts a job.
func (c *controller) consult() {
	c.par.Follow(c.Host, true, games.Topic{}, c.askPar)
	c.review.Update()
	report, reported := c.review.Report()
	seat, dearest := c.followed(), append(report.Mistakes(), games.Move{Entry: none})[0].Entry
	c.followLine(&c.remedy, dearest != none, dearest, c.review.Seat)
	c.followLine(&c.line, c.wantsHint || c.review.Open && reported && c.race.Cars[seat].Racing(), c.At, seat)
	if c.wantsHint && !c.line.Pending {
		c.giveHint()
	}
}

// followLine keeps a question on the best line for a seat after some entries.
func (c *controller) followLine(q *games.Question[[]engine.Move], wanted bool, at, seat int) {
	q.Follow(c.Host, wanted, games.Topic{Branch: c.Branch, At: at, Seat: seat}, func(progress func(int), done func([]engine.Move, error)) func() {
		worker, race := c.Solver()
		return coach.Asker{Worker: worker, Race: race, Progress: progress, Unproved: c.noteUnproved}.Line(seat, at, done)
	})
}

// askPar waits until the race is on the screen, since the worker may have to be
// started for it. A track too large to solve simply shows no par.
func (c *controller) askPar(_ func(int), done func(float64, error)) func() {
	var stop func()
	worker, race := c.Solver()
	stop = host.AfterPaint(c.Host, func() { stop = coach.Asker{Worker: worker, Race: race, Unproved: c.noteUnproved}.Par(done) })
	return func() { stop() }
}

func (c *controller) noteUnproved() { c.unproved = true }

// proof is the context of a message about par.
func proof(unproved bool) string {
	if unproved {
		return "found"
	}
	return ""
}

func par(solver *remote.Client, m *engine.Match, done func(par float64, unproved bool, err error)) (cancel func()) {
	unproved := false
	asker := coach.Asker{Worker: solver, Race: m, Unproved: func() { unproved = true }}
	return asker.Par(func(par float64, err error) { done(par, unproved, err) })
}

// findPar is [games.Kit.Par].
func findPar(solver *remote.Client, m *engine.Match, done func(engine.Score)) {
	par(solver, m, func(par float64, unproved bool, err error) {
		if err != nil || unproved {
			done(engine.Score{})
		} else {
			done(fraction(par))
		}
	})
}

// fraction recovers a finishing time, whose denominator is as small as a speed.
func fraction(time float64) engine.Score {
	for den := 1.0; ; den++ {
		if num := math.Round(time * den); math.Abs(num/den-time) < epsilon {
			return engine.Score{Num: int64(num), Den: int64(den)}
		}
	}
}

// Close gives up the questions that are open. It implements [games.Closer].
func (c *controller) Close() {
	c.par.Forget()
	c.review.Close()
	c.cancelHint()
}

func (c *controller) askHint() { c.wantsHint = c.Hinted != nil && c.Acting != games.Nobody }

func (c *controller) cancelHint() {
	worker, _ := c.Solver()
	c.wantsHint = false
	c.line.Abandon(worker)
}

// giveHint picks the best move, for the person to make or not.
func (c *controller) giveHint() {
	if c.wantsHint = false; !c.line.Answered {
		c.Toast(messages.Say("review.hint.failed", "why", c.line.Err))
		return
	}
	best := c.line.Answer[0]
	if move, ok := c.Taught(c.Acting); ok { // the solver knows nothing of rivals
		best = move
	}
	c.pick(slices.IndexFunc(c.targets[:], func(t target) bool { return t.Move == best }))
	c.targets[c.picked].best = true
	if c.unproved {
		c.tip = messages.Say("racetrack.tip.unproved")
	}
	c.Hinted()
}

func (c *controller) hintButton() *ui.Node {
	if c.line.Percent > 0 {
		return review.Cancel(c.line.Percent, c.cancelHint)
	}
	return ui.If(c.Hinted != nil, ui.IconButton(ui.Hint, messages.Say("review.hint"), c.askHint).Test("hint"))
}

// appraise tells the par of a race that is being set up or drawn.
func appraise(solver *remote.Client, m *engine.Match, tell func(string)) (cancel func()) {
	return par(solver, m, func(par float64, unproved bool, err error) {
		if err != nil {
			tell(messages.Say("racetrack.par.failed", "why", err))
		} else {
			tell(messages.Say("racetrack.par", "context", proof(unproved), "par", tenths(par)))
		}
	})
}
