package racetrack

import (
	"math"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	rules "quadrille/engine/racetrack"
)

// pad draws the nine targets as buttons. It follows a pointer as a whole, so that
// a finger can slide from one to the next.
func (c *controller) pad() *ui.Node {
	pad := ui.Div("pad "+ui.SeatClass(c.Followed)).Attr("role", "group").Label(messages.Say("racetrack.pad")).Test("pad")
	follow := func(event string, phase host.Phase) {
		pad.On(event, func(e ui.Event) {
			if !e.Other {
				i := padIndex(e.X, e.Y)
				c.clickDue = c.clickDue || phase == host.Down && i != none
				c.point(phase, i)
			}
		})
	}
	follow("pointerdown", host.Down)
	follow("pointermove", host.Move)
	follow("pointerup", host.Up)
	follow("pointercancel", host.Gone)
	follow("pointerleave", host.Gone)
	for i := range c.targets {
		pad.Add(c.padButton(i))
	}
	return pad
}

// padIndex returns the target at a position on the pad, or none beside it.
func padIndex(x, y float64) int {
	if x >= 0 && x < 1 && y >= 0 && y < 1 {
		return 3*int(3*y) + int(3*x)
	}
	return none
}

// padButton stays enabled while others move, so that it keeps the focus.
func (c *controller) padButton(i int) *ui.Node {
	t, change, acting := c.targets[i], rules.Changes()[i], c.Acting != games.Nobody
	move, icon := rules.MoveOf(change), ui.Dot.Node()
	if i != coast {
		icon = ui.Arrow.Node().Style("rotate", ui.Number(math.Atan2(float64(change.X), float64(-change.Y)))+"rad")
	}
	class, label := t.class(), moveName(move)
	if acting {
		label = c.describe(t)
	}
	sign := ui.If(class != "clear", ui.SVG("svg", "sign", drawMark(class)).Attr("viewBox", "-.5 -.5 1 1"))
	collects := ui.If(t.gains != 0, ui.SVG("svg", "sign collects", draw.Shape("pennant", pennant)).Attr("viewBox", ".05 -.73 .8 .8"))
	key := ui.El("kbd", "", ui.Text(c.Host.KeyLabel(letterKeys[i]))).Attr("aria-hidden", "true")
	return ui.El("button", class, icon, sign, collects, key).Attr("type", "button").Label(label).Test("pad-"+string(move)).
		ClassIf(t.advised, "advised").ClassIf(i == c.shown(), "picked").Flag("aria-disabled", !acting || !t.Offered()).
		Click(func() { c.click(i) })
}

// click drives, unless it only ends a gesture that has been followed already.
// Screen readers send a click with or without one.
func (c *controller) click(i int) {
	if !c.clickDue {
		c.drive(i)
	}
	c.clickDue = false
}
