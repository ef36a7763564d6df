package space

import (
	"math/bits"

	"quadrille/bots/rider/internal/bitboard"
)

// Chambers works out how much of a region a rider can fill. The zero value is
// ready, and after the first calls it allocates nothing.
//
// Two facts limit a ride. A cut cell, the only way between two parts of a
// region, can be passed once: so the region is a tree of chambers, and a ride
// takes one branch. And a ride alternates between the colours of a
// chequerboard: so in each chamber the surplus of one colour is lost.
//
// The chambers come from Tarjan's depth-first search for cut vertices. Only a
// narrow cell can be a cut cell, so the search takes each run of other cells in
// a row as a single vertex, which on open ground is many times fewer.
type Chambers struct {
	narrow, wide bitboard.Set
	seen         bitboard.Set
	front        *bitboard.Set

	order [bitboard.Cells]int16 // when a vertex was reached, at its first cell
	clock int16
}

// A chamber is a part of a region that no single cell cuts, or as much of one
// as the search has seen.
type chamber struct {
	cells  [2]int16 // by colour
	beyond [2]int16 // the best ride after leaving by a cut cell of each colour

	contested bool  // it has a cell of the front
	rush      int16 // the best ride in a contested chamber beyond, with the way there
}

// passing is the share, as one in so many, of a chamber that a rider has time
// to fill on the way to a contested one.
const passing = 4

var noFront bitboard.Set

// Limit returns a number of moves that no ride from head through free can
// exceed. It is seldom far above the longest.
func (c *Chambers) Limit(free *bitboard.Set, head bitboard.Cell) int {
	return c.prospect(free, head, &noFront)
}

// prospect is Limit for a territory that a rival is about to enter at the cells
// of front. A chamber with such a cell will not wait. So the rider must choose
// between hurrying there and filling the chambers on the way.
func (c *Chambers) prospect(free *bitboard.Set, head bitboard.Cell, front *bitboard.Set) int {
	all := *free
	all.Add(head)
	first, last := all.Span()
	c.narrow, c.wide, c.seen = bitboard.Set{}, bitboard.Set{}, bitboard.Set{}
	for y := first; y <= last; y++ {
		c.narrow[y] = all.Narrows(y) & all[y]
		c.wide[y] = all[y] &^ c.narrow[y]
	}
	c.narrow.Add(head)
	c.wide.Remove(head)
	c.clock, c.front = 0, front

	var root chamber
	c.visit(head.Row(), head.Bit(), &root)
	return int(max(root.beyond[head.Colour()], root.rush))
}

// visit searches on from the vertex run in row y, and adds what it finds to the
// chamber that the vertex is in. It returns the earliest vertex touched.
func (c *Chambers) visit(y int, run uint64, in *chamber) (earliest int16) {
	c.clock++
	now := c.clock
	first := bitboard.InRow(y, bits.TrailingZeros64(run))
	c.order[first] = now
	c.seen[y] |= run
	ones := bits.OnesCount64(run & bitboard.ColourOne(y))
	in.cells[0] += int16(bits.OnesCount64(run) - ones)
	in.cells[1] += int16(ones)
	in.contested = in.contested || c.front[y]&run != 0

	var branch chamber // declared in the loop, it would move to the heap
	earliest = now
	mayCut := c.narrow[y]&run != 0
	for ny := y - 1; ny <= y+1; ny++ {
		touched := run
		if ny == y {
			touched = (run<<1 | run>>1) &^ run
		}
		wide := c.wide[ny]
		for touched &= wide | c.narrow[ny]; touched != 0; {
			next := vertexAt(wide, touched&-touched)
			touched &^= next
			switch {
			case c.seen[ny]&next != 0:
				earliest = min(earliest, c.order[bitboard.InRow(ny, bits.TrailingZeros64(next))])
			case !mayCut:
				earliest = min(earliest, c.visit(ny, next, in))
			default:
				branch = chamber{}
				if back := c.visit(ny, next, &branch); back < now {
					earliest = min(earliest, back)
					in.join(&branch)
				} else {
					in.leadTo(&branch, first.Colour())
				}
			}
		}
	}
	return earliest
}

// vertexAt returns the run of wide cells around a bit, or the bit alone if it
// is not wide.
func vertexAt(wide, bit uint64) uint64 {
	if wide&bit == 0 {
		return bit
	}
	start := uint64(1) << (bits.Len64(^wide&(bit-1)) & 63)
	return wide &^ (wide + start)
}

// join adds another part of the same chamber.
func (ch *chamber) join(o *chamber) {
	ch.contested, ch.rush = ch.contested || o.contested, max(ch.rush, o.rush)
	for colour := range 2 {
		ch.cells[colour] += o.cells[colour]
		ch.beyond[colour] = max(ch.beyond[colour], o.beyond[colour])
	}
}

// leadTo adds a whole chamber that lies beyond a cut cell of the given colour.
func (ch *chamber) leadTo(next *chamber, colour int) {
	if next.rush > 0 {
		way := 1 + (next.cells[0]+next.cells[1]-1)/passing
		ch.rush = max(ch.rush, way+next.rush)
	}
	if ride := next.ride(colour); next.contested {
		ch.rush = max(ch.rush, ride)
	} else {
		ch.beyond[colour&1] = max(ch.beyond[colour&1], ride)
	}
}

// ride is the most moves into the chamber and beyond, from a cell outside it of
// the given colour.
func (ch *chamber) ride(from int) int16 {
	same, other := ch.cells[from&1], ch.cells[^from&1]
	toSame := 2 * min(other, same)
	toOther := 2*min(other, same+1) - 1
	return max(toSame+ch.beyond[from&1], toOther+ch.beyond[^from&1])
}
