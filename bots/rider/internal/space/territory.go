package space

import (
	"math/bits"

	"quadrille/bots/rider/internal/bitboard"
)

// A division gives each free cell to the side that can reach it first.
type division struct {
	mine, theirs territory

	// border counts the cells at which the sides meet. It is 0 when they are
	// walled off from each other.
	border int

	// nearLead is how many more cells I have than they within nearSteps.
	nearLead int

	// Only the rows from first to last are in use, which on a small board is few.
	first, last int

	flood [rowMask + 1]struct{ mine, theirs, open uint64 }
}

// A territory is one side's part of a division.
type territory struct {
	cells bitboard.Set // without those that both sides reach at once
	front bitboard.Set // the other side's cells, and those next to them
}

const nearSteps = 13

// rowMask spares the innermost loops their bounds checks, which are dear in
// WebAssembly. Arrays of rows are one longer than it, and indexes are masked.
const rowMask = 127

// divide floods free from my head and from their cells, one step at a time.
func (d *division) divide(free *bitboard.Set, head bitboard.Cell, theirs *bitboard.Set) {
	rows := &d.flood
	top, bottom := theirs.Span()
	top, bottom = min(top, head.Row()), max(bottom, head.Row())
	first, last := free.Span()
	first, last = min(first, top), max(last, bottom)
	if first != d.first || last != d.last {
		*d = division{first: first, last: last}
	}
	d.border = 0
	for y := first; y <= last; y++ {
		rows[y].mine, rows[y].theirs, rows[y].open = 0, theirs[y], free[y]&^theirs[y]
	}
	rows[head.Row()].mine = head.Bit()

	// Only rows next to those that changed in one step can change in the next.
	for step := 1; top <= bottom; step++ {
		from, to := max(top-1, first), min(bottom+1, last)
		var changed uint64 // a bit for each row, the last one lowest
		mineAbove, theirsAbove := rows[from-1].mine, rows[from-1].theirs
		for y := from; y <= to; y++ {
			row, below := &rows[y&rowMask], &rows[(y+1)&rowMask]
			m := (row.mine<<1 | row.mine>>1 | mineAbove | below.mine) & row.open
			t := (row.theirs<<1 | row.theirs>>1 | theirsAbove | below.theirs) & row.open
			mineAbove, theirsAbove = row.mine, row.theirs
			row.mine, row.theirs, row.open = mineAbove|m, theirsAbove|t, row.open^(m|t)
			changed = changed<<1 | (m|t|-(m|t))>>63
		}
		top, bottom = to+1-bits.Len64(changed), to-bits.TrailingZeros64(changed)

		if step == nearSteps || step < nearSteps && changed == 0 {
			d.nearLead = 0
			for _, row := range rows[first : last+1] {
				d.nearLead += bits.OnesCount64(row.mine) - bits.OnesCount64(row.theirs)
			}
		}
	}

	for y := first; y <= last; y++ {
		m, t := rows[y].mine&free[y], rows[y].theirs&free[y]
		d.mine.cells[y], d.theirs.cells[y] = m&^t, t&^m
		d.mine.front[y] = t | t<<1 | t>>1 | rows[y-1].theirs&free[y-1] | rows[y+1].theirs&free[y+1]
		d.theirs.front[y] = m | m<<1 | m>>1 | rows[y-1].mine&free[y-1] | rows[y+1].mine&free[y+1]
		d.border += bits.OnesCount64(d.mine.front[y]&m) + bits.OnesCount64(d.theirs.front[y]&t)
	}
}

// measure counts a set's cells, and their sides that face no other of them.
func measure(s *bitboard.Set) (cells, edges int) {
	pairs := 0
	first, last := s.Span()
	for y := first; y <= last; y++ {
		cells += bits.OnesCount64(s[y])
		pairs += bits.OnesCount64(s[y]&(s[y]>>1)) + bits.OnesCount64(s[y]&s[y+1])
	}
	return cells, 4*cells - 2*pairs
}
