package robots

import (
	"math"
	"slices"

	"quadrille/app/internal/play/perspective"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

const (
	// nearSteps is the gap from which two robots can meet within a turn.
	nearSteps = 2
	// detourSteps is how close a package must fall to be worth stopping for.
	detourSteps = 5
)

// A journey pilots a robot along a route, a step each turn. On a route of one
// cell it waits for the end of the game, or for a package to fall.
type journey struct {
	route      []engine.Point
	start, bid int // the entry of the first step, and its bid; the others go at 1

	at   int   // the entry for which it was last asked
	gaps []int // the steps to each rival then
	stop stop  // why it handed back then, if it did
}

// A stop is a reason that a journey ends early: the end of a message's id, and
// the seat that it names.
type stop struct {
	why  string
	seat int
}

func (j *journey) idle() bool         { return len(j.route) == 1 }
func (j *journey) goal() engine.Point { return j.route[len(j.route)-1] }

// steer is the journey's pilot. After somebody else's undo it is asked again at
// an entry that it has passed, and does not stop for what it passed before.
func (j *journey) steer(s perspective.Sight) engine.Move {
	p := positionOf(s, int(s.Perspective)).survey(detourSteps)
	ahead := j.route[slices.Index(j.route, p.At())+1:]
	if j.stop = (stop{}); len(ahead) == 0 && !j.idle() {
		return ""
	}
	if s.At > j.at && !p.sketch {
		j.stop = j.reasonToStop(p, s.Events(s.At-1), ahead)
	}
	j.at, j.gaps = s.At, p.gaps()
	if j.stop.why != "" {
		return ""
	}
	c := rules.Command{Bid: 1, Verb: rules.Drop}
	if s.At == j.start {
		c.Bid = j.bid
	}
	if !j.idle() {
		c.Verb, c.Dir = rules.Move, p.towards(ahead[0])
	}
	return c.Move()
}

func (j *journey) reasonToStop(p *position, events []engine.Event, ahead []engine.Point) stop {
	for _, e := range events {
		switch {
		case e.Kind == rules.Dropped && e.Value > 0 && (j.idle() || p.stepsTo(e.From) > 0 || e.From == p.At()) && e.Seat != p.Seat:
			return stop{"dropped", e.Seat}
		case j.idle():
		case e.Seat == p.Seat && e.Kind == rules.Pushed:
			return stop{"pushed", e.Other}
		case e.Seat == p.Seat && e.Kind == rules.Blocked:
			return stop{"blocked", e.Seat}
		case e.Kind == rules.Picked && e.From == j.goal() && len(p.boundFor(e.From)) == 0:
			return stop{"beaten", e.Seat}
		}
	}
	if j.idle() {
		return stop{}
	}
	// A rival that only keeps its distance is no news, unless there is water or a push in it.
	switch s := p.clash(ahead[0]); {
	case s.stake == calm:
	case s.stake == threatened, s.stake == chance, s.stake == risky, p.occupied(ahead[0]), p.gaps()[s.rival] < j.gaps[s.rival]:
		return stop{"near", s.rival}
	}
	return stop{}
}

// towards is the direction of a neighbouring cell.
func (p *position) towards(cell engine.Point) engine.Dir {
	d, _ := p.At().DirTo(cell)
	return d
}

// gaps returns the steps to each rival, or more than nearSteps for one that
// cannot come.
func (p *position) gaps() []int {
	gaps := make([]int, len(p.Robots))
	for seat, r := range p.Robots {
		if gaps[seat] = p.stepsTo(r.At); gaps[seat] == 0 || !r.Alive {
			gaps[seat] = nearSteps + 1
		}
	}
	return gaps
}

// travel sets off for a cell that can be reached.
func (c *controller) travel(goal engine.Point) {
	if c.now.stepsTo(goal) > 0 {
		c.goal = &goal
		c.setOff(c.now.route(goal)...)
	}
}

func (c *controller) setOff(route ...engine.Point) {
	if c.deciding() {
		j := &journey{route: route, start: c.At, bid: c.bidIn(c.now.clash(route[min(1, len(route)-1)])), at: c.At}
		c.journeys[c.Acting] = j
		c.Delegate(c.Acting, j.steer)
	}
}

// travelling reports whether the followed robot is on its way.
func (c *controller) travelling() bool { return c.Live && !c.Held && c.Piloted(c.Followed) }

// journey returns that of the person at the screen, if it is under way or has
// stopped short.
func (c *controller) journey() *journey {
	j := c.journeys[c.Followed]
	if j == nil || !c.private() || !c.travelling() && (c.At <= j.start || !j.idle() && c.now.At() == j.goal()) {
		return nil
	}
	return j
}

// halt ends the journey of the person at the screen, and never another's.
func (c *controller) halt() {
	if c.private() {
		c.Halt(c.Followed)
	}
}

// An arrival is the end of a shortest way from the robot to a cell. A step costs
// money, so unlike the Classic bot a person's travel makes no detours: water and
// rivals only decide between ways of one length.
type arrival struct {
	steps, bother int32
	by            engine.Dir
}

// What makes one way less welcome than another of the same length.
const (
	botherTurn   = 1
	botherWater  = 4
	botherThreat = 16
	botherRival  = 64
)

const everywhere = math.MaxInt32

// survey finds the ways of up to so many steps, and returns the position.
func (p *position) survey(most int32) *position {
	found := engine.NewGrid[arrival](p.Cells.W, p.Cells.H)
	for queue := []engine.Point{p.At()}; len(queue) > 0 && found.At(queue[0]).steps < most; queue = queue[1:] {
		from := found.At(queue[0])
		for _, d := range engine.Dirs() {
			to := queue[0].Add(d.Step())
			known := found.At(to)
			if !p.Cells.At(to).Floor() || to == p.At() || known.steps != 0 && known.steps <= from.steps {
				continue
			}
			next := arrival{from.steps + 1, from.bother + p.bother(to), d}
			if from.steps > 0 && d != from.by {
				next.bother += botherTurn
			}
			if known.steps == 0 {
				queue = append(queue, to)
			}
			if known.steps == 0 || next.bother < known.bother {
				found.Set(to, next)
			}
		}
	}
	p.ways = found
	return p
}

func (p *position) bother(cell engine.Point) (bother int32) {
	for _, d := range engine.Dirs() {
		if p.Cells.At(cell.Add(d.Step())) == rules.Water {
			bother = botherWater
		}
	}
	if bother > 0 { // only water makes a threat, and looking for one is slow
		if _, ok := p.threatAt(cell); ok {
			bother += botherThreat
		}
	}
	if p.rivalAt(cell) != rules.Nobody {
		bother += botherRival
	}
	return bother
}

// stepsTo is 0 for the robot's own cell, and for one that it cannot reach.
func (p *position) stepsTo(cell engine.Point) int { return int(p.ways.At(cell).steps) }

// firstStep is the cell after one step towards a goal, or the robot's own for none.
func (p *position) firstStep(goal *engine.Point) engine.Point {
	if goal == nil || p.stepsTo(*goal) == 0 {
		return p.At()
	}
	return p.route(*goal)[1]
}

// route returns the cells on the way to one, from the robot's own.
func (p *position) route(to engine.Point) []engine.Point {
	route := make([]engine.Point, p.stepsTo(to)+1)
	for i := len(route) - 1; i > 0; i-- {
		route[i], to = to, to.Sub(p.ways.At(to).by.Step())
	}
	route[0] = p.At()
	return route
}
