// Package tour plans the Champion's work: the order in which to call at home
// bases and destinations, and what to load at each.
//
// A plan is only a list of stops. What is picked and dropped follows from the
// list (play.go), simulated annealing improves the list (search.go), and a
// forecast of the rivals says how long packages will wait (forecast.go). Bases
// that the robot has not seen are guessed at (guess.go).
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
	land      *scene.Land
	atlas     *scene.Atlas
	jobs      []job // heaviest first
	places    []place
	maxPlaces int
	index     map[engine.Point]int

	load, ground set
	room, turns  int
	meanWeight   float64
	rivals       []int   // their seats
	halfWorth    float64 // see haste
}

// newProblem chooses the jobs and places to plan with.
func (pl *Planner) newProblem(v *robots.View, taken map[engine.Point]int) *problem {
	p := &problem{
		view: v, land: pl.land, atlas: pl.atlas, index: map[engine.Point]int{},
		maxPlaces: min(setSize, searchedCells/len(v.Cells.Cells)),
		room:      scene.Room(v), turns: scene.TurnsLeft(v),
		rivals: pl.land.Rivals(v),
	}
	p.halfWorth = raceSpans * float64(p.span())

	parcels, bases := v.Parcels, p.addLooks(p.unexplored(), 1)
	if !p.alone() {
		parcels = append(p.guessPiles(bases[:min(len(bases), p.maxPlaces/8)], taken), parcels...)
	}
	p.addJobs(p.rank(parcels, pl.before))
	if len(p.places) == 0 {
		p.addLooks(p.rumours(), rumourChance)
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

func (p *problem) alone() bool { return len(p.rivals) == 0 }

// span is the map's width and height together: the measure of a long trip.
func (p *problem) span() int { return p.view.Cells.W + p.view.Cells.H }

func (p *problem) unexplored() (bases []engine.Point) {
	if n, unexplored := p.land.Unexplored(p.view); n > 0 {
		for at := range p.view.Cells.All() {
			if unexplored(at) {
				bases = append(bases, at)
			}
		}
	}
	return bases
}

// rumours lists the cells where rivals have dropped packages unseen. While a
// rival has a load it lists none, as an idle robot does better to go after that.
func (p *problem) rumours() (cells []engine.Point) {
	for _, parcel := range p.view.Parcels {
		if slices.Contains(p.rivals, parcel.Carrier) {
			return nil
		}
		if !parcel.Known && parcel.Carrier == robots.Nobody && p.land.At(parcel.At) {
			cells = append(cells, parcel.At)
		}
	}
	return cells
}

// addLooks adds the nearest of some cells, each with a chance of holding
// packages, and returns them in that order.
func (p *problem) addLooks(cells []engine.Point, chance float64) []engine.Point {
	here := p.atlas.To(p.view.At())
	slices.SortStableFunc(cells, func(a, b engine.Point) int { return here.Steps(a) - here.Steps(b) })
	cells = cells[:min(len(cells), p.maxPlaces/4)]
	for _, at := range cells {
		p.places[p.placeAt(at)].unknown = chance
	}
	return cells
}

// A candidate is a package that could become a job.
type candidate struct {
	*robots.Parcel
	promise float64
}

// rank lists the packages that the robot could deliver, the most promising
// first. Those on the previous plan are favoured, so that it does not waver.
func (p *problem) rank(parcels []robots.Parcel, previous []waypoint) (candidates []candidate) {
	const loyalty = 4
	here, planned := p.atlas.To(p.view.At()), map[engine.Point]bool{}
	for _, w := range previous {
		planned[w.at] = true
	}
	for i := range parcels {
		c := candidate{Parcel: &parcels[i]}
		mine := c.Carrier == p.view.Seat
		if !mine && c.Carrier != robots.Nobody || c.Weight == 0 || c.Weight > p.view.Capacity || !p.land.At(c.At) || !p.land.At(c.Dest) {
			continue
		}
		c.promise = float64(c.Weight) / float64(here.Steps(c.At)+c.At.Steps(c.Dest)+2)
		if mine {
			c.promise += robots.MaxAmount
		} else if planned[c.At] && planned[c.Dest] {
			c.promise *= loyalty
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })
	return candidates
}

// addJobs takes on candidates for as long as there is room for them and their
// places.
func (p *problem) addJobs(candidates []candidate) {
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
