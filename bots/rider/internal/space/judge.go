// Package space is Champion's evaluation: how many more moves than its rival a
// rider can expect to make. It allocates nothing.
//
// It imports only bitboard and the standard library.
package space

import (
	"math"

	"quadrille/bots/rider/internal/bitboard"
)

// Unit is the score of a lead of one cell.
const Unit = 100

// A lead on open ground swings by a hundred cells in a few ticks, but behind a
// finished wall a small one wins. There it earns a bonus of up to Certain.
const (
	Certain   = 150 * Unit
	wallBonus = 10 // times the lead
)

// weights say what a territory is worth.
type weights struct {
	limit int // each move of the [Chambers.prospect]
	cell  int // each cell, whether or not one ride can include it
	edge  int // each side of a cell on the outline: ragged ground is hard to hold and to fill
	near  int // each cell close to the rider, whose own trail is about to cut that ground up
}

// The weights of a duel come from a least-squares fit to the outcomes of
// self-play on generated boards, and then from matches between the candidates.
var (
	contested = weights{limit: 60, cell: 40, edge: -60, near: -15}
	cramped   = weights{limit: 100, edge: -22}
	walledOff = weights{limit: 100, edge: -5}

	// In a crowd there is no rival's score to take away, so even a corridor
	// has to be worth more than nothing.
	crowded = weights{limit: 80, cell: 40, edge: -25}
)

// A Judge scores positions. The zero value is ready.
type Judge struct {
	division
	chambers Chambers
}

// Lead scores a duel for the rider at me, and reports whether the two are
// walled off from each other.
func (j *Judge) Lead(free *bitboard.Set, me, rival bitboard.Cell) (score int, apart bool) {
	rivals := bitboard.Of(rival)
	j.divide(free, me, &rivals)
	if j.border > 0 {
		return j.lead(me, rival, contested), false
	}
	lead := j.lead(me, rival, walledOff)
	return lead + capped(lead*wallBonus), true
}

// WithoutBonus is the lead that has a score, in a position like the one seen last.
func (j *Judge) WithoutBonus(score int) int {
	if j.border > 0 {
		return score
	}
	return score - capped(score*wallBonus/(wallBonus+1))
}

func capped(bonus int) int { return min(max(bonus, -Certain), Certain) }

// Odds is like Lead, but for cramped ground, and runs from -1 for a loss to 1 for a
// win. It nears those slowly, so a rider who is far ahead still knows better from
// worse. A lead counts for less the more ground is left, and the longer the border
// along which that can change hands.
func (j *Judge) Odds(free *bitboard.Set, me, rival bitboard.Cell) (odds float32, apart bool) {
	rivals := bitboard.Of(rival)
	j.divide(free, me, &rivals)
	// Times the root of the territories' worth, doubt is the lead that is half a win.
	w, doubt := cramped, 27*(j.border+4)/(j.border+16)
	if j.border == 0 {
		w, doubt = weights{limit: Unit}, 1
	}
	mine, theirs := j.worth(&j.mine, me, w), j.worth(&j.theirs, rival, w)
	doubt *= int(math.Sqrt(float64(max(mine+theirs, Unit))))
	return float32(mine-theirs) / float32(doubt+max(mine-theirs, theirs-mine)), j.border == 0
}

func (j *Judge) lead(me, rival bitboard.Cell, w weights) int {
	return j.worth(&j.mine, me, w) - j.worth(&j.theirs, rival, w) + w.near*j.nearLead
}

// Largest counts the cells of the larger territory in the position seen last.
func (j *Judge) Largest() int { return max(j.mine.cells.Len(), j.theirs.cells.Len()) }

// Share scores the room that the rider at me can keep from rivals who start
// from the given cells.
func (j *Judge) Share(free *bitboard.Set, me bitboard.Cell, rivals *bitboard.Set) int {
	j.divide(free, me, rivals)
	return j.worth(&j.mine, me, crowded)
}

func (j *Judge) worth(t *territory, head bitboard.Cell, w weights) int {
	cells, edges := measure(&t.cells)
	return w.limit*j.chambers.prospect(&t.cells, head, &t.front) + w.cell*cells + w.edge*edges
}
