package rider

import (
	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/bots/rider/internal/duel"
	"quadrille/bots/rider/internal/fill"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

// champion searches while a rival can reach it, and then fills what it has won.
type champion struct {
	searcher duel.Searcher
	planner  fill.Planner
}

func (c *champion) Move(view engine.View, budget bots.Budget) engine.Move {
	meter := budget.Start()
	s := sceneOf(view)
	switch len(s.moves) {
	case 0:
		return cycles.Move(s.heading)
	case 1:
		return cycles.Move(s.moves[0])
	}
	offer := func(d engine.Dir) {
		if budget.Offer != nil {
			budget.Offer(cycles.Move(d))
		}
	}

	// At the spawn the cell behind is free, but a rider cannot turn into it.
	s.free.Remove(s.head.Next(s.heading.Opposite()))
	near := s.rivalsInReach()
	if len(near) == 0 {
		return cycles.Move(s.head.Toward(c.planner.Plan(&s.free, s.head, meter, offer)[0]))
	}
	p := s.duelWith(near)
	return cycles.Move(c.searcher.Best(&p, meter, offer))
}

// rivalsInReach lists the rivals that share free cells with us, nearest first.
func (s *scene) rivalsInReach() (near []bitboard.Cell) {
	var found [engine.MaxSeats]bool
	reach := bitboard.Of(s.head)
	for len(near) < len(s.rivals) && reach.Spread(&s.free) {
		reach.Remove(s.head) // to stand beside a rival is not to share a cell
		for i, rival := range s.rivals {
			if !found[i] && reach.Exits(rival) > 0 {
				found[i], near = true, append(near, rival)
			}
		}
		reach.Add(s.head)
	}
	return near
}

// duelWith is the position against the rivals in reach, nearest first.
func (s *scene) duelWith(near []bitboard.Cell) duel.Position {
	return duel.Position{Free: s.free, Me: s.head, Rival: near[0], Crowded: len(s.rivals) > 1, Bystanders: near[1:]}
}
