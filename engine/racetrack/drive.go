package racetrack

import (
	"cmp"
	"slices"

	"quadrille/engine"
)

// A Motion is all of a car that decides where its moves lead.
type Motion struct {
	Pos, Vel engine.Point
	Count    int         // crossings of the line, less those made backwards
	Held     Checkpoints // those collected in this lap
}

// Gained returns the checkpoints that a car holds by its last move.
func (m Motion) Gained(before Motion) Checkpoints {
	if m.Count > before.Count {
		return m.Held
	}
	return m.Held &^ before.Held
}

// A Bar is the reason why a move is not on offer.
type Bar uint8

// The reasons.
const (
	NoBar   Bar = iota // the move is on offer
	Taken              // another car stands on the target
	TooFast            // the car stands on sand
)

// An Outcome is what a move would do. Of a move that is not on offer only
// Move, Target and Bar have meaning.
type Outcome struct {
	Move   engine.Move
	Target engine.Point // the end of the whole segment; may be off the board
	Bar    Bar

	// After is the car after the move. A crash leaves it where it stops, and
	// a finish on the target, whatever lies there.
	After Motion

	Crash  bool
	Sand   bool         // the car ends on sand
	Finish bool         // the car ends its race
	Part   engine.Score // of a finish: the part of the move that it takes
}

// Offered reports whether the move may be made.
func (o Outcome) Offered() bool { return o.Bar == NoBar }

// Drive returns what one of the [Changes] does to a car that is alone in a
// race of so many laps.
func (t *Track) Drive(m Motion, change engine.Point, laps int) Outcome {
	return t.drive(m, change, laps, nil)
}

// drive is Drive among other cars, which stand on the taken cells.
func (t *Track) drive(m Motion, change engine.Point, laps int, taken []engine.Point) Outcome {
	vel := m.Vel.Add(change)
	o := Outcome{Move: MoveOf(change), Target: m.Pos.Add(vel)}
	if vel != t.At(m.Pos).Slow(vel) {
		o.Bar = TooFast
		return o
	}

	// stop is the last free cell so far, with what the car had on reaching it.
	stop, count, held := Motion{Pos: m.Pos, Count: m.Count, Held: m.Held}, m.Count, m.Held
	for s := newSegment(m.Pos, vel); s.cell != o.Target; {
		from := s.cell
		part := s.advance()

		// Only at a corner are these three different cells.
		next := t.At(s.cell)
		left, right := next, next
		if from.X != s.cell.X && from.Y != s.cell.Y {
			left, right = t.At(engine.Point{X: from.X, Y: s.cell.Y}), t.At(engine.Point{X: s.cell.X, Y: from.Y})
		}
		if next == Wall || left == Wall || right == Wall {
			o.After, o.Crash, o.Sand = stop, true, t.At(stop.Pos) == Sand
			return o
		}
		crossed, home := t.crossing(from, s.cell), next == Goal || left == Goal || right == Goal
		if t.checkpoints != 0 {
			held, crossed, home = t.collect(held, from, s.cell, crossed, home)
		}
		if count += crossed; count >= laps || home {
			o.After, o.Finish, o.Part = Motion{Pos: o.Target, Vel: vel, Count: laps}, true, part
			return o
		}
		if !slices.Contains(taken, s.cell) {
			stop.Pos, stop.Count, stop.Held = s.cell, count, held
		}
	}

	if stop.Pos != o.Target {
		o.Bar = Taken
		return o
	}
	ground := t.At(o.Target)
	o.After, o.Sand = Motion{o.Target, ground.Slow(vel), count, held}, ground == Sand
	return o
}

// collect applies the rules of checkpoints to a step between neighbours. It returns
// what the car then holds, and what counts of its crossing and its touch of a goal.
func (t *Track) collect(held Checkpoints, from, to engine.Point, crossed int, home bool) (Checkpoints, int, bool) {
	held |= t.CheckpointAt(to) | t.CheckpointAt(engine.Point{X: from.X, Y: to.Y}) | t.CheckpointAt(engine.Point{X: to.X, Y: from.Y})
	switch {
	case held != t.checkpoints:
		return held, 0, false
	case crossed > 0:
		return t.CheckpointAt(to), 1, false
	}
	// A car that leaves a goal cell for its last checkpoint touches both at once.
	return held, 0, home || t.At(from) == Goal
}

// crossing is what a step between neighbours adds to a car's count.
func (t *Track) crossing(from, to engine.Point) int {
	switch forward := (to.X-from.X)*t.ahead.X + (to.Y-from.Y)*t.ahead.Y; {
	case forward > 0 && t.At(from) == Finish:
		return 1
	case forward < 0 && t.At(to) == Finish:
		return -1
	}
	return 0
}

// Slow cuts a velocity to the top speed on this ground. A car that lands here
// is slowed to it, and one that stands here may not set off any faster.
func (c Cell) Slow(v engine.Point) engine.Point {
	if c != Sand {
		return v
	}
	return engine.Point{X: min(max(v.X, -SandSpeed), SandSpeed), Y: min(max(v.Y, -SandSpeed), SandSpeed)}
}

// A segment walks the cells whose inside a move passes, from centre to centre.
type segment struct {
	cell   engine.Point
	sign   engine.Point
	length engine.Point // in cells, on each axis
	edge   engine.Point // from the start to the next edge, in half cells
}

func newSegment(from, vel engine.Point) segment {
	return segment{
		cell:   from,
		sign:   engine.Point{X: cmp.Compare(vel.X, 0), Y: cmp.Compare(vel.Y, 0)},
		length: engine.Point{X: abs(vel.X), Y: abs(vel.Y)},
		edge:   engine.Point{X: 1, Y: 1},
	}
}

// advance enters the next cell, diagonally if the segment meets a corner, and
// returns the part of the move that is driven by then.
func (s *segment) advance() (part engine.Score) {
	// The edges are met at edge.X/2·length.X and edge.Y/2·length.Y.
	order := s.edge.X*s.length.Y - s.edge.Y*s.length.X
	if order <= 0 {
		part = engine.Score{Num: int64(s.edge.X), Den: int64(2 * s.length.X)}
		s.cell.X += s.sign.X
		s.edge.X += 2
	}
	if order >= 0 {
		part = engine.Score{Num: int64(s.edge.Y), Den: int64(2 * s.length.Y)}
		s.cell.Y += s.sign.Y
		s.edge.Y += 2
	}
	return part
}

func abs(n int) int { return max(n, -n) }
