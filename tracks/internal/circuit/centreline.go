package circuit

import (
	"slices"

	"quadrille/engine"
)

// unit is the side of a cell in the generator's fixed-point coordinates.
const unit = 16

// A spot is a point of the road's centre line.
type spot struct {
	engine.Point
	along int // the length of road before it
}

// A centreline is a closed curve, as spots less than a cell apart.
type centreline struct {
	spots  []spot
	length int
	bends  [][]spot
}

// trace joins corners with straights, and rounds each one off from up to its
// reach away.
func trace(corners []engine.Point, reaches []int) centreline {
	var c centreline
	n := len(corners)
	ends := func(i int) (in, out engine.Point) {
		corner := corners[i%n]
		toward := func(p engine.Point) engine.Point {
			length := distance(corner, p)
			return between(corner, p, min(reaches[i%n], length/2), length)
		}
		return toward(corners[(i+n-1)%n]), toward(corners[(i+1)%n])
	}
	for i, corner := range corners {
		in, out := ends(i)
		first := len(c.spots)
		steps := 2 * (distance(in, corner) + distance(corner, out)) / unit
		for step := range steps { // a quadratic Bézier curve
			c.add(between(between(in, corner, step, steps), between(corner, out, step, steps), step, steps))
		}
		c.bends = append(c.bends, slices.Clone(c.spots[first:]))

		next, _ := ends(i + 1)
		steps = 2 * distance(out, next) / unit
		for step := range steps {
			c.add(between(out, next, step, steps))
		}
	}
	return c
}

func (c *centreline) add(p engine.Point) {
	if n := len(c.spots); n > 0 {
		c.length += distance(c.spots[n-1].Point, p)
	}
	c.spots = append(c.spots, spot{p, c.length})
}

// crowds reports whether any of some comes within gap of one of others that
// belongs to another stretch of the road.
func (c centreline) crowds(some, others []spot, gap int) bool {
	for _, a := range some {
		for _, b := range others {
			apart := max(a.along-b.along, b.along-a.along)
			if min(apart, c.length-apart) > 2*gap && squared(a.Sub(b.Point)) < gap*gap {
				return true
			}
		}
	}
	return false
}

// runOff returns a bend pushed outwards, by depth at its middle and less towards
// its ends.
func runOff(bend []spot, depth int) []spot {
	last := len(bend) - 1
	outwards := bend[last/2].Sub(between(bend[0].Point, bend[last].Point, 1, 2))
	length := distance(outwards, engine.Point{})
	if length < unit {
		return nil // hardly a bend
	}
	pushed := slices.Clone(bend)
	for i := range pushed {
		by := min(depth, 4*depth*min(i, last-i)/last)
		pushed[i].Point = pushed[i].Add(between(engine.Point{}, outwards, by, length))
	}
	return pushed
}

// between is the point num/den of the way from a to b.
func between(a, b engine.Point, num, den int) engine.Point {
	return engine.Point{X: a.X + (b.X-a.X)*num/den, Y: a.Y + (b.Y-a.Y)*num/den}
}

func squared(p engine.Point) int { return p.X*p.X + p.Y*p.Y }

// distance is rounded down.
func distance(a, b engine.Point) int {
	square := squared(a.Sub(b))
	if square == 0 {
		return 0
	}
	root := square
	for next := (root + 1) / 2; next < root; next = (root + square/root) / 2 {
		root = next
	}
	return root
}
