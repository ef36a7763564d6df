package robots

import (
	"cmp"

	"quadrille/app/internal/platform/sound"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// A clash is a rival in reach, and what is at stake with it this turn.
type clash struct {
	stake stake
	rival int
}

// The values of a stake end the ids of messages.
type stake string

const (
	calm       stake = ""
	threatened stake = "threat" // the rival can push the robot into the water
	chance     stake = "chance" // the robot can push the rival in
	risky      stake = "risk"   // the next step would bring a threat
	loot       stake = "loot"   // the robot can knock a package off the rival
	laden      stake = "laden"  // only the rival can do so
	beside     stake = "beside" // either can push the other
	meeting    stake = "meet"   // the rival can reach the cell of the next step
)

// clash returns the gravest one for a robot that means to step onto a cell, or to
// stay on its own.
func (p *position) clash(next engine.Point) clash {
	if t, ok := p.threatAt(p.At()); ok {
		return clash{threatened, t.rival}
	}
	push, canPush := p.bestPush()
	o, rival := p.step(push)
	switch t, risk := p.threatAt(next); {
	case canPush && o == sinks:
		return clash{chance, rival}
	case risk && p.rivalAt(next) == rules.Nobody:
		return clash{risky, t.rival}
	case canPush && p.robots[rival].Crates > 0:
		return clash{loot, rival}
	case canPush && len(p.load) > 0:
		return clash{laden, rival}
	case canPush:
		return clash{beside, rival}
	}
	for _, d := range engine.Dirs() {
		if rival := p.rivalAt(next.Add(d.Step())); rival != rules.Nobody {
			return clash{meeting, rival}
		}
	}
	return clash{}
}

// bestPush returns the step that would harm a rival most, if any would push one.
func (p *position) bestPush() (best engine.Dir, ok bool) {
	const nudge, knock, sink = 1, 2, 3
	most := 0
	for _, d := range engine.Dirs() {
		harm := nudge
		switch o, rival := p.step(d); {
		case o == sinks:
			harm = sink
		case o != pushes && o != presses:
			continue
		case p.robots[rival].Crates > 0:
			harm = knock
		}
		if harm > most {
			best, most = d, harm
		}
	}
	return best, most > 0
}

// escape returns a step that ends a threat: the one onto a cell, if that does.
func (p *position) escape(next engine.Point) engine.Dir {
	t, _ := p.threatAt(p.At())
	best := t.push.Opposite() // failing all else, push the rival away
	for _, d := range engine.Dirs() {
		if o, _ := p.step(d); o == walks {
			if best = d; p.At().Add(d.Step()) == next {
				break
			}
		}
	}
	return best
}

// escapeBid is more than Classic ever bids.
const escapeBid = 5

// bidIn is the bid for a command in a clash: the one that the person has chosen, or
// else the cheapest that keeps the robot dry.
func (c *controller) bidIn(s clash) int {
	safe := 1
	switch s.stake {
	case threatened:
		safe = min(escapeBid, max(c.now.Money-1, 1))
	case risky:
		safe = -1 // to arrive after the rival has moved
	}
	return cmp.Or(c.chosenBid, safe)
}

// bid is the one for what the main button does.
func (c *controller) bid() int { return c.bidIn(c.clash) }

// setBid chooses the nearest bid that the robot can pay.
func (c *controller) setBid(bid int) {
	if money := c.now.Money; c.deciding() {
		c.chosenBid, c.bidding = min(max(bid, -money), money), false
		c.sound(sound.Tick.Up(c.chosenBid))
	}
}

func (c *controller) push() {
	if d, ok := c.now.bestPush(); ok {
		c.step(d)
	}
}
