// Package scout finds good runs on race tracks that are too large to solve. It is
// a beam search: of the cars that have one velocity after some seconds, only the
// few nearest the finish drive on. Since slow cars never compete with fast ones, some
// always get round the next bend.
//
// The package imports engine, racetrack and driver.
package scout

import (
	"slices"

	"quadrille/bots/driver"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// The cars that a search keeps for each velocity.
const (
	Quick    = 2
	Thorough = 12
)

// A Scout searches one race, and remembers the runs that it has found.
type Scout struct {
	track *racetrack.Track
	laps  int
	known map[racetrack.Motion]driver.Run
}

// New returns the scout of a race.
func New(track *racetrack.Track, laps int) *Scout {
	return &Scout{track, laps, map[racetrack.Motion]driver.Run{}}
}

// Par returns the best run that it finds from any start cell.
func (s *Scout) Par() (run driver.Run, ok bool) {
	var starts []racetrack.Motion
	for _, p := range s.track.Starts() {
		starts = append(starts, racetrack.Motion{Pos: p})
	}
	return s.search(Thorough, starts...)
}

// Line returns a run from m. A car that keeps to a run is given the rest of it.
func (s *Scout) Line(m racetrack.Motion, width int) (run driver.Run, ok bool) {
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

func (s *Scout) search(width int, from ...racetrack.Motion) (run driver.Run, ok bool) {
	const crashSeconds = 1 + racetrack.CrashPenalty
	var beams [crashSeconds + 1]beam
	for _, m := range from {
		beams[0].offer(car{Motion: m}, len(from))
	}
	for second := range racetrack.MaxRounds {
		now := &beams[second%len(beams)]
		var winner *car
		var last racetrack.Outcome
		for _, c := range slices.Concat(now.groups...) {
			for _, change := range racetrack.Changes() {
				o, then := s.track.Drive(c.Motion, change, s.laps), second+1
				if o.Crash {
					then = second + crashSeconds
				}
				if o.Finish && (winner == nil || o.Part.Float() < last.Part.Float()) {
					winner, last = c, o
				} else if o.Offered() && !o.Finish {
					beams[then%len(beams)].offer(car{o.After, then, s.track.Remaining(o.After, s.laps), o.Move, c}, width)
				}
			}
		}
		if winner != nil {
			return s.remember(winner, last), true
		}
		*now = beam{}
	}
	return driver.Run{}, false
}

// remember follows a finishing move back to the start, and keeps the run from each car on the way.
func (s *Scout) remember(winner *car, last racetrack.Outcome) (run driver.Run) {
	moves := []engine.Move{last.Move}
	for c := winner; c != nil; c = c.parent {
		time := engine.Score{Num: int64(winner.second-c.second)*last.Part.Den + last.Part.Num, Den: last.Part.Den}
		run = driver.Run{Start: c.Motion, Moves: moves, Time: time}
		if old, ok := s.known[c.Motion]; !ok || time.Float() < old.Time.Float() {
			s.known[c.Motion] = run
		}
		moves = slices.Concat([]engine.Move{c.move}, moves)
	}
	return run
}
