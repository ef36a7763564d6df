package racetrack

import (
	"slices"

	"quadrille/engine"
)

// moves spells the nine changes of velocity, in the order of Changes.
var moves = [9]engine.Move{"NW", "N", "NE", "W", "0", "E", "SW", "S", "SE"}

// Changes lists the nine changes of velocity in reading order, from (-1,-1)
// to (1,1).
func Changes() [9]engine.Point {
	return [9]engine.Point{
		{X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1},
		{X: -1}, {}, {X: 1},
		{X: -1, Y: 1}, {Y: 1}, {X: 1, Y: 1},
	}
}

// MoveOf spells one of the [Changes] as a compass point, such as "N" or "SE",
// or "0" for no change.
func MoveOf(change engine.Point) engine.Move { return moves[3*(change.Y+1)+change.X+1] }

// ChangeOf is the inverse of [MoveOf].
func ChangeOf(move engine.Move) (change engine.Point, ok bool) {
	i := slices.Index(moves[:], move)
	if i < 0 {
		return engine.Point{}, false
	}
	return Changes()[i], true
}
