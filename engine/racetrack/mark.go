package racetrack

import (
	"math/bits"

	"quadrille/engine"
)

// maxCheckpoints is the most that a track may have.
const maxCheckpoints = 9

// A Mark says more of a cell than its ground does. It is the cell's symbol in a
// track file: 'a' to 'i' for road that belongs to a checkpoint, or a sort of
// scenery. Most cells have the mark 0.
type Mark byte

// The sorts of scenery besides grass. To the rules they are all wall.
const (
	Water Mark = '~'
	Dune  Mark = ';'
	Rock  Mark = '%'
)

// Ground returns what lies under the mark. ok is false if it is no mark.
func (m Mark) Ground() (ground Cell, ok bool) {
	if m.Checkpoint() != 0 {
		return Road, true
	}
	return Wall, m == Water || m == Dune || m == Rock
}

// Checkpoint returns the set of the one checkpoint that the mark stands for, or
// the empty set.
func (m Mark) Checkpoint() Checkpoints {
	if m < 'a' || m >= 'a'+maxCheckpoints {
		return 0
	}
	return 1 << (m - 'a')
}

// Checkpoints is a set of checkpoints, with 'a' as its lowest bit.
type Checkpoints uint16

// String lists the letters of the checkpoints, as in "acd".
func (c Checkpoints) String() string {
	var letters []byte
	for ; c != 0; c &= c - 1 {
		letters = append(letters, byte('a'+c.first()))
	}
	return string(letters)
}

// first is the index of the lowest checkpoint.
func (c Checkpoints) first() int { return bits.TrailingZeros16(uint16(c)) }

// SetMark gives a cell a mark and the ground that goes with it. It reports false,
// and changes nothing, if m is no mark.
func (l *Layout) SetMark(p engine.Point, m Mark) bool {
	ground, ok := m.Ground()
	if !ok {
		return false
	}
	if l.Marks.Cells == nil {
		l.Marks = engine.NewGrid[Mark](l.Cells.W, l.Cells.H)
	}
	l.Cells.Set(p, ground)
	l.Marks.Set(p, m)
	return true
}

// marksFit reports whether every mark lies on its own sort of ground.
func (l Layout) marksFit() bool {
	if l.Marks.W == 0 && len(l.Marks.Cells) == 0 {
		return true
	}
	if l.Marks.W != l.Cells.W || l.Marks.H != l.Cells.H || len(l.Marks.Cells) != len(l.Cells.Cells) {
		return false
	}
	for i, mark := range l.Marks.Cells {
		if ground, ok := mark.Ground(); mark != 0 && (!ok || ground != l.Cells.Cells[i]) {
			return false
		}
	}
	return true
}

// Checkpoints returns all that the track has.
func (t *Track) Checkpoints() Checkpoints { return t.checkpoints }

// CheckpointAt returns the checkpoint that p belongs to, or the empty set.
func (t *Track) CheckpointAt(p engine.Point) Checkpoints {
	g := &t.layout.Marks // as in At
	if uint(p.X) >= uint(g.W) || uint(p.Y) >= uint(g.H) {
		return 0
	}
	return g.Cells[p.Y*g.W+p.X].Checkpoint()
}

// checkpointCells lists the cells of some checkpoints in reading order.
func (t *Track) checkpointCells(of Checkpoints) (cells []engine.Point) {
	for i, mark := range t.layout.Marks.Cells {
		if mark.Checkpoint()&of != 0 {
			cells = append(cells, t.layout.Marks.Point(i))
		}
	}
	return cells
}

// MarkedRows is [Track.Rows] with each mark in place of its ground.
func (t *Track) MarkedRows() []string {
	rows := t.Rows()
	for y := range t.layout.Marks.H {
		row := []byte(rows[y])
		for x := range row {
			if mark := t.layout.Marks.At(engine.Point{X: x, Y: y}); mark != 0 {
				row[x] = byte(mark)
			}
		}
		rows[y] = string(row)
	}
	return rows
}
