package duel

import (
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
)

// An ending is solved if neither rider has more than smallEnding cells, and the
// score is within closeEnding, so that what the limit overlooks could decide it.
const (
	smallEnding = 20
	closeEnding = 70 * space.Unit
)

// ending scores riders who are walled off from each other by their longest rides.
func (s *Searcher) ending() int {
	switch lead := s.outlasts(); {
	case lead > 0:
		return lead*space.Unit + space.Certain
	case lead < 0:
		return lead*space.Unit - space.Certain
	}
	return s.drawn
}

// outlasts is by how many moves our longest ride exceeds the rival's.
func (s *Searcher) outlasts() int { return s.longest(s.me, 0) - s.longest(s.rival, 0) }

// longest is the number of moves in the longest ride from head. A result that is
// not above floor is only an upper bound.
func (s *Searcher) longest(head bitboard.Cell, floor int) (moves int) {
	limit := infinite
	if s.free.Exits(head) > 1 {
		s.spend(bounding)
		if limit = s.chambers.Limit(&s.free, head); limit <= floor {
			return limit
		}
	}
	for _, d := range engine.Dirs() {
		if next := head.Next(d); moves < limit && s.free.Has(next) {
			s.free.Remove(next)
			moves = max(moves, 1+s.longest(next, max(floor, moves)-1))
			s.free.Add(next)
		}
	}
	return moves
}
