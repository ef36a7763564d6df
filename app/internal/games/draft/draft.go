// Package draft is a board while it is being drawn, which need not be fit to
// play on, and the contract by which a game says how its boards are drawn.
package draft

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
)

// A Draft is a board in the making. It is stored as JSON.
type Draft struct {
	Name    string
	Cells   engine.Grid[byte] // the symbols of the game's file form
	Starts  []Start           // by seat
	Errands []Errand
	Numbers map[string]int // by the names in [Craft.Numbers]
}

// A Start is where a seat begins.
type Start struct {
	At      engine.Point
	Heading engine.Dir
}

// An Errand is something to be taken from one cell to another.
type Errand struct {
	From, To engine.Point
	Weight   int
}

// A Craft is how one game's boards are drawn.
type Craft struct {
	Tools   []Tool
	Numbers []engine.Option // what else a board says, such as its laps

	W, H    int  // of a new board
	Ground  byte // what a new board, or a board that grows, is filled with
	MaxSide int

	// Stands reports whether a seat can start on a symbol.
	Stands func(symbol byte) bool
	// From turns a board into a draft, and Text a draft into the game's file
	// form, whose reader then finds what is wrong with it.
	From func(engine.Board) Draft
	Text func(Draft) string
	// Draw returns SVG content in cell units.
	Draw func(Draft) *ui.Node
}

// A Tool is one way to change a draft.
type Tool struct {
	// ID finds its name in the game's messages, as "racetrack.tool.ID". Those
	// may also have ID.hint, and ID.amount labels its amount.
	ID   string
	Icon ui.Icon

	// Symbol makes the tool a paint, which can also fill.
	Symbol byte
	// Looks, if a paint has any, are the symbols that its amount chooses from, in
	// place of Symbol. Their names are ID.0 and so on.
	Looks []byte
	// Apply is what any other tool does. It is called afresh on the draft as
	// it was, each time the stroke grows.
	Apply func(d *Draft, stroke Stroke, amount int)
	// Amount, if it has a name, is a number that the person sets.
	Amount engine.Option
}

// StartTool adds a start where a stroke ends, or takes away the one that is there.
var StartTool = Tool{ID: "Start", Icon: "map-pin", Apply: func(d *Draft, s Stroke, _ int) { d.ToggleStart(Start{At: s.Last()}) }}

// A Stroke is the way that a pointer has come since it went down.
type Stroke []draw.Vec

// First and Last are the cells where the stroke began, and where it is now.
func (s Stroke) First() engine.Point { return s[0].Cell() }
func (s Stroke) Last() engine.Point  { return s[len(s)-1].Cell() }

// Heading is the direction in which the stroke has mostly gone. ok is false if
// it is still on its first cell.
func (s Stroke) Heading() (dir engine.Dir, ok bool) {
	return draw.Centre(s.First()).Heading(draw.Centre(s.Last())), s.First() != s.Last()
}

// Even returns the stroke with its points a step apart, however fast it was
// drawn.
func (s Stroke) Even(step float64) Stroke {
	even := Stroke{s[0]}
	for _, to := range s[1:] {
		for from := even[len(even)-1]; from.Distance(to) >= step; from = even[len(even)-1] {
			even = append(even, from.Toward(to, step/from.Distance(to)))
		}
	}
	return append(even, s[len(s)-1])
}

// New returns an empty draft.
func (c *Craft) New() Draft {
	var d Draft
	c.Resize(&d, c.W, c.H)
	return d
}

// Holds reports whether a draft from storage is safe to draw and to change.
func (c *Craft) Holds(d Draft) bool {
	w, h := d.Cells.W, d.Cells.H
	return min(w, h) >= 1 && max(w, h) <= c.MaxSide && len(d.Cells.Cells) == w*h &&
		!slices.ContainsFunc(d.Starts, func(s Start) bool { return !d.Cells.Has(s.At) || s.Heading > engine.West })
}

// Number returns one of the draft's numbers.
func (d *Draft) Number(option engine.Option) int { return option.Of(engine.Setup{Options: d.Numbers}) }

