// Package fill is Champion's endgame: alone in a region, it looks for the
// longest ride. That is most of a game's ticks, and decides the close games.
//
// A Planner keeps a whole ride from tick to tick and improves it in three ways:
// it rides on greedily from some point of the plan (greedy.go), it weaves in
// cells that the plan misses (weave.go), and in a small region it tries every
// ride (exact.go). It rests once the plan is known to be the longest.
//
// It imports engine, bots, and its neighbours bitboard and space.
package fill

import (
	"slices"

	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
)

const (
	// patience is the number of fruitless attempts after which a tick's work
	// ends early. The next tick brings as many again.
	patience = 24

	// exactLimit is the longest ride for which trying them all is worthwhile.
	exactLimit = 60
)

// A Planner plans rides. The zero value is ready.
type Planner struct {
	region  bitboard.Set    // the free cells that the head can reach
	plan    []bitboard.Cell // the head, then the ride
	longest bool            // no ride is longer than the plan

	draft    []bitboard.Cell
	chambers space.Chambers
	loom     loom
	rand     engine.Rand
	meter    *bots.Meter
	offer    func(engine.Dir)
}

// Plan returns the longest ride from head through free that it finds within the
// budget, without the head. The ride is empty only if there is no move, and is
// valid until the next call. offer is called with the first move of each better
// ride.
func (p *Planner) Plan(free *bitboard.Set, head bitboard.Cell, meter *bots.Meter, offer func(engine.Dir)) []bitboard.Cell {
	p.meter, p.offer = meter, offer
	p.resume(free.Region(head), head)
	if len(p.plan) > 1 {
		offer(head.Toward(p.plan[1]))
	}
	if !p.longest {
		p.improve()
	}
	return p.plan[1:]
}

// resume keeps as much of the last plan as still holds.
func (p *Planner) resume(region bitboard.Set, head bitboard.Cell) {
	at := slices.Index(p.plan, head)
	if at < 0 {
		p.plan, p.longest = append(p.plan[:0], head), false
	} else {
		// The rest of a longest ride is a longest ride, unless cells have come back.
		for _, c := range p.plan[:at+1] {
			p.region.Remove(c)
		}
		p.longest = p.longest && p.region.Region(head) == region
		p.plan = slices.Delete(p.plan, 0, at)
	}
	if lost := slices.IndexFunc(p.plan[1:], func(c bitboard.Cell) bool { return !region.Has(c) }); lost >= 0 {
		p.plan = p.plan[:1+lost]
	}
	p.region = region
}

func (p *Planner) improve() {
	limit := p.chambers.Limit(&p.region, p.plan[0])
	keep := len(p.plan) // the first attempt finishes what the last tick left
	for fruitless := 0; fruitless < patience; fruitless++ {
		p.draft = p.rideOn(append(p.draft[:0], p.plan[:keep]...))
		if p.meter.Spend(1) { // weaving into half a ride would wall its tail in
			p.draft = p.loom.weave(p.draft, &p.region, &p.rand, p.meter)
		}
		if len(p.draft) > len(p.plan) {
			fruitless = 0
		}
		// An equal ride is taken too: it misses other cells, which may be
		// easier to weave in.
		if len(p.draft) >= len(p.plan) {
			p.adopt(p.draft)
		}
		if p.longest = len(p.plan)-1 == limit; p.longest || !p.meter.Spend(1) {
			return
		}
		keep = 1 + p.rand.IntN(len(p.plan))
	}
	if limit <= exactLimit {
		free := p.region
		p.draft = append(p.draft[:0], p.plan[0])
		p.longest = p.tryAll(&free)
	}
}

func (p *Planner) adopt(ride []bitboard.Cell) {
	if len(ride) > 1 && (len(p.plan) == 1 || p.plan[1] != ride[1]) {
		p.offer(ride[0].Toward(ride[1]))
	}
	p.plan = append(p.plan[:0], ride...)
}
