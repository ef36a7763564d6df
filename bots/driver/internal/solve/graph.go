package solve

import (
	"context"

	"quadrille/engine"
)

// A graph holds every state that a car can get into, from rest anywhere, and
// for each the shots that lead there. It is the same for every lap.
type graph struct {
	*space
	reached bitset      // states
	first   []int32     // by state: a shot that leads to it, or 0 (which no car can make)
	next    []int32     // by shot: another that leads to the same state, or 0
	gain    []int8      // by shot: what it adds to the count
	crashes bitset      // shots
	endings list[lead]  // the shots that finish the last lap
	gates   list[gate]  // in place of gain and endings, on a track with checkpoints
	stack   list[int32] // of the states that are still to be explored
}

// graphBytes is what a graph takes for each number of its space.
const graphBytes = 10

// explore builds the graph, which is the first half of a table's work.
func explore(ctx context.Context, s *space, job Job) (*graph, error) {
	n := s.size()
	g := &graph{
		space: s, reached: newBitset(n), crashes: newBitset(n),
		first: make([]int32, n), next: make([]int32, n), gain: make([]int8, n),
	}
	tried := newBitset(n)
	stack := &g.stack
	visits := 0
	for i, cell := range s.cells {
		if rest := s.number(cell, engine.Point{}); g.reached.add(rest) {
			stack.add(int32(rest))
		}
		for ; stack.len > 0; visits++ {
			if visits%reportEvery == 0 {
				// The first cell leads to nearly all, and about a quarter of a space is reachable.
				if err := job.report(ctx, min(2*float64(max(visits, i))/float64(n), 0.5)); err != nil {
					return nil, err
				}
			}
			stack.len--
			state := int(*stack.at(stack.len))
			for _, offset := range &s.near {
				if !tried.add(state + offset) {
					continue
				}
				if to, ok := g.link(state + offset); ok && g.reached.add(to) {
					stack.add(int32(to))
				}
			}
		}
	}
	return g, nil
}

// link records a shot and returns the state that it leads to, if there is one.
func (g *graph) link(shot int) (state int, ok bool) {
	pos, vel := g.pair(shot)
	if !g.offered(pos, vel) {
		return 0, false
	}
	if state, ok = g.plain(pos, vel); !ok {
		o := g.shoot(pos, vel, 1)
		staged := g.track.Checkpoints() != 0
		if o.Finish && !staged {
			g.endings.add(lead{shot: int32(shot), time: ticksOf(o.Part)})
		}
		if o.Finish {
			o = g.shoot(pos, vel, 2)
		}
		if !o.Finish {
			state, g.gain[shot] = g.number(o.After.Pos, o.After.Vel), int8(o.After.Count)
		}
		if staged {
			g.noteGate(shot, state, o)
		}
		if o.Finish {
			return 0, false
		}
		if o.Crash {
			g.crashes.add(shot)
		}
	}
	g.first[state], g.next[shot] = int32(shot), g.first[state]
	return state, true
}
