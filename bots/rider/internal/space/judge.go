// Package space is Champion's evaluation: how many more moves than its rival a
// rider can expect to make. It allocates nothing.
//
// It imports only bitboard and the standard library.
package space

import "quadrille/bots/rider/internal/bitboard"

// Unit is the score of a lead of one cell.
const Unit = 100

// A lead on open ground swings by a hundred cells in a few ticks, but behind a
// finished wall a small one wins. There it earns a bonus of up to Certain. On
// cramped ground so does a lead in contact: the more, the shorter the border is.
const (
	Certain = 150 * Unit

	wallBonus     = 10 // times the lead, with no border left
	halvingBorder = 4  // the border at which the bonus is half of that
)

// weights say what a territory is worth.
type weights struct {
	limit int // each move of the [Chambers.prospect]
	cell  int // each cell, whether or not one ride can include it
	edge  int // each side of a cell on the outline: ragged ground is hard to hold and to fill
	near  int // each cell close to the rider, whose own trail is about to cut that ground up
	reach int // each step to the farthest cell: ground that goes deep is hard to take away
}

// The weights of a duel come from a least-squares fit to the outcomes of
// self-play on generated boards, and then from matches between the candidates.
var (
	contested = weights{limit: 60, cell: 40, edge: -60, near: -15}
	cramped   = weights{limit: 80, cell: 20, edge: -35, near: -20, reach: 70}
	walledOff = weights{limit: 100, edge: -5}

	// In a crowd there is no rival's score to take away, so even a corridor
	// has to be worth more than nothing.
	crowded = weights{limit: 80, cell: 40, edge: -25}
)

// A Judge scores positions. The zero value is ready.
type Judge struct {
	// Cramped says that little ground is left, where other weights do better.
	Cramped bool

	division
	chambers Chambers
}

// Lead scores a duel for the rider at me, and reports whether the two are
// walled off from each other.
func (j *Judge) Lead(free *bitboard.Set, me, rival bitboard.Cell) (score int, apart bool) {
	rivals := bitboard.Of(rival)
	j.divide(free, me, &rivals)
	w := contested
	if j.border == 0 {
		w = walledOff
	} else if j.Cramped {
		w = cramped
	}
	lead := j.worth(&j.mine, me, w) - j.worth(&j.theirs, rival, w) + w.near*j.nearLead + w.reach*j.reachLead
	bonus := lead * j.gain() / (halvingBorder + j.border)
	return lead + min(max(bonus, -Certain), Certain), j.border == 0
}

// WithoutBonus is the lead that has a score, at the border of the position that
// [Judge.Lead] saw last.
func (j *Judge) WithoutBonus(score int) int {
	bonus := score * j.gain() / (j.gain() + halvingBorder + j.border)
	return score - min(max(bonus, -Certain), Certain)
}

// gain is the numerator of the bonus's ratio to the lead.
func (j *Judge) gain() int {
	if j.border > 0 && !j.Cramped {
		return 0
	}
	return wallBonus * halvingBorder
}

// Largest counts the cells of the larger territory in the position that
// [Judge.Lead] saw last.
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
