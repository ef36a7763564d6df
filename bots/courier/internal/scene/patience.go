package scene

import "quadrille/engine/robots"

const (
	trailLength = 12
	// A robot that goes about its business is on a cell at most this often in
	// so short a time: going somewhere and coming back.
	usualVisits = 2
)

// Patience notices a robot that gets nowhere, as in a loop of pushes or a dance
// with a rival who dodges the same way. It is only a memory: after an undo or
// a reload it starts afresh.
type Patience struct {
	turn, room, stuck int
	score             int64
	trail             []int // the latest cells since the last delivery
}

// Stuck records a view, and returns by how many visits the robot has been on
// its cell too often of late.
func (p *Patience) Stuck(v *robots.View) int {
	if v.Turn == p.turn && p.trail != nil {
		return p.stuck
	}
	if score := v.Robots[v.Seat].Score; v.Turn != p.turn+1 || score != p.score {
		p.trail, p.score = nil, score
	}
	here, room, n := v.Cells.Index(v.At()), Room(v), len(p.trail)
	if stayedToPick := n > 0 && p.trail[n-1] == here && room < p.room; !stayedToPick {
		p.trail = append(p.trail[max(0, n-trailLength+1):], here)
	}
	visits := 0
	for _, cell := range p.trail {
		if cell == here {
			visits++
		}
	}
	p.turn, p.room, p.stuck = v.Turn, room, max(0, visits-usualVisits)
	return p.stuck
}
