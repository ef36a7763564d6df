package tour

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// Among rivals, time is too short to look at every base before choosing, and a
// look with a full load earns nothing. So a plan takes each unexplored base to
// hold a plain pile, and weighs going there like any other errand.
const (
	// The pile is guessedLoads loads, each of guessedParcels packages for one
	// destination. A load fills guessedFill of a robot.
	guessedLoads, guessedParcels = 2, 3
	guessedFill                  = 0.85

	// guessedTrip is the way to a destination, as a share of the map's width
	// and height together.
	guessedTrip = 0.4

	// belief is what a guessed package counts for beside a known one.
	belief = 0.7

	// guessed is the id of every such package. No robot is told to pick it,
	// because a base is explored as soon as the robot stands there.
	guessed = -1
)

// guessPiles returns the packages that some unexplored bases may hold, after
// rivals have taken so many from each.
func (p *problem) guessPiles(bases []engine.Point, taken map[engine.Point]int) (parcels []robots.Parcel) {
	weight := p.guessWeight()
	for _, base := range bases {
		flags := p.guessDestinations(base)
		rand := engine.NewRand(uint64(p.view.Cells.Index(base))) // the same guess in every turn
		var pile []robots.Parcel
		for range guessedLoads {
			one := robots.Package{ID: guessed, Weight: weight, At: base, Dest: flags[rand.IntN(len(flags))]}
			pile = append(pile, slices.Repeat([]robots.Parcel{{Package: one, Carrier: robots.Nobody}}, guessedParcels)...)
		}
		gone := min(max(taken[base], 0), len(pile)-1)
		parcels = append(parcels, pile[gone:]...)
	}
	return parcels
}

// guessWeight is never more than that of the heaviest known package.
func (p *problem) guessWeight() int {
	weight, heaviest := max(1, int(guessedFill*float64(p.view.Capacity)/guessedParcels+0.5)), 0
	for _, parcel := range p.view.Parcels {
		heaviest = max(heaviest, parcel.Weight)
	}
	if heaviest == 0 {
		return weight
	}
	return min(weight, heaviest)
}

// guessDestinations lists the cells that are a guessed trip from a base, or else
// the farthest that there are.
func (p *problem) guessDestinations(base engine.Point) (cells []engine.Point) {
	trip, farthest := int(guessedTrip*float64(p.span())), 0
	for at, steps := range p.atlas.To(base).All() {
		switch steps := int(steps); {
		case steps > trip:
		case steps > farthest:
			cells, farthest = append(cells[:0], at), steps
		case steps == farthest:
			cells = append(cells, at)
		}
	}
	return cells
}
