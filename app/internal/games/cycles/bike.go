package cycles

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
)

// A bike from above, heading north, in cells. Its light is three cones, one
// inside the other, which cost less than a gradient for each colour.
const (
	tyresShape     = "M-.17-.85a.17.17 0 01.34 0v.5h-.34zM-.22.7h.44v.58a.22.22 0 01-.44 0z"
	handlebarShape = "M-.62-.36L-.4-.58h.8l.22.22"
	bodyShape      = "M-.2-.62h.4L.46-.1v.3L.3.95h-.6L-.46.2v-.3z"
)

var lightShapes = [...]string{"M-.15-.6l-1.2-3.3Q0-4.6 1.35-3.9L.15-.6z", "M-.15-.6l-.75-2.4Q0-3.5.9-3L.15-.6z", "M-.15-.6l-.35-1.4Q0-2.3.5-2L.15-.6z"}

// The shapes of a crash.
const (
	crossShape  = "M-.24-.24l.48.48m0-.48l-.48.48"
	burstShape  = "M0-.95L.2-.4.72-.72.45-.15 1 .05.42.25.62.8.1.45-.15.95-.28.38-.85.55-.48.05-.92-.35-.32-.35z"
	sparksShape = "M.5.1l.7.15M.3.45l.35.5M-.1.5l-.2.8M-.45.25l-.55.3M-.5-.15l-.75-.25M-.2-.45l-.25-.55M.15-.5l.25-.75M.45-.25l.5-.3"
	shardsShape = "M.9-.6l.16.04-.1.13zM-.8-.9l.1.15-.18.02zM1.1.5l.02.17-.15-.08zM-1.1.2l-.12.14-.05-.18zM.2 1.1l-.14.1-.02-.17zM.1-1.2l.15.07-.13.1zM-.6.9l-.02.16-.14-.1z"
)

// drawHead draws a rider around the origin. A vital one must stay in view.
func drawHead(seat int, r rules.Rider, vital bool) *ui.Node {
	bike := &Bike{Seat: seat, Heading: r.Heading, Alive: r.Alive(), Crashed: !r.Alive() && r.Fate.Cause != rules.Resigned, Vital: vital}
	return draw.Group("head "+ui.SeatClass(seat), ui.Of(bike)).ClassIf(!r.Alive(), "out")
}

// A Bike has its rider's number on the helmet, and its headlight or its crash.
type Bike struct {
	app.Compo
	Seat                  int
	Heading               engine.Dir
	Alive, Crashed, Vital bool
}

func (b *Bike) Render() app.UI { return ui.Render(b) }

func (b *Bike) Draw() *ui.Node {
	light := draw.Group("light").Facing(b.Heading)
	for _, cone := range lightShapes {
		light.Add(draw.Shape("", cone))
	}
	bike := draw.Group("bike", draw.Shape("tyres", tyresShape), draw.Shape("bars", handlebarShape), draw.Shape("body", bodyShape))
	// On a large arena the helmet grows backwards, and leaves the cell ahead in view.
	const radius = 0.47
	brow := draw.VecOf(b.Heading.Step()).Times(radius)
	helmet := draw.Group("legible", draw.Circle("helmet", radius), draw.Label("", strconv.Itoa(b.Seat+1))).
		Style("transform-origin", ui.Number(brow.X)+"px "+ui.Number(brow.Y)+"px")
	return draw.Group("",
		ui.If(b.Alive, light), ui.If(b.Crashed, drawCrash(b.Heading)),
		bike.Facing(b.Heading).ClassIf(b.Vital, "vital"), helmet,
	)
}

// drawCrash draws the blast ahead of a head, and the star and shards that it leaves.
func drawCrash(heading engine.Dir) *ui.Node {
	const reach = 0.75
	return draw.At(draw.VecOf(heading.Step()).Times(reach), "wreck",
		draw.Circle("blast", 1), draw.Shape("sparks", sparksShape), draw.Shape("shards", shardsShape), draw.Shape("burst", burstShape))
}
