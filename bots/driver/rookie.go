package driver

import (
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// Rookie's constants.
const (
	rookieDepth = 2
	rookieWhim  = 20
)

// rookie drives like a beginner.
type rookie struct{ seed uint64 }

func (r rookie) Move(view engine.View, _ bots.Budget) engine.Move {
	v := view.(racetrack.View)
	dice := diceFor(r.seed, v)
	return lookahead{v.Track, v.Laps, mostStyle}.choose(v, rookieDepth, rookieWhim, &dice).Move
}
