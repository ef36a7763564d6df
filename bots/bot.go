// Package bots is the contract for programs that play. Package roster hands
// out the built-in ones.
//
// The package and those below it import engine and tracks. Only the worker
// program touches the browser.
package bots

import (
	"time"

	"quadrille/engine"
)

// A Bot plays one seat of one game.
type Bot interface {
	// Move returns a legal move for the view's seat, which is due.
	//
	// Successive views show the same board, but need not follow each other: a
	// player may undo or reload, and one position may be asked about twice.
	// So a bot may keep caches, and must not rely on having seen the past.
	Move(view engine.View, budget Budget) engine.Move
}

// The levels that every game has, as they appear in [engine.Seat.Bot].
const (
	Rookie   = "rookie"   // makes believable mistakes; a beginner can win
	Classic  = "classic"  // the game's reference bot
	Champion = "champion" // as strong as we can make it
)

// Levels lists the levels, weakest first.
func Levels() []string { return []string{Rookie, Classic, Champion} }

// Seed is the seed of the bot in a seat. It follows from the game's seed, which
// a bot is never given, and starts a sequence unrelated to the game's draws.
func Seed(setup engine.Setup, seat int) uint64 {
	const salt = 0x626f74
	r := engine.NewRand(setup.Seed, salt, uint64(seat))
	return r.Uint64() >> 32
}

// A Budget limits the thought spent on one move. However small it is, a bot
// still looks far enough to give a sensible move.
type Budget struct {
	// Time is how long the bot may take.
	Time time.Duration

	// Steps, if positive, replaces Time with an amount of work, so that the
	// same view gives the same move on every machine. A step is about one
	// position weighed.
	Steps int

	// Offer, if set, is called with the best move so far when that changes.
	// A caller that cannot wait for Move to return uses the latest.
	Offer func(engine.Move)
}

// A Meter tracks how much of a budget is spent.
type Meter struct {
	deadline  time.Time
	limit     int // of steps; 0 when time counts
	steps     int
	nextCheck int
	spent     bool
}

// stepsPerClockRead spares the clock, which is slow to read in a browser.
const stepsPerClockRead = 16

// Start begins to spend the budget.
func (b Budget) Start() *Meter {
	return &Meter{deadline: time.Now().Add(b.Time), limit: max(b.Steps, 0)}
}

// Spend records n steps of work and reports whether more may follow. Once it
// has reported false it always does.
func (m *Meter) Spend(n int) bool {
	m.steps += n
	switch {
	case m.spent:
	case m.limit > 0:
		m.spent = m.steps >= m.limit
	case m.steps >= m.nextCheck:
		m.nextCheck = m.steps + stepsPerClockRead
		m.spent = !time.Now().Before(m.deadline)
	}
	return !m.spent
}
