// Package scout finds good runs on race tracks that are too large to solve. It is
// a beam search: of the cars that have one speed after some seconds, only the
// few nearest the finish drive on. Since slow cars never compete with fast ones, some
// always get round the next bend.
//
// The package imports only engine and racetrack.
package scout

import (
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// An Effort is how widely a search looks.
type Effort struct {
	width int // the cars that it keeps of each speed
	block int // the side of a square in which it keeps only one car of a kind
}

// The efforts: for a run from every move of a race, and for a single run.
var (
	Quick    = Effort{width: 10, block: 3}
	Thorough = Effort{width: 150, block: 1}
)

// A Run is a way to the finish for a car that is alone.
type Run struct {
	Start racetrack.Motion
	Moves []engine.Move
	Time  engine.Score // in seconds
}

// A Scout searches one race, and remembers the runs that it has found.
type Scout struct {
	// Progress, if set, hears how far a thorough search has come, from 0 to 1.
	Progress func(done float64)

	track *racetrack.Track
	laps  int
	known map[racetrack.Motion]Run
}

// New returns the scout of a race.
func New(track *racetrack.Track, laps int) *Scout {
	return &Scout{track: track, laps: laps, known: map[racetrack.Motion]Run{}}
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
func (s *Scout) Line(m racetrack.Motion, effort Effort) (run Run, ok bool) {
	if run, ok = s.known[m]; ok || m.Count >= s.laps {
		return run, ok
	}
	return s.search(effort, m)
}

// search returns the best run that it finds, and remembers it from each car on the way.
func (s *Scout) search(effort Effort, from ...racetrack.Motion) (run Run, ok bool) {
	b := newBeam(s.track, s.laps, effort, from...)
	for i, m := range from {
		b.drive(i, m)
	}
	for whole := max(b.promise, 1); !b.finished() && b.second < racetrack.MaxRounds && b.advance(); {
		if s.Progress != nil && effort == Thorough {
			s.Progress(1 - float64(b.promise)/float64(whole))
		}
	}
	if !b.finished() {
		return Run{}, false
	}
	start, way := b.way()
	run = Run{Start: start, Time: engine.Score{Num: int64(b.second)*b.part.Den + b.part.Num, Den: b.part.Den}}
	for _, change := range way {
		run.Moves = append(run.Moves, racetrack.MoveOf(change))
	}
	rest := run
	for _, change := range way {
		if old, ok := s.known[rest.Start]; !ok || rest.Time.Float() < old.Time.Float() {
			s.known[rest.Start] = rest
		}
		o := s.track.Drive(rest.Start, change, s.laps)
		rest.Start, rest.Moves = o.After, rest.Moves[1:]
		rest.Time.Num -= int64(seconds(&o)) * rest.Time.Den
	}
	return run, true
}

// Next returns the move on offer that gets a car furthest, if it is alone after
// that move. It looks as many seconds ahead as it can by driving some number of
// cars, so its work has a bound on any track.
func Next(v racetrack.View, cars int) engine.Move {
	b := newBeam(v.Track, v.Laps, Quick, v.Cars[v.Seat].Motion)
	for change, o := range v.Outcomes() {
		b.follow(step{change: uint8(change)}, &o)
	}
	for !b.finished() && len(b.driven) < cars && b.advance() {
	}
	_, way := b.way()
	return racetrack.MoveOf(way[0])
}
