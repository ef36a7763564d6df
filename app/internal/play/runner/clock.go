package runner

import (
	"time"

	"quadrille/app/internal/play/source"
)

const (
	countStep = 700 * time.Millisecond

	// Patience is the longest wait in lockstep after which people can still steer
	// without a new countdown.
	Patience = time.Second

	// The sources' share of a tick, in percent. The rest is for messages, for
	// drawing, and for a device that is busy with something else.
	thinkShare = 50
)

// A clock is the state of a real-time game's timing.
type clock struct {
	paused  bool
	started bool // by [Runner.Start]
	count   int  // what the countdown shows; 0 when there is none
	running bool
	waiting bool      // for a turn that is late in lockstep
	next    time.Time // when the next tick is due
	late    int
}

func (c *clock) stop() { c.count, c.running, c.waiting = 0, false, false }

// Clocked reports whether the game is one with a clock.
func (r *Runner) Clocked() bool { return r.config.Pace().Tick > 0 }

// RealTime reports whether a clock plays the turns now.
func (r *Runner) RealTime() bool { return r.Clocked() && !r.hurry }

// Paused reports whether a real-time game waits for [Runner.Resume].
func (r *Runner) Paused() bool { return r.RealTime() && r.clock.paused && !r.match.Over() }

// Ready reports whether a real-time game waits for [Runner.Start].
func (r *Runner) Ready() bool {
	return r.match.Len() == 0 && !r.clock.started && !r.clock.paused && r.trouble == nil && r.RealTime() && r.config.Pace().Await
}

// Start sets the clock of a game that is [Runner.Ready] going, at once or after
// the countdown.
func (r *Runner) Start(countdown bool) {
	if !r.Ready() {
		return
	}
	r.clock.started = true
	if r.runClock(); !countdown {
		r.clock.count = 1
		r.countDown()
	}
}

// Running reports whether the clock is ticking.
func (r *Runner) Running() bool { return r.clock.running }

// Countdown is the number that is shown before the clock starts, or 0.
func (r *Runner) Countdown() int { return r.clock.count }

// Waiting returns how long the clock has stood waiting for a turn in lockstep, or 0.
func (r *Runner) Waiting() time.Duration {
	if !r.clock.waiting {
		return 0
	}
	return r.config.Clock.Now().Sub(r.clock.next)
}

// Late counts the moves that were missed because the clock did not wait, or in
// lockstep the ticks at which it had to.
func (r *Runner) Late() int { return r.clock.late }

// Pause stops a replay, or the clock of a real-time game.
func (r *Runner) Pause() {
	if r.playback || r.RealTime() && !r.Ready() {
		r.interrupt()
		r.clock.paused = true
	}
}

// Resume goes to the end of the log and lets the game go on, in real time
// after a countdown.
func (r *Runner) Resume() {
	r.showEnd()
	r.clock.paused = false
	r.Refresh()
}

// runClock starts the countdown, unless the clock is held or under way.
func (r *Runner) runClock() {
	if r.clock.paused || r.clock.running || r.clock.count > 0 {
		return
	}
	if !r.Ready() && !r.config.Pace().Held {
		r.clock.count = max(r.config.Pace().Countdown, 1)
		r.after(countStep, r.countDown)
	}
	r.askForTick()
}

func (r *Runner) countDown() {
	switch {
	case r.clock.count > 1:
		r.clock.count--
		r.after(countStep, r.countDown)
	case r.poll.thinking > 0 && !r.config.Pace().Lockstep:
		// The worker is still loading. Once the clock runs it waits for nobody.
		r.after(countStep/4, r.countDown)
	default:
		r.clock.count, r.clock.running, r.clock.next = 0, true, r.config.Clock.Now()
		r.tick()
	}
}

func (r *Runner) askForTick() {
	r.ask(source.Question{Budget: r.config.Pace().Tick * thinkShare / 100, Timed: true})
}

func (r *Runner) tick() {
	if !r.RealTime() {
		r.Refresh()
		return
	}
	if r.config.Pace().Lockstep && r.poll.settled == nil {
		r.clock.waiting = true
		r.clock.late++
		r.after(Patience, func() {}) // for the redraw
		return
	}
	state := r.match.State()
	for _, seat := range state.Due() {
		if r.poll.settled == nil && r.poll.moves[seat] == "" {
			r.poll.moves[seat] = state.View(seat).Default()
			r.clock.late++
		}
	}
	r.play()
	if !r.clock.running || !r.goesOn() {
		r.clock.stop()
		return
	}

	// Ticks keep to a fixed schedule, so delays do not add up. A burst of ticks
	// could not be steered, so a delay is made good a little at a time, and
	// after a long stall the schedule moves.
	now, period := r.config.Clock.Now(), r.config.Pace().Tick
	r.clock.next = r.clock.next.Add(period)
	wait := max(r.clock.next.Sub(now), period*3/4)
	if now.Sub(r.clock.next) > period {
		r.clock.next = now.Add(wait)
	}
	r.after(wait, r.tick)
	r.askForTick()
}

// catchTick plays a turn that the clock has waited for. The schedule starts afresh
// from a little later, so that the next turn that is as late is in time.
func (r *Runner) catchTick() {
	r.clock.waiting, r.clock.next = false, r.config.Clock.Now().Add(r.config.Pace().Tick/8)
	r.tick()
}
