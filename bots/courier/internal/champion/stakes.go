package champion

import (
	"slices"

	"quadrille/bots/courier/internal/cost"
	"quadrille/bots/courier/internal/duel"
	"quadrille/bots/courier/internal/scene"
	"quadrille/bots/courier/internal/tour"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// duelTasks is as many tasks as a duel can get through.
const duelTasks = 3

const (
	// theft is the share of a spilled package's weight that changes hands.
	theft = 0.5
	// grab is the share of a pile's weight that hangs on picking it now.
	grab = 0.15
	// spite is what a lone rival's loss is worth, against the robot's own.
	spite = 0.8
	// A robot that drowns loses its future work, and survivors do it in peace:
	// the difference is legacy times that work.
	legacy = 2.5
	// spareCoin is the worth of money that the work ahead does not need, in
	// turns.
	spareCoin = 0.4
	// weariness would grow by fullWeariness if all the money went on bids.
	fullWeariness = 10.0
)

// stakes puts prices, in points of weight, on time, money and lives.
type stakes struct {
	*world
	view  *robots.View
	plan  tour.Plan
	ways  *scene.Atlas // the one that the plan was made with
	watch *scene.Watch

	loads      [][]robots.Parcel // by seat
	meanWeight float64
	rivals     int
	pace       float64 // what a turn of work earns
	future     float64 // what a robot can still expect to pick up and deliver
	coin       float64
	weariness  float64 // from 1: divides the hope of drowning a rival
}

func (b *Bot) newStakes(v *robots.View, ways *scene.Atlas, plan tour.Plan) *stakes {
	s := &stakes{world: b.world, watch: &b.watch, view: v, plan: plan, ways: ways, loads: make([][]robots.Parcel, len(v.Robots))}
	s.rivals = len(s.land.Rivals(v))
	known, weight, lying := 0, 0, 0
	for _, p := range v.Parcels {
		if p.Known {
			known, weight = known+1, weight+p.Weight
		}
		if p.Carrier == robots.Nobody {
			lying += p.Weight
		} else {
			s.loads[p.Carrier] = append(s.loads[p.Carrier], p)
		}
	}
	s.meanWeight = float64(weight+1) / float64(known+1)
	load := min(float64(v.Capacity), maxLoad*s.meanWeight)
	s.pace = load / float64(v.Cells.W+v.Cells.H)

	turns := float64(scene.TurnsLeft(v))
	unexplored, _ := s.land.Unexplored(v)
	stock := float64(lying) + load*float64(unexplored)
	s.future = min(stock/float64(s.rivals+1), s.pace*turns)

	// Money is dear in so far as the work ahead needs it.
	needed := (s.future + s.weight(v.Seat)) / s.pace
	s.coin = s.pace * min(1, max(spareCoin, 2*needed/float64(v.Money)-1))

	// Money spent on bids while rivals live on shows that they bid well too.
	// A war of bids would ruin both sides.
	overspent := float64(v.Funds - v.Money - v.Turn)
	s.weariness = 1 + fullWeariness*overspent/float64(v.Funds)
	s.coin = s.coin*s.weariness + plan.Urgency
	return s
}

// weight is what a robot carries, with unknown packages taken as average.
func (s *stakes) weight(seat int) (weight float64) {
	for _, p := range s.loads[seat] {
		if p.Known {
			weight += float64(p.Weight)
		} else {
			weight += s.meanWeight
		}
	}
	return weight
}

// rivalsWithin lists the rivals that are at most so far away, nearest first.
func (s *stakes) rivalsWithin(steps int) []int {
	v := s.view
	away := func(seat int) int { return v.Robots[seat].At.Steps(v.At()) }
	seats := slices.DeleteFunc(s.land.Rivals(v), func(seat int) bool { return away(seat) > steps })
	slices.SortStableFunc(seats, func(a, b int) int { return away(a) - away(b) })
	return seats
}

// side describes a robot whose gains and losses count with a factor.
func (s *stakes) side(seat int, factor float64) duel.Side {
	load := s.loads[seat]
	side := duel.Side{
		At:      s.view.Robots[seat].At,
		Pace:    factor * s.pace,
		Life:    factor * (s.weight(seat) + legacy*s.future + s.pace),
		Parcels: len(load),
	}
	if len(load) > 0 {
		side.Spill = factor * theft * s.weight(seat) / float64(len(load))
	}
	for _, p := range load {
		if p.Known {
			side.Homes = append(side.Homes, p.Dest)
		}
	}
	return side
}

func taskAt(atlas *scene.Atlas, at engine.Point, worth float64) duel.Task {
	return duel.Task{At: at, Field: atlas.To(at), Worth: worth}
}

func (s *stakes) own() duel.Side {
	side := s.side(s.view.Seat, 1)
	side.Pace += s.plan.Urgency
	for _, task := range s.plan.Tasks[:min(duelTasks, len(s.plan.Tasks))] {
		side.Tasks = append(side.Tasks, taskAt(s.ways, task.At, grab*s.meanWeight*float64(len(task.IDs))))
	}
	if len(side.Tasks) == 0 {
		if at, ok := s.ambush(); ok {
			side.Tasks = append(side.Tasks, taskAt(s.atlas, at, 0))
		}
	}
	return side
}

func (s *stakes) rival(seat int) duel.Side {
	factor := spite / float64(s.rivals)
	side, agenda := s.side(seat, factor), s.plan.Agendas[seat]
	side.Life /= s.weariness * s.weariness
	if unknownErrand := len(side.Homes) < side.Parcels; unknownErrand {
		from := s.atlas.To(s.watch.Stops[seat])
		side.Leaving = &from
		return side
	}
	for _, at := range agenda[:min(duelTasks, len(agenda))] {
		side.Tasks = append(side.Tasks, taskAt(s.atlas, at, factor*grab*s.meanWeight))
	}
	return side
}

// ambush finds work for a robot that has none: to meet a rival whose load could
// still change their order.
func (s *stakes) ambush() (engine.Point, bool) {
	v := s.view
	for _, seat := range s.rivalsWithin(scene.Far) {
		r, load := v.Robots[seat], s.weight(seat)
		lead := float64(v.Robots[v.Seat].Score - r.Score)
		if load == 0 || v.Open && (lead > load || -lead > load) {
			continue
		}
		at, turns := r.At, 0
		for _, next := range s.plan.Agendas[seat] {
			field := s.atlas.To(next)
			if turns += field.Steps(at); field.Steps(v.At()) <= turns && field.Steps(v.At()) > 1 {
				return next, true
			}
			at, turns = next, turns+1
		}
		return r.At, true
	}
	return engine.Point{}, false
}

// unease breaks ties between equally short ways, in favour of open ground. It
// is a small part of a turn.
func (s *stakes) unease(p engine.Point) float64 {
	return float64(cost.Static(s.view.Cells, p)) / (100 * cost.Unit)
}
