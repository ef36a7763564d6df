package scene

import "quadrille/engine/robots"

// Patience notices a robot that gets nowhere among rivals, as in a loop of
// pushes. It is only a memory: after an undo or a reload it starts afresh.
type Patience struct {
	turn   int
	score  int64
	trail  []int // the cells stood on since the last delivery, latest last
	amount int
}

const (
	trailLength = 12
	// A robot that goes about its business passes a cell at most this often in
	// so short a time: coming, picking or dropping, and coming back.
	usualVisits = 3
)

// Stuck records a view, and returns by how many visits the robot has been on
// its cell too often of late.
func (p *Patience) Stuck(v *robots.View) int {
	if v.Turn == p.turn && p.trail != nil {
		return p.amount
	}
	if score := v.Robots[v.Seat].Score; v.Turn != p.turn+1 || score != p.score {
		p.trail, p.score = nil, score
	}
	here := v.Cells.Index(v.At())
	p.turn, p.trail = v.Turn, append(p.trail[max(0, len(p.trail)-trailLength+1):], here)
	visits := 0
	for _, cell := range p.trail {
		if cell == here {
			visits++
		}
	}
	p.amount = max(0, visits-usualVisits)
	return p.amount
}
