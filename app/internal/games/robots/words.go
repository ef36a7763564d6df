package robots

import (
	"cmp"
	"slices"

	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// groundNames end the ids of messages.
var groundNames = [...]string{rules.Wall: "wall", rules.Open: "floor", rules.Water: "water", rules.Base: "base"}

// dollars writes a bid.
func dollars(bid int) string {
	if bid < 0 {
		return messages.Say("robots.dollars.negative", "amount", -bid)
	}
	return messages.Say("robots.dollars", "amount", bid)
}

// notes gives each robot's score.
func (p *position) notes() (notes []string) {
	for _, r := range p.robots {
		id := "robots.note.score"
		if r.AtLeast {
			id = "robots.note.atLeast"
		}
		notes = append(notes, messages.Say(id, "score", r.Score))
	}
	return notes
}

// contents says what a cell is to the robot. Like an offset, it is a label that
// stands by itself beside a colon.
func (p *position) contents(cell engine.Point) string {
	due, ground := p.boundFor(cell), groundNames[p.Cells.At(cell)]
	switch pile, piled := p.piles[cell]; {
	case len(due) > 0:
		return messages.Say("robots.cell.flag", "flag", p.names[cell], "weight", weigh(due))
	case p.unexplored(cell):
		return messages.Say("robots.cell.unexplored")
	case len(pile) > 0:
		return messages.Say("robots.cell.pile", "context", ground, "count", len(pile))
	case piled:
		return messages.Say("robots.cell.doubted")
	}
	return messages.Say("robots.cell." + ground)
}

// describeStep names a step with its outcome.
func (c *controller) describeStep(d engine.Dir) string {
	what := c.now.contents(c.now.At().Add(d.Step()))
	if o, rival := c.now.step(d); rival != rules.Nobody {
		what = messages.Say("robots.outcome."+string(o), "name", c.Names[rival])
	} else if o == drowns {
		what = messages.Say("robots.outcome.drowns")
	}
	return messages.Say("robots.step", "context", d.String(), "what", what)
}

// describeCell says what travelling to a cell would mean.
func (c *controller) describeCell(cell engine.Point) string {
	p, id := c.now, "robots.way.steps"
	if d, beside := p.At().DirTo(cell); beside {
		return c.describeStep(d)
	}
	if p.stepsTo(cell) == 0 {
		id = "robots.way.none"
	} else if p.stepsTo(cell) >= p.turnsLeft() {
		id = "robots.way.tooFar"
	}
	return messages.Say(id, "count", p.stepsTo(cell), "what", p.contents(cell))
}

// situation is the card's heading.
func (c *controller) situation() string {
	p, j := c.now, c.journey()
	switch s := c.clash; {
	case c.travelling() && j == nil:
		return messages.Say("robots.now.travelling")
	case c.travelling() && j.idle():
		return messages.Say("robots.now.finishing")
	case c.travelling():
		return p.sayPlace("robots.now.going", j.goal())
	case s.stake != calm:
		return messages.Say("robots.clash."+string(s.stake), "name", c.Names[s.rival])
	case j != nil && j.at == c.At && j.stop.why != "":
		return messages.Say("robots.stopped."+j.stop.why, "name", c.Names[j.stop.seat])
	case len(p.boundFor(p.At())) > 0:
		return messages.Say("robots.now.deliver", "flag", p.names[p.At()])
	case c.loading():
		return messages.Say("robots.now.load")
	case len(c.errands) == 0:
		return messages.Say("robots.now.done")
	}
	return messages.Say("robots.now.where")
}

// advice is the line under it.
func (c *controller) advice() string {
	p, cell, s := c.now, c.pointed(), c.clash
	purse := messages.Say("robots.advice.purse", "money", p.Money)
	if s.stake != calm {
		purse = messages.Say("robots.advice.purses", "money", p.Money, "name", c.Names[s.rival], "theirs", p.robots[s.rival].Money)
	}
	switch bid := c.bid(); {
	case !c.deciding():
	case c.hint.Move() != "" && c.hovered == nil:
		return c.hint.Tip(c.sayTaught, c.sayBest)
	case cell != nil && *cell != p.At() && (c.hovered != nil || c.journey() == nil):
		return c.describeCell(*cell)
	case max(bid, -bid) == p.Money:
		return messages.Say("robots.advice.money")
	case c.row() == packagesRow && len(c.aboutToPick()) > 0:
		return c.describeLoad()
	case s.stake == risky || s.stake == meeting:
		return messages.Sentences(cmp.Or(c.showdown(), messages.Say("robots.advice.last")), purse)
	case s.stake != calm || c.bidding || c.showdown() != "":
		return messages.Sentences(cmp.Or(c.showdown(), messages.Say("robots.advice.first")), purse)
	}
	if !p.Open {
		return purse
	}
	return messages.Sentences(purse, messages.Say("robots.advice.left", "count", len(p.Parcels)))
}

// describeLoad weighs what the robot would carry after picking, and counts its flags.
func (c *controller) describeLoad() string {
	p, flags := c.now, map[engine.Point]bool{}
	load := slices.Concat(p.load, c.aboutToPick())
	for _, k := range load {
		flags[k.Dest] = true
	}
	return messages.Say("robots.advice.load", "weight", weigh(load), "capacity", p.Capacity, "count", len(flags))
}

// ending says that the turns have run out before the packages.
func (c *controller) ending() string {
	if p := c.now; c.Over && p.Turn >= p.TurnCap && len(p.Parcels) > 0 {
		return messages.Say("robots.capped")
	}
	return ""
}

// recite makes a sentence of each line.
func recite(lines []string) string {
	for i, line := range lines {
		lines[i] = messages.Say("robots.line", "line", line)
	}
	return messages.Sentences(lines...)
}

// bearings is what a screen reader says each turn: the steps that are more than
// open floor.
func (c *controller) bearings() string {
	p := c.now
	if !c.deciding() {
		return ""
	}
	lines := []string{messages.Say("robots.turn", "number", p.Turn+1)}
	for _, d := range engine.Dirs() {
		to := p.At().Add(d.Step())
		_, piled := p.piles[to]
		if o, _ := p.step(d); o != walks || p.Cells.At(to) != rules.Open || piled || len(p.boundFor(to)) > 0 {
			lines = append(lines, c.describeStep(d))
		}
	}
	return recite(lines)
}

func (c *controller) Around() string {
	const mostErrands = 4
	p := positionOf(c.Sight, c.Followed).survey(everywhere)
	if fate := p.robots[p.Seat].Fate; fate != rules.Alive {
		return c.About(p.Seat, "robots.news."+fateNames[fate])
	}
	if c.Veiled {
		return messages.Say("robots.around.veiled")
	}
	lines := []string{messages.Say("robots.around.here", "what", p.contents(p.At()))}
	if t, ok := p.threatAt(p.At()); ok {
		lines = append(lines, messages.Say("robots.around.threat", "context", t.push.String(), "name", c.Names[t.rival]))
	}
	for _, d := range engine.Dirs() {
		lines = append(lines, c.describeStep(d))
	}
	for seat, r := range p.Robots {
		if r.Alive && seat != p.Seat {
			lines = append(lines, messages.Say("robots.around.robot", "name", c.Names[seat], "offset", p.offset(r.At)))
		}
	}
	errands := p.errands()
	for _, cell := range errands[:min(len(errands), mostErrands)] {
		lines = append(lines, messages.Say("robots.around.place", "offset", p.offset(cell), "what", p.contents(cell)))
	}
	return recite(lines)
}

func (p *position) offset(cell engine.Point) string { return messages.Offset(cell.Sub(p.At())) }
