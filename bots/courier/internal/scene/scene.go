// Package scene answers the plain questions that every Robots bot asks of a
// view. It imports only engine.
package scene

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// A Land is the floor that a robot can walk to. No push takes it elsewhere, so
// one Land serves a whole game.
type Land struct {
	engine.Grid[bool]
	bases int
}

// Survey finds the land of the view's robot.
func Survey(v *robots.View) *Land {
	land := &Land{Grid: engine.NewGrid[bool](v.Cells.W, v.Cells.H)}
	land.Set(v.At(), true)
	for queue := []engine.Point{v.At()}; len(queue) > 0; queue = queue[1:] {
		if v.Cells.At(queue[0]) == robots.Base {
			land.bases++
		}
		for _, d := range engine.Dirs() {
			if p := queue[0].Add(d.Step()); v.Cells.At(p).Floor() && !land.At(p) {
				land.Set(p, true)
				queue = append(queue, p)
			}
		}
	}
	return land
}

// Unexplored counts the home bases that may hold packages unknown to the seat,
// and returns a test for them. A map can have too many to list.
func (l *Land) Unexplored(v *robots.View) (count int, is func(engine.Point) bool) {
	if v.Open {
		return 0, func(engine.Point) bool { return false }
	}
	explored := make(map[engine.Point]bool, len(v.Explored))
	count = l.bases
	for _, p := range v.Explored {
		if explored[p] = true; l.At(p) {
			count--
		}
	}
	return count, func(p engine.Point) bool {
		return v.Cells.At(p) == robots.Base && l.At(p) && !explored[p]
	}
}

// Rivals lists the seats of the other living robots on the land.
func (l *Land) Rivals(v *robots.View) (seats []int) {
	for seat, r := range v.Robots {
		if seat != v.Seat && r.Alive && l.At(r.At) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// TurnsLeft is the most commands that the robot can still give.
func TurnsLeft(v *robots.View) int { return min(v.Money, v.TurnCap-v.Turn) }

// Room is the weight that the robot can still take on.
func Room(v *robots.View) int {
	room := v.Capacity
	for _, p := range v.Load() {
		room -= p.Weight
	}
	return room
}

// Deliverable lists the ids of the carried packages that belong on this cell.
func Deliverable(v *robots.View) (ids []int) {
	for _, p := range v.Load() {
		if p.Dest == v.At() {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// RivalAt reports whether another robot stands on a cell.
func RivalAt(v *robots.View, p engine.Point) bool {
	return p != v.At() && slices.ContainsFunc(v.Robots, func(r robots.Sighting) bool { return r.Alive && r.At == p })
}

// Beyond returns the ground at the end of the row of rivals that starts one
// step from p, or at that step if there is none.
func Beyond(v *robots.View, p engine.Point, d engine.Dir) robots.Cell {
	for p = p.Add(d.Step()); RivalAt(v, p); {
		p = p.Add(d.Step())
	}
	return v.Cells.At(p)
}

// Exposed reports whether a rival, as they stand, could push a robot on p into
// water with one step.
func Exposed(v *robots.View, p engine.Point) bool {
	for _, d := range engine.Dirs() {
		if v.Cells.At(p.Add(d.Step())) == robots.Water && RivalAt(v, p.Sub(d.Step())) {
			return true
		}
	}
	return false
}

// Steps lists the directions in which the robot finds floor without a rival.
func Steps(v *robots.View) (dirs []engine.Dir) {
	for _, d := range engine.Dirs() {
		if p := v.At().Add(d.Step()); v.Cells.At(p).Floor() && !RivalAt(v, p) {
			dirs = append(dirs, d)
		}
	}
	return dirs
}

// Go is the command to step in a direction at bid 1.
func Go(d engine.Dir) robots.Command { return robots.Command{Bid: 1, Verb: robots.Move, Dir: d} }

// Pick is the command to pick packages at bid 1.
func Pick(ids ...int) robots.Command { return robots.Command{Bid: 1, Verb: robots.Pick, IDs: ids} }

// Drop is the command to drop packages at bid 1. With none, it waits.
func Drop(ids ...int) robots.Command { return robots.Command{Bid: 1, Verb: robots.Drop, IDs: ids} }
