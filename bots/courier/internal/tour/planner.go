package tour

import (
	"slices"

	"quadrille/bots"
	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// A Plan is the work ahead.
type Plan struct {
	Tasks []Task
	Worth float64 // the points that they can be expected to bring

	// Urgency is what a turn's delay puts at risk, of a load that the money
	// only just suffices to deliver.
	Urgency float64

	// Agendas has, by seat, the cells where rivals are expected to pick or
	// drop, in order.
	Agendas [][]engine.Point
}

// A Task is a cell to go to, and what to do there. With no ids it is only to
// look.
type Task struct {
	At   engine.Point
	Verb robots.Verb
	IDs  []int
}

// A waypoint is a stop that outlives the numbering of one turn's places.
type waypoint struct {
	at   engine.Point
	skip uint8
}

// A Planner plans for one robot on one map.
type Planner struct {
	land  *scene.Land
	atlas *scene.Atlas

	// A search starts from the route of the turn before. Keeping that apart
	// from the latest makes a repeated question get the same answer.
	turn           int
	before, latest []waypoint
}

// NewPlanner returns a planner.
func NewPlanner(land *scene.Land, atlas *scene.Atlas) *Planner {
	return &Planner{land: land, atlas: atlas}
}

// Plan searches until the meter runs out, or further search is of no use. taken
// is [scene.Watch.Taken].
func (pl *Planner) Plan(v *robots.View, taken map[engine.Point]int, rand *engine.Rand, meter *bots.Meter) Plan {
	switch v.Turn {
	case pl.turn:
	case pl.turn + 1:
		pl.before = pl.latest
	default:
		pl.before = nil
	}
	p := pl.newProblem(v, taken)
	plan := Plan{Agendas: p.forecast()}
	route := p.improve(p.adopt(pl.before), rand, meter)

	pl.turn, pl.latest = v.Turn, nil
	p.halfWorth = expectedTurns
	plan.Worth = p.play(route, func(i int, c call) {
		here := p.places[c.place]
		pl.latest = append(pl.latest, waypoint{here.at, route[i].skip})
		if c.drop != 0 {
			plan.Urgency += float64(p.weigh(c.drop&p.load)) * risk(p.turns-c.turn-1)
			plan.Tasks = append(plan.Tasks, Task{here.at, robots.Drop, p.ids(c.drop)})
		}
		if c.pick != 0 {
			plan.Tasks = append(plan.Tasks, Task{here.at, robots.Pick, p.ids(c.pick)})
		}
		if c.drop|c.pick == 0 {
			plan.Tasks = append(plan.Tasks, Task{At: here.at})
		}
	}).worth
	return plan
}

// risk is the chance that the loss of one more turn makes a delivery fail, when
// there are so many to spare.
func risk(spare int) float64 { return 2 / float64((spare+2)*(spare+2)) }

// adopt turns an earlier route into one for this problem, without the first
// stop if the work there is done.
func (p *problem) adopt(earlier []waypoint) (route []stop) {
	for _, w := range earlier {
		if i, ok := p.index[w.at]; ok {
			route = append(route, stop{uint8(i), w.skip})
		}
	}
	if len(route) > 0 && p.play(route[1:], nil).worth >= p.play(route, nil).worth {
		return route[1:]
	}
	return route
}

func (p *problem) ids(jobs set) (ids []int) {
	for j := range jobs.all() {
		ids = append(ids, p.jobs[j].id)
	}
	slices.Sort(ids)
	return ids
}
