package racetrack

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games/review"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A quantity is something about a velocity that has a graph.
type quantity struct {
	id     string
	of     func(engine.Point) float64
	digits int
	signed bool
}

var quantities = [...]quantity{{"speed", speed, 1, false}, {"east", eastward, 0, true}, {"north", northward, 0, true}}

// drawGraphs draws each quantity against time, under its value in the second that is
// marked. A click on a second seeks it.
func drawGraphs(run []second, now int, seek func(entries int)) *ui.Node {
	// The axes grow in steps, so that a graph holds still while it is being driven.
	const timeStep, speedStep = 10, 2
	span, top := timeStep*max((len(run)+timeStep-1)/timeStep, 1), speedStep
	for _, s := range run {
		top = max(top, speedStep*int(math.Ceil(speed(s.velocity)/speedStep)))
	}
	var marked second
	if now != none {
		marked = run[now]
	}
	graphs := ui.Div("graphs")
	for i, q := range quantities {
		bottom := 0
		if q.signed {
			bottom = -top
		}
		cursor := ui.If(now != none, new(draw.Path).Rect(float64(now), 0, 1, float64(top-bottom)).Node("cursor").Test("cursor"))
		plot := review.Plot(span, top-bottom, cursor, ui.Of(&Curve{Run: run, Quantity: i, Span: span, Top: top, Bottom: bottom})).Test("plot-" + q.id)
		plot.On("click", func(e ui.Event) {
			if run != nil {
				seek(run[min(max(int(e.X*float64(span)), 0), len(run)-1)].at)
			}
		})
		caption := ui.El("figcaption", "", ui.Span("", messages.Say("physics.graph."+q.id)), ui.El("strong", "", ui.Text(signed(q.of(marked.velocity), q.digits))),
			ui.Span("unit muted", messages.Say("physics.unit"))).Test("graph-" + q.id)
		graphs.Add(ui.El("figure", "", caption,
			drawScale("up", signed(float64(top), 0), signed(float64(top+bottom)/2, 0), signed(float64(bottom), 0)), plot,
			drawScale("along", signed(0, 0), signed(float64(span)/2, 0), messages.Say("racetrack.time", "time", span))))
	}
	return graphs
}

// drawScale labels the ends and the middle of an axis.
func drawScale(class, first, middle, last string) *ui.Node {
	return ui.Div("scale "+class, ui.Span("", first), ui.Span("roomy", middle), ui.Span("", last)).Attr("aria-hidden", "true")
}

// A Curve is a quantity through a run, in steps, since a velocity holds for a whole
// second. A unit is a second across, and a cell a second down from the top.
type Curve struct {
	app.Compo
	Run               []second
	Quantity          int
	Span, Top, Bottom int
}

func (c *Curve) Render() app.UI { return ui.Render(c) }

func (c *Curve) Draw() *ui.Node {
	width, height, zero := float64(c.Span), float64(c.Top-c.Bottom), float64(c.Top)
	var sand, stops draw.Path
	steps := new(draw.Path).Add('M', 0, zero)
	for i, s := range c.Run {
		steps.Add('V', zero-quantities[c.Quantity].of(s.velocity)).Add('h', 1)
		switch s.fate {
		case slowed:
			sand.Rect(float64(i), 0, 1, height)
		case crashed:
			stops.Add('M', float64(i+1), 0).Add('v', height)
		case boxedIn:
			stops.Add('M', float64(i), 0).Add('v', height)
		}
	}
	ruling := new(draw.Path).Rect(0, 0, width, height).Add('M', width/2, 0).Add('v', height).Add('M', 0, height/2).Add('h', width)
	return draw.Group("curve", sand.Node("slowed"), ruling.Node("ruling"), draw.Shape("area", steps.String()+"V"+ui.Number(zero)),
		new(draw.Path).Add('M', 0, zero).Add('h', width).Node("axis"), steps.Node("steps").Test("steps"), stops.Node("stopped"))
}
