// Package space is Champion's evaluation: how many more moves than its rival a
// rider can expect to make. It allocates nothing.
//
// It imports only bitboard and the standard library.
package space

import "quadrille/bots/rider/internal/bitboard"

// Unit is the score of a lead of one cell.
const Unit = 100

// A lead on open ground swings by a hundred cells in a few ticks, but behind a
// finished wall a small one wins. There it earns a bonus, which grows to Certain
// at safeLead, the margin for what the limit overlooks.
const (
	Certain  = 150 * Unit
	safeLead = 15 * Unit
)

// weights say what a territory is worth.
type weights struct {
	limit int // each move of the [Chambers.prospect]
	cell  int // each cell, whether or not one ride can include it
	edge  int // each side of a cell on the outline: ragged ground is hard to hold and to fill
}

// The weights of a duel come from a least-squares fit to the outcomes of
// self-play on standard boards, and then from matches between the candidates.
var (
	contested = weights{limit: 60, cell: 40, edge: -60}
	walledOff = weights{limit: 100, edge: -5}

	// In a crowd there is no rival's score to take away, so even a corridor
	// has to be worth more than nothing.
	crowded = weights{limit: 80, cell: 40, edge: -25}
)

// nearWeight is added for a contested cell close to its rider, whose own trail
// is about to cut that ground up.
const nearWeight = -15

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
	if !j.apart {
		return j.worth(&j.mine, me, contested) - j.worth(&j.theirs, rival, contested) + nearWeight*j.nearLead, false
	}
	lead := j.worth(&j.mine, me, walledOff) - j.worth(&j.theirs, rival, walledOff)
	return lead + min(max(lead*(Certain/safeLead), -Certain), Certain), true
}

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
