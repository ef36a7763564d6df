package main

import (
	"math"
	"slices"

	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/bots/rider/internal/duel"
	"quadrille/bots/rider/internal/fill"
	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
)

const (
	steps     = 120  // for each move
	whims     = 7    // one move in so many is drawn by lot, as the search meets such positions too
	hopeless  = 0.01 // a game ends once a rider's chance is less
	hindsight = 0.85 // the weight of the next position in a position's chance: the λ of TD(λ)
)

// A sample is a position in contact, and the first rider's chance to win it.
type sample struct {
	Position position
	Chance   float32
}

// A table has what both riders think with.
type table struct {
	searchers [2]duel.Searcher
	planner   fill.Planner
	judge     space.Judge
	rand      *engine.Rand
}

// selfPlay plays whole games until it has n samples.
func selfPlay(r *engine.Rand, n int) (samples []sample) {
	for t := (&table{rand: r}); len(samples) < n; {
		t.playOut(opening(r), &samples)
	}
	return samples
}

// playOut plays a game from p, adds its samples, and returns the chance at p.
func (t *table) playOut(p position, samples *[]sample) float32 {
	if _, apart := t.judge.Lead(&p.Free, p.Heads[0], p.Heads[1]); apart {
		return logistic(2 * float32(t.ride(&p, 0)-t.ride(&p, 1)))
	}
	best, chance := t.search(&p)
	if to := t.vary(&p, best); to[0] != to[1] && min(chance, 1-chance) >= hopeless {
		next := position{p.Free, to}
		next.Free.Remove(to[0])
		next.Free.Remove(to[1])
		// What follows a whim says nothing of the position before it.
		if later := t.playOut(next, samples); to == best {
			chance += hindsight * (later - chance)
		}
	}
	*samples = append(*samples, sample{p, chance})
	return chance
}

// search finds the riders' best steps. Each fears the worst, so the first one's
// chance lies between their two opinions.
func (t *table) search(p *position) (best [2]bitboard.Cell, chance float32) {
	var odds [2]float32
	for i, head := range p.Heads {
		move, score := t.searchers[i].Best(&duel.Position{Free: p.Free, Me: head, Rival: p.Heads[1-i]}, budget(), ignore)
		best[i], odds[i] = head.Next(move), float32(score)/space.Logit
	}
	return best, (logistic(odds[0]) + logistic(-odds[1])) / 2
}

// vary changes a step on a whim, or to ride on in place of a head-on.
func (t *table) vary(p *position, to [2]bitboard.Cell) [2]bitboard.Cell {
	for i, head := range p.Heads {
		if t.rand.IntN(whims) > 0 && to[0] != to[1] {
			continue
		}
		dirs := engine.Dirs()
		open := slices.DeleteFunc(dirs[:], func(d engine.Dir) bool { return !p.Free.Has(head.Next(d)) || head.Next(d) == to[1-i] })
		if len(open) > 0 {
			to[i] = head.Next(open[t.rand.IntN(len(open))])
		}
	}
	return to
}

// ride is how many moves a rider who is walled off has left.
func (t *table) ride(p *position, rider int) int {
	return len(t.planner.Plan(&p.Free, p.Heads[rider], budget(), ignore))
}

func budget() *bots.Meter { return bots.Budget{Steps: steps}.Start() }

func ignore(engine.Dir) {}

func logistic(odds float32) float32 { return float32(1 / (1 + math.Exp(-float64(odds)))) }
