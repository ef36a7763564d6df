package circuit

import (
	"slices"

	"quadrille/engine"
)

// outline returns the corners, clockwise, of a random shape made of the blocks
// of a w×h lattice. The shape has no hole, so its outline is one loop. It is nil
// if the shape does not span the lattice.
func outline(r *engine.Rand, w, h int) []engine.Point {
	shape := engine.NewGrid[bool](w, h)
	shape.Cells[r.IntN(w*h)] = true
	for blocks, want := 1, r.Between(w+h-1, max(w+h, w*h*3/4)); blocks < want; {
		if p := shape.Point(r.IntN(w * h)); !shape.At(p) && joinsCleanly(shape, p) {
			shape.Set(p, true)
			blocks++
		}
	}

	// Walk from the top left corner with the shape on the right hand.
	first := shape.Point(slices.Index(shape.Cells, true))
	corners := []engine.Point{first}
	low, high := first, first
	for p, dir := first.Add(engine.East.Step()), engine.East; p != first; p = p.Add(dir.Step()) {
		switch {
		case shape.At(blockOnRight(p, dir.Left())):
			dir = dir.Left()
		case !shape.At(blockOnRight(p, dir)):
			dir = dir.Right()
		default:
			continue
		}
		corners = append(corners, p)
		low.X, high.X, high.Y = min(low.X, p.X), max(high.X, p.X), max(high.Y, p.Y)
	}
	if high.Sub(low) != (engine.Point{X: w, Y: h}) {
		return nil
	}
	return corners
}

// blockOnRight is the block beside the lattice's edge that leaves p in dir.
func blockOnRight(p engine.Point, dir engine.Dir) engine.Point {
	return p.Add([4]engine.Point{{Y: -1}, {}, {X: -1}, {X: -1, Y: -1}}[dir])
}

// joinsCleanly reports whether a block touches the shape along one stretch of
// its rim that includes a side, so that adding it makes no hole and no pinch.
func joinsCleanly(shape engine.Grid[bool], p engine.Point) bool {
	sides, changes := 0, 0
	for _, dir := range engine.Dirs() {
		side, nextSide := shape.At(p.Add(dir.Step())), shape.At(p.Add(dir.Right().Step()))
		corner := shape.At(p.Add(dir.Step()).Add(dir.Right().Step()))
		if side {
			sides++
		}
		if side != corner {
			changes++
		}
		if corner != nextSide {
			changes++
		}
	}
	return sides > 0 && changes == 2
}