// Clone returns a copy that shares nothing with d, and whose Numbers can be set.
func (d Draft) Clone() Draft {
	d.Cells, d.Starts, d.Errands = d.Cells.Clone(), slices.Clone(d.Starts), slices.Clone(d.Errands)
	d.Numbers = maps.Collect(maps.All(d.Numbers))
	return d
}

// Equal reports whether two drafts say the same.
func (d Draft) Equal(o Draft) bool {
	return d.Name == o.Name && d.Cells.W == o.Cells.W && bytes.Equal(d.Cells.Cells, o.Cells.Cells) &&
		slices.Equal(d.Starts, o.Starts) && slices.Equal(d.Errands, o.Errands) && maps.Equal(d.Numbers, o.Numbers)
}

// Paint changes a cell, if it is on the board.
func (d *Draft) Paint(p engine.Point, symbol byte) {
	if d.Cells.Has(p) {
		d.Cells.Set(p, symbol)
	}
}

// fill paints the area of like cells around one.
func (d *Draft) fill(start engine.Point, symbol byte) {
	old := d.Cells.At(start)
	for todo := []engine.Point{start}; len(todo) > 0 && old != symbol; todo = todo[1:] {
		if p := todo[0]; d.Cells.Has(p) && d.Cells.At(p) == old {
			d.Cells.Set(p, symbol)
			for _, dir := range engine.Dirs() {
				todo = append(todo, p.Add(dir.Step()))
			}
		}
	}
}

// ToggleStart adds a start on a cell, or takes away the one that is there.
func (d *Draft) ToggleStart(start Start) {
	if i := slices.IndexFunc(d.Starts, func(s Start) bool { return s.At == start.At }); i >= 0 {
		d.Starts = slices.Delete(d.Starts, i, i+1)
	} else if len(d.Starts) < engine.MaxSeats {
		d.Starts = append(d.Starts, start)
	}
}

// StartCells returns where the seats begin.
func (d *Draft) StartCells() []engine.Point {
	var cells []engine.Point
	for _, s := range d.Starts {
		cells = append(cells, s.At)
	}
	return cells
}

// StartsAt is the inverse of [Draft.StartCells].
func StartsAt(cells []engine.Point) []Start {
	var starts []Start
	for _, p := range cells {
		starts = append(starts, Start{At: p})
	}
	return starts
}

// Use applies a tool to a draft. fill makes a paint fill an area.
func (c *Craft) Use(d *Draft, tool Tool, stroke Stroke, amount int, fill bool) {
	if tool.Looks != nil {
		tool.Symbol = tool.Looks[amount]
	}
	switch {
	case tool.Apply != nil:
		tool.Apply(d, stroke, amount)
	case fill:
		d.fill(stroke.Last(), tool.Symbol)
	default:
		for _, v := range stroke.Even(0.25) {
			d.Paint(v.Cell(), tool.Symbol)
		}
	}
	c.tidy(d)
}

// Resize moves a draft's east and south edges.
func (c *Craft) Resize(d *Draft, w, h int) {
	cells := engine.NewGrid[byte](w, h)
	for i := range cells.Cells {
		cells.Cells[i] = cmp.Or(d.Cells.At(cells.Point(i)), c.Ground)
	}
	d.Cells = cells
	c.tidy(d)
}

// tidy drops what has lost the ground under it.
func (c *Craft) tidy(d *Draft) {
	d.Starts = slices.DeleteFunc(d.Starts, func(s Start) bool { return !c.Stands(d.Cells.At(s.At)) })
	d.Errands = slices.DeleteFunc(d.Errands, func(e Errand) bool { return !d.Cells.Has(e.From) || !d.Cells.Has(e.To) })
}

// Rows returns the cells as lines of text, with each start as its seat's number,
// or as S if it has no seat.
func (d *Draft) Rows() string {
	cells := d.Cells.Clone()
	for seat, s := range d.Starts {
		cells.Set(s.At, "12345678S"[min(seat, engine.MaxSeats)])
	}
	return string(bytes.Join(slices.Collect(slices.Chunk(cells.Cells, cells.W)), []byte("\n"))) + "\n"
}
