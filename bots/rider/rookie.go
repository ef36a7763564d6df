package rider

import (
	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

// rookie rides like a beginner: in long lines with the odd turn on a whim. It
// sees a dead end only from close by, never thinks of what a rival will do, and
// now and then turns too late.
type rookie struct{ seed uint64 }

const (
	rookieSight = 4  // how many steps it sees into a dead end
	whimOdds    = 12 // it turns for no reason once in so many ticks
	lapseOdds   = 40 // it misses one in so many turns that it must make
	warmUpTicks = 50 // but none this early, which would spoil the game
)

func (r rookie) Move(view engine.View, _ bots.Budget) engine.Move {
	s := sceneOf(view)
	tick := view.(*cycles.View).Turn()
	rand := engine.NewRand(r.seed, uint64(tick))

	var open []engine.Dir
	for _, d := range s.moves {
		if s.looksOpen(s.head.Next(d)) {
			open = append(open, d)
		}
	}
	if open == nil {
		open = s.moves
	}
	if open == nil {
		return cycles.Move(s.heading)
	}
	turns := rand.IntN(whimOdds) == 0
	if open[0] != s.heading {
		turns = tick < warmUpTicks || rand.IntN(lapseOdds) != 0
	}
	if !turns {
		return cycles.Move(s.heading)
	}
	return cycles.Move(open[rand.IntN(len(open))])
}

// looksOpen reports whether the way on from a cell goes beyond Rookie's sight.
func (s *scene) looksOpen(from bitboard.Cell) bool {
	seen := bitboard.Of(from)
	for range rookieSight {
		if !seen.Spread(&s.free) {
			return false
		}
	}
	return true
}
