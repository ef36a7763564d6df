package driver

import (
	"context"
	"math"
	"slices"
	"sync"

	"quadrille/bots"
	"quadrille/bots/driver/internal/solve"
	"quadrille/bots/internal/scout"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// champion drives by the solver's table, or without one by a scout. It needs no
// budget: a move takes a few hundred look-ups, or a search of a fixed size.
type champion struct{}

// scoutCars is the size of that search. It leaves most of the 50 ms that a move may
// take in a browser to spare, and a larger one drives hardly faster.
const scoutCars = 1200

// lastSolved lets all the Champions of a race share one table.
var lastSolved struct {
	sync.Mutex
	track *racetrack.Track
	laps  int
	table *solve.Table // nil if the track is too large
}

// tableFor returns nil for a track with checkpoints too. Each of those doubles the
// work, so that even a small table would keep the first move waiting.
func tableFor(v racetrack.View) *solve.Table {
	if v.Track.Checkpoints() != 0 {
		return nil
	}
	s := &lastSolved
	s.Lock()
	defer s.Unlock()
	same := s.track == v.Track || s.track != nil && slices.Equal(s.track.Rows(), v.Track.Rows())
	if !same || s.laps != v.Laps {
		s.laps, s.table = v.Laps, nil
		s.table, _ = solve.NewTable(context.Background(), v.Track, v.Laps, Limits{}.job())
	}
	s.track = v.Track
	return s.table
}

func (champion) Move(view engine.View, _ bots.Budget) engine.Move {
	v := view.(racetrack.View)
	table := tableFor(v)
	if table == nil {
		return scout.Next(v, scoutCars)
	}
	var best engine.Move
	var leastOwn, mostHarm int64 = math.MaxInt64, 0
	for _, o := range v.Outcomes() {
		alone := table.Via(o)
		if alone == solve.Never {
			continue
		}
		// Rivals may not drive as foreseen, so the time alone counts as well.
		inTraffic, harm := foresee(table, v, o)
		own := sureness*(int64(alone)+inTraffic) + exposure(table, v, o)
		if own < leastOwn || own == leastOwn && harm > mostHarm {
			best, leastOwn, mostHarm = o.Move, own, harm
		}
	}
	if best == "" {
		return scout.Next(v, scoutCars)
	}
	return best
}

// sureness is how much more a foreseen loss weighs than one that is possible.
const sureness = 4

// exposureDepth is the number of moves for which Champion keeps its options open.
const exposureDepth = 3

// exposure is the time that a car stands to lose after a move if a rival that is
// near takes the best target of one of its next moves.
func exposure(table *solve.Table, v racetrack.View, o racetrack.Outcome) (loss int64) {
	for ahead := 1; ahead <= exposureDepth && !o.Finish && !o.Crash; ahead++ {
		m, best, second := o.After, solve.Never, solve.Never
		for _, change := range racetrack.Changes() {
			next := v.Track.Drive(m, change, v.Laps)
			if time := table.Via(next); time < best {
				o, best, second = next, time, best
			} else {
				second = min(second, time)
			}
		}
		if !o.Finish && contested(v, o.Target, ahead) {
			loss += int64(min(second-best, racetrack.CrashPenalty*solve.Second))
		}
	}
	return loss
}

// contested reports whether a rival could stand on a cell after so many moves,
// walls aside.
func contested(v racetrack.View, cell engine.Point, moves int) bool {
	reach := moves * (moves + 1) / 2
	for seat, car := range v.Cars {
		off := cell.Sub(car.Pos).Sub(engine.Point{X: moves * car.Vel.X, Y: moves * car.Vel.Y})
		if seat != v.Seat && car.Racing() && max(off.X, -off.X, off.Y, -off.Y) <= reach {
			return true
		}
	}
	return false
}

// foresee plays a move, and then every rival's best answer. It returns the
// car's best time from before that move if its next must avoid them, and the
// sum of the rivals' best times.
func foresee(table *solve.Table, v racetrack.View, o racetrack.Outcome) (own, rivals int64) {
	own = int64(table.Via(o))
	if o.Finish {
		return own, 0
	}
	me := v.Seat
	v.Cars = slices.Clone(v.Cars)
	v.Cars[me].Motion = o.After

	// The seats that move before this one does again.
	order := v.Order()
	between := order[slices.Index(order, me)+1:]
	v.Round++
	order = v.Order()
	between = slices.Concat(between, order[:slices.Index(order, me)])

	for _, v.Seat = range between {
		car := &v.Cars[v.Seat]
		if !car.Racing() || car.Penalty > 0 {
			continue
		}
		if answer, time := quickest(table, v); time != solve.Never {
			rivals += int64(time)
			car.Motion, car.Retired = answer.After, answer.Finish
			if answer.Crash {
				car.Penalty = racetrack.CrashPenalty
			}
		}
	}
	if v.Seat = me; !o.Crash {
		_, next := quickest(table, v)
		own = int64(solve.Second) + int64(next)
	}
	return own, rivals
}
