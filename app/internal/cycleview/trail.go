package cycleview

import (
	"strconv"

	"quadrille/app/internal/draw"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

// A browser repaints the whole box around a path that changes. So that a frame
// costs the same however full the board is, a trail is drawn as pieces that
// never change, a neck that changes every few ticks, and a tip that grows.
const (
	pieceCells = 64
	tipCells   = 4 // up to twice as many
)

// layers are the strokes of a trail, each narrower and brighter than the one
// under it. They glow at a small part of the cost of a blur.
var layers = [...]string{"haze", "glow", "beam"}

func drawTrail(seat int, r cycles.Rider) *ui.Node {
	tip := max(len(r.Trail)/tipCells-1, 0) * tipCells
	neck, pieces := 0, draw.Group("")
	for ; neck+pieceCells <= tip; neck += pieceCells {
		cells, from := r.Trail[:neck+pieceCells+1], neck
		pieces.Add(ui.Static(fingerprint(cells[max(from-len(layers), 0):]), func() *ui.Node { return drawPart(cells, from) }))
	}
	return draw.Group("ribbon "+ui.SeatClass(seat), pieces, drawPart(r.Trail[:tip+1], neck), drawTip(r, tip)).
		ClassIf(!r.Alive(), "out")
}

// drawPart draws a trail from an index on. Each layer starts a cell before the
// one under it, to mend what that one's round end has covered of the part before.
func drawPart(trail []engine.Point, from int) *ui.Node {
	part := draw.Group("")
	for i, layer := range layers {
		part.Add(lineThrough(trail[max(from-i, 0):]).Node(layer))
	}
	return part
}

// drawTip is drawPart for the end of a trail. Its line is one dash, as long as
// the whole trail and shifted back by what comes before it. A CSS transition on
// that length makes it grow, around corners too, in step with the head.
func drawTip(r cycles.Rider, from int) *ui.Node {
	tip := draw.Group("growing")
	for i, layer := range layers {
		first := max(from-i, 0)
		line, length := lineThrough(r.Trail[first:]), float64(len(r.Trail)-1)
		if !r.Alive() {
			line.Line(stop(r))
			length += crashReach
		}
		tip.Add(line.Node(layer).
			Style("stroke-dasharray", ui.Number(length)+" 99").Style("stroke-dashoffset", strconv.Itoa(first)))
	}
	return tip
}

// lineThrough returns the line through at least one cell, by its corners.
func lineThrough(cells []engine.Point) *draw.Path {
	line := new(draw.Path).Dot(draw.Centre(cells[0]))
	for i := 1; i < len(cells); i++ {
		if i == len(cells)-1 || cells[i].Sub(cells[i-1]) != cells[i+1].Sub(cells[i]) {
			line.Line(draw.Centre(cells[i]))
		}
	}
	return line
}

// fingerprint is a key that differs, but for chance, between different cells.
func fingerprint(cells []engine.Point) string {
	const prime = 1099511628211
	sum := uint64(1)
	for _, cell := range cells {
		sum = sum*prime + uint64(cell.Y*cycles.MaxSize+cell.X)
	}
	return strconv.FormatUint(sum, 36)
}
