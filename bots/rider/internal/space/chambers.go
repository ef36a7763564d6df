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
	rows  [rowMask + 1]chamberRow
	clock int16
}

// A chamberRow is what the search knows of one row of the region.
type chamberRow struct {
	narrow, wide, front, seen uint64

	order [64]int16 // when a vertex was reached, at its first cell
}

// A chamber is a part of a region that no single cell cuts, or as much of one
// as the search has seen.
type chamber struct {
	cells  [2]int16 // by colour
	beyond [2]int16 // the best ride after leaving by a cut cell of each colour

	front uint64 // not 0 if it has a cell of the front, and so is contested
	rush  int16  // the best ride in a contested chamber beyond, with the way there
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
	for y := first; y <= last; y++ {
		r, narrow := &c.rows[y&rowMask], all.Narrows(y)
		if y == head.Row() {
			narrow |= head.Bit()
		}
		r.narrow, r.wide, r.front, r.seen = all[y]&narrow, all[y]&^narrow, front[y], 0
	}
	for _, y := range [...]int{first - 1, last + 1} {
		c.rows[y].narrow, c.rows[y].wide = 0, 0
	}
	c.clock = 0

	var root chamber
	c.visit(head.Row(), head.Bit(), &root)
	return int(max(root.beyond[head.Colour()], root.rush))
}

// visit searches on from the vertex run in row y, and adds what it finds to the
// chamber that the vertex is in. It returns the earliest vertex touched.
func (c *Chambers) visit(y int, run uint64, in *chamber) (earliest int16) {
	c.clock++
	now, here := c.clock, &c.rows[y&rowMask]
	here.order[bits.TrailingZeros64(run)&63] = now
	here.seen |= run
	ones := bits.OnesCount64(run & bitboard.ColourOne(y))
	in.cells[0] += int16(bits.OnesCount64(run) - ones)
	in.cells[1] += int16(ones)
	in.front |= here.front & run

	var branch chamber // declared in the loop, it would move to the heap
	earliest = now
	above := run & c.rows[(y-1)&rowMask].cells()
	beside := (run<<1 | run>>1) &^ run & here.cells()
	below := run & c.rows[(y+1)&rowMask].cells()
	for ny, touched := y-1, above; touched|beside|below != 0; {
		for touched == 0 {
			ny, touched, beside, below = ny+1, beside, below, 0
		}
		there := &c.rows[ny&rowMask]
		next := vertexAt(there.wide, touched&-touched)
		touched &^= next
		if there.seen&next != 0 {
			earliest = min(earliest, there.order[bits.TrailingZeros64(next)&63])
		} else if here.narrow&run == 0 {
			earliest = min(earliest, c.visit(ny, next, in))
		} else {
			branch = chamber{}
			if back := c.visit(ny, next, &branch); back < now {
				earliest = min(earliest, back)
				in.join(&branch)
			} else {
				in.leadTo(&branch, ones) // the run is one cell, so that is its colour
			}
		}
	}
	return earliest
}

func (r *chamberRow) cells() uint64 { return r.narrow | r.wide }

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
	ch.front, ch.rush = ch.front|o.front, max(ch.rush, o.rush)
	ch.cells = [2]int16{ch.cells[0] + o.cells[0], ch.cells[1] + o.cells[1]}
	ch.beyond = [2]int16{max(ch.beyond[0], o.beyond[0]), max(ch.beyond[1], o.beyond[1])}
}

// leadTo adds a whole chamber that lies beyond a cut cell of the given colour.
func (ch *chamber) leadTo(next *chamber, colour int) {
	if next.rush > 0 {
		way := 1 + (next.cells[0]+next.cells[1]-1)/passing
		ch.rush = max(ch.rush, way+next.rush)
	}
	if ride := next.ride(colour); next.front != 0 {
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
