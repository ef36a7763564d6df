package driver

import (
	"math"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// Classic's constants. Costs are in points.
const (
	moveCost     = 25
	distanceCost = 10 // for each unit of remaining distance
	classicDepth = 4  // the moves that it looks ahead
	classicWhim  = 7  // the most that chance adds to a first move

	// idleCost is for staying at rest. A dash that can only end in a crash looks
	// cheapest if it is put off until the crash is out of sight, so a bot might wait
	// for ever. Without checkpoints, Classic's definition allows no such cost.
	idleCost = 100
)

// point is one point of cost. Costs are summed as integers, so that a seed
// gives the same race on every machine.
const point = 1000

// classic is the reference bot: it drives the first move of the cheapest
// sequence of four.
type classic struct {
	seed  uint64
	style style
}

func (c classic) Move(view engine.View, _ bots.Budget) engine.Move {
	v := view.(racetrack.View)
	dice := diceFor(c.seed, v)
	return lookahead{track: v.Track, laps: v.Laps, style: c.style}.choose(v, classicDepth, classicWhim, &dice)
}

// diceFor returns a bot's chance for one round. Asking again, as after an undo,
// gives the same.
func diceFor(seed uint64, v racetrack.View) engine.Rand {
	return engine.NewRand(seed, uint64(v.Round))
}

// A lookahead prices short sequences of moves in a style.
type lookahead struct {
	track *racetrack.Track
	laps  int
	style style

	// worry, if set, adds points to a first move. Classic has none.
	worry func(racetrack.Outcome) int
}

// choose returns the move on offer that opens the cheapest sequence of depth
// moves, after chance has added up to whim points to each.
func (l lookahead) choose(v racetrack.View, depth, whim int, dice *engine.Rand) engine.Move {
	var best engine.Move
	least := int64(math.MaxInt64)
	for _, o := range v.Outcomes() {
		if !o.Offered() {
			continue
		}
		cost := l.sequence(&o, depth) + int64(dice.Between(0, whim*point))
		if o.After == v.Cars[v.Seat].Motion && o.After.Vel == (engine.Point{}) && l.track.Checkpoints() != 0 {
			cost += idleCost * point
		}
		if l.worry != nil {
			cost += int64(l.worry(o)) * point
		}
		if cost < least {
			best, least = o.Move, cost
		}
	}
	return best
}

// sequence is the cost of the cheapest depth moves that begin with first. After
// that move the car is taken to be alone.
func (l lookahead) sequence(first *racetrack.Outcome, depth int) int64 {
	if first.Finish || depth == 1 {
		return l.cost(first)
	}
	least := int64(math.MaxInt64)
	for _, change := range racetrack.Changes() {
		if o := l.track.Drive(first.After, change, l.laps); o.Offered() {
			least = min(least, l.sequence(&o, depth-1))
		}
	}
	return l.cost(first) + least
}

// cost is the cost of one move.
func (l lookahead) cost(o *racetrack.Outcome) int64 {
	points := moveCost
	if !o.Finish {
		points += distanceCost * l.track.Remaining(o.After, l.laps)
		if o.Crash {
			points += l.style.crash
		}
		if o.Sand {
			points += l.style.sand
		}
		if l.style.wall > 0 && l.nextToWall(o.After.Pos) {
			points += l.style.wall
		}
	}
	vel := o.After.Vel
	speed := math.Sqrt(float64(vel.X*vel.X + vel.Y*vel.Y))
	return int64(points)*point - int64(speed*float64(l.style.speedTenths*point/10))
}

func (l lookahead) nextToWall(p engine.Point) bool {
	for _, step := range racetrack.Changes() {
		if l.track.At(p.Add(step)) == racetrack.Wall {
			return true
		}
	}
	return false
}
