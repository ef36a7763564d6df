// Package tour plans the Champion's work: the order in which to call at home
// bases and destinations, and what to load at each.
//
// A plan is only a list of stops. What is picked and dropped follows from the
// list (play.go), simulated annealing improves the list (search.go), and a
// forecast of the rivals says how long packages will wait (forecast.go).
//
// It imports only engine, bots and package scene.
package tour

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

const (
	// A plan weighs at most as many packages and places as a set holds. The
	// rest wait until they are among the most promising.
	setSize = 64

	// Each place needs a search of the whole map, so large maps get fewer.
	searchedCells = 1 << 20

	// rumourChance is the chance that a package which a rival dropped unseen
	// was not delivered.
	rumourChance = 0.1
)

// A set holds indexes of jobs or of places.
type set uint64

func (s set) has(i int) bool { return s&(1<<i) != 0 }

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s != 0 && yield(bits.TrailingZeros64(uint64(s))); s &= s - 1 {
		}
	}
}

// draw returns a random member of a set that is not empty.
func (s set) draw(rand *engine.Rand) int {
	for range rand.IntN(bits.OnesCount64(uint64(s))) {
		s &= s - 1
	}
	return bits.TrailingZeros64(uint64(s))
}

// A job is a package that the plan may deliver.
type job struct {
	id, weight int
	from, to   int // places; from is unused once the package is carried
	carried    bool
}

// A place is a cell where a plan may stop.
type place struct {
	at      engine.Point
	field   scene.Field
	steps   []int     // to each place
	lying   set       // the jobs that start here
	bound   set       // the jobs that end here
	unknown float64   // the chance that a first look here finds packages
	stock   []float64 // by turn: the share of lying that rivals will have left
}

// A problem is the part of a view that a plan is about.
type problem struct {
	view      *robots.View
	atlas     *scene.Atlas
	jobs      []job // heaviest first
	places    []place
	maxPlaces int
	index     map[engine.Point]int

	load, ground set
	room, turns  int
	meanWeight   float64
	rivals       bool
}

// newProblem chooses the jobs and places to plan with. Those on the previous
// plan come first, so that the robot does not waver.
func newProblem(v *robots.View, land *scene.Land, atlas *scene.Atlas, previous []waypoint) *problem {
	p := &problem{
		view: v, atlas: atlas, index: map[engine.Point]int{},
		maxPlaces: min(setSize, searchedCells/len(v.Cells.Cells)),
		room:      scene.Room(v), turns: scene.TurnsLeft(v),
	}
	for seat, r := range v.Robots {
		p.rivals = p.rivals || seat != v.Seat && r.Alive && land.At(r.At)
	}
	here := atlas.To(v.At())
	if n, unexplored := land.Unexplored(v); n > 0 {
		var bases []engine.Point
		for at := range v.Cells.All() {
			if unexplored(at) {
				bases = append(bases, at)
			}
		}
		p.addLooks(bases, here, 1)
	}
	p.addJobs(land, here, previous)
	if len(p.places) == 0 {
		var rumours []engine.Point
		for _, parcel := range v.Parcels {
			if !parcel.Known && parcel.Carrier == robots.Nobody && land.At(parcel.At) {
				rumours = append(rumours, parcel.At)
			}
		}
		p.addLooks(rumours, here, rumourChance)
	}
	for i := range p.places {
		from := &p.places[i]
		from.steps = make([]int, len(p.places))
		for j, to := range p.places {
			from.steps[j] = to.field.Steps(from.at)
		}
	}
	return p
}

// addLooks adds the nearest of some cells, each with a chance of holding
// packages.
func (p *problem) addLooks(cells []engine.Point, here scene.Field, chance float64) {
	slices.SortStableFunc(cells, func(a, b engine.Point) int { return here.Steps(a) - here.Steps(b) })
	for _, at := range cells[:min(len(cells), p.maxPlaces/4)] {
		p.places[p.placeAt(at)].unknown = chance
	}
}

func (p *problem) addJobs(land *scene.Land, here scene.Field, previous []waypoint) {
	type candidate struct {
		*robots.Parcel
		promise float64
	}
	planned := map[engine.Point]bool{}
	for _, w := range previous {
		planned[w.at] = true
	}
	var candidates []candidate
	for i := range p.view.Parcels {
		c := candidate{Parcel: &p.view.Parcels[i]}
		mine := c.Carrier == p.view.Seat
		if !mine && c.Carrier != robots.Nobody || c.Weight == 0 || c.Weight > p.view.Capacity || !land.At(c.At) || !land.At(c.Dest) {
			continue
		}
		const loyalty = 4
		c.promise = float64(c.Weight) / float64(here.Steps(c.At)+c.At.Steps(c.Dest)+2)
		if mine {
			c.promise += robots.MaxAmount
		} else if planned[c.At] && planned[c.Dest] {
			c.promise *= loyalty
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })
	for _, c := range candidates {
		_, hasFrom := p.index[c.At]
		_, hasTo := p.index[c.Dest]
		if len(p.jobs) == setSize || !(hasFrom && hasTo) && len(p.places)+2 > p.maxPlaces {
			continue
		}
		j := job{id: c.ID, weight: c.Weight, to: p.placeAt(c.Dest), carried: c.Carrier != robots.Nobody}
		if !j.carried {
			j.from = p.placeAt(c.At)
		}
		p.jobs = append(p.jobs, j)
	}

	slices.SortFunc(p.jobs, func(a, b job) int { return cmp.Or(b.weight-a.weight, a.id-b.id) })
	p.meanWeight = 1
	total := 0
	for i, j := range p.jobs {
		total += j.weight
		p.meanWeight = float64(total) / float64(i+1)
		p.places[j.to].bound |= 1 << i
		if j.carried {
			p.load |= 1 << i
		} else {
			p.ground |= 1 << i
			p.places[j.from].lying |= 1 << i
		}
	}
}

func (p *problem) placeAt(at engine.Point) int {
	i, ok := p.index[at]
	if !ok {
		i = len(p.places)
		p.index[at] = i
		p.places = append(p.places, place{at: at, field: p.atlas.To(at)})
	}
	return i
}

func (p *problem) weigh(jobs set) (weight int) {
	for i := range jobs.all() {
		weight += p.jobs[i].weight
	}
	return weight
}
