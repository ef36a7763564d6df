package cycles

import "quadrille/engine"

// Nobody stands where a seat's number would, if no seat is meant.
const Nobody = -1

// A Rider is one seat's cycle.
type Rider struct {
	// Trail is every cell that the rider has been on, from its spawn to its
	// head. It is for reading only.
	Trail []engine.Point

	// Heading is the direction of the last move, a fatal one included.
	Heading engine.Dir

	// Fate is the zero value while the rider is alive.
	Fate Fate
}

// Head is the cell that the rider is on, or stopped on.
func (r Rider) Head() engine.Point { return r.Trail[len(r.Trail)-1] }

// Alive reports whether the rider has neither crashed nor resigned.
func (r Rider) Alive() bool { return r.Fate.Cause == 0 }

// A Fate says how a rider went out.
type Fate struct {
	Cause Cause
	Tick  int          // from 1
	At    engine.Point // the cell that it tried to enter; its head if it resigned

	// Other is the seat whose trail it hit or that it met head-on (the lowest,
	// if it met several), and otherwise [Nobody].
	Other int
}

// A Cause is a reason for going out.
type Cause uint8

// The causes.
const (
	HitWall Cause = iota + 1
	HitRock
	HitOwnTrail
	HitTrail
	HeadOn // entered a cell together with another rider, or swapped cells with one
	Resigned
)

// Describe puts the fate into words that follow the rider's name: "hit a rock".
// name gives the name of the other seat, if there is one.
func (f Fate) Describe(name func(seat int) string) string {
	switch f.Cause {
	case HitWall:
		return "hit the wall"
	case HitRock:
		return "hit a rock"
	case HitOwnTrail:
		return "hit own trail"
	case HitTrail:
		return "hit " + name(f.Other) + "'s trail"
	case HeadOn:
		return "met " + name(f.Other) + " head-on"
	case Resigned:
		return "resigned"
	}
	return "riding"
}
