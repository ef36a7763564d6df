package scene

import (
	"math"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// Far is the distance of a cell that cannot be reached.
const Far = math.MaxUint16

// A Field is the number of steps from every cell to one of them.
type Field struct{ engine.Grid[uint16] }

// Steps returns the distance from a cell of the map.
func (f Field) Steps(p engine.Point) int { return int(f.Cells[f.Index(p)]) }

// An Atlas keeps the fields of a map of at most 65,536 cells.
type Atlas struct {
	cells  engine.Grid[robots.Cell]
	fields map[engine.Point]Field
	queue  []engine.Point
}

// atlasCells bounds an atlas's memory to 16 MB.
const atlasCells = 8 << 20

// NewAtlas returns an empty atlas.
func NewAtlas(cells engine.Grid[robots.Cell]) *Atlas {
	return &Atlas{cells: cells, fields: map[engine.Point]Field{}}
}

// To returns the field of a cell.
func (a *Atlas) To(goal engine.Point) Field {
	if f, ok := a.fields[goal]; ok {
		return f
	}
	if len(a.fields)*len(a.cells.Cells) >= atlasCells {
		clear(a.fields)
	}
	f := Field{engine.NewGrid[uint16](a.cells.W, a.cells.H)}
	for i := range f.Cells {
		f.Cells[i] = Far
	}
	f.Set(goal, 0)
	a.queue = append(a.queue[:0], goal)
	for i := 0; i < len(a.queue); i++ {
		from := a.queue[i]
		for _, d := range engine.Dirs() {
			if p := from.Add(d.Step()); a.cells.At(p).Floor() && f.Steps(p) == Far {
				f.Set(p, f.At(from)+1)
				a.queue = append(a.queue, p)
			}
		}
	}
	a.fields[goal] = f
	return f
}
