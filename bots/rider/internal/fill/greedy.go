package fill

import (
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
)

// rideOn extends a ride until it is stuck or the budget ends, but by at least
// one step if it can.
func (p *Planner) rideOn(ride []bitboard.Cell) []bitboard.Cell {
	free := p.region
	// One order of preference for the whole ride keeps its lanes parallel.
	prefer := engine.Dir(p.rand.IntN(4))
	for _, c := range ride {
		free.Remove(c)
	}
	for head := ride[len(ride)-1]; free.Exits(head) > 0; {
		var work int
		head, work = p.greedyStep(&free, head, prefer)
		free.Remove(head)
		ride = append(ride, head)
		if !p.meter.Spend(work) {
			break
		}
	}
	return ride
}

// greedyStep hugs the walls: it takes the neighbour with the fewest exits. Where
// that might cut the region, it first keeps as much room as it can. work is the
// number of steps of the budget that it took.
func (p *Planner) greedyStep(free *bitboard.Set, head bitboard.Cell, prefer engine.Dir) (best bitboard.Cell, work int) {
	var options [4]bitboard.Cell
	n := 0
	for _, d := range engine.Dirs() {
		if next := head.Next(prefer + d); free.Has(next) {
			options[n] = next
			if free.Exits(next) < free.Exits(options[0]) {
				options[0], options[n] = next, options[0]
			}
			n++
		}
	}
	best = options[0]
	if n == 1 || !free.Narrow(head) && !free.Narrow(best) {
		return best, 0
	}
	most := -1
	for _, next := range options[:n] {
		free.Remove(next)
		if room := p.chambers.Limit(free, next); room > most {
			best, most = next, room
		}
		free.Add(next)
	}
	return best, 1
}
