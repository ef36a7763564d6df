// Package source is where a seat's moves come from: the people at this device,
// bots, or another device. The runner asks them all in the same way.
package source

import (
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/engine"
)

// A Source gives the moves of seats. Seats whose sources are equal are asked
// together, so a source must be comparable.
type Source interface {
	// Ask opens a question, and may answer it at once. end is called exactly
	// once, when the offers have been played or are no longer wanted. After that
	// the question's functions do nothing.
	Ask(Question) (end func(played bool))
}

// A Question asks for the moves of some due seats.
type Question struct {
	Match *engine.Match // for reading only
	Seats []int

	// Budget is the time to think, and Delay the time to leave the page alone
	// before that.
	Budget, Delay time.Duration
	// Timed says that a clock will play the turn, whoever is ready.
	Timed bool

	// Offer gives a seat's move, in place of any earlier one. "" withdraws it.
	Offer func(seat int, move engine.Move)
	// Ready says that the thinking is done, or why it cannot be. The turn is
	// played once all sources are ready and every seat has an offer.
	Ready func(error)
	// Settle gives the whole of the next entry, in place of all offers and of Ready.
	Settle func(engine.Entry)
	// Urgent says that somebody is waiting to see this turn played.
	Urgent func()
}

// Away is the source of a seat that is not played here now. It never answers.
type Away struct{}

// Ask implements [Source].
func (Away) Ask(Question) func(bool) { return func(bool) {} }

// A Thinker finds the moves of bots. Its contract is that of remote.Client.
type Thinker interface {
	Think(m *engine.Match, seats []int, budget time.Duration, offer func(seat int, move engine.Move), done func(error)) (cancel func())
}

// Bots is the source of seats that a program plays.
type Bots struct {
	Thinker Thinker
	Clock   host.Clock
}

// Ask implements [Source].
func (b Bots) Ask(q Question) func(bool) {
	var cancel func()
	think := func() { cancel = b.Thinker.Think(q.Match, q.Seats, q.Budget, q.Offer, q.Ready) }
	if q.Delay > 0 {
		cancel = b.Clock.After(q.Delay, think)
	} else {
		think()
	}
	return func(bool) { cancel() }
}
