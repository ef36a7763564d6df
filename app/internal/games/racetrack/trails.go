package racetrack

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
)

// How many legs of a trail are drawn during a race. More would bury the road.
const ownTrail, rivalTrail = 40, 7

// drawTrails draws every car's trail, the followed one boldest.
func drawTrails(bySeat [][]leg, followed int, racing bool) *ui.Node {
	lines, latest := draw.Group("fine"), draw.Group("")
	for seat, legs := range bySeat {
		lines.Add(ui.Of(&Trail{Seat: seat, Legs: legs, Rival: seat != followed, Whole: !racing}))
		latest.Add(ui.Of(&LastLeg{Seat: seat, Leg: last(legs), Rival: seat != followed}))
	}
	return draw.Group("trails", lines, latest)
}

// A LastLeg grows as its car glides. It lies apart from the rest of its trail, so
// that a browser can stretch it without painting that again.
type LastLeg struct {
	app.Compo
	Seat  int
	Leg   leg
	Rival bool
}

func (l *LastLeg) Render() app.UI { return ui.Render(l) }

func (l *LastLeg) Draw() *ui.Node {
	way := draw.VecOf(l.Leg.to.Sub(l.Leg.from))
	line := new(draw.Path).Move(draw.Vec{}).Line(draw.Vec{X: way.Length()}).Node("line latest").Key(strconv.Itoa(l.Leg.entry))
	return draw.Group("trail "+ui.SeatClass(l.Seat), ui.If(way != draw.Vec{}, line)).ClassIf(l.Rival, "rival").
		Style("transform", draw.Centre(l.Leg.from).Translate()+" rotate("+ui.Number(draw.Swing(0, l.Leg.to.Sub(l.Leg.from)))+"rad)")
}

// A Trail is a car's line, up to its [LastLeg].
type Trail struct {
	app.Compo
	Seat         int
	Legs         []leg
	Rival, Whole bool
}

func (t *Trail) Render() app.UI { return ui.Render(t) }

func (t *Trail) Draw() *ui.Node {
	group, keep := draw.Group("trail "+ui.SeatClass(t.Seat)).ClassIf(t.Rival, "rival"), ownTrail
	if t.Whole {
		return group.Add(ui.If(len(t.Legs) > 0, ui.Of(&Stretch{Legs: t.Legs})))
	} else if t.Rival {
		keep = rivalTrail
	}
	// A new leg takes the place of the oldest, so the browser paints only those two again.
	ring := make([]*ui.Node, keep)
	for i := max(len(t.Legs)-keep, 0); i < len(t.Legs); i++ {
		ring[i%keep] = ui.Of(&Stretch{Before: last(t.Legs[:i]), Legs: t.Legs[i : i+1]})
	}
	return group.Add(ring...)
}

// A Stretch is the line to where each of some legs began, with their skid marks
// and crashes.
type Stretch struct {
	app.Compo
	Before leg // zero at the start
	Legs   []leg
}

// scribble is the pen's anger at a crash.
const scribble = "m-.6-.2l1-.45-.95 .9 1.2-.5-1 .85 .35-1.3 .2 1.4 .35-1.2-1.3 .55 1.35 .25-.95-.85"

func (s *Stretch) Render() app.UI { return ui.Render(s) }

func (s *Stretch) Draw() *ui.Node {
	before := s.Before
	line := draw.Through(s.Legs[0].from.Sub(before.to.Sub(before.from)))
	var skids, dots, crashes draw.Path
	for _, l := range s.Legs {
		line.Line(draw.Centre(l.from))
		dots.Dot(draw.Centre(l.from))
		if !before.crash {
			addSkid(&skids, draw.Centre(l.from), draw.VecOf(before.velocity), draw.VecOf(l.velocity))
		}
		if before = l; l.crash {
			crashes.Put(draw.Centre(l.to).Add(draw.VecOf(l.velocity).Unit().Times(0.9)), scribble)
		}
	}
	return draw.Group("", skids.Node("skids"), line.Node("line"), dots.Node("dots"), crashes.Node("crashes"))
}

// addSkid adds the marks of two tyres, if a fast car brakes at a point.
func addSkid(skids *draw.Path, at, in, out draw.Vec) {
	const fast, gauge = 3, 0.3
	if in.Dot(in) < fast*fast || out.Sub(in).Dot(in) >= 0 {
		return
	}
	in, out = in.Unit(), out.Unit()
	for _, side := range []float64{-gauge, gauge} {
		bend, end := at.Add(in.Add(out).Unit().Right().Times(side)), at.Add(out.Times(1.1)).Add(out.Right().Times(side))
		skids.Move(at.Sub(in.Times(0.7)).Add(in.Right().Times(side))).Add('Q', bend.X, bend.Y, end.X, end.Y)
	}
}

func dots(cells []engine.Point) *draw.Path {
	path := new(draw.Path)
	for _, cell := range cells {
		path.Dot(draw.Centre(cell))
	}
	return path
}
