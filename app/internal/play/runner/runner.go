// Package runner runs a match: it asks each due seat's source for its move,
// keeps the clock of a real-time game, and moves a cursor through the log for
// replays. It knows no game and no screen, and of a source only how to ask it.
package runner

import (
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/source"
	"quadrille/engine"
)

// A Pace is the timing of a game.
type Pace struct {
	// Tick, if positive, makes the game run in real time: after a countdown
	// from Countdown, a turn is played every Tick, whoever is ready.
	Tick      time.Duration
	Countdown int
	// Await keeps the clock of a game that has not begun for [Runner.Start].
	Await bool
	// Lockstep makes the clock wait for a turn that is late, and Held keeps it
	// from starting, as other devices are not ready.
	Lockstep, Held bool
	// Beat is how long a turn is shown when nobody is waiting to see the next:
	// in a replay, on a journey, or while only bots move.
	Beat time.Duration
	// Think is the time that a source has for a turn without a clock.
	Think time.Duration
}

// A Config says what a runner runs. All of it is required.
type Config struct {
	Match *engine.Match
	Clock host.Clock

	// These are asked each time, so their answers may change during a game.
	Pace   func() Pace
	Source func(seat int) source.Source

	// Append plays an entry into Match. Whoever keeps the game sees it first, and
	// may refuse it.
	Append func(engine.Entry) error
	// Shown follows every move of the cursor, with the entries that it went
	// forward over by play or replay. After a jump there are none.
	Shown func(from, to int)
}

// A Runner is a match in play.
type Runner struct {
	config  Config
	match   *engine.Match
	changes int
	rewinds int

	cursor   int          // entries shown
	past     engine.State // at the cursor, unless that is the end of the log
	stepped  bool
	playback bool

	poll     *poll // for the next entry; nil until the sources have been asked
	trouble  error
	turnOpen time.Time // when the latest turn had its first entry
	lastTurn int
	hurry    bool
	closed   bool
	clock    clock

	stopTimer func()
	gathering func() // cancels the drawing that is due, if one is
}

// New returns a runner at the end of a match's log. Nothing happens until
// [Runner.Refresh], and a real-time game that has begun then stays paused.
func New(config Config) *Runner {
	m := config.Match
	return &Runner{config: config, match: m, cursor: m.Len(), lastTurn: -1, clock: clock{paused: m.Len() > 0}, stopTimer: func() {}}
}

// Close stops the runner for good.
func (r *Runner) Close() {
	r.interrupt()
	r.stopGathering()
	r.closed = true
}

// Match returns the match. Change it only through the runner.
func (r *Runner) Match() *engine.Match { return r.match }

// Changes counts the changes to the log.
func (r *Runner) Changes() int { return r.changes }

// Rewinds counts those of the changes that took entries back.
func (r *Runner) Rewinds() int { return r.rewinds }

// Resign takes a seat out of the game.
func (r *Runner) Resign(seat int) {
	r.interrupt()
	r.showEnd()
	r.append(engine.Entry{Kind: engine.Resign, Seat: seat, By: seat})
	r.advance()
}

// Rewind cuts the log to n entries, and asks the sources again.
func (r *Runner) Rewind(n int) {
	r.interrupt()
	if n < r.match.Len() {
		r.match.Rewind(n)
		r.changes++
		r.rewinds++
	}
	r.hurry, r.clock.paused = false, true
	r.show(n)
	r.advance()
}

// Hurry plays the rest of the game as fast as the sources can.
func (r *Runner) Hurry() {
	r.hurry = true
	r.showEnd()
	r.Refresh()
}

// Hurried reports whether the rest of the game is being skipped.
func (r *Runner) Hurried() bool { return r.hurry && !r.match.Over() }

// Trouble returns why the game cannot go on, or nil.
func (r *Runner) Trouble() error { return r.trouble }

// Refresh sets the game going, also after [Runner.Trouble] or a change of pace.
func (r *Runner) Refresh() {
	r.interrupt()
	r.trouble = nil
	r.advance()
}
