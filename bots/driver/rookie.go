package driver

import (
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// Rookie's constants. Costs are in points.
const (
	rookieDepth = 3   // the moves that it looks ahead
	lapseDepth  = 1   // the same, when its mind wanders
	lapseOdds   = 7   // which happens once in so many moves
	rookieWhim  = 24  // enough to wander off the best line
	rookieNerve = 3   // the speed on an axis up to which it is at ease
	speedFright = 150 // for each unit beyond that
)

// rookie drives like a beginner: timid on the straights, untidy in the bends,
// and now and then late on the brakes.
type rookie struct{ seed uint64 }

func (r rookie) Move(view engine.View, _ bots.Budget) engine.Move {
	v := view.(racetrack.View)
	dice := diceFor(r.seed, v)
	depth := rookieDepth
	if dice.IntN(lapseOdds) == 0 {
		depth = lapseDepth
	}
	l := lookahead{track: v.Track, laps: v.Laps, style: drawStyle(r.seed)}
	l.worry = func(o racetrack.Outcome) int {
		vel := o.After.Vel
		return speedFright * max(max(vel.X, -vel.X, vel.Y, -vel.Y)-rookieNerve, 0)
	}
	return l.choose(v, depth, rookieWhim, &dice)
}
