package racetrack

import "quadrille/engine"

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
// It gives provisional places and guides bots; no result depends on it.
func (t *Track) Remaining(m Motion, laps int) int {
	return int(t.cost.At(m.Pos)) + (laps-1-m.Count)*t.lapCost
}

// measure fills the cost map, spreading backwards from the finish and never
// through the line, and finds the cost of a lap.
func (t *Track) measure() {
	t.cost = engine.NewGrid[int32](t.Size())

	// Steps cost so little that a ring of lists serves as the priority queue.
	var queue [sandStep + 1][]engine.Point
	queued := 0
	reach := func(p engine.Point, cost int32) {
		t.cost.Set(p, cost)
		queue[int(cost)%len(queue)] = append(queue[int(cost)%len(queue)], p)
		queued++
	}
	for p, cell := range t.layout.Cells.All() {
		t.cost.Set(p, noWay)
		if cell == Finish || cell == Goal {
			reach(p, 0)
		}
	}
	for cost := int32(0); queued > 0; cost++ {
		list := &queue[int(cost)%len(queue)]
		for _, to := range *list {
			for _, step := range Changes() {
				from, total := to.Sub(step), cost+roadStep
				if t.At(from) == Sand {
					total = cost + sandStep
				}
				if total < t.cost.At(from) && t.walkable(from, to) {
					reach(from, total)
				}
			}
		}
		queued -= len(*list)
		*list = (*list)[:0]
	}

	for _, p := range t.line {
		past := p.Add(t.ahead)
		if lap := 1 + int(t.cost.At(past)); t.At(past) != Wall && lap <= noWay && (t.lapCost == 0 || lap < t.lapCost) {
			t.lapCost = lap
		}
	}
}

// walkable reports whether a step to a neighbour that is not wall stays clear
// of walls, their corners and the line.
func (t *Track) walkable(from, to engine.Point) bool {
	return t.At(from) != Wall &&
		t.At(engine.Point{X: from.X, Y: to.Y}) != Wall && t.At(engine.Point{X: to.X, Y: from.Y}) != Wall &&
		t.crossing(from, to) == 0
}
