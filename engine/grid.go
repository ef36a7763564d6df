package engine

import (
	"iter"
	"slices"
)

// A Point is a cell or a step between cells. In every game (0,0) is the top
// left cell, x grows east and y grows south. A file form or protocol that
// counts otherwise converts where it is read and written.
type Point struct{ X, Y int }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Steps is the distance from p to q in steps north, east, south or west.
func (p Point) Steps(q Point) int {
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}

// DirTo returns the direction of q. ok is false unless q is one step from p.
func (p Point) DirTo(q Point) (d Dir, ok bool) {
	i := slices.Index(dirSteps[:], q.Sub(p))
	return Dir(max(i, 0)), i >= 0
}

// A Dir is one of the four compass directions.
type Dir uint8

// The directions, clockwise.
const (
	North Dir = iota
	East
	South
	West
)

// Dirs lists the directions, clockwise from north.
func Dirs() [4]Dir { return [4]Dir{North, East, South, West} }

// ParseDir reads "N", "E", "S" or "W".
func ParseDir(s string) (Dir, bool) {
	for _, d := range Dirs() {
		if s == d.String() {
			return d, true
		}
	}
	return 0, false
}

// String returns "N", "E", "S" or "W".
func (d Dir) String() string { return "NESW"[d : d+1] }

// Name returns "north", "east", "south" or "west".
func (d Dir) Name() string { return [4]string{"north", "east", "south", "west"}[d] }

var dirSteps = [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// Step is the change of position that one step in the direction makes.
func (d Dir) Step() Point { return dirSteps[d] }

// Right is the direction after a quarter turn clockwise.
func (d Dir) Right() Dir { return (d + 1) % 4 }

// Opposite is the direction after a half turn.
func (d Dir) Opposite() Dir { return (d + 2) % 4 }

// Left is the direction after a quarter turn anticlockwise.
func (d Dir) Left() Dir { return (d + 3) % 4 }

// A Grid is a rectangle of cells. Copies of a Grid share their cells.
type Grid[T any] struct {
	W, H  int
	Cells []T // row by row from the top
}

// NewGrid returns a grid of zero values.
func NewGrid[T any](w, h int) Grid[T] { return Grid[T]{w, h, make([]T, w*h)} }

// Has reports whether p is on the grid.
func (g Grid[T]) Has(p Point) bool { return uint(p.X) < uint(g.W) && uint(p.Y) < uint(g.H) }

// Index is the position in Cells of a point on the grid.
func (g Grid[T]) Index(p Point) int { return p.Y*g.W + p.X }

// Point is the inverse of Index.
func (g Grid[T]) Point(i int) Point { return Point{i % g.W, i / g.W} }

// At returns the cell at p. Off the grid it is the zero value, so a game
// whose zero cell is wall needs no bounds checks of its own.
func (g Grid[T]) At(p Point) (cell T) {
	if g.Has(p) {
		return g.Cells[g.Index(p)]
	}
	return cell
}

// Set changes the cell at a point on the grid.
func (g Grid[T]) Set(p Point, cell T) { g.Cells[g.Index(p)] = cell }

// All yields the cells in reading order.
func (g Grid[T]) All() iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		for i, cell := range g.Cells {
			if !yield(g.Point(i), cell) {
				return
			}
		}
	}
}

// Clone returns a grid with cells of its own.
func (g Grid[T]) Clone() Grid[T] { return Grid[T]{g.W, g.H, slices.Clone(g.Cells)} }
