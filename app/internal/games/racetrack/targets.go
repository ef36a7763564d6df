package racetrack

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/bots/driver"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// The nine targets are numbered in reading order.
const (
	none  = -1
	coast = 4 // no change of speed
)

// A target is the outcome of a move, with what the coach says of it.
type target struct {
	rules.Outcome
	gains   rules.Checkpoints // that the move collects
	doomed  bool              // a crash must follow
	best    bool              // by a hint
	advised bool              // by a tip
}

// A choice is the targets of the seat that is acting, and how far its person is
// with choosing one. It lasts for one moment.
type choice struct {
	targets         [9]target
	picked, hovered int
	wantsHint       bool
}

func newChoice(race rules.View, warned bool) choice {
	c := choice{picked: none, hovered: none}
	for i, o := range race.Outcomes() {
		drivesOn := o.Offered() && !o.Crash && !o.Finish
		c.targets[i] = target{Outcome: o, doomed: warned && drivesOn && driver.PlainlyDoomed(race.Track, race.Laps, o.After)}
		if o.Offered() {
			c.targets[i].gains = o.After.Gained(race.Cars[race.Seat].Motion)
		}
	}
	return c
}

// shown is the target whose outcome is being looked at, or none.
func (c *choice) shown() int {
	if c.hovered != none {
		return c.hovered
	}
	return c.picked
}

func (c *choice) pick(i int) { c.picked, c.hovered = i, none }

// step picks the next target in a direction, from the middle one if none is picked.
func (c *choice) step(way engine.Point) {
	from := c.picked
	if from == none {
		from = coast
	}
	c.pick(3*min(max(from/3+way.Y, 0), 2) + min(max(from%3+way.X, 0), 2))
}

// class names what a move does, for styles and tests.
func (t target) class() string {
	switch {
	case !t.Offered():
		return "barred"
	case t.Finish:
		return "finish"
	case t.Crash:
		return "crash"
	case t.doomed:
		return "doomed"
	case t.Sand:
		return "in-sand"
	}
	return "clear"
}

// marks are the signs of the outcomes, by class. Each has a shape of its own, so
// none depends on colour.
var marks = map[string]string{
	"clear":   ring,
	"barred":  ring + "M-.19 .19l.38-.38",
	"finish":  "M-.3-.3h.6v.6h-.6zM0-.3h.3V0h-.6v.3H0z",
	"crash":   "M-.2-.2l.4 .4m0-.4l-.4 .4",
	"doomed":  "M0-.3L.32 .25H-.32z",
	"in-sand": "M0-.33L.33 0 0 .33-.33 0z",
}

const (
	ring     = "M-.27 0a.27 .27 0 00.54 0 .27 .27 0 00-.54 0"
	wideRing = "M-.5 0a.5 .5 0 001 0 .5 .5 0 00-1 0" // around a car's number
)

func drawMark(class string) *ui.Node { return draw.Shape("mark "+class, marks[class]) }

// Targets is the due car's nine targets, where each crash would leave it, and if
// asked for, its braking distance. For a target that is shown it has the way there
// and the nine that would follow.
type Targets struct {
	app.Compo
	Race    rules.View
	Choice  choice
	Braking bool
}

func (ts *Targets) Render() app.UI { return ui.Render(ts) }

func (ts *Targets) Draw() *ui.Node {
	car, shown := ts.Race.Cars[ts.Race.Seat], ts.Choice.shown()
	aim, from := ts.Choice.targets[coast].Target, rules.Outcome{After: car.Motion}
	// The nine move as one, so most of their elements never change.
	signs := draw.At(draw.Centre(aim), "")
	var stops draw.Path
	for i, t := range ts.Choice.targets {
		signs.Add(draw.At(draw.VecOf(rules.Changes()[i]), "", ts.sign(t, i == shown)...).Test("target-" + string(t.Move)))
		if t.Offered() && t.Crash && t.After.Pos != car.Pos {
			stops.Dot(draw.Centre(t.After.Pos))
		}
	}
	var next *ui.Node
	if shown != none {
		from = ts.Choice.targets[shown].Outcome
		aim, next = from.Target, drawNext(ts.Race, from)
	}
	return draw.Group("targets "+ui.SeatClass(ts.Race.Seat), ui.If(ts.Braking, drawBraking(brake(ts.Race, from))), next,
		drawAim(car.Pos, aim).ClassIf(shown != none, "picked"), stops.Node("stops"), signs)
}

// sign draws a target, but never over the number of a car.
func (ts *Targets) sign(t target, shown bool) []*ui.Node {
	mark := drawMark(t.class())
	occupied := slices.ContainsFunc(ts.Race.Cars, func(c rules.Car) bool { return c.Racing() && c.Pos == t.Target })
	if occupied {
		mark = draw.Shape("mark occupied "+t.class(), wideRing)
	}
	return []*ui.Node{
		ui.If(t.advised && !occupied, draw.Circle("advised", 0.5)),
		ui.If(t.best, draw.Circle("hinted", 0.52).Test("hinted")),
		ui.If(t.gains != 0, draw.Shape("pennant", pennant).Test("collects")),
		mark.Class("vital").ClassIf(shown, "picked"),
	}
}

// drawAim draws the way from a car's nose to a target.
func drawAim(from, to engine.Point) *ui.Node {
	nose := draw.Centre(from).Add(draw.VecOf(to.Sub(from)).Unit().Times(0.75))
	return new(draw.Path).Move(nose).Line(draw.Centre(to)).Node("aim")
}

// drawNext draws the nine targets that would follow a move, or where its crash
// would leave the car.
func drawNext(race rules.View, o rules.Outcome) *ui.Node {
	switch {
	case !o.Offered() || o.Finish:
		return nil
	case o.Crash:
		return draw.At(draw.Centre(o.After.Pos), "stop", draw.Circle("", 0.5)).Test("stop")
	}
	var clear, crashes draw.Path
	for _, change := range rules.Changes() {
		switch next := race.Track.Drive(o.After, change, race.Laps); {
		case next.Crash:
			crashes.Put(draw.Centre(next.Target), "m-.11-.11l.22 .22m0-.22l-.22 .22")
		case next.Offered():
			clear.Dot(draw.Centre(next.Target))
		}
	}
	return draw.Group("next", clear.Node("dots"), crashes.Node("crashes")).Test("next")
}

func drawBraking(cells []engine.Point, crash bool) *ui.Node {
	if len(cells) < 2 || cells[0] == cells[len(cells)-1] && !crash {
		return nil
	}
	start, end := draw.Centre(cells[0]), draw.Centre(cells[len(cells)-1])
	line := new(draw.Path).Move(start.Add(draw.Centre(cells[1]).Sub(start).Unit().Times(0.75)))
	for _, cell := range cells[1:] {
		line.Line(draw.Centre(cell))
	}
	stop := new(draw.Path).Rect(end.X-0.12, end.Y-0.12, 0.24, 0.24)
	return draw.Group("braking", line.Node("line"), stop.Node("end")).ClassIf(crash, "late").Test("braking")
}
