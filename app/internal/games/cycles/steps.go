package cycles

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
)

// stepButtons draws the four directions as buttons, named with their outcomes.
// They stay enabled while others move, so that they keep the focus.
func (c *controller) stepButtons(seat int) *ui.Node {
	r := c.rider(seat)
	row := ui.Div("steps "+ui.SeatClass(seat)).Attr("role", "group").Label(c.About(seat, "cycles.step.label"))
	for _, d := range [...]engine.Dir{engine.West, engine.North, engine.South, engine.East} {
		back := d == r.Heading.Opposite()
		row.Add(ui.El("button", "button", ui.Arrow.Node().Facing(d)).Attr("type", "button").
			Label(c.outcomes[d]).Test("step-"+d.String()).Flag("aria-disabled", back).
			ClassIf(!back && !c.free(r, d), "fatal").Click(func() { c.step(seat, d) }))
	}
	return row
}

// targets marks where the next steps can lead, and the route to the mouse.
func (c *controller) targets() *ui.Node {
	if !c.stepping() {
		return nil
	}
	group := draw.Group("")
	for _, seat := range c.Waiting {
		r, targets := c.rider(seat), &Targets{Seat: seat, Route: c.route}
		for i, d := range ways(r) {
			targets.Steps[i] = target{r.Head().Add(d.Step()), c.free(r, d), c.contester(seat, d) != rules.Nobody}
		}
		group.Add(ui.Of(targets))
	}
	return group
}

// Targets is the cells that a seat can step to, and the route that a tap would ride.
type Targets struct {
	app.Compo
	Seat  int
	Steps [3]target
	Route []engine.Point
}

type target struct {
	cell            engine.Point
	free, contested bool
}

func (p *Targets) Render() app.UI { return ui.Render(p) }

func (p *Targets) Draw() *ui.Node {
	marks := draw.Group("choices " + ui.SeatClass(p.Seat))
	for _, t := range p.Steps {
		mark := draw.Shape("cross", crossShape)
		if t.free {
			mark = draw.Circle("ring", 0.28).ClassIf(t.contested, "contested")
		}
		marks.Add(draw.At(draw.Centre(t.cell), "", mark).ClassIf(t.free, "vital"))
	}
	if p.Route != nil {
		marks.Add(lineThrough(p.Route).Node("route").Test("route"))
	}
	return marks
}

// Plan is a trail from the index Since on, as steps yet to be taken.
type Plan struct {
	app.Compo
	Seat, Since int
	Rider       rules.Rider
}

func (p *Plan) Render() app.UI { return ui.Render(p) }

func (p *Plan) Draw() *ui.Node {
	r, cells := p.Rider, p.Rider.Trail[p.Since:]
	line, dots := lineThrough(cells), new(draw.Path)
	for _, cell := range cells[1:] {
		dots.Dot(draw.Centre(cell))
	}
	end := draw.At(draw.Centre(r.Head()), "end", draw.Group("legible", draw.Circle("", 0.58), draw.Label("", strconv.Itoa(len(cells)-1))))
	crash := ui.If(!r.Alive(), draw.At(stop(r), "", drawCrash(r.Heading)))
	return draw.Group("planned "+ui.SeatClass(p.Seat), line.Line(stop(r)).Node("way"), dots.Node("stops"), ui.If(len(cells) > 1, end), crash).Test("planned")
}
