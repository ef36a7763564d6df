// Package champion is the strongest Robots bot. Package tour plans its trips,
// and package duel chooses its steps and bids when a rival is near.
//
// It imports only engine, bots and its sibling packages.
package champion

import (
	"math"

	"quadrille/bots"
	"quadrille/bots/courier/internal/classic"
	"quadrille/bots/courier/internal/duel"
	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// Planning needs a table of distances for each stop, and weighs a few dozen
// packages. On a larger map, or when one load can hold more packages than
// this, Classic's errands do better.
const (
	maxCells = 256 * 256
	maxLoad  = 48
)

// A Bot is the Champion.
type Bot struct {
	seed     uint64
	bulk     *classic.Bot
	world    *world
	blockade *blockade
	patience scene.Patience
	watch    scene.Watch
}

// New returns a Champion.
func New(seed uint64) *Bot { return &Bot{seed: seed, bulk: classic.New(seed)} }

// Move plans the robot's trips, and then weighs each step and bid against the
// rivals nearby.
func (b *Bot) Move(view engine.View, budget bots.Budget) engine.Move {
	v := view.(*robots.View)
	if !plannable(v) {
		return b.bulk.Move(v, budget)
	}
	budget.Time /= 2 // the rest is for the duels, and for a slow machine
	meter := budget.Start()
	rand, stuck := engine.NewRand(b.seed, uint64(v.Turn)), b.patience.Stuck(v)
	b.watch.See(v)
	w := b.worldFor(v, stuck)
	plan := w.planner.Plan(v, b.watch.Taken, &rand, meter)

	action, bid := choose(b.newStakes(v, w.atlas, plan), stuck, &rand)
	c := scene.Drop(scene.Deliverable(v)...)
	if action != duel.Work {
		c = scene.Go(engine.Dir(action))
	} else if len(plan.Tasks) > 0 && plan.Tasks[0].At == v.At() && plan.Tasks[0].Verb == robots.Pick {
		c = scene.Pick(plan.Tasks[0].IDs...)
	}
	c.Bid = bid
	return c.Move()
}

// Expect returns the points that the robot can still expect to score. Where the
// bot plans nothing, that is only its load.
func (b *Bot) Expect(v *robots.View, budget bots.Budget) float64 {
	if !plannable(v) {
		return float64(v.Capacity - scene.Room(v))
	}
	rand := engine.NewRand(b.seed, uint64(v.Turn))
	return b.worldFor(v, 0).planner.Plan(v, b.watch.Taken, &rand, budget.Start()).Worth
}

func plannable(v *robots.View) bool { return len(v.Cells.Cells) <= maxCells && !loadsAreHuge(v) }

func loadsAreHuge(v *robots.View) bool {
	count, weight := 0, 0
	for _, p := range v.Parcels {
		if p.Known && p.Weight <= v.Capacity {
			count, weight = count+1, weight+p.Weight
		}
	}
	return count > maxLoad && weight*maxLoad < v.Capacity*count
}

const (
	caution = 0.25 // see [duel.Duel.Caution]

	// The nearest deepDuels rivals are played out for deep turns, and any
	// others for one.
	deep      = 3
	deepDuels = 2

	// For each visit too many, a stuck robot discounts what rivals may do by
	// boldness, and blurs its values by up to blur turns.
	boldness = 0.3
	blur     = 0.5

	// A bid of highBid or more is raised by a little, at random, so that a
	// person cannot learn what just beats it.
	highBid = 5
)

// choose returns the best action and bid. A robot that is stuck grows bolder
// and less predictable, which ends stand-offs and loops of pushes.
func choose(s *stakes, stuck int, rand *engine.Rand) (action duel.Action, bid int) {
	v := s.view
	own := s.own()
	if len(own.Tasks) == 0 {
		stuck = 0 // it is idle, and only has to stay dry
	}
	d := duel.Duel{Cells: v.Cells, Sides: [2]duel.Side{own}, Money: v.Money, Coin: s.coin, Caution: caution / float64(1+stuck)}
	values, daring := s.encounters(&d), 1+boldness*float64(stuck)

	best := math.Inf(-1)
	for a := range duel.Action(duel.NumActions) {
		value := d.Progress(a)
		if a != duel.Work {
			to := v.At().Add(engine.Dir(a).Step())
			if !v.Cells.At(to).Floor() {
				continue
			}
			value -= s.pace * s.unease(to)
		}
		value += s.pace * blur * float64(stuck*rand.IntN(100)) / 100
		for i, offer := range duel.Bids {
			price := max(offer, -offer)
			// The tiny toll makes the plainest bid win among equals.
			if total := value + values[a][i]/daring - float64(price-1)*s.coin - float64(i)*s.pace/1000; price <= v.Money && total > best {
				best, action, bid = total, a, offer
			}
		}
	}
	if bid >= highBid {
		bid = min(bid+rand.IntN(3), v.Money)
	}
	return action, bid
}

// encounters plays a duel out against each rival nearby, and adds up what they
// do to the value of each command.
func (s *stakes) encounters(d *duel.Duel) (sum duel.Values) {
	for n, seat := range s.rivalsWithin(2*deep + 1) {
		d.Sides[1] = s.rival(seat)
		depth := deep
		if n >= deepDuels {
			depth = 1
		}
		for a, row := range d.Solve(depth) {
			for i, value := range row {
				sum[a][i] += value
			}
		}
	}
	return sum
}
