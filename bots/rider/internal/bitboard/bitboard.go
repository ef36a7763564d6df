// Package bitboard holds sets of cells as one machine word a row, so that a
// step of a flood fill handles a whole row at once.
//
// It imports only engine and the standard library.
package bitboard

import (
	"iter"
	"math/bits"

	"quadrille/engine"
	"quadrille/engine/cycles"
)

const (
	// Rows is the number of rows in a Set. The first and last stay empty, so
	// every row of a board has a row above and below.
	Rows = cycles.MaxSize + 2

	// A row has more cell numbers than bits. The spare ones are in no set,
	// which makes them the wall to the east and west.
	strideBits = 7
	stride     = 1 << strideBits

	// Cells is the length of an array that any Cell can index.
	Cells = Rows * stride
)

// A Cell numbers a cell of a board, or of the wall around it.
type Cell int16

// At returns the cell at a point of a board.
func At(p engine.Point) Cell { return InRow(p.Y+1, p.X) }

// InRow returns the cell of bit x in row y of a Set.
func InRow(y, x int) Cell { return Cell(y<<strideBits | x) }

// Row is the index of the cell's row in a Set.
func (c Cell) Row() int { return int(c >> strideBits) }

// Bit is the cell's bit in its row, or 0 for the wall to the east and west.
func (c Cell) Bit() uint64 { return 1 << (c & (stride - 1)) }

// Colour is the cell's colour on a chequerboard, 0 or 1. Every step changes it.
func (c Cell) Colour() int { return int(c^c>>strideBits) & 1 }

// ColourOne is the bits of row y whose colour is 1.
func ColourOne(y int) uint64 { return 0xaaaaaaaaaaaaaaaa >> (y & 1) }

var steps = [4]Cell{engine.North: -stride, engine.East: 1, engine.South: stride, engine.West: -1}

// Next returns the neighbour in a direction.
func (c Cell) Next(d engine.Dir) Cell { return c + steps[d&3] }

// Toward returns the direction of a neighbour.
func (c Cell) Toward(next Cell) engine.Dir {
	d := engine.North
	for d < engine.West && c.Next(d) != next {
		d++
	}
	return d
}

// A Set is a set of cells. The zero value is empty.
type Set [Rows]uint64

// Of returns the set of the given cells.
func Of(cells ...Cell) (s Set) {
	for _, c := range cells {
		s.Add(c)
	}
	return s
}

// Has reports whether c is in the set.
func (s *Set) Has(c Cell) bool { return s[c.Row()]&c.Bit() != 0 }

// Add puts c into the set.
func (s *Set) Add(c Cell) { s[c.Row()] |= c.Bit() }

// Remove takes c out of the set.
func (s *Set) Remove(c Cell) { s[c.Row()] &^= c.Bit() }

// Len counts the cells.
func (s *Set) Len() (n int) {
	for _, row := range s {
		n += bits.OnesCount64(row)
	}
	return n
}

// All yields the cells in reading order.
func (s *Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y, row := range s {
			for ; row != 0; row &= row - 1 {
				if !yield(InRow(y, bits.TrailingZeros64(row))) {
					return
				}
			}
		}
	}
}

// Span returns the first and last row that hold a cell. The last is less than
// the first if the set is empty.
func (s *Set) Span() (first, last int) {
	first, last = 1, Rows-2
	for last >= first && s[last] == 0 {
		last--
	}
	for first < last && s[first] == 0 {
		first++
	}
	return first, last
}

// Exits counts the neighbours of c that are in the set.
func (s *Set) Exits(c Cell) int {
	y, bit := c.Row(), c.Bit()
	return bits.OnesCount64(s[y]&(bit<<1|bit>>1)) + bits.OnesCount64(s[y-1]&bit) + bits.OnesCount64(s[y+1]&bit)
}

// Narrows returns the bits of row y at which the set's cells to the north,
// east, south and west are not all joined by way of the four corners. Taking
// any other cell away cannot cut the set in two.
func (s *Set) Narrows(y int) uint64 {
	north, south := s[y-1], s[y+1]
	east, west := s[y]>>1, s[y]<<1
	// Going round clockwise, each group of neighbours ends exactly once.
	a := north &^ (north >> 1 & east)
	b := east &^ (south >> 1 & south)
	c := south &^ (south << 1 & west)
	d := west &^ (north << 1 & north)
	return a&b | c&d | (a|b)&(c|d)
}

// Narrow reports whether c is one of the [Set.Narrows].
func (s *Set) Narrow(c Cell) bool { return s.Narrows(c.Row())&c.Bit() != 0 }

// Spread adds the cells of within that are one step from the set, and reports
// whether there were any.
func (s *Set) Spread(within *Set) bool {
	var above, added uint64
	for y := 1; y < Rows-1; y++ {
		row := s[y]
		s[y] |= (row<<1 | row>>1 | above | s[y+1]) & within[y]
		above, added = row, added|(s[y]^row)
	}
	return added != 0
}

// Region returns the cells of the set that can be reached from a cell, which
// need not be in the set itself.
func (s *Set) Region(from Cell) Set {
	region := Of(from)
	for region.Spread(s) {
	}
	if !s.Has(from) {
		region.Remove(from)
	}
	return region
}
