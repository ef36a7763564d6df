package cost

import (
	"math"
	"slices"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// A Finder searches one map for cheapest paths, by Dijkstra's algorithm over
// (cell, direction). Only the two cheapest directions into a cell can matter,
// as any next step turns from one of them, so it keeps just those. That halves
// the memory and visits each cell once.
type Finder struct {
	cells  engine.Grid[robots.Cell]
	start  engine.Point
	nodes  []node
	static []uint8 // in tenths; 0 until first needed
	queue  queue
}

type node struct {
	first, second uint32     // the two lowest costs of arriving, plus 1; 0 for none
	by, secondBy  engine.Dir // the directions of those arrivals
	near          Nearness
	swerved       bool // going on in direction by is cheaper after the second arrival
}

// noDir is the direction of a robot that has not moved yet.
const noDir engine.Dir = 4

// NewFinder returns a finder for a map.
func NewFinder(cells engine.Grid[robots.Cell]) *Finder {
	n := len(cells.Cells)
	return &Finder{cells: cells, nodes: make([]node, n), static: make([]uint8, n)}
}

// Search visits cells in order of their path cost from the view's robot, for as
// long as visit returns true.
func (f *Finder) Search(v *robots.View, visit func(p engine.Point, cost int) bool) {
	f.reset(v)
	for len(f.queue) > 0 {
		cost, i := f.queue.pop()
		if cost != f.nodes[i].first {
			continue
		}
		p := f.cells.Point(i)
		if !visit(p, int(cost-1)) {
			return
		}
		f.expand(p, &f.nodes[i])
	}
}

func (f *Finder) reset(v *robots.View) {
	clear(f.nodes)
	f.start, f.queue = v.At(), f.queue[:0]
	mark := func(p engine.Point, n Nearness) {
		if f.cells.Has(p) {
			at := &f.nodes[f.cells.Index(p)]
			at.near = max(at.near, n)
		}
	}
	for seat, r := range v.Robots {
		if r.Alive && seat != v.Seat {
			mark(r.At, Held)
			for _, d := range engine.Dirs() {
				mark(r.At.Add(d.Step()), Beside)
			}
		}
	}
	heading, moved := f.start.DirTo(f.start.Add(v.Robots[v.Seat].Step))
	if !moved {
		heading = noDir
	}
	f.arrive(f.cells.Index(f.start), heading, 1)
}

func (f *Finder) expand(p engine.Point, from *node) {
	for _, d := range engine.Dirs() {
		q := p.Add(d.Step())
		if !f.cells.At(q).Floor() {
			continue
		}
		i := f.cells.Index(q)
		if f.static[i] == 0 {
			f.static[i] = uint8(Static(f.cells, q) * 10 / Unit)
		}
		step := int(f.static[i]) * f.nodes[i].near.Factor(int(from.first-1)) / 10
		total := int(from.first) + step
		if d == from.by {
			total = int(from.first) + Straight(step)
			if other := int(from.second) + step; from.second != 0 && other < total {
				total, from.swerved = other, true
			}
		}
		f.arrive(i, d, uint32(min(total, math.MaxUint32)))
	}
}

func (f *Finder) arrive(i int, by engine.Dir, cost uint32) {
	switch n := &f.nodes[i]; {
	case n.first == 0 || cost < n.first:
		n.second, n.secondBy, n.first, n.by = n.first, n.by, cost, by
		f.queue.push(cost, i)
	case n.second == 0 || cost < n.second:
		n.second, n.secondBy = cost, by
	}
}

// Path returns the steps to a cell that the latest search visited.
func (f *Finder) Path(to engine.Point) []engine.Dir {
	var path []engine.Dir
	for next := noDir; to != f.start; to = to.Sub(next.Step()) {
		if n := f.nodes[f.cells.Index(to)]; n.swerved && next == n.by {
			next = n.secondBy
		} else {
			next = n.by
		}
		path = append(path, next)
	}
	slices.Reverse(path)
	return path
}

// FactorAt returns the factor that the latest search, run to its end, applied
// on entering a cell from its cheapest neighbour.
func (f *Finder) FactorAt(p engine.Point) (Nearness, int) {
	d := math.MaxInt32
	for _, dir := range engine.Dirs() {
		if q := p.Add(dir.Step()); f.cells.Has(q) && f.nodes[f.cells.Index(q)].first != 0 {
			d = min(d, int(f.nodes[f.cells.Index(q)].first-1))
		}
	}
	near := f.nodes[f.cells.Index(p)].near
	return near, near.Factor(d)
}

// A queue is a binary heap of cells, with the cost in the high half of each
// element. Unlike container/heap it does not allocate for each push.
type queue []uint64

func (q *queue) push(cost uint32, cell int) {
	h := append(*q, uint64(cost)<<32|uint64(cell))
	for i := len(h) - 1; i > 0 && h[i] < h[(i-1)/2]; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	*q = h
}

func (q *queue) pop() (cost uint32, cell int) {
	h := *q
	top := h[0]
	h[0], h = h[len(h)-1], h[:len(h)-1]
	for i, child := 0, 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1] < h[child] {
			child++
		}
		if h[i] <= h[child] {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*q = h
	return uint32(top >> 32), int(uint32(top))
}
