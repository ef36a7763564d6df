package classic

import (
	"quadrille/bots/courier/internal/cost"
	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

const (
	// On a map of more than largeMap cells a whole search takes too long to
	// repeat every turn. There the goal is kept until it is reached or gone,
	// and only the next lookAhead steps of the route are searched afresh.
	largeMap  = 256 * 256
	lookAhead = 32
)

// errands decides what to carry and where to go.
type errands struct {
	land   *scene.Land
	finder *cost.Finder
	marked engine.Grid[bool] // for each turn's market

	goal  engine.Point
	from  engine.Point // where route starts
	route []engine.Dir

	patience scene.Patience
	barging  spell // the robot routes as if it were alone
	sulking  spell // the robot leaves shunned alone
	shunned  engine.Point
}

// next returns the command, at bid 1, that gets on with the work. The robot
// stops loading once it carries enough.
func (e *errands) next(v *robots.View, enough int) robots.Command {
	if e.land == nil {
		e.land, e.marked = scene.Survey(v), engine.NewGrid[bool](v.Cells.W, v.Cells.H)
	}
	if e.finder == nil {
		e.finder = cost.NewFinder(v.Cells)
	}
	if ids := scene.Deliverable(v); len(ids) > 0 {
		return scene.Drop(ids...)
	}
	room := scene.Room(v)
	if ids := e.chooseLoad(v, room, enough); len(ids) > 0 {
		return scene.Pick(ids...)
	}
	if carried := v.Capacity - room; carried > 0 && carried >= enough {
		room = 0
	}
	m := e.market(v, room)
	if e.barging.holds(v) {
		v = alone(v)
	}
	if !e.resume(v, m) {
		e.chooseGoal(v, m)
	}
	if len(e.route) == 0 {
		return scene.Drop()
	}
	return scene.Go(e.route[0])
}

// chooseGoal routes to the offer with the most weight per path cost.
func (e *errands) chooseGoal(v *robots.View, m *market) {
	best, left := -1.0, m.size
	e.from, e.goal = v.At(), v.At()
	e.finder.Search(v, func(p engine.Point, pathCost int) bool {
		if o, ok := m.at(p); ok {
			if left--; o.rate(pathCost) > best {
				best, e.goal = o.rate(pathCost), p
			}
		}
		return left > 0 && m.dream.rate(pathCost) > best
	})
	e.route = e.finder.Path(e.goal)
}

// resume carries on with the route across a large map, and reports whether it
// could.
func (e *errands) resume(v *robots.View, m *market) bool {
	_, wanted := m.at(e.goal)
	if !wanted || len(v.Cells.Cells) <= largeMap || len(e.route) == 0 || e.from.Steps(v.At()) > lookAhead {
		return false
	}
	n := min(lookAhead, len(e.route))
	waypoint := e.from
	for _, d := range e.route[:n] {
		waypoint = waypoint.Add(d.Step())
	}
	e.finder.Search(v, func(p engine.Point, _ int) bool { return p != waypoint })
	e.from, e.route = v.At(), append(e.finder.Path(waypoint), e.route[n:]...)
	return true
}
