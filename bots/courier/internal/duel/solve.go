package duel

import (
	"math"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// Bids are the bids that the robot chooses from, cheapest first.
var Bids = [...]int{1, -1, 2, -2, 3, 5, 8, 13, 21}

// The chance of moving first with each of the Bids. Bids are secret, so these
// are beliefs: that a rival bids 1 in plain traffic, may bid below 0 for a step
// to the water's edge, and bids high when a push could drown someone.
var (
	firstInTraffic = [len(Bids)]float64{.48, .03, .92, .01, .95, .98, .99, .995, 1}
	firstAtTheEdge = [len(Bids)]float64{.70, .25, .94, .03, .96, .98, .99, .995, 1}
	firstInACrisis = [len(Bids)]float64{.15, .02, .34, .01, .46, .76, .86, .93, .97}
)

const (
	// purpose is how many times likelier a rival is to do what gets its
	// work done than anything else.
	purpose = 8.0
	// menaceShare is the share of a life that it is worth to end the look ahead
	// one push from water.
	menaceShare = 0.2
	// later discounts what happens a turn later.
	later = 0.9
)

// values weighs each command in a position, relative to that position.
func (d *Duel) values(p position) (values Values) {
	base := d.balance(p)
	likely := d.guess(p)
	for a := range Action(NumActions) {
		if !d.possible(p.robots[0], a) {
			continue
		}
		var mean, worst [len(Bids)]float64
		for i := range worst {
			worst[i] = math.Inf(1)
		}
		for b := range Action(NumActions) {
			if likely[b] == 0 {
				continue
			}
			ahead, behind := d.play(p, [2]Action{a, b}, 0), d.play(p, [2]Action{a, b}, 1)
			ifFirst := d.value(ahead) - base
			ifSecond := ifFirst
			if behind != ahead {
				ifSecond = d.value(behind) - base
			}
			for i, chance := range d.firstChances(p, b) {
				v := chance*ifFirst + (1-chance)*ifSecond
				mean[i] += likely[b] * v
				worst[i] = min(worst[i], v)
			}
		}
		for i := range Bids {
			values[a][i] = (1-d.Caution)*mean[i] + d.Caution*worst[i]
		}
	}
	return values
}

// firstChances returns the chances of moving before a rival that takes an action.
func (d *Duel) firstChances(p position, theirs Action) *[len(Bids)]float64 {
	me, rival := p.robots[0].at(), p.robots[1].at()
	switch {
	case d.exposed(me, rival) || d.exposed(rival, me):
		return &firstInACrisis
	case theirs != Work && d.exposed(rival.Add(engine.Dir(theirs).Step()), me):
		return &firstAtTheEdge
	default:
		return &firstInTraffic
	}
}

// value is the balance of a position, with what the turns after it will add.
func (d *Duel) value(p position) float64 {
	me, rival := p.robots[0], p.robots[1]
	undisturbed := float64(p.depth) * (d.Sides[0].Pace - d.Sides[1].Pace)
	switch {
	case me.drowned || rival.drowned || me.at().Steps(rival.at()) > 2*int(p.depth)+1:
		return d.balance(p) + undisturbed
	case p.depth == 0:
		return d.balance(p) + d.menace(p)
	}
	if v, ok := d.solved[p]; ok {
		return v
	}
	best, values := math.Inf(-1), d.values(p)
	for a := range Action(NumActions) {
		for i, bid := range Bids {
			if price := max(bid, -bid); price <= d.Money && d.possible(me, a) {
				best = max(best, values[a][i]-float64(price-1)*d.Coin)
			}
		}
	}
	v := d.balance(p) + undisturbed + later*(best-undisturbed)
	d.solved[p] = v
	return v
}

func (d *Duel) balance(p position) float64 {
	return d.standing(0, p.robots[0]) - d.standing(1, p.robots[1])
}

func (d *Duel) menace(p position) (v float64) {
	me, rival := p.robots[0].at(), p.robots[1].at()
	if d.exposed(me, rival) {
		v -= menaceShare * d.Sides[0].Life
	}
	if d.exposed(rival, me) {
		v += menaceShare * d.Sides[1].Life
	}
	return v
}

// exposed reports whether one step of the pusher drowns the victim.
func (d *Duel) exposed(victim, pusher engine.Point) bool {
	return victim.Steps(pusher) == 1 && d.Cells.At(victim.Add(victim.Sub(pusher))) == robots.Water
}

// guess returns the chance of each of the rival's actions. It likes to get on
// with its tasks, and better still to drown the robot.
func (d *Duel) guess(p position) (likely [NumActions]float64) {
	me, rival := p.robots[0].at(), p.robots[1]
	before, sum := d.standing(1, rival), 0.0
	for b := range Action(NumActions) {
		if !d.possible(rival, b) {
			continue
		}
		switch after := d.after(1, rival, b); {
		case after.at() == me && d.exposed(me, rival.at()):
			likely[b] = purpose * purpose
		case d.standing(1, after) > before:
			likely[b] = purpose
		default:
			likely[b] = 1
		}
		sum += likely[b]
	}
	for b := range likely {
		likely[b] /= sum
	}
	return likely
}
