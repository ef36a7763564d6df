package space

import (
	"math/bits"

	"quadrille/bots/rider/internal/bitboard"
)

// A division gives each free cell to the side that can reach it first.
type division struct {
	mine, theirs territory

	apart bool // the sides are walled off from each other

	// The first and last step in which the two floods meet, and in how many they do.
	firstMeeting, lastMeeting, meetings int

	// Only the rows from first to last are in use, which on a small board is few.
	first, last int

	flood [rowMask + 1]floodRow
}

// A territory is one side's part of a division.
type territory struct {
	claim bitboard.Set // the cells that the other side cannot reach sooner
	cells bitboard.Set // the same without those that both reach at once
	front bitboard.Set // the other side's claim, and the cells next to it

	growth
}

// growth says how a flood has gone so far.
type growth struct {
	area     int             // the cells reached
	distance int             // the sum of the steps to each
	reach    int             // the steps to the farthest
	within   [len(radii)]int // the cells reached in so many steps
}

var radii = [...]int{2, 4, 8, 13}

// A floodRow is one row of both floods. A wave is what the last step added.
type floodRow struct {
	mine, myWave, theirs, theirWave, open uint64
}

// rowMask spares the innermost loops their bounds checks, which are dear in
// WebAssembly. Arrays of rows are one longer than it, and indexes are masked.
const rowMask = 127

func (d *division) divideDuel(free *bitboard.Set, me, rival bitboard.Cell) {
	rivals := bitboard.Of(rival)
	d.divide(free, me, &rivals)
}

// divide floods free from my head and from their cells, one step at a time.
func (d *division) divide(free *bitboard.Set, head bitboard.Cell, theirs *bitboard.Set) {
	top, bottom := theirs.Span()
	top, bottom = min(top, head.Row()), max(bottom, head.Row())
	first, last := free.Span()
	first, last = min(first, top), max(last, bottom)
	if first != d.first || last != d.last {
		*d = division{first: first, last: last}
	}
	d.mine.growth, d.theirs.growth = growth{}, growth{}
	d.firstMeeting, d.lastMeeting, d.meetings = 0, 0, 0
	for y := first; y <= last; y++ {
		d.flood[y] = floodRow{theirs: theirs[y] & free[y], theirWave: theirs[y], open: free[y] &^ theirs[y]}
	}
	d.flood[head.Row()].myWave = head.Bit()

	// Only rows next to those that changed in one step can change in the next.
	for step := 1; top <= bottom; step++ {
		top, bottom = d.advance(step, max(top-1, first), min(bottom+1, last))
	}
	d.settle()
}

// settle turns the finished floods into territories.
func (d *division) settle() {
	for y := d.first; y <= d.last; y++ {
		m, t := d.flood[y].mine, d.flood[y].theirs
		d.mine.claim[y], d.mine.cells[y] = m, m&^t
		d.theirs.claim[y], d.theirs.cells[y] = t, t&^m
	}
	var border uint64
	for y := d.first; y <= d.last; y++ {
		d.mine.front[y] = d.theirs.claim[y] | d.theirs.claim.Beside(y)
		d.theirs.front[y] = d.mine.claim[y] | d.mine.claim.Beside(y)
		border |= d.mine.front[y] & d.mine.claim[y]
	}
	d.apart = border == 0
}

// advance takes both floods one step further in the given rows, and returns the
// first and last row that the new waves are in.
func (d *division) advance(step, from, to int) (top, bottom int) {
	var (
		myGain, theirGain     int
		mineAbove, theirAbove uint64
		met                   uint64
		changed               uint64 // a bit for each row, the last one lowest
	)
	for y := from; y <= to; y++ {
		row, below := &d.flood[y&rowMask], &d.flood[(y+1)&rowMask]
		m := row.myWave<<1 | row.myWave>>1 | mineAbove | below.myWave
		t := (row.theirWave<<1 | row.theirWave>>1 | theirAbove | below.theirWave) & row.open
		met |= m & (t | row.theirWave)
		m &= row.open
		mineAbove, theirAbove = row.myWave, row.theirWave
		row.myWave, row.theirWave = m, t
		row.mine, row.theirs, row.open = row.mine|m, row.theirs|t, row.open^(m|t)
		myGain, theirGain = myGain+bits.OnesCount64(m), theirGain+bits.OnesCount64(t)
		changed = changed<<1 | (m|t|-(m|t))>>63
	}
	d.mine.grow(step, myGain)
	d.theirs.grow(step, theirGain)
	if met != 0 {
		if d.meetings == 0 {
			d.firstMeeting = step
		}
		d.lastMeeting = step
		d.meetings++
	}
	return to + 1 - bits.Len64(changed), to - bits.TrailingZeros64(changed)
}

func (g *growth) grow(step, cells int) {
	if cells == 0 {
		return
	}
	g.area, g.distance, g.reach = g.area+cells, g.distance+step*cells, step
	for i, radius := range &radii {
		if step <= radius {
			g.within[i] = g.area
		}
	}
}

// count is the number of cells in a part of the division.
func (d *division) count(s *bitboard.Set) (cells int) {
	for _, row := range s[d.first : d.last+1] {
		cells += bits.OnesCount64(row)
	}
	return cells
}

// measure counts the cells too, and their sides that face no other of them.
func (d *division) measure(s *bitboard.Set) (cells, edges int) {
	pairs := 0
	for y := d.first; y <= d.last; y++ {
		pairs += bits.OnesCount64(s[y]&(s[y]>>1)) + bits.OnesCount64(s[y]&s[y+1])
	}
	cells = d.count(s)
	return cells, 4*cells - 2*pairs
}
