package tour

import (
	"slices"

	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// horizon is the number of turns that the rivals are forecast for.
const horizon = 160

const (
	// A forecast of turn t is uncertain by doubt + t*growingDoubt turns.
	doubt, growingDoubt = 1.5, 0.3
	// hurry is how much sooner rivals get to a package than they would
	// alone, since the robot clears others out of their way.
	hurry = 0.8
	// luck is the chance that a package stays although a rival could have it.
	luck = 0.3
)

// A courier is a rival in a forecast: it delivers all it has, nearest first,
// then fills up at the nearest pile.
type courier struct {
	seat int
	at   engine.Point
	turn int
	load []robots.Package
}

// forecast sets how the stock of each place runs down, and returns the cells
// where each rival will pick or drop next.
func (p *problem) forecast() (agendas [][]engine.Point) {
	v := p.view
	agendas = make([][]engine.Point, len(v.Robots))
	if p.alone() {
		return agendas
	}
	couriers := p.couriers()
	var taken [setSize]int // the turn in which each job goes
	for i := range taken {
		taken[i] = 2 * horizon
	}
	for ground := p.ground; len(couriers) > 0; {
		next := 0
		for i, c := range couriers {
			if c.turn < couriers[next].turn {
				next = i
			}
		}
		c := &couriers[next]
		picked, busy := p.advance(c, ground)
		if !busy || c.turn > horizon {
			couriers = slices.Delete(couriers, next, next+1)
			continue
		}
		agendas[c.seat] = append(agendas[c.seat], c.at)
		ground &^= picked
		for j := range picked.all() {
			taken[j] = c.turn - 1
		}
	}
	for i := range p.places {
		p.places[i].runDown(p, &taken)
	}
	return agendas
}

func (p *problem) couriers() (couriers []courier) {
	v := p.view
	for _, seat := range p.rivals {
		c := courier{seat: seat, at: v.Robots[seat].At}
		for _, parcel := range v.Parcels {
			switch {
			case parcel.Carrier != seat || len(c.load) == p.maxPlaces/4:
			case parcel.Known && p.land.At(parcel.Dest):
				c.load = append(c.load, parcel.Package)
			default:
				c.turn = p.span() / 3 // a guess at an unknown errand
			}
		}
		couriers = append(couriers, c)
	}
	return couriers
}

// advance lets a courier do its next pick or drop, and reports whether it had
// one to do.
func (p *problem) advance(c *courier, ground set) (picked set, busy bool) {
	room, nearest, goal := p.view.Capacity, scene.Far, engine.Point{}
	consider := func(at engine.Point, field scene.Field) {
		if steps := field.Steps(c.at); steps < nearest {
			nearest, goal = steps, at
		}
	}
	for _, parcel := range c.load {
		room -= parcel.Weight
		consider(parcel.Dest, p.atlas.To(parcel.Dest))
	}
	for j := range ground.all() {
		if from := &p.places[p.jobs[j].from]; p.jobs[j].weight <= room && (len(c.load) == 0 || from.at.Steps(c.at) <= 1) {
			consider(from.at, from.field)
		}
	}
	if nearest == scene.Far {
		return 0, false
	}
	c.at, c.turn = goal, c.turn+nearest+1
	before := len(c.load)
	if c.load = slices.DeleteFunc(c.load, func(parcel robots.Package) bool { return parcel.Dest == goal }); len(c.load) < before {
		return 0, true
	}
	for j := range (ground & p.places[p.index[goal]].lying).all() {
		if job := p.jobs[j]; job.weight <= room {
			picked, room = picked|1<<j, room-job.weight
			c.load = append(c.load, robots.Package{Weight: job.weight, Dest: p.places[job.to].at})
		}
	}
	return picked, true
}

func (pl *place) runDown(p *problem, taken *[setSize]int) {
	if pl.lying == 0 {
		return
	}
	pl.stock = make([]float64, horizon)
	total := float64(p.weigh(pl.lying))
	for j := range pl.lying.all() {
		when, share := float64(taken[j])*hurry, float64(p.jobs[j].weight)/total
		if p.jobs[j].id == guessed {
			share *= belief
		}
		for turn := range pl.stock {
			lead := (when - float64(turn)) / (doubt + growingDoubt*when)
			there := (1 + lead/(1+max(lead, -lead))) / 2 // an S from 0 to 1
			pl.stock[turn] += (luck + (1-luck)*there) * share
		}
	}
}

// left is the share of the place's packages that is expected to be there still.
func (pl *place) left(turn int) float64 {
	if pl.stock == nil {
		return 1
	}
	return pl.stock[min(turn, horizon-1)]
}
