package rider

import (
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

type classic struct{}

func (classic) Move(view engine.View, _ bots.Budget) engine.Move {
	v := view.(*cycles.View)
	return v.Moves(v.Seat())[0]
}
