package classic

import (
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// On one turn in ditherOdds the Rookie hesitates or takes a wrong step.
const ditherOdds = 7

// A Rookie half fills its robot, dithers, and never bids more than 1, even at
// the water's edge. It does not walk into water.
type Rookie struct {
	seed    uint64
	errands errands
}

// NewRookie returns a Rookie.
func NewRookie(seed uint64) *Rookie { return &Rookie{seed: seed} }

// Move takes the same time whatever the budget.
func (r *Rookie) Move(view engine.View, _ bots.Budget) engine.Move {
	v := view.(*robots.View)
	rand := engine.NewRand(r.seed, uint64(v.Turn))
	c := r.errands.decide(v, v.Capacity/2, &rand)
	if c.Verb == robots.Move && rand.IntN(ditherOdds) == 0 {
		c = wander(v, &rand)
	}
	return c.Move()
}
