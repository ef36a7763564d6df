package cycles

import (
	"slices"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
)

// maxTurns holds a U-turn. A longer queue would steer long after the presses.
const maxTurns = 2

// heading is a rider's direction once it has made the moves given in advance.
func (c *controller) heading(seat int) engine.Dir {
	d := c.rider(seat).Heading
	for _, move := range c.Ahead(seat) {
		d, _ = engine.ParseDir(string(move))
	}
	return d
}

// head takes a person's wish to go in a direction, from whatever device.
func (c *controller) head(seat int, d engine.Dir) {
	switch ahead, last := c.Ahead(seat), c.heading(seat); {
	case !c.Clock.RealTime:
		c.step(seat, d)
	case c.Clock.Ready && d == last.Opposite(), c.Clock.Countdown > 0 && d == c.rider(seat).Heading:
		c.Play(seat)
	case c.Clock.Ready, c.Clock.Countdown > 0 && d != c.rider(seat).Heading.Opposite():
		// Before the start a person may change their mind.
		c.Play(seat, rules.Move(d))
	case c.Clock.Running && len(ahead) < maxTurns && d != last && d != last.Opposite():
		c.Play(seat, append(ahead, rules.Move(d))...)
	}
}

// afterCrash is how long presses are taken for attempts to steer that came too
// late. They would otherwise rewind the game, or begin the next.
const afterCrash = 800 * time.Millisecond

func (c *controller) justStopped() bool { return c.Host.Now().Sub(c.stopped) < afterCrash }

// goOn begins the next game of a series if that is due, and reports whether it has.
func (c *controller) goOn() bool {
	due := c.Next != nil && !c.justStopped() && !c.review.Open
	if due {
		c.Next()
	}
	return due
}

// A warning is a step that was not taken. It holds for one moment.
type warning struct {
	seat int
	dir  engine.Dir
	text string
}

// step makes one move where no clock runs. A crash that could be avoided has
// to be asked for twice.
func (c *controller) step(seat int, d engine.Dir) {
	r, last := c.rider(seat), c.warning
	insists := last.text != "" && last.seat == seat && last.dir == d
	avoidable := !c.free(r, d) && slices.ContainsFunc(ways(r), func(way engine.Dir) bool { return c.free(r, way) })
	switch {
	case !slices.Contains(c.Waiting, seat):
	case d == r.Heading.Opposite():
		c.warning = warning{seat, d, messages.Say("cycles.step.back")}
	case avoidable && !insists:
		c.warning = warning{seat, d, messages.Sentences(c.outcome(seat, d), messages.Say("cycles.step.again"))}
	default:
		c.warning = warning{}
		c.Play(seat, rules.Move(d))
	}
}

// Tap rides towards a cell: the whole way if no rival moves in between, and
// otherwise one step. A cell of the plan takes back the steps after it. Under
// a clock it only starts the game.
func (c *controller) Tap(p camera.Pointer) {
	if c.Clock.Ready {
		c.Play(c.Followed)
	}
	if !c.stepping() {
		return
	}
	seat, r := c.Followed, c.rider(c.Followed)
	planned := r.Trail[len(c.riders[seat].Trail)-1:]
	if keep := slices.Index(planned, p.Cell()); keep >= 0 && c.Retract != nil {
		c.Retract(keep)
	} else if d, beside := r.Head().DirTo(p.Cell()); beside {
		c.step(seat, d)
	} else {
		var moves []engine.Move
		for cells := route(c.state(), r, p.Cell()); len(cells) > 1 && (moves == nil || len(c.Due) == 1); cells = cells[1:] {
			d, _ := cells[0].DirTo(cells[1])
			moves = append(moves, rules.Move(d))
		}
		c.Play(seat, moves...)
	}
}

// Hover implements [games.Hoverer].
func (c *controller) Hover(p camera.Pointer) {
	if cell := p.Cell(); p.Phase == host.Gone {
		c.hovered, c.route = nil, nil
	} else if c.hovered == nil || *c.hovered != cell {
		c.hovered, c.route = &cell, nil
	}
}

// ways lists the directions open to a rider: left, straight on and right.
func ways(r rules.Rider) []engine.Dir {
	return []engine.Dir{r.Heading.Left(), r.Heading, r.Heading.Right()}
}

// free reports whether the cell next to a rider is empty.
func (c *controller) free(r rules.Rider, d engine.Dir) bool {
	return c.state().At(r.Head().Add(d.Step())) == rules.Empty
}
