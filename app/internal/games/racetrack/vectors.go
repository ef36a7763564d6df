package racetrack

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// Vectors is a car's velocity with its components, and a move as arrows laid head
// to tail. Each is as long as the way that it makes in a second.
type Vectors struct {
	app.Compo
	Car  rules.Car
	Move *second // may be nil
}

func (v *Vectors) Render() app.UI { return ui.Render(v) }

func (v *Vectors) Draw() *ui.Node {
	return draw.Group("vectors", drawTriangle(v.Move), ui.If(v.Car.Racing(), drawVelocity(v.Car.Motion))).Test("vectors")
}

// drawVelocity draws the arrow, and its part along each axis with a number on the side
// that is away from it.
func drawVelocity(m rules.Motion) *ui.Node {
	const beside, clearOfCar = 0.7, 1.1 // cells
	car, whole := draw.Centre(m.Pos), draw.VecOf(m.Vel)
	group := draw.Group("", drawArrow("velocity", car, car.Add(whole))).Test("velocity")
	for _, part := range [...]engine.Point{{X: m.Vel.X}, {Y: m.Vel.Y}} {
		if part == (engine.Point{}) {
			continue
		}
		along := draw.VecOf(part)
		away := along.Sub(whole).Unit()
		if along == whole {
			away = along.Right().Unit()
		} else {
			group.Add(new(draw.Path).Move(car.Add(along)).Line(car.Add(whole)).Node("guide"), drawArrow("component", car, car.Add(along)))
		}
		at := car.Add(along.Unit().Times(max(speed(part)/2, clearOfCar))).Add(away.Times(beside))
		number := signed(eastward(part)+northward(part), 0)
		if part.X > 0 || part.Y < 0 {
			number = "+" + number // or it could be taken for a car's
		}
		group.Add(draw.At(at, "", draw.Label("", number)))
	}
	return group
}

// drawTriangle draws a second's sum, and a cross where the car was stopped.
func drawTriangle(s *second) *ui.Node {
	if s == nil {
		return nil
	}
	tail := draw.Centre(s.from)
	joint, tip := tail.Add(draw.VecOf(s.before)), tail.Add(draw.VecOf(s.velocity))
	return draw.Group("triangle",
		drawArrow("sum", tail, tip), drawArrow("velocity", tail, joint), ui.If(s.steered(), drawArrow("change", joint, tip)),
		ui.If(s.fate == crashed || s.fate == boxedIn, draw.At(draw.Centre(s.to), "halt", drawMark("crash"))),
	).ClassIf(s.fate == crashed || s.fate == cellTaken || s.fate == tooFast, "unmet")
}

// drawArrow draws nothing if there is no way to go. The style sheet gives an arrow its
// girth, which grows as the camera draws back, and leaves its length alone.
func drawArrow(class string, from, to draw.Vec) *ui.Node {
	const shaft, head = "M0-.5h1v1H0z", "M0 0l-1-.55v1.1z"
	if from == to {
		return nil
	}
	way := to.Sub(from)
	return draw.Group("vector "+class, draw.Shape("shaft", shaft), draw.Shape("head", head)).Test("arrow-"+class).
		Style("transform", from.Translate()+" rotate("+ui.Number(math.Atan2(way.Y, way.X))+"rad)").
		Style("--length", ui.Number(from.Distance(to)))
}
