package classic

import (
	"slices"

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
		e.land = scene.Survey(v)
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
	offers := e.offers(v, room)
	if e.barging.holds(v) {
		v = alone(v)
	}
	if !e.resume(v, offers) {
		e.chooseGoal(v, offers)
	}
	if len(e.route) == 0 {
		return scene.Drop()
	}
	return scene.Go(e.route[0])
}

// worthTaking reports whether a package fits and might be delivered in time.
func (e *errands) worthTaking(v *robots.View, p robots.Package, room int) bool {
	const pickAndDrop = 2
	return p.Weight > 0 && p.Weight <= room && e.land.At(p.Dest) &&
		v.At().Steps(p.At)+p.At.Steps(p.Dest)+pickAndDrop <= scene.TurnsLeft(v)
}

// chooseLoad takes, again and again, the package with the most weight for the
// distance from its destination to a place where the robot goes anyway.
func (e *errands) chooseLoad(v *robots.View, room, enough int) (ids []int) {
	type candidate struct {
		robots.Package
		detour int
	}
	var pile []candidate
	for _, p := range v.Here() {
		pile = append(pile, candidate{p, p.At.Steps(p.Dest)})
	}
	goesTo := func(stop engine.Point) {
		for i := range pile {
			pile[i].detour = min(pile[i].detour, stop.Steps(pile[i].Dest))
		}
	}
	for _, p := range v.Load() {
		goesTo(p.Dest)
	}
	for carried := v.Capacity - room; carried == 0 || carried < enough; carried = v.Capacity - room {
		pile = slices.DeleteFunc(pile, func(c candidate) bool { return !e.worthTaking(v, c.Package, room) })
		if len(pile) == 0 {
			break
		}
		best := 0
		for i, c := range pile {
			if c.Weight*(pile[best].detour+1) > pile[best].Weight*(c.detour+1) {
				best = i
			}
		}
		p := pile[best]
		ids, room, pile = append(ids, p.ID), room-p.Weight, slices.Delete(pile, best, best+1)
		goesTo(p.Dest)
	}
	return ids
}

// An offer is what going to a cell may earn.
type offer struct {
	weight int
	onward int // the steps from there to the nearest delivery
}

// offers lists the destinations of the load, the piles worth a visit, and for
// an empty robot the places where packages that it does not know may lie.
func (e *errands) offers(v *robots.View, room int) map[engine.Point]offer {
	offers := map[engine.Point]offer{}
	var unknown []engine.Point
	for _, p := range v.Parcels {
		switch {
		case p.Carrier != robots.Nobody:
		case !p.Known:
			unknown = append(unknown, p.At)
		case e.worthTaking(v, p.Package, room):
			o, seen := offers[p.At]
			if onward := p.At.Steps(p.Dest); !seen || onward < o.onward {
				o.onward = onward
			}
			offers[p.At] = offer{min(o.weight+p.Weight, room), o.onward}
		}
	}
	for _, p := range v.Load() {
		offers[p.Dest] = offer{weight: offers[p.Dest].weight + p.Weight}
	}
	if room == v.Capacity {
		guess := offer{weight: v.Capacity, onward: (v.Cells.W + v.Cells.H) / 3}
		for _, p := range e.land.Unexplored(v) {
			offers[p] = guess
		}
		if len(offers) == 0 { // what rivals drop has mostly been delivered
			for _, p := range unknown {
				offers[p] = guess
			}
		}
	}
	delete(offers, v.At())
	if e.sulking.holds(v) {
		delete(offers, e.shunned)
	}
	return offers
}

// chooseGoal routes to the offer with the most weight per path cost.
func (e *errands) chooseGoal(v *robots.View, offers map[engine.Point]offer) {
	var dream offer // no offer is better
	offered := engine.NewGrid[bool](v.Cells.W, v.Cells.H)
	left := 0
	for p, o := range offers {
		if e.land.At(p) {
			if left == 0 || o.onward < dream.onward {
				dream.onward = o.onward
			}
			dream.weight = max(dream.weight, o.weight)
			offered.Set(p, true)
			left++
		}
	}
	rate := func(o offer, pathCost int) float64 {
		return float64(o.weight) / float64(pathCost+(o.onward+1)*cost.Unit)
	}
	best := -1.0
	e.from, e.goal = v.At(), v.At()
	e.finder.Search(v, func(p engine.Point, pathCost int) bool {
		if offered.At(p) {
			if r := rate(offers[p], pathCost); r > best {
				best, e.goal = r, p
			}
			left--
		}
		return left > 0 && rate(dream, pathCost) > best
	})
	e.route = e.finder.Path(e.goal)
}

// resume carries on with the route across a large map, and reports whether it
// could.
func (e *errands) resume(v *robots.View, offers map[engine.Point]offer) bool {
	if _, wanted := offers[e.goal]; !wanted || len(v.Cells.Cells) <= largeMap || len(e.route) == 0 || e.from.Steps(v.At()) > lookAhead {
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
