package racetrack

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// A car from above, with its nose to the east.
const (
	whoosh = "M-.9-.24h-.4M-.9 0h-.7M-.9 .24h-.4"
	tyres  = "M-.46-.37h.2M-.46 .37h.2M.26-.33h.14M.26 .33h.14"
	body   = "M-.68-.33h.14v.15Q-.3-.34 0-.31Q.25-.26 .54-.11v-.17h.1q.12 .28 0 .56h-.1v-.17Q.25 .26 0 .31Q-.3 .34-.54 .18v.15h-.14z"
)

// drawCars draws the cars. Their numbers lie above all of them, so that none is
// hidden in a pack.
func drawCars(race rules.View, legs [][]leg, followed int) *ui.Node {
	cars, numbers, starts := draw.Group(""), draw.Group(""), race.Track.Positions()
	for seat, car := range slices.Backward(race.Cars) {
		cars.Add(ui.Of(&Car{
			Seat: seat, Car: car, Heading: heading(race.Track, starts[seat], legs[seat]),
			Wrecked: last(legs[seat]).crash, Followed: seat == followed,
		}))
		numbers.Add(ui.Of(&Number{Seat: seat, Car: car}))
	}
	return draw.Group("", cars, numbers)
}

// gliding returns a group that glides to a cell and a heading, and grows as the camera
// draws back. All that is one transform, which a browser can animate without painting.
func gliding(class string, cell engine.Point, heading float64, children ...*ui.Node) *ui.Node {
	return draw.Group("car "+class, draw.Group("", children...)).
		Style("transform", draw.Centre(cell).Translate()+" rotate("+ui.Number(heading)+"rad) scale(var(--grow))")
}

// heading is where a car points after some legs, in radians.
func heading(track *rules.Track, start engine.Point, legs []leg) float64 {
	if len(legs) > 0 {
		return last(legs).heading
	}
	line, dir := track.Line()
	if len(line) > 0 {
		return draw.Swing(0, dir.Step())
	}
	cells, _ := way(track, 1, rules.Motion{Pos: start}, 4)
	first := cells[len(cells)-1].Sub(start)
	for _, d := range engine.Dirs() { // straight on, where that is as short
		at := rules.Motion{Pos: start}
		if o := track.Drive(at, d.Step(), 1); !o.Crash && track.Remaining(o.After, 1) < track.Remaining(at, 1) {
			first = d.Step()
		}
	}
	return draw.Swing(0, first)
}

// A Car is one seat's car.
type Car struct {
	app.Compo
	Seat              int
	Car               rules.Car
	Heading           float64
	Wrecked, Followed bool
}

func (c *Car) Render() app.UI { return ui.Render(c) }

func (c *Car) Draw() *ui.Node {
	const fast = 3
	shapes := draw.Group("", ui.If(speed(c.Car.Vel) >= fast && c.Car.Racing(), draw.Shape("whoosh", whoosh)),
		draw.Shape("tyres", tyres), draw.Shape("body", body).ClassIf(c.Followed && c.Car.Racing(), "vital"),
	).Key(strconv.Itoa(c.Car.Crashes)).ClassIf(c.Wrecked, "jolt")
	return gliding("chassis "+ui.SeatClass(c.Seat), c.Car.Pos, c.Heading, shapes).ClassIf(!c.Car.Racing(), "gone")
}

// A Number is that of a car, with the rounds that it must sit out.
type Number struct {
	app.Compo
	Seat int
	Car  rules.Car
}

func (n *Number) Render() app.UI { return ui.Render(n) }

func (n *Number) Draw() *ui.Node {
	wait := draw.At(draw.Vec{X: 0.6, Y: -0.66}, "penalty", draw.Circle("", 0.32), draw.Label("", strconv.Itoa(n.Car.Penalty)))
	return gliding(ui.SeatClass(n.Seat), n.Car.Pos, 0,
		draw.Circle("halo", 0.37), draw.Circle("roundel", 0.26), draw.Label("", strconv.Itoa(n.Seat+1)), ui.If(n.Car.Penalty > 0, wait),
	).ClassIf(!n.Car.Racing(), "gone")
}

// drawShout writes a word above a car, or below one that is going up.
func drawShout(class, text string, l leg) *ui.Node {
	const gap = 2.1
	at := draw.Centre(l.to).Sub(draw.Vec{Y: gap})
	if l.velocity.Y < 0 && !l.crash {
		at.Y += 2 * gap
	}
	return draw.At(at, "shout "+class, draw.Group("legible", draw.Group("pop", draw.Label("", text)))).Key(strconv.Itoa(l.entry)).Test("shout")
}

// A Ghost is an earlier run as it stood after some seconds, with a short trail.
type Ghost struct {
	app.Compo
	Name    string
	Track   *rules.Track
	Start   engine.Point
	Run     []leg
	Seconds int
}

func newGhost(g games.Ghost) Ghost {
	track := g.Run.Position.(*rules.State).Race().Track
	return Ghost{Name: g.Name, Track: track, Start: track.Positions()[g.Seat], Run: legsOf(g.Run)[g.Seat]}
}

func (g *Ghost) Render() app.UI { return ui.Render(g) }

func (g *Ghost) Draw() *ui.Node {
	run := within(g.Seconds, g.Run)
	var cells []engine.Point
	for _, l := range run[max(len(run)-rivalTrail, 0):] {
		cells = append(cells, l.from)
	}
	at := reached(g.Start, run)
	car := gliding("chassis", at, heading(g.Track, g.Start, run), draw.Shape("outline", body))
	name := gliding("", at, 0, draw.At(draw.Vec{Y: -0.9}, "", draw.Label("", g.Name)))
	return draw.Group("ghost", draw.Through(append(cells, at)...).Node("line"), car, name).Test("ghost")
}
