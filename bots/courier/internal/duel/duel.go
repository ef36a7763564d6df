// Package duel plays out a close encounter of two robots as a small game of
// steps and bids, a few turns deep. Values are in points of weight, from the
// first robot's side.
//
// It imports only engine and package scene.
package duel

import (
	"slices"

	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// An Action is a step in an [engine.Dir], or Work.
type Action uint8

// Work is to pick or drop if the robot is at its next task, and else to wait.
const Work Action = 4

// NumActions counts the actions.
const NumActions = 5

// A Task is somewhere that a robot is going.
type Task struct {
	At    engine.Point
	Field scene.Field
	Worth float64 // of doing it, beyond the turn's progress
}

// A Side is one robot and what it has at stake.
type Side struct {
	At    engine.Point
	Tasks []Task
	Pace  float64 // the worth of a turn's progress
	Life  float64 // what drowning costs

	// Leaving is for a robot on an unknown errand: the field of the cell where
	// that began. Every step away from there is progress.
	Leaving *scene.Field

	// Spill is what it costs to be pushed off a package, for each of the
	// Parcels that the robot carries. On its Homes, that is a delivery.
	Spill   float64
	Parcels int
	Homes   []engine.Point
}

// A Duel is an encounter. Sides[0] chooses, and Sides[1] is guessed at.
type Duel struct {
	Cells engine.Grid[robots.Cell]
	Sides [2]Side

	Money int     // the most that the robot can bid
	Coin  float64 // the worth of a unit of money

	// Caution is how far, from 0 to 1, the rival is taken to see the robot's
	// step coming and to answer it as well as it can.
	Caution float64

	solved map[position]float64
}

type position struct {
	robots [2]robot
	depth  int8 // the turns still to look ahead
}

type robot struct {
	x, y    int16
	task    int8
	spilled int8
	drowned bool
}

func (r robot) at() engine.Point { return engine.Point{X: int(r.x), Y: int(r.y)} }

func (r *robot) moveTo(p engine.Point) { r.x, r.y = int16(p.X), int16(p.Y) }

// Values holds a value for each action at each of the [Bids].
type Values [NumActions][len(Bids)]float64

// Solve returns what the rival's presence adds to the value of each command,
// looking some turns ahead. The price of the bid is not included.
func (d *Duel) Solve(depth int) Values {
	d.solved = map[position]float64{}
	root := position{depth: int8(depth)}
	for i := range root.robots {
		root.robots[i].moveTo(d.Sides[i].At)
	}
	values := d.values(root)
	for a := range Action(NumActions) {
		alone := d.Progress(a) + float64(depth-1)*d.Sides[0].Pace
		for b := range Bids {
			values[a][b] -= alone
		}
	}
	return values
}

// Progress is the value of an action with no rival about.
func (d *Duel) Progress(a Action) float64 {
	var r robot
	r.moveTo(d.Sides[0].At)
	if !d.possible(r, a) {
		return 0
	}
	return d.standing(0, d.after(0, r, a)) - d.standing(0, r)
}

// after returns a robot after a possible action that meets nobody.
func (d *Duel) after(side int, r robot, a Action) robot {
	if a != Work {
		r.moveTo(r.at().Add(engine.Dir(a).Step()))
	} else if tasks := d.Sides[side].Tasks[r.task:]; len(tasks) > 0 && tasks[0].At == r.at() {
		r.task++
	}
	return r
}

// standing rises by the side's Pace with each turn of progress on its tasks.
func (d *Duel) standing(side int, r robot) float64 {
	s := &d.Sides[side]
	at, turns, owed := r.at(), 0, 0.0
	if r.drowned {
		at, owed = s.At, s.Life
	}
	if s.Leaving != nil {
		turns = -s.Leaving.Steps(at)
	}
	for _, task := range s.Tasks[r.task:] {
		turns, owed, at = turns+task.Field.Steps(at)+1, owed+task.Worth, task.At
	}
	return -float64(turns)*s.Pace - owed - float64(r.spilled)*s.Spill
}

// possible reports whether an action is neither into a wall nor into water.
func (d *Duel) possible(r robot, a Action) bool {
	return a == Work || d.Cells.At(r.at().Add(engine.Dir(a).Step())).Floor()
}

// play returns the position after a turn in which one side goes first.
func (d *Duel) play(p position, actions [2]Action, first int) position {
	p.depth--
	for _, side := range [2]int{first, 1 - first} {
		r, other := &p.robots[side], &p.robots[1-side]
		next := d.after(side, *r, actions[side])
		if next.at() != other.at() {
			*r = next
			continue
		}
		beyond := other.at().Add(other.at().Sub(r.at()))
		d.spill(1-side, other) // even against a wall
		if ground := d.Cells.At(beyond); ground != robots.Wall {
			*r = next
			other.moveTo(beyond)
			other.drowned = ground == robots.Water
		}
		break // the pushed robot has had its command, or loses it
	}
	return p
}

func (d *Duel) spill(side int, r *robot) {
	s := &d.Sides[side]
	if int(r.spilled) < s.Parcels && !slices.Contains(s.Homes, r.at()) {
		r.spilled++
	}
}
