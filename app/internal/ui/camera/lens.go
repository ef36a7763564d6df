package camera

import (
	"cmp"

	"quadrille/app/internal/ui/draw"
)

// A Rect is an area in cell units. The zero value is no area.
type Rect struct{ Min, Max draw.Vec }

// Around returns the smallest area that holds the points, widened by a margin.
func Around(margin float64, points ...draw.Vec) Rect {
	r := Rect{points[0], points[0]}
	for _, p := range points {
		r.Min = draw.Vec{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y)}
		r.Max = draw.Vec{X: max(r.Max.X, p.X), Y: max(r.Max.Y, p.Y)}
	}
	pad := draw.Vec{X: margin, Y: margin}
	return Rect{r.Min.Sub(pad), r.Max.Add(pad)}
}

func (r Rect) size() draw.Vec   { return r.Max.Sub(r.Min) }
func (r Rect) centre() draw.Vec { return r.Min.Toward(r.Max, 0.5) }

// An Aim says what the camera should show.
type Aim struct {
	// Focus is kept in view, also after a zoom by hand.
	Focus Rect
	// Cell is the size of a cell, in pixels, below which the board is hard to
	// play on. The camera shows the whole board if it can do so at that size.
	Cell float64
	// Ahead, if set, holds the focus and the way before it. The camera then
	// chases: it comes as close as Cell even where the whole board would fit, and
	// draws back to show as much of Ahead as it can.
	Ahead Rect
	// Fixed undoes any zoom by hand.
	Fixed bool
	// Whole shows the whole board for as long as it is set, unless the person asks
	// for a closer view.
	Whole bool
}

const (
	maxCell  = 96  // pixels
	farCell  = 15  // pixels; a chase draws back further only for its focus
	boardPad = 0.3 // cells around a board that is shown whole
)

// A lens maps cells to pixels.
type lens struct {
	view  draw.Vec // the size of the stage, in pixels
	board draw.Vec // the size of the board, in cells
	aim   Aim

	whole  bool    // the person asked for the whole board, so there is no zoom
	zoom   float64 // the scale that the person chose, or 0
	panned bool    // the person has moved the picture since the focus changed

	centre draw.Vec // in cells
	scale  float64  // pixels to a cell
}

// fit is the scale at which an area of some size just fits.
func (l *lens) fit(size draw.Vec) float64 { return min(l.view.X/size.X, l.view.Y/size.Y) }

func (l *lens) wholeScale() float64 {
	return min(l.fit(l.board.Add(draw.Vec{X: 2 * boardPad, Y: 2 * boardPad})), maxCell)
}

// playableWhole reports whether the whole board is large enough for an aim. A little
// smaller than wished is better than scrolling a little.
func (l *lens) playableWhole(aim Aim) bool { return l.wholeScale() >= aim.Cell*0.7 }

func (l *lens) chasing() bool { return l.aim.Ahead != Rect{} && !l.whole }

// showsAll reports whether the camera rests on the whole board.
func (l *lens) showsAll() bool { return !l.chasing() && l.scale <= l.wholeScale() }

// point settles the centre and scale for an aim.
func (l *lens) point(aim Aim) {
	if aim.Whole != l.aim.Whole {
		l.whole = aim.Whole && l.zoom == 0 && (aim.Ahead != Rect{} || !l.playableWhole(aim))
	}
	l.aim, l.panned = aim, l.panned && aim.Focus == l.aim.Focus
	if aim.Fixed {
		l.zoom = 0
	}
	if l.chasing() {
		l.chase()
	} else {
		l.survey()
	}
}

// survey shows the whole board if it can, and never looks beyond it.
func (l *lens) survey() {
	focus, whole := l.aim.Focus, l.wholeScale()
	l.scale = max(l.zoom, whole)
	if focus != (Rect{}) && !l.whole && l.zoom == 0 && !l.playableWhole(l.aim) {
		l.scale = max(whole, min(l.aim.Cell, l.fit(focus.size())))
	}
	if focus != (Rect{}) && !l.panned {
		l.centre, l.scale = focus.centre(), max(whole, min(l.scale, l.fit(focus.size())))
	}
	l.centre.X = keepOnBoard(l.centre.X, l.view.X/l.scale, l.board.X)
	l.centre.Y = keepOnBoard(l.centre.Y, l.view.Y/l.scale, l.board.Y)
}

// chase looks as far ahead as it can without losing the focus.
func (l *lens) chase() {
	focus, ahead := l.aim.Focus, l.aim.Ahead
	l.scale = cmp.Or(l.zoom, min(l.aim.Cell, max(l.fit(ahead.size()), farCell)))
	if l.panned {
		l.centre = clamp(l.centre, draw.Vec{}, l.board)
		return
	}
	l.scale = min(l.scale, l.fit(focus.size()))
	half := l.view.Times(0.5 / l.scale)
	l.centre = clamp(ahead.centre(), focus.Max.Sub(half), focus.Min.Add(half))
}

func clamp(v, least, most draw.Vec) draw.Vec {
	return draw.Vec{X: min(max(v.X, least.X), most.X), Y: min(max(v.Y, least.Y), most.Y)}
}

// keepOnBoard limits the centre of a view of some length along one axis.
func keepOnBoard(centre, view, board float64) float64 {
	if view >= board+2*boardPad {
		return board / 2
	}
	return min(max(centre, view/2-boardPad), board+boardPad-view/2)
}

// cell returns the position under a pixel.
func (l *lens) cell(pixel draw.Vec) draw.Vec {
	return l.centre.Add(pixel.Sub(l.view.Times(0.5)).Times(1 / l.scale))
}

// drag zooms by a factor, and moves what was under one pixel to another.
func (l *lens) drag(from, to draw.Vec, factor float64) {
	held := l.cell(from)
	if factor != 1 {
		l.scale = min(max(l.scale*factor, min(l.scale, l.wholeScale())), maxCell)
		l.zoom, l.whole = l.scale, false
	}
	l.centre, l.panned = l.centre.Add(held.Sub(l.cell(to))), true
	l.point(l.aim)
}

// measured reports whether the sizes of the stage and the board are known.
func (l *lens) measured() bool { return l.scale > 0 }

// toggle switches between the whole board and a close view of the focus.
func (l *lens) toggle() {
	if !l.measured() {
		return
	}
	l.whole, l.zoom, l.panned = !l.showsAll(), 0, false
	if l.point(l.aim); !l.whole && l.showsAll() {
		l.zoom = min(l.scale*1.8, maxCell)
	}
}
