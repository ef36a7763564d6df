// Package scout finds good runs on race tracks that are too large to solve. It is
// a beam search: of the cars that have one velocity after some seconds, only the
// few nearest the finish drive on. Since slow cars never compete with fast ones, some
// always get round the next bend.
//
// The package imports only engine and racetrack.
package scout

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// The cars that a search keeps for each velocity.
const (
	Quick    = 2
	Thorough = 12
)

// A Run is a way to the finish for a car that is alone.
type Run struct {
	Start racetrack.Motion
	Moves []engine.Move
	Time  engine.Score // in seconds
}

// A Scout searches one race, and remembers the runs that it has found.
type Scout struct {
	track *racetrack.Track
	laps  int
	known map[racetrack.Motion]Run
}

// New returns the scout of a race.
func New(track *racetrack.Track, laps int) *Scout {
	return &Scout{track, laps, map[racetrack.Motion]Run{}}
}

// Par returns the best run that it finds from any start cell.
func (s *Scout) Par() (run Run, ok bool) {
	var starts []racetrack.Motion
	for _, p := range s.track.Starts() {
		starts = append(starts, racetrack.Motion{Pos: p})
	}
	return s.search(Thorough, starts...)
}

// Line returns a run from m. A car that keeps to a run is given the rest of it.
func (s *Scout) Line(m racetrack.Motion, width int) (run Run, ok bool) {
	if run, ok = s.known[m]; ok || m.Count >= s.laps {
		return run, ok
	}
	return s.search(width, m)
}

// A car is a state that the search has reached, and how.
type car struct {
	racetrack.Motion
	second, remaining int
	move              engine.Move
	parent            *car
}

// A beam is the best cars of one second, by velocity and nearest the finish first.
type beam struct {
	groups [][]*car
	index  map[engine.Point]int // in groups
}

func (b *beam) offer(c car, width int) {
	i, ok := b.index[c.Vel]
	if !ok {
		if b.index == nil {
			b.index = map[engine.Point]int{}
		}
		i, b.index[c.Vel], b.groups = len(b.groups), len(b.groups), append(b.groups, nil)
	}
	group, place := b.groups[i], 0
	for ; place < len(group) && group[place].remaining <= c.remaining; place++ {
		if group[place].Motion == c.Motion {
			return
		}
	}
	if place < width {
		b.groups[i] = slices.Insert(group[:min(len(group), width-1)], place, new(c))
	}
}

// Next returns the move on offer that gets a car furthest in some seconds, alone
// after that move. They must be more than a crash takes.
func Next(v racetrack.View, seconds int) engine.Move {
	r := race{track: v.Track, laps: v.Laps, width: 1}
	root := &car{Motion: v.Cars[v.Seat].Motion}
	for _, o := range v.Outcomes() {
		r.follow(root, o)
	}
	best := r.winner
	for second := 1; second <= seconds && r.winner == nil; second++ {
		if cars := r.drive(second); r.winner != nil {
			best = r.winner
		} else if len(cars) > 0 {
			best = slices.MinFunc(cars, func(a, b *car) int { return a.remaining - b.remaining })
		}
	}
	for best.parent != root {
		best = best.parent
	}
	return best.move
}

const crashSeconds = 1 + racetrack.CrashPenalty

// A race is one search under way.
type race struct {
	track       *racetrack.Track
	laps, width int
	beams       [crashSeconds + 1]beam // of the coming seconds, in a ring

	winner *car         // the best that has finished
	part   engine.Score // of its last move
}

// drive tries every move of the cars that are due at a second, and returns those cars.
func (r *race) drive(second int) []*car {
	now := &r.beams[second%len(r.beams)]
	cars := slices.Concat(now.groups...)
	*now = beam{}
	for _, c := range cars {
		for _, change := range racetrack.Changes() {
			r.follow(c, r.track.Drive(c.Motion, change, r.laps))
		}
	}
	return cars
}

// follow enters the car that a move leads to.
func (r *race) follow(c *car, o racetrack.Outcome) {
	next := car{Motion: o.After, second: c.second + 1, move: o.Move, parent: c}
	if o.Crash {
		next.second = c.second + crashSeconds
	}
	switch {
	case !o.Offered():
	case !o.Finish:
		next.remaining = r.track.Remaining(o.After, r.laps)
		r.beams[next.second%len(r.beams)].offer(next, r.width)
	case r.winner == nil || o.Part.Num*r.part.Den < r.part.Num*o.Part.Den:
		r.winner, r.part = new(next), o.Part
	}
}

// search returns the best run that it finds, and remembers it from each car on the way.
func (s *Scout) search(width int, from ...racetrack.Motion) (run Run, ok bool) {
	r := race{track: s.track, laps: s.laps, width: width}
	for _, m := range from {
		r.beams[0].offer(car{Motion: m}, len(from))
	}
	for second := 0; r.winner == nil; second++ {
		if second == racetrack.MaxRounds {
			return Run{}, false
		}
		r.drive(second)
	}
	for c := r.winner; c.parent != nil; c = c.parent {
		whole := int64(r.winner.parent.second - c.parent.second)
		run = Run{c.parent.Motion, slices.Concat([]engine.Move{c.move}, run.Moves), engine.Score{Num: whole*r.part.Den + r.part.Num, Den: r.part.Den}}
		if old, ok := s.known[run.Start]; !ok || run.Time.Float() < old.Time.Float() {
			s.known[run.Start] = run
		}
	}
	return run, true
}
