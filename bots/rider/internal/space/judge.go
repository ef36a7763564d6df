// Package space is Champion's evaluation: how much better than its rival a
// rider stands. It allocates nothing.
//
// It imports only bitboard and the standard library.
package space

import (
	"math"

	"quadrille/bots/rider/internal/bitboard"
)

const (
	// Unit is the score of a lead of one cell.
	Unit = 100

	// Certain is the score beyond which a game is as good as won. A lead on open
	// ground swings by a hundred cells in a few ticks, but behind a finished wall
	// a small one wins, and so earns a bonus of up to this much.
	Certain = 150 * Unit

	// Logit is the score of a chance to win whose log-odds are 1.
	Logit = Certain / 10
)

// weights say what a territory is worth.
type weights struct {
	limit int // each move of the better ride of the [Chambers.prospect]
	cell  int // each cell, whether or not one ride can include it
	edge  int // each side of a cell on the outline: ragged ground is hard to hold and to fill
	near  int // each cell close to the rider, whose own trail is about to cut that ground up
}

// The weights of a duel come from a least-squares fit to the outcomes of
// self-play on generated boards, and then from matches between the candidates.
var (
	openGround = weights{limit: 60, cell: 40, edge: -60, near: -15}
	walledOff  = weights{limit: 100, edge: -5}

	// In a crowd there is no rival's score to take away, so even a corridor
	// has to be worth more than nothing.
	crowded = weights{limit: 80, cell: 40, edge: -25}
)

// A Judge scores positions. The zero value is ready.
type Judge struct {
	// Cramped says that little ground is left. Its shape then matters more than
	// its size, and riders in contact are judged by a [Network].
	Cramped bool

	division
	chambers Chambers
}

// Lead scores a duel for the rider at me, and reports whether the two are
// walled off from each other.
func (j *Judge) Lead(free *bitboard.Set, me, rival bitboard.Cell) (score int, apart bool) {
	j.divideDuel(free, me, rival)
	switch {
	case j.apart:
		lead := j.worth(&j.mine, me, walledOff) - j.worth(&j.theirs, rival, walledOff)
		return lead + capped(lead*j.wallBonus()), true
	case j.Cramped:
		in := j.compare(free, me, rival)
		return int(learned.Odds(&in) * Logit), false
	}
	return j.worth(&j.mine, me, openGround) - j.worth(&j.theirs, rival, openGround), false
}

// Inputs is what a [Network] is told of a duel.
func (j *Judge) Inputs(free *bitboard.Set, me, rival bitboard.Cell) Inputs {
	j.divideDuel(free, me, rival)
	return j.compare(free, me, rival)
}

// wallBonus is the ratio of the bonus to the lead of a rider who is walled off.
// The smaller the rooms, the less the limits of their rides can be wrong by.
func (j *Judge) wallBonus() int {
	return max(300/int(math.Sqrt(float64(j.mine.area+j.theirs.area+1))), 10)
}

func capped(bonus int) int { return min(max(bonus, -Certain), Certain) }

// WithoutBonus is the lead that has a score, in a position like the one that
// [Judge.Lead] saw last.
func (j *Judge) WithoutBonus(score int) int {
	if !j.apart {
		return score
	}
	return score - capped(score*j.wallBonus()/(j.wallBonus()+1))
}

// Largest counts the cells of the larger territory in the position that
// [Judge.Lead] saw last.
func (j *Judge) Largest() int { return max(j.mine.area, j.theirs.area) }

// Share scores the room that the rider at me can keep from rivals who start
// from the given cells.
func (j *Judge) Share(free *bitboard.Set, me bitboard.Cell, rivals *bitboard.Set) int {
	j.divide(free, me, rivals)
	return j.worth(&j.mine, me, crowded)
}

func (j *Judge) worth(t *territory, head bitboard.Cell, w weights) int {
	cells, edges := j.measure(&t.cells)
	safe, rush := j.chambers.prospect(&t.cells, head, &t.front, j.first, j.last)
	return w.limit*max(safe, rush) + w.cell*cells + w.edge*edges + w.near*t.within[len(radii)-1]
}
