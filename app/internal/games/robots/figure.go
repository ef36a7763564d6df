package robots

import (
	"strconv"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A figure is a robot as it is drawn.
type figure struct {
	Seat    int
	Crates  int
	Load    int      // may be unknown
	Gaze    draw.Vec // the way to what it looks at
	Mood    mood
	Crowded bool // another stands where its crate would be
}

// The values of a mood are classes in the style sheet.
type mood string

const (
	afraid mood = "afraid"
	fierce mood = "fierce"
	sunk   mood = "sunk"
	spent  mood = "spent" // out of the game, on dry land
)

// aerials tell the robots apart by more than their colour.
var aerials = [engine.MaxSeats]string{
	"M0-.34v-.14a.05.05 0 11.001 0",
	"M0-.34l.07-.1h-.12l.09-.14",
	"M-.16-.34l-.07-.14a.04.04 0 11.001 0M.16-.34l.07-.14a.04.04 0 11.001 0",
	"M0-.34v-.15m-.2-.04l.4.08v-.08l-.4.08z",
	"M-.3-.32l.03-.19.16.17M.3-.32l-.03-.19-.16.17",
	"M-.12-.34a.12.15 0 01.24 0",
	"M0-.34v-.24l.2.07-.2.07",
	"M-.14-.34v-.1M0-.34v-.17M.14-.34v-.1",
}

// draw draws the robot around the origin, with its load on its head.
func (f figure) draw() *ui.Node {
	gaze := f.Gaze.Times(1 / max(f.Gaze.Length(), 1))
	face := draw.At(draw.Vec{X: 0.05 * gaze.X, Y: 0.035 * gaze.Y}, "eyes", draw.Shape("", "M-.12-.15h0M.12-.15h0"))
	expression := map[mood]string{
		afraid: "M.47-.42q.1.15 0 .17-.1-.02 0-.17",
		fierce: "M-.24-.3l.2.09M.24-.3l-.2.09",
		spent:  "M-.19-.17q.07.08.14 0M.05-.17q.07.08.14 0",
		sunk:   "M-.18-.21l.12.12m0-.12l-.12.12M.06-.21l.12.12m0-.12l-.12.12",
	}[f.Mood]
	var load *ui.Node
	if f.Crates > 0 {
		load = drawCrate(f.Load, f.Crates > 1).Class("load").ClassIf(f.Crowded, "tilted")
	}
	return draw.Group("robot "+ui.SeatClass(f.Seat)+" "+string(f.Mood),
		ui.If(load == nil || f.Crowded, draw.Shape("aerial", aerials[f.Seat])), load,
		draw.Shape("tracks", "M-.33.39h.66"), box("shell", -0.34, 0.72, 0.72, 0.2), box("visor", -0.28, 0.54, 0.26, 0.13),
		face, draw.Shape("expression", expression),
		draw.At(draw.Vec{Y: 0.17}, "number", draw.Label("", strconv.Itoa(f.Seat+1))),
	)
}

// drawCrate draws a weight on a crate around the origin, perhaps with more behind it.
func drawCrate(weight int, several bool) *ui.Node {
	text := short(weight)
	width := max(0.48, textWidth(text)+0.1)
	return draw.Group("crate",
		ui.If(several, draw.At(draw.Vec{X: 0.08, Y: -0.07}, "", box("", -0.23, width, 0.46, 0.04))),
		box("", -0.23, width, 0.46, 0.04), draw.Label("", text))
}

// drawTag draws a few characters on a lozenge around the origin.
func drawTag(text string) *ui.Node {
	return draw.Group("tag", box("", -0.3, max(0.6, textWidth(text)+0.22), 0.6, 0.22), draw.Label("", text))
}

// textWidth is about that of a label, in cells.
func textWidth(text string) float64 { return 0.28 * float64(messages.Width(text)) }

// box returns a rectangle with round corners, centred across the origin.
func box(class string, top, width, height, radius float64) *ui.Node {
	return ui.SVG("rect", class).Num("x", -width/2).Num("y", top).Num("width", width).Num("height", height).Num("rx", radius)
}

// short writes an amount so that it fits a cell.
func short(n int) string {
	switch {
	case n == unknown:
		return "?"
	case n >= 1e6:
		return messages.Say("robots.short.millions", "number", n/1e6)
	case n >= 1e3:
		return messages.Say("robots.short.thousands", "number", n/1e3)
	}
	return strconv.Itoa(n)
}
