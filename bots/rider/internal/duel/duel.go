// Package duel is Champion's search, for as long as a rival can get in its way.
//
// On open ground and in a crowd it is alpha-beta (search.go), which plays safe. Two
// riders on cramped ground cannot keep out of each other's way, and there it grows a
// tree in which neither sees the other's move (tree.go). Each of the two searches
// wins clearly more games than the other on its own ground.
//
// With several rivals only the nearest moves in the search. The others, the
// bystanders, claim territory from near where they stand.
//
// It imports engine, bots, and its neighbours bitboard and space.
package duel

import (
	"math"

	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
)

// A Position is what the search starts from.
type Position struct {
	Free      bitboard.Set
	Me, Rival bitboard.Cell

	// Crowded says that more than two riders are alive. Then it is not enough
	// to outlast Rival, and the search plays for room of its own.
	Crowded bool

	// Bystanders are the heads of further rivals that can reach us.
	Bystanders []bitboard.Cell
}

// headStart is the most ticks by which bystanders are taken to have advanced.
// They cannot go every way at once, so more would be too gloomy.
const headStart = 2

// Ground is cramped with at most so many free cells.
const crampedCells = 600

// A Searcher finds moves. The zero value is ready.
type Searcher struct {
	judge    space.Judge
	chambers space.Chambers
	table    table
	killers  [maxDepth + 1]choice // by ply: what last did best there
	root     *node                // of the tree, if the last search grew one

	// The position being searched, ply ticks after the root.
	free      bitboard.Set
	me, rival bitboard.Cell
	ground    uint64 // the key of all but the two heads
	ply       int

	drawn   int // the score of going out together
	crowded bool
	claims  [headStart + 1]bitboard.Set // where bystanders can be after so many ticks

	meter   *bots.Meter
	work    int // less than a step, and not yet on the meter
	stopped bool
}

// Best returns the best move that it finds within the budget, looking at least
// one tick ahead. offer is called with each new best move. There must be a free
// cell next to p.Me.
func (s *Searcher) Best(p *Position, meter *bots.Meter, offer func(engine.Dir)) engine.Dir {
	s.root = s.known(p)
	s.load(p)
	s.meter, s.stopped = meter, false
	if p.Crowded || p.Free.Len() > crampedCells {
		s.root = nil
		return s.deepen(offer)
	}
	return s.grow(offer)
}

// Regret is how many cells a move gives away against a better one, looking depth
// ticks ahead. It is never negative.
func (s *Searcher) Regret(p *Position, better, move engine.Dir, depth int) int {
	s.load(p)
	s.root, s.meter, s.stopped = nil, bots.Budget{Steps: math.MaxInt}.Start(), false
	value := func(d engine.Dir) int {
		if !s.free.Has(s.me.Next(d)) {
			return -won
		}
		_, score := s.answer(d, depth, -infinite, infinite, engine.North)
		return score
	}
	high, low := value(better), value(move)
	if s.crowded {
		return max(high-low, 0) / space.Unit
	}
	s.judge.Lead(&s.free, s.me, s.rival)
	// In a lead, a cell that changes hands counts twice.
	return max(s.judge.WithoutBonus(high)-s.judge.WithoutBonus(low), 0) / (2 * space.Unit)
}

func (s *Searcher) load(p *Position) {
	s.free, s.me, s.rival, s.crowded = p.Free, p.Me, p.Rival, p.Crowded
	s.ply, s.ground, s.work, s.drawn = 0, 0, 0, -contempt*p.Free.Len()
	for c := range s.free.All() {
		s.ground ^= keyOf(c, freeCell)
	}
	if !s.crowded {
		return
	}
	s.claims[0] = bitboard.Of(p.Bystanders...)
	for i := 1; i < len(s.claims); i++ {
		s.claims[i] = s.claims[i-1]
		s.claims[i].Spread(&s.free)
	}
	// Scores in a crowd depend on the root, so no other search may find them.
	s.ground ^= keyOf(s.me, rootHead)
	for _, c := range p.Bystanders {
		s.ground ^= keyOf(c, bystanderHead)
	}
}
