package robots

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/ui/camera"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

const (
	nextKey  = "KeyN"
	waitKey  = "KeyW"
	pushKey  = "KeyX"
	lastKey  = "KeyL"
	costsKey = "KeyC"
	hintKey  = "KeyH"
)

// give plays a command at the chosen bid, in place of any journey.
func (c *controller) give(command rules.Command) {
	if !c.deciding() {
		return
	}
	next := c.now.At()
	if command.Verb == rules.Move {
		next = next.Add(command.Dir.Step())
	}
	command.Bid, c.journeys[c.Acting] = c.bidIn(c.now.clash(next)), nil
	c.Play(c.Acting, command.Move())
}

func (c *controller) wait() {
	c.halt()
	c.give(rules.Command{Verb: rules.Drop})
}

// step takes a step. One into a wall or the water is only selected, so that it
// is explained: no repeated key or tap can drown the robot.
func (c *controller) step(d engine.Dir) {
	c.halt()
	if o, _ := c.now.step(d); o != walled && o != drowns {
		c.give(rules.Command{Verb: rules.Move, Dir: d})
	} else if c.deciding() {
		c.selectCell(c.now.At().Add(d.Step()), false)
	}
}

func (c *controller) selectCell(cell engine.Point, reveal bool) {
	c.forget()
	c.goal, c.reveal = &cell, reveal
}

// choose travels to a cell. It only selects one that cannot be reached, and any
// the first time for a person who confirms their moves or is looking at costs.
func (c *controller) choose(cell engine.Point, reveal bool) {
	confirmed := !c.costs && !c.Prefs.On(games.Confirm) || c.selected(cell)
	switch p := c.now; {
	case !p.Cells.Has(cell), cell == p.At() && !c.costs:
		c.forget()
	case confirmed && c.deciding() && p.stepsTo(cell) > 0:
		c.travel(cell)
	case c.deciding() || c.costs:
		c.selectCell(cell, reveal)
	}
}

func (c *controller) selected(cell engine.Point) bool { return c.goal != nil && *c.goal == cell }

// forget drops the selection, and a halted journey with it.
func (c *controller) forget() {
	if c.goal, c.hovered = nil, nil; c.deciding() {
		c.journeys[c.Acting] = nil
	}
}

// Grab implements [games.Grabber]: a press shows the route, and letting go takes
// it. Where the board can be moved, a drag from bare ground does that instead.
func (c *controller) Grab(p camera.Pointer) bool {
	cell, before := p.Cell(), c.hovered
	switch p.Phase {
	case host.Down:
		const atHand = 1
		if c.pressed || !c.private() || !p.Whole && c.now.At().Steps(cell) > atHand && !slices.Contains(c.errands, cell) {
			return false
		}
		c.halt()
		c.pressed = true
		fallthrough
	case host.Move:
		if c.Hover(p); c.hovered != nil && (before == nil || *before != cell) {
			c.sound(sound.Tick)
		}
	case host.Up:
		c.pressed, c.hovered = false, nil
		c.choose(cell, false)
	case host.Gone:
		c.pressed, c.hovered = false, nil
	}
	return true
}

// Tap follows a press that was left to the camera, and did not move.
func (c *controller) Tap(p camera.Pointer) {
	c.halt()
	c.choose(p.Cell(), false)
}

// Hover implements [games.Hoverer].
func (c *controller) Hover(p camera.Pointer) {
	cell := p.Cell()
	if c.hovered = &cell; p.Phase == host.Gone || !c.now.Cells.Has(cell) {
		c.hovered = nil
	}
}

func (c *controller) Key(k host.Key) bool {
	arrow, isArrow := k.Arrow()
	switch {
	case k.Code == costsKey:
		c.toggleCosts()
		return true
	case isArrow && k.Shift && (c.deciding() || c.costs):
		if to := cmp.Or(c.goal, new(c.now.At())).Add(arrow.Step()); c.now.Cells.Has(to) {
			c.selectCell(to, true)
		}
		return true
	case !c.private():
		return false
	}
	digit, _ := strconv.Atoi(strings.TrimPrefix(k.Code, "Digit"))
	switch {
	case isArrow:
		// A held key walks on only while nothing is at stake.
		if o, _ := c.now.step(arrow); !k.Repeat || o == walks && len(c.turn.all(rules.Pushed)) == 0 {
			c.hovered = nil
			c.step(arrow)
		}
	case digit > 0:
		c.setBid(digit)
	case k.Code == lastKey:
		c.setBid(-1)
	case k.Code == pushKey:
		c.push()
	case k.Code == hintKey:
		c.hint.Ask()
	case k.Code == waitKey:
		c.wait()
	case k.Code == nextKey && len(c.errands) > 0 && c.deciding():
		c.selectCell(c.errands[(slices.IndexFunc(c.errands, c.selected)+1)%len(c.errands)], true)
	case k.Code == "Escape" && c.travelling():
		c.halt()
	case k.Code == "Escape" && (c.goal != nil || c.chosen != nil):
		c.forget()
		c.chosen = nil
	case k.Text == "Enter" && !c.now.sketch || k.Code == "Space":
		a := c.mainAction()
		if a.do != nil && !a.fatal && !k.Repeat {
			a.do()
		}
		return a.do != nil
	default:
		return false
	}
	return true
}
