package racetrack

import (
	"slices"
	"strings"

	"quadrille/engine"
)

// A Cell is the ground of one square.
type Cell uint8

// The sorts of ground. Everything off the board is Wall.
const (
	Wall Cell = iota
	Road
	Sand
	Finish // road, with the finish line along its far edge
	Goal   // touching it ends a sprint
)

// A Layout is the plain description of a track, which may be faulty.
type Layout struct {
	Name      string
	Laps      int // the usual length of a race; 0 means 1
	Cells     engine.Grid[Cell]
	Direction engine.Dir        // of driving over the Finish cells
	Starts    []engine.Point    // on Road, first position first
	Marks     engine.Grid[Mark] // as large as Cells, or empty; see [Layout.SetMark]
}

func (l Layout) clone() Layout {
	l.Cells, l.Starts, l.Marks = l.Cells.Clone(), slices.Clone(l.Starts), l.Marks.Clone()
	return l
}

// cellsOf lists the cells of one sort in reading order.
func (l Layout) cellsOf(sort Cell) []engine.Point {
	var points []engine.Point
	for i, cell := range l.Cells.Cells {
		if cell == sort {
			points = append(points, l.Cells.Point(i))
		}
	}
	return points
}

// A Track is a layout on which a race can be driven. It never changes.
type Track struct {
	layout  Layout
	line    []engine.Point
	ahead   engine.Point       // one step in the line's direction
	cost    engine.Grid[int32] // see measure
	lapCost int                // 0 if no second lap can be driven

	checkpoints Checkpoints
	tour        tour
}

// NewTrack checks a layout and returns its track. The error is [Faults].
func NewTrack(layout Layout) (*Track, error) {
	if faults := layout.checkLimits(); faults != nil {
		return nil, faults
	}
	t := &Track{layout: layout.clone(), line: layout.cellsOf(Finish), ahead: layout.Direction.Step()}
	for _, mark := range layout.Marks.Cells {
		t.checkpoints |= mark.Checkpoint()
	}
	if t.checkpoints == 0 {
		t.measure()
	} else {
		t.measureTour()
	}
	if faults := slices.Concat(t.checkFinish(), t.checkStarts(), t.checkCheckpoints()); len(faults) > 0 {
		return nil, faults
	}
	t.layout.Laps = min(max(layout.Laps, 1), t.MaxLaps())
	return t, nil
}

// Layout returns a copy of the track's description, free to be changed.
func (t *Track) Layout() Layout { return t.layout.clone() }

// Name implements [engine.Board].
func (t *Track) Name() string { return t.layout.Name }

// Size implements [engine.Board].
func (t *Track) Size() (w, h int) { return t.layout.Cells.W, t.layout.Cells.H }

// At returns the ground at p, which may be off the board.
func (t *Track) At(p engine.Point) Cell {
	// Searches spend much of their time here, and Grid.At would copy the grid's header.
	g := &t.layout.Cells
	if uint(p.X) >= uint(g.W) || uint(p.Y) >= uint(g.H) {
		return Wall
	}
	return g.Cells[p.Y*g.W+p.X]
}

// Line returns the Finish cells in reading order, and the direction of driving
// over them. A sprint has none.
func (t *Track) Line() ([]engine.Point, engine.Dir) {
	return slices.Clone(t.line), t.layout.Direction
}

// Laps is the length of a race whose setup names none.
func (t *Track) Laps() int { return t.layout.Laps }

// MaxLaps is [MaxLaps], or 1 on a track where no second lap can be driven.
func (t *Track) MaxLaps() int {
	if t.lapCost == 0 {
		return 1
	}
	return MaxLaps
}

// Starts returns all start cells.
func (t *Track) Starts() []engine.Point { return slices.Clone(t.layout.Starts) }

// Positions returns the start cells that a race uses, by seat: all of them, or
// eight spread evenly if there are more.
func (t *Track) Positions() []engine.Point {
	starts := t.layout.Starts
	if len(starts) <= engine.MaxSeats {
		return t.Starts()
	}
	positions := make([]engine.Point, engine.MaxSeats)
	for i := range positions {
		positions[i] = starts[i*(len(starts)-1)/(engine.MaxSeats-1)]
	}
	return positions
}

// Rows draws the ground, a string for each row: '#' wall, '.' road, ':' sand,
// 'F' goal, and one of "^>v<" for the finish line.
func (t *Track) Rows() []string {
	symbols := [...]byte{Wall: '#', Road: '.', Sand: ':', Finish: "^>v<"[t.layout.Direction], Goal: 'F'}
	grid := t.layout.Cells
	rows := make([]string, 0, grid.H)
	for cells := range slices.Chunk(grid.Cells, grid.W) {
		var row strings.Builder
		row.Grow(grid.W)
		for _, cell := range cells {
			row.WriteByte(symbols[cell])
		}
		rows = append(rows, row.String())
	}
	return rows
}
