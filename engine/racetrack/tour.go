package racetrack

import (
	"slices"

	"quadrille/engine"
)

// A tour measures the walk through the checkpoints in their best order. It takes
// each onward stretch from the worst cell of the checkpoint before. So the measure
// never rises when a car collects one, and a bot that follows it cannot get stuck.
type tour struct {
	to   [maxCheckpoints]engine.Grid[int32] // the cost map of each checkpoint
	rest [][maxCheckpoints]int32            // by those still needed, from each of the others
}

// turnAbout is added to a last stretch that comes to the line from the wrong side,
// where a car must stop and turn. Without it such an order looks as good as any.
const turnAbout = 16

// lap is the cost from a cell on the board to the end of a lap that needs some checkpoints.
func (r *tour) lap(from engine.Point, needed Checkpoints) int32 {
	least, cell := int32(noWay), r.to[needed.first()].Index(from)
	for left := needed; left != 0; left &= left - 1 {
		next := left.first()
		least = min(least, r.to[next].Cells[cell]+r.rest[needed&^(1<<next)][next])
	}
	return least
}

// measureTour is [Track.measure] for a track with checkpoints.
func (t *Track) measureTour() {
	exits := slices.DeleteFunc(slices.Clone(t.line), func(p engine.Point) bool { return t.At(p.Add(t.ahead)) == Wall })
	walks := t.walks()
	t.cost = walks.spread(append(exits, t.layout.cellsOf(Goal)...))
	var pasts []engine.Point
	for _, p := range exits {
		pasts = append(pasts, p.Add(t.ahead))
	}
	r, toPast := &t.tour, walks.spread(pasts)
	for left := t.checkpoints; left != 0; left &= left - 1 {
		r.to[left.first()] = walks.spread(t.checkpointCells(1 << left.first()))
	}

	r.rest = make([][maxCheckpoints]int32, t.checkpoints+1)
	var between [maxCheckpoints][maxCheckpoints]int32
	for _, p := range t.checkpointCells(t.checkpoints) {
		if !t.onCourse(p) {
			continue
		}
		from := t.CheckpointAt(p).first()
		home := t.cost.At(p)
		if toPast.At(p) < home {
			home += turnAbout
		}
		r.rest[0][from] = max(r.rest[0][from], home)
		for next := range maxCheckpoints {
			between[from][next] = max(between[from][next], r.to[next].At(p))
		}
	}
	// A way round by another checkpoint spares the turn, whether or not that one is needed.
	for from := range maxCheckpoints {
		for left := t.checkpoints; left != 0; left &= left - 1 {
			r.rest[0][from] = min(r.rest[0][from], between[from][left.first()]+r.rest[0][left.first()])
		}
	}
	for needed := Checkpoints(1); needed <= t.checkpoints; needed++ {
		for from := range maxCheckpoints {
			least := int32(noWay)
			for left := needed; left != 0; left &= left - 1 {
				next := left.first()
				least = min(least, between[from][next]+r.rest[needed&^(1<<next)][next])
			}
			r.rest[needed][from] = least
		}
	}

	for _, past := range pasts {
		if t.onCourse(past) {
			t.lapCost = max(t.lapCost, 1+int(r.lap(past, t.checkpoints)))
		}
	}
}

// onCourse reports whether the finish and every checkpoint can be reached from p.
func (t *Track) onCourse(p engine.Point) bool { return t.cost.At(p) != noWay && t.outOfReach(p) == 0 }

// outOfReach returns the checkpoints that cannot be reached from p.
func (t *Track) outOfReach(p engine.Point) (lost Checkpoints) {
	for i, cost := range &t.tour.to {
		if cost.At(p) == noWay {
			lost |= 1 << i
		}
	}
	return lost
}
