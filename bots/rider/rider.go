// Package rider holds the bots of LightCycles. Champion's evaluation, search and
// filling are the packages space, duel and fill below it.
//
// It imports engine, bots and the standard library.
package rider

import (
	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

// New returns the bot of one of [bots.Levels], and Classic for any other level.
// Its views are *[cycles.View].
func New(level string, seed uint64) bots.Bot {
	switch level {
	case bots.Rookie:
		return rookie{seed}
	case bots.Champion:
		return new(champion)
	}
	return classic{}
}

// A scene is a view in the terms that the bots think in.
type scene struct {
	free    bitboard.Set
	head    bitboard.Cell
	heading engine.Dir
	rivals  []bitboard.Cell // the heads of the other living riders

	// moves lead to free cells, in the order straight, left, right.
	moves []engine.Dir
}

func sceneOf(view engine.View) *scene {
	v := view.(*cycles.View)
	s := new(scene)
	w, h := v.Board().Size()
	for y := range h {
		for x := range w {
			if p := (engine.Point{X: x, Y: y}); v.At(p) == cycles.Empty {
				s.free.Add(bitboard.At(p))
			}
		}
	}
	for seat, r := range v.Riders() {
		if seat == v.Seat() {
			s.head, s.heading = bitboard.At(r.Head()), r.Heading
		} else if r.Alive() {
			s.rivals = append(s.rivals, bitboard.At(r.Head()))
		}
	}
	for _, d := range [...]engine.Dir{s.heading, s.heading.Left(), s.heading.Right()} {
		if s.free.Has(s.head.Next(d)) {
			s.moves = append(s.moves, d)
		}
	}
	return s
}
