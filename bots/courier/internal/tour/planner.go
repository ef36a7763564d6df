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

// Plan searches until the meter runs out, or further search is of no use.
func (pl *Planner) Plan(v *robots.View, rand *engine.Rand, meter *bots.Meter) Plan {
	switch v.Turn {
	case pl.turn:
	case pl.turn + 1:
		pl.before = pl.latest
	default:
		pl.before = nil
	}
	p := newProblem(v, pl.land, pl.atlas, pl.before)
	plan := Plan{Agendas: p.forecast(pl.land)}
	route := p.improve(p.adopt(pl.before), rand, meter)

	pl.turn, pl.latest = v.Turn, nil
	plan.Worth, _ = p.play(route, func(i int, c call) {
		here := p.places[c.place]
		pl.latest = append(pl.latest, waypoint{here.at, route[i].skip})
		if c.drop != 0 {
			plan.Tasks = append(plan.Tasks, Task{here.at, robots.Drop, p.ids(c.drop)})
		}
		if c.pick != 0 {
			plan.Tasks = append(plan.Tasks, Task{here.at, robots.Pick, p.ids(c.pick)})
		}
		if c.drop|c.pick == 0 {
			plan.Tasks = append(plan.Tasks, Task{At: here.at})
		}
	})
	return plan
}

// adopt turns an earlier route into one for this problem, without the first
// stop if the work there is done.
func (p *problem) adopt(earlier []waypoint) (route []stop) {
	for _, w := range earlier {
		if i, ok := p.index[w.at]; ok {
			route = append(route, stop{uint8(i), w.skip})
		}
	}
	if len(route) > 0 {
		with, _ := p.play(route, nil)
		if without, _ := p.play(route[1:], nil); without >= with {
			return route[1:]
		}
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
