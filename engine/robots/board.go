package robots

import (
	"cmp"
	"slices"
	"strings"

	"quadrille/engine"
)

// A Cell is a kind of ground. Beyond the edge is the zero Cell, wall.
type Cell uint8

// The kinds of ground.
const (
	Wall Cell = iota
	Open
	Water
	Base // a home base, where packages start
)

const cellSymbols = "#.~@"

// ParseCell reads the character that maps and the protocol use for a cell.
func ParseCell(symbol byte) (Cell, bool) {
	i := strings.IndexByte(cellSymbols, symbol)
	return Cell(max(i, 0)), i >= 0
}

// Symbol is the inverse of [ParseCell].
func (c Cell) Symbol() byte { return cellSymbols[c] }

// Floor reports whether a robot can stand on the cell.
func (c Cell) Floor() bool { return c == Open || c == Base }

// ToContest returns the contest's coordinates of a point on a board of the
// given height: (1,1) is the south-west cell, and y grows north.
func ToContest(p engine.Point, height int) (x, y int) { return p.X + 1, height - p.Y }

// FromContest is the inverse of [ToContest].
func FromContest(x, y, height int) engine.Point { return engine.Point{X: x - 1, Y: height - y} }

// A Package is something to deliver.
type Package struct {
	ID     int
	Weight int // also what its delivery scores
	At     engine.Point
	Dest   engine.Point
}

// A Board is a map with its packages. It must not change once a game uses it.
type Board struct {
	Title    string
	Cells    engine.Grid[Cell]
	Starts   []engine.Point // by seat
	Packages []Package      // by ascending id, each on a home base

	// Capacity and Money are each robot's, unless the setup says otherwise.
	Capacity, Money int

	// Undeliverable lets a file keep packages that no robot can reach or lift,
	// as the contest's maps may. Otherwise readers take them for mistakes.
	Undeliverable bool
}

// Name returns the title.
func (b *Board) Name() string { return b.Title }

// Size returns the width and height in cells.
func (b *Board) Size() (w, h int) { return b.Cells.W, b.Cells.H }

// Find returns the index in Packages of the package with an id.
func (b *Board) Find(id int) (int, bool) {
	return slices.BinarySearchFunc(b.Packages, id, func(p Package, id int) int { return cmp.Compare(p.ID, id) })
}
