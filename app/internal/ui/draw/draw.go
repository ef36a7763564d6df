// Package draw turns grids into a few SVG paths, which are far cheaper to show
// than an element for each cell. A cell is one unit wide, and the cell at
// (x, y) has its centre at (x+0.5, y+0.5).
package draw

import (
	"math"
	"strconv"
	"strings"

	"quadrille/app/internal/ui"
	"quadrille/engine"
)

// A Vec is a position in cell units.
type Vec struct{ X, Y float64 }

// VecOf is a corner of a cell, or a step or velocity.
func VecOf(p engine.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// Centre is the middle of a cell.
func Centre(p engine.Point) Vec { return Vec{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// Cell is the cell under v.
func (v Vec) Cell() engine.Point {
	return engine.Point{X: int(math.Floor(v.X)), Y: int(math.Floor(v.Y))}
}

// Add, Sub and Times are the arithmetic of vectors.
func (v Vec) Add(w Vec) Vec            { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) Sub(w Vec) Vec            { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) Times(factor float64) Vec { return Vec{v.X * factor, v.Y * factor} }

// Toward is the point a fraction of the way from v to w.
func (v Vec) Toward(w Vec, fraction float64) Vec { return v.Add(w.Sub(v).Times(fraction)) }

// Length is that of v, and Distance that of the way from v to w.
func (v Vec) Length() float64        { return math.Hypot(v.X, v.Y) }
func (v Vec) Distance(w Vec) float64 { return v.Sub(w).Length() }

// Unit is v at a length of one, or zero.
func (v Vec) Unit() Vec {
	if v == (Vec{}) {
		return v
	}
	return v.Times(1 / v.Length())
}

// Right is v after a quarter turn clockwise.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// Dot is the scalar product: positive if v and w point the same way.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Heading is the compass direction nearest to the way from v to w.
func (v Vec) Heading(w Vec) engine.Dir {
	switch across := math.Abs(w.X-v.X) > math.Abs(w.Y-v.Y); {
	case across && w.X > v.X:
		return engine.East
	case across:
		return engine.West
	case w.Y > v.Y:
		return engine.South
	}
	return engine.North
}

// Translate is the CSS transform that moves the origin to v.
func (v Vec) Translate() string {
	return "translate(" + ui.Number(v.X) + "px," + ui.Number(v.Y) + "px)"
}

// A Path collects SVG path data. The zero value is empty.
type Path struct{ data strings.Builder }

// Through returns a line through the centres of one or more cells.
func Through(cells ...engine.Point) *Path {
	line := new(Path).Move(Centre(cells[0]))
	for _, cell := range cells[1:] {
		line.Line(Centre(cell))
	}
	return line
}

// Move starts a new line at v.
func (p *Path) Move(v Vec) *Path { return p.Add('M', v.X, v.Y) }

// Line draws on to v.
func (p *Path) Line(v Vec) *Path { return p.Add('L', v.X, v.Y) }

// Dot marks v, on a path with round line caps.
func (p *Path) Dot(v Vec) *Path { return p.Move(v).Add('h', 0) }

// Rect adds a closed rectangle.
func (p *Path) Rect(x, y, w, h float64) *Path {
	return p.Add('M', x, y).Add('h', w).Add('v', h).Add('h', -w).Add('z')
}

// Add appends any command.
func (p *Path) Add(command byte, arguments ...float64) *Path {
	p.data.WriteByte(command)
	for i, a := range arguments {
		if i > 0 {
			p.data.WriteByte(' ')
		}
		p.data.WriteString(ui.Number(a))
	}
	return p
}

// Put adds a shape at v. Its data must be in relative commands.
func (p *Path) Put(v Vec, shape string) *Path {
	p.Move(v).data.WriteString(shape)
	return p
}

// String returns the path data.
func (p *Path) String() string { return p.data.String() }

// Node returns the path as an element.
func (p *Path) Node(class string) *ui.Node { return Shape(class, p.String()) }

// Shape returns a path element with the given data.
func Shape(class, data string) *ui.Node { return ui.SVG("path", class).Attr("d", data) }

// Group returns a group of elements.
func Group(class string, children ...*ui.Node) *ui.Node { return ui.SVG("g", class, children...) }

// At returns a group whose origin is v. A CSS transition on its transform
// makes it glide.
func At(v Vec, class string, children ...*ui.Node) *ui.Node {
	return Group(class, children...).Style("transform", v.Translate())
}

// Circle returns a circle around the origin.
func Circle(class string, radius float64) *ui.Node { return ui.SVG("circle", class).Num("r", radius) }

// Label returns text centred on the origin. It is lowered by dy, because
// browsers round a dominant baseline to whole units, and so to whole cells.
func Label(class, text string) *ui.Node {
	return ui.SVG("text", "label "+class, ui.Text(text)).Attr("dy", ".36em")
}

// Swing turns a heading, in radians, to a step. It counts whole turns too, so that
// what glides to the new heading goes the short way round.
func Swing(heading float64, step engine.Point) float64 {
	if step == (engine.Point{}) {
		return heading
	}
	return heading + math.Remainder(math.Atan2(float64(step.Y), float64(step.X))-heading, 2*math.Pi)
}

// Picture returns a drawing that fits a board of w×h cells into any box.
func Picture(w, h int, children ...*ui.Node) *ui.Node {
	return ui.SVG("svg", "picture", children...).
		Attr("viewBox", "0 0 "+strconv.Itoa(w)+" "+strconv.Itoa(h)).Attr("aria-hidden", "true")
}

// Squares returns the ruling of squared paper under a board, and margin cells
// beyond it on every side.
func Squares(w, h, margin int) *Path {
	p, m := new(Path), float64(margin)
	for x := -margin; x <= w+margin; x++ {
		p.Add('M', float64(x), -m).Add('V', float64(h)+m)
	}
	for y := -margin; y <= h+margin; y++ {
		p.Add('M', -m, float64(y)).Add('H', float64(w)+m)
	}
	return p
}
