package games

import (
	"cmp"
	"slices"

	"quadrille/bots"
	"quadrille/bots/remote"
	"quadrille/engine"
)

// A Reviewer has a worker go through a seat's game.
type Reviewer func(solver *remote.Client, m *engine.Match, seat int, progress func(percent int), done func(Report, error)) (cancel func())

// A Report is what a review has found.
type Report struct {
	Moves []Move // the seat's, in order

	// Unproved is set by a review that is exact elsewhere, and here is not.
	Unproved bool

	// These are as in [bots.Review].
	Charts   []bots.Chart
	Decisive int
}

// A Move is one that has been weighed.
type Move struct {
	Entry  int     // in the log
	Number int     // among the seat's moves, from 1
	Cost   float64 // in the unit of the game's score
	Grade  Grade
	Best   engine.Move // if the review names one
}

// A Grade says how bad a move was. The values are classes in the style sheet.
type Grade string

// The grades.
const (
	Kept    Grade = "kept"
	Slip    Grade = "slip"
	Blunder Grade = "blunder"
)

func byCost(a, b Move) int { return cmp.Compare(b.Cost, a.Cost) }

// Mistakes lists the moves that cost anything, the dearest first.
func (r Report) Mistakes() []Move {
	dear := slices.DeleteFunc(slices.Clone(r.Moves), func(m Move) bool { return m.Grade == Kept })
	slices.SortStableFunc(dear, byCost)
	return dear
}

// Strip cuts the moves into at most n stretches, and returns the dearest of each.
func (r Report) Strip(n int) []Move {
	strip := make([]Move, min(n, len(r.Moves)))
	for i := range strip {
		strip[i] = slices.MinFunc(r.Moves[i*len(r.Moves)/len(strip):(i+1)*len(r.Moves)/len(strip)], byCost)
	}
	return strip
}

// ByChampion is the [Reviewer] of a game whose bots have a [bots.Reviewer].
func ByChampion(solver *remote.Client, m *engine.Match, seat int, progress func(int), done func(Report, error)) func() {
	const blunderShare = 6 // a blunder gives away one part in so many of all there was
	return solver.Review(m, seat, progress, func(review bots.Review, err error) {
		r := Report{Charts: review.Charts, Decisive: review.Decisive}
		for i, v := range review.Verdicts {
			grade := Slip
			if v.Cost == 0 {
				grade = Kept
			} else if blunderShare*v.Cost >= v.Stake {
				grade = Blunder
			}
			r.Moves = append(r.Moves, Move{v.Entry, i + 1, float64(v.Cost), grade, v.Best})
		}
		done(r, err)
	})
}
