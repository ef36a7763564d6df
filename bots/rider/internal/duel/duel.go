// Package duel is Champion's search, for as long as a rival can get in its way:
// alpha-beta, one tick deeper with each pass, until the budget ends.
//
// Riders move at once, but the search lets the rival choose after seeing our
// move. A score is therefore one that we can hold whatever the rival guesses.
// Both moves are then made together, so a head-on is judged as the rules do.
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

// A Searcher finds moves. The zero value is ready.
type Searcher struct {
	judge    space.Judge
	chambers space.Chambers
	table    table
	killers  [maxDepth + 1]choice // by ply: what last did best there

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
	s.load(p)
	s.meter, s.stopped = meter, false
	var root choice
	for depth := 1; depth <= maxDepth; depth++ {
		best, score := s.choose(depth, -infinite, infinite, root)
		// If all is lost against perfect play, the move that looked best
		// before is the likeliest to escape a lesser rival.
		if depth > 1 && score < -decided && !s.stopped {
			break
		}
		if depth == 1 || best.move != root.move {
			offer(best.move)
		}
		root = best
		if !meter.Spend(1) || score > decided {
			break
		}
	}
	return root.move
}

// Regret is how many cells a move gives away against a better one, looking depth
// ticks ahead. It is never negative.
func (s *Searcher) Regret(p *Position, better, move engine.Dir, depth int) int {
	s.load(p)
	s.meter, s.stopped = bots.Budget{Steps: math.MaxInt}.Start(), false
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
	s.ply, s.ground, s.work = 0, 0, 0
	s.drawn, s.judge.Cramped = -contempt*p.Free.Len(), p.Free.Len() <= crampedCells
	if s.judge.Cramped {
		s.drawn *= 2
	}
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
