package main

import (
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
)

const minSide, maxSide = 8, 28

// A position is a duel between two ticks.
type position struct {
	Free  bitboard.Set
	Heads [2]bitboard.Cell
}

// opening is a small symmetric board, bare or with rocks or walls, on which two
// riders start well apart and can reach the same cells.
func opening(r *engine.Rand) position {
	for {
		b := board{w: min(r.Between(minSide, maxSide), r.Between(minSide, maxSide)), mirrored: r.IntN(4) == 0}
		if b.h = max(minSide, b.w-r.IntN(b.w/3)); r.IntN(2) == 0 {
			b.w, b.h = b.w|1, b.h|1 // with a middle cell to fight over
		}
		first, second := b.anywhere(r), b.anywhere(r)
		if r.IntN(4) > 0 {
			second = b.twin(first)
		}
		p := position{b.ground(r), [2]bitboard.Cell{bitboard.At(first), bitboard.At(second)}}
		p.Free.Remove(p.Heads[0])
		p.Free.Remove(p.Heads[1])
		shared := p.Free.Region(p.Heads[0])
		if first.Steps(second) > b.w/2 && shared == p.Free.Region(p.Heads[1]) && shared.Len() > b.w*b.h/2 {
			return position{shared, p.Heads}
		}
	}
}

// A board is the same when mirrored, or else when turned half round.
type board struct {
	w, h     int
	mirrored bool
}

func (b board) anywhere(r *engine.Rand) engine.Point {
	return engine.Point{X: r.IntN(b.w), Y: r.IntN(b.h)}
}

func (b board) twin(p engine.Point) engine.Point {
	if b.mirrored {
		return engine.Point{X: b.w - 1 - p.X, Y: p.Y}
	}
	return engine.Point{X: b.w - 1 - p.X, Y: b.h - 1 - p.Y}
}

// ground is the cells that are left when up to a fifth have become walls.
func (b board) ground(r *engine.Rand) (free bitboard.Set) {
	for p := range engine.NewGrid[bool](b.w, b.h).All() {
		free.Add(bitboard.At(p))
	}
	longest := []int{1, 4, b.w}[r.IntN(3)]
	for rocks := b.w * b.h * r.Between(-3, 10) / 100; rocks > 0; {
		p, east := b.anywhere(r), r.IntN(2)
		for n := r.Between(1, longest); n > 0 && p.X < b.w && p.Y < b.h; n-- {
			free.Remove(bitboard.At(p))
			free.Remove(bitboard.At(b.twin(p)))
			p.X, p.Y, rocks = p.X+east, p.Y+1-east, rocks-1
		}
	}
	return free
}
