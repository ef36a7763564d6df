// Package camera shows a board. It follows a focus, turns
// drags, pinches and the wheel into pan and zoom, and reports taps in cells.
package camera

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A Pointer is a step of a mouse or finger over the board.
type Pointer struct {
	host.Pointer
	At    draw.Vec // in cell units
	Stage draw.Vec // the size of the stage, in pixels
	Whole bool     // all of the board is in view, so a drag has nothing to move
}

// Cell is the cell under the pointer, which may be off the board.
func (p Pointer) Cell() engine.Point { return p.At.Cell() }

// A Camera is the element that shows a board. Its callbacks are optional.
type Camera struct {
	// Tap follows a click, or a touch that did not move.
	Tap func(Pointer)
	// Hover follows a mouse that moves with no button down, or is Gone.
	Hover func(Pointer)
	// Grab is offered each pointer that goes down. If it returns true it gets
	// the rest of that pointer's steps too, and the camera none. Should it
	// refuse a second finger, the first is Gone for it and the two pinch.
	Grab func(Pointer) bool

	lens
	host    Host
	unwatch func()
	touches []touch
	settled bool // the camera has been drawn, so it may glide from now on
}

// A Host is what a camera needs of the page.
type Host interface {
	host.Clock
	Watch(id string, surface host.Surface) (stop func())
}

// surfaceID names the element. A screen has one camera at most.
const surfaceID = "surface"

// A touch is a pointer that is down.
type touch struct {
	id          int
	start, last draw.Vec
	grabbed     bool
	dragging    bool
}

// tapSlop is how far a tap may move, in pixels.
const tapSlop = 9

// New returns a camera. Close it when its screen closes.
func New(h Host) *Camera { return &Camera{host: h, unwatch: func() {}} }

// Close stops listening to the page.
func (c *Camera) Close() { c.unwatch() }

// Reset forgets how the person has zoomed and moved the picture.
func (c *Camera) Reset() { c.whole, c.zoom, c.panned = false, 0, false }

// Key reports whether a key press was one for the camera: +, - or 0.
func (c *Camera) Key(k host.Key) bool {
	factor, zooms := map[string]float64{"+": 1.25, "=": 1.25, "-": 0.8}[k.Text]
	if zooms {
		c.Wheel(c.view.X/2, c.view.Y/2, factor)
		c.panned = false
	} else if k.Text == "0" {
		c.toggle()
	}
	return zooms || k.Text == "0"
}

// Shortcut is the help on the camera's keys.
func Shortcut() ui.Shortcut {
	return ui.Shortcut{Keys: "+ − 0", Does: messages.Say("ui.camera.keys")}
}

// Update points the camera at a board of w×h cells.
func (c *Camera) Update(w, h int, aim Aim) {
	if c.board = (draw.Vec{X: float64(w), Y: float64(h)}); c.view.X > 0 && c.view.Y > 0 {
		c.point(aim)
	}
}

// Draw draws the board. The element is the part of the screen that nothing covers,
// and the picture goes on beyond it. content is SVG in cell units, and overlays
// are HTML laid over it. label describes it to screen readers. The CSS variable
// --cell tells the content how many pixels a cell has.
func (c *Camera) Draw(label string, content *ui.Node, overlays ...*ui.Node) *ui.Node {
	world := draw.Group("world", content)
	if c.measured() {
		corner := c.view.Times(0.5).Sub(c.centre.Times(c.scale))
		world.Style("transform", corner.Translate()+" scale("+ui.Number(c.scale)+")").Style("--cell", ui.Number(c.scale))
		world.ClassIf(c.settled && !c.panned, "gliding").ClassIf(c.chasing() && c.zoom == 0, "chasing")
	} else {
		world.Style("visibility", "hidden")
	}
	surface := ui.Div("surface", ui.SVG("svg", "", world).Attr("role", "img").Label(label)).
		Attr("id", surfaceID).Test("board").Mounted(func(app.Value) {
		c.unwatch()
		c.unwatch = c.host.Watch(surfaceID, c)
	})
	return ui.Div("stage", surface).Add(overlays...)
}

// Button returns the button that switches between the whole board and a close view.
func (c *Camera) Button() *ui.Node {
	toggle := ui.IconButton(ui.Whole, messages.Say("ui.camera.whole"), c.toggle)
	if c.showsAll() {
		toggle = ui.IconButton(ui.Follow, messages.Say("ui.camera.closer"), c.toggle)
	}
	return toggle.Class("camera").ClassIf(c.showsAll() && !c.whole, "needless").Test("camera")
}

// Resized implements [host.Surface].
func (c *Camera) Resized(w, h float64) {
	if c.view = (draw.Vec{X: w, Y: h}); !c.settled {
		host.AfterUpdate(c.host, func() { c.settled = true })
	}
}

// Wheel implements [host.Surface].
func (c *Camera) Wheel(x, y, factor float64) {
	if at := (draw.Vec{X: x, Y: y}); c.measured() {
		c.drag(at, at, factor)
	}
}

// Pointer implements [host.Surface].
func (c *Camera) Pointer(raw host.Pointer) {
	if !c.measured() {
		return
	}
	pixel := draw.Vec{X: raw.X, Y: raw.Y}
	p := Pointer{raw, c.cell(pixel), c.view, c.showsAll()}
	i := slices.IndexFunc(c.touches, func(t touch) bool { return t.id == p.ID })
	switch {
	case p.Phase == host.Down && i < 0:
		c.press(p, pixel)
	case i < 0:
		if c.Hover != nil && !p.Touch {
			c.Hover(p)
		}
	case p.Phase == host.Move:
		c.move(&c.touches[i], p, pixel)
	default:
		t := c.touches[i]
		c.touches = slices.Delete(c.touches, i, i+1)
		if t.grabbed {
			c.Grab(p)
		} else if p.Phase == host.Up && !t.dragging && c.Tap != nil {
			c.Tap(p)
		}
	}
}

func (c *Camera) press(p Pointer, pixel draw.Vec) {
	t := touch{id: p.ID, start: pixel, last: pixel, dragging: p.Other}
	if t.grabbed = c.Grab != nil && !p.Other && c.Grab(p); !t.grabbed {
		for i := range c.touches {
			other := &c.touches[i]
			if other.grabbed {
				p.Phase, p.ID = host.Gone, other.id
				c.Grab(p)
			}
			other.grabbed, other.dragging, t.dragging = false, true, true
		}
	}
	c.touches = append(c.touches, t)
}

func (c *Camera) move(t *touch, p Pointer, pixel draw.Vec) {
	if t.grabbed {
		t.last = pixel
		c.Grab(p)
		return
	}
	if t.dragging = t.dragging || t.start.Distance(pixel) > tapSlop; !t.dragging {
		return
	}
	from, to, factor := t.last, pixel, 1.0
	if i := slices.IndexFunc(c.touches, func(o touch) bool { return o.id != t.id }); i >= 0 {
		other := c.touches[i].last
		from, to = from.Toward(other, 0.5), to.Toward(other, 0.5)
		factor = max(pixel.Distance(other), 1) / max(t.last.Distance(other), 1)
	}
	t.last = pixel
	c.drag(from, to, factor)
}
