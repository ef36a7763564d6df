package racetrack

import (
	"math"
	"slices"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

var showPhysics = prefs.Setting{Key: "physics"}

// physics is the overlay that shows one car's moves as sums of vectors. While it is
// off it is the zero value, and nothing is worked out for it.
type physics struct {
	on     bool
	pinned bool // nobody here has a move to make, so the car stays the same until another is chosen
	seat   int

	of     subject
	run    []second // the whole of it, whatever point a replay is at
	marked int      // the second that the graphs mark, or none

	car  rules.Car // as the arrows have it
	move *second   // that they show unless a target is looked at; nil before the first
}

// A subject is all that decides a run.
type subject struct{ seat, branch, entries int }

func (c *controller) togglePhysics() { c.Prefs.SetInt(showPhysics, 1-c.Prefs.Int(showPhysics)) }

func (c *controller) physicsMenu() []ui.MenuItem {
	label := messages.Say("physics.show")
	if c.physics.on {
		label = messages.Say("physics.hide")
	}
	items := []ui.MenuItem{{Label: label, Test: "show-physics", Do: c.togglePhysics}}
	if c.End.At > 0 {
		items = append(items, ui.MenuItem{Label: messages.Say("physics.save"), Test: "save-run", Do: c.saveRuns})
	}
	return items
}

// updatePhysics follows the car that is driven here. For a person who only watches it
// stays with one car, or the graphs would change with every new leader.
func (c *controller) updatePhysics() {
	p := &c.physics
	if !c.Prefs.On(showPhysics) {
		*p = physics{}
		return
	}
	switch {
	case c.review.Open:
		p.seat = c.review.Seat
	case p.pinned && c.watching():
	case c.Local(c.Followed) || len(c.Own) == 0:
		p.seat = c.Followed
	default:
		p.seat = c.Own[0]
	}
	p.pinned = c.watching()
	if now := (subject{p.seat, c.Branch, c.End.At}); now != p.of || !p.on {
		p.on, p.of, p.run = true, now, secondsOf(c.race.Track, legsOf(c.End)[p.seat], c.End.Turn)
	}
	p.car = c.race.Cars[p.seat]
	p.move, p.marked = current(p.run, c.At, p.car)
	if c.Live && c.ahead != nil && c.Local(p.seat) {
		p.car = c.from.Cars[p.seat]
		p.move, _ = current(secondsOf(c.race.Track, slices.Concat(c.legs[p.seat], c.ahead), 0), math.MaxInt, p.car)
	}
}

func (c *controller) watching() bool { return !c.Live || len(c.Playing) == 0 }

// current returns the move to show for a car after some entries: the next, if the run
// has one, and otherwise the last. A crash stays on show until it has been paid for,
// while the second goes on through the penalty.
func current(run []second, entries int, car rules.Car) (move *second, index int) {
	i := slices.IndexFunc(run, func(s second) bool { return s.at >= entries })
	if i == none {
		i = len(run)
	} else if car.Penalty == 0 {
		return &run[i], i
	}
	for i > 0 && run[i-1].fate == satOut {
		i--
	}
	if i--; i == none {
		return nil, none
	}
	if car.Penalty > 0 {
		return &run[i], min(i+rules.CrashPenalty-car.Penalty, len(run)-1)
	}
	return &run[i], i
}

// frame brings a chase closer, at the cost of some of the way ahead, and keeps the
// arrows in view.
func (p *physics) frame(aim camera.Aim) camera.Aim {
	const closer, margin, ahead = 1.8, 1, 0.35
	if !p.on || !p.car.Racing() {
		return aim
	}
	if p.move != nil {
		sum := camera.Around(margin, draw.Centre(p.move.from), draw.Centre(p.move.from.Add(p.move.velocity)))
		aim.Focus = camera.Around(0, aim.Focus.Min, aim.Focus.Max, sum.Min, sum.Max)
	}
	near, far := aim.Focus, aim.Ahead
	aim.Ahead = camera.Around(0, near.Min, near.Max, near.Min.Toward(far.Min, ahead), near.Max.Toward(far.Max, ahead))
	aim.Cell *= closer
	return aim
}

// addPhysics adds the arrows to the board, and the sum and the graphs under it.
func (c *controller) addPhysics(look *games.Look) {
	p := &c.physics
	if look.Menu = c.physicsMenu(); !p.on {
		return
	}
	move, which := p.move, ""
	switch {
	case c.Acting == p.seat && c.shown() != none:
		move, which = new(foresee(p.car.Motion, c.targets[c.shown()].Outcome)), "target"
	case move == nil:
	case c.Live || move.at < c.At:
		which = "last"
	default:
		which = "next"
	}
	caption := messages.Say("physics.units", "context", which)
	look.Class = "with-physics"
	look.Board.Add(ui.Of(&Vectors{Car: p.car, Move: move}))
	look.Gauges = ui.El("section", "physics", c.carButton(), drawSum(move, caption), drawGraphs(p.run, p.marked, c.Seek)).
		Label(messages.Say("physics.of", "name", c.Names[p.seat])).Test("physics")
}

// carButton shows whose car it is, and goes on to the next.
func (c *controller) carButton() *ui.Node {
	p := &c.physics
	if len(c.Seats) == 1 || !p.pinned || c.review.Open {
		return nil
	}
	label := messages.Say("physics.nextCar", "number", p.seat+1)
	return ui.El("button", "button icon-button", ui.Badge(p.seat)).Attr("type", "button").Attr("title", label).Label(label).
		Click(func() { p.seat = (p.seat + 1) % len(c.Seats) }).Test("next-car")
}

// drawSum writes a move as a sum, each term under its arrow, and under that what the
// track made of it. If that is nothing, the caption stands there.
func drawSum(move *second, caption string) *ui.Node {
	unknown := messages.Say("physics.unknown")
	s, change, sum := second{}, unknown, unknown
	if move != nil {
		if s = *move; s.steered() {
			change, sum = pair(s.change()), pair(s.velocity)
		}
	}
	if s.fate != unhindered {
		caption = messages.Say("physics.fate."+string(s.fate), "velocity", pair(s.after))
	}
	term := func(class, value string) *ui.Node {
		sample := ui.SVG("svg", "", drawArrow(class, draw.Vec{}, draw.Vec{X: 1})).Attr("viewBox", "0 -.35 1 .7").Attr("aria-hidden", "true")
		return ui.El("span", "term "+class, ui.El("span", "key", sample, ui.Text(messages.Say("physics.term."+class))), ui.El("strong", "", ui.Text(value)))
	}
	return ui.Div("addition",
		ui.El("p", "terms", term("velocity", pair(s.before)), ui.Span("", "+"), term("change", change), ui.Span("", "="), term("sum", sum)).Test("sum"),
		ui.P("fate", caption).ClassIf(s.fate == unhindered, "muted").Test("fate"))
}

// pair writes a vector: "(4, −2)".
func pair(v engine.Point) string {
	return messages.Say("physics.pair", "east", signed(eastward(v), 0), "north", signed(northward(v), 0))
}

// signed writes a number with a true minus sign, which can be seen from afar.
func signed(x float64, digits int) string {
	return strings.Replace(messages.Decimal(x, digits), "-", "−", 1)
}
