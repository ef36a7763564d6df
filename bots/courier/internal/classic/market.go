package classic

import (
	"quadrille/bots/courier/internal/cost"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// An offer is what going to a cell may earn.
type offer struct {
	weight int
	onward int // the steps from there to the nearest delivery
}

// rate is the weight per cost of the whole errand.
func (o offer) rate(pathCost int) float64 {
	return float64(o.weight) / float64(pathCost+(o.onward+1)*cost.Unit)
}

// A market is all the offers of one turn: the destinations of the load, the
// piles worth a visit and, for an empty robot, the places where packages that
// it does not know may lie.
type market struct {
	offers map[engine.Point]offer
	marked engine.Grid[bool] // the keys of offers: a search asks about every cell

	unexplored func(engine.Point) bool // nil unless they are on offer
	guess      offer                   // for an unknown place

	shunned engine.Point // not on offer, whatever else is said

	size  int   // at least the number of offers
	dream offer // no offer is better
}

func (e *errands) market(v *robots.View, room int) *market {
	m := &market{
		offers:  map[engine.Point]offer{},
		marked:  e.marked,
		guess:   offer{weight: v.Capacity, onward: (v.Cells.W + v.Cells.H) / 3},
		shunned: v.At(),
	}
	if e.sulking.holds(v) {
		m.shunned = e.shunned
	}
	var rumours []engine.Point
	for _, p := range v.Parcels {
		switch {
		case p.Carrier != robots.Nobody || !e.land.At(p.At):
		case !p.Known:
			rumours = append(rumours, p.At)
		case e.worthTaking(v, p.Package, room):
			o, seen := m.offers[p.At]
			if onward := p.At.Steps(p.Dest); !seen || onward < o.onward {
				o.onward = onward
			}
			m.offers[p.At] = offer{min(o.weight+p.Weight, room), o.onward}
		}
	}
	for _, p := range v.Load() {
		if e.land.At(p.Dest) {
			m.offers[p.Dest] = offer{weight: m.offers[p.Dest].weight + p.Weight}
		}
	}
	delete(m.offers, v.At())

	m.dream.onward = m.guess.onward
	if n, unexplored := e.land.Unexplored(v); n > 0 && (room == v.Capacity || len(m.offers) == 0 && room > 0) {
		m.size, m.unexplored, m.dream = n, unexplored, m.guess
	} else if len(m.offers) == 0 { // what rivals drop has mostly been delivered
		for _, p := range rumours {
			m.offers[p] = m.guess
		}
	}
	clear(m.marked.Cells)
	for p, o := range m.offers {
		m.marked.Set(p, true)
		m.size++
		m.dream = offer{max(m.dream.weight, o.weight), min(m.dream.onward, o.onward)}
	}
	return m
}

func (m *market) at(p engine.Point) (offer, bool) {
	switch {
	case p == m.shunned:
		return offer{}, false
	case m.marked.At(p):
		return m.offers[p], true
	default:
		return m.guess, m.unexplored != nil && m.unexplored(p)
	}
}
