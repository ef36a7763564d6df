package racetrack

import (
	"slices"

	"quadrille/engine"
)

// What a step costs on the cost map, by the ground that it leaves.
const (
	roadStep = 1
	sandStep = 3
)

// noWay is the cost of a cell from which the finish cannot be reached. It is
// above that of any race on the largest track.
const noWay = 1 << 22

// Remaining measures how far a car is from the end of a race of so many laps:
// the cheapest walk there, at 1 for a step from road and 3 for one from sand.
// The walk takes in the checkpoints that the car needs, in their best order,
// which counts a turn if it ends on the wrong side of the line.
// It gives provisional places and guides bots; no result depends on it.
func (t *Track) Remaining(m Motion, laps int) int {
	lap := t.cost.At(m.Pos)
	if needed := t.checkpoints &^ m.Held; needed != 0 && t.cost.Has(m.Pos) {
		lap = t.tour.lap(m.Pos, needed)
	}
	return int(lap) + (laps-1-m.Count)*t.lapCost
}

// measure fills the cost map of a track without checkpoints, and finds the cost of a lap.
func (t *Track) measure() {
	t.cost = t.walks().spread(append(t.layout.cellsOf(Goal), t.line...))
	for _, p := range t.line {
		past := p.Add(t.ahead)
		if lap := 1 + int(t.cost.At(past)); t.At(past) != Wall && lap <= noWay && (t.lapCost == 0 || lap < t.lapCost) {
			t.lapCost = lap
		}
	}
}

// A walkMap has the steps that lead into each cell. A track with checkpoints needs
// many cost maps, which share one.
type walkMap struct {
	ground engine.Grid[Cell]
	into   []uint16 // by cell, a bit for each of the Changes
}

func (t *Track) walks() walkMap {
	w := walkMap{t.layout.Cells, make([]uint16, len(t.layout.Cells.Cells))}
	for to, cell := range w.ground.All() {
		if cell == Wall {
			continue
		}
		for i, step := range Changes() {
			if t.walkable(to.Sub(step), to) {
				w.into[w.ground.Index(to)] |= 1 << i
			}
		}
	}
	return w
}

// spread returns the cost of the cheapest walk from each cell to one of the ends.
func (w walkMap) spread(ends []engine.Point) engine.Grid[int32] {
	costs := slices.Repeat([]int32{noWay}, len(w.into))
	var offsets [len(moves)]int
	for i, step := range Changes() {
		offsets[i] = w.ground.Index(step)
	}

	// Steps cost so little that a ring of lists serves as the priority queue.
	var queue [sandStep + 1][]int
	queued := 0
	reach := func(cell int, cost int32) {
		costs[cell] = cost
		queue[int(cost)%len(queue)] = append(queue[int(cost)%len(queue)], cell)
		queued++
	}
	for _, p := range ends {
		reach(w.ground.Index(p), 0)
	}
	for cost := int32(0); queued > 0; cost++ {
		list := &queue[int(cost)%len(queue)]
		for _, to := range *list {
			for i, offset := range &offsets {
				if w.into[to]&(1<<i) == 0 {
					continue
				}
				from, total := to-offset, cost+roadStep
				if w.ground.Cells[from] == Sand {
					total = cost + sandStep
				}
				if total < costs[from] {
					reach(from, total)
				}
			}
		}
		queued -= len(*list)
		*list = (*list)[:0]
	}
	return engine.Grid[int32]{W: w.ground.W, H: w.ground.H, Cells: costs}
}

// walkable reports whether a step to a neighbour that is not wall stays clear
// of walls, their corners and the line. With checkpoints, the line is road.
func (t *Track) walkable(from, to engine.Point) bool {
	return t.At(from) != Wall &&
		t.At(engine.Point{X: from.X, Y: to.Y}) != Wall && t.At(engine.Point{X: to.X, Y: from.Y}) != Wall &&
		(t.checkpoints != 0 || t.crossing(from, to) == 0)
}
