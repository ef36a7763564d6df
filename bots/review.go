package bots

import "quadrille/engine"

// A Reviewer goes through a game for one seat, as Champion sees it. It spends a
// fixed amount of work, and calls progress with each entry that it comes to.
type Reviewer func(m *engine.Match, seat int, progress func(entry int)) Review

// A Review is an opinion of one seat's game.
type Review struct {
	Charts   []Chart
	Verdicts []Verdict // on each of the seat's moves, in order
	// Decisive is the entry after which the seat's result was no longer in doubt,
	// or -1 if the game names none.
	Decisive int
}

// A Chart follows one figure through a game. Chart[seat][n] is its value after n
// entries of the log.
type Chart [][]int

// Note adds every seat's next value.
func (c Chart) Note(value func(seat int) int) {
	for seat := range c {
		c[seat] = append(c[seat], value(seat))
	}
}

// A Verdict weighs one move against Champion's.
type Verdict struct {
	Entry int
	Best  engine.Move // Champion's
	// Cost is how much the move gave away of the Stake that was still to be had.
	// Both are in the unit of the game's score.
	Cost, Stake int
}
