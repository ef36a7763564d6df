package cycles

import (
	"cmp"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

func sayBest(move engine.Move) string { return messages.Say("cycles.best", "context", string(move)) }

func sayTaught(move engine.Move) string {
	return messages.Say("cycles.taught", "context", string(move))
}

// drawBest points out Champion's step, for a hint or in the review.
func (c *controller) drawBest() *ui.Node {
	d, ok := engine.ParseDir(string(cmp.Or(c.hint.Move(), c.review.Best())))
	if !ok {
		return nil
	}
	seat := c.Followed
	if c.review.Open {
		seat = c.review.Seat
	}
	const arrow = "M0 .4V-.4M-.35-.05L0-.4l.35.35"
	return draw.At(draw.Centre(c.riders[seat].Head().Add(d.Step())), "counselled", draw.Circle("", 0.62), draw.Shape("", arrow).Facing(d)).Test("best")
}
