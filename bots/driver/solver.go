package driver

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"quadrille/bots/driver/internal/solve"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// ErrTooLarge is wrapped in the error for a track that cannot be solved within
// [Limits.Memory].
var ErrTooLarge = solve.ErrTooLarge

// defaultMemory leaves a browser's worker room for everything else.
const defaultMemory = 64 << 20

// Limits bound the work of solving a track. The zero value suits a browser.
type Limits struct {
	Memory   int                // in bytes; 0 means 64 MB
	Progress func(done float64) // if set, called now and then with 0 to 1
}

func (l Limits) job() solve.Job {
	return solve.Job{Memory: cmp.Or(l.Memory, defaultMemory), Progress: l.Progress}
}

// A Run is a fastest way to the finish for a car that is alone.
type Run struct {
	Start racetrack.Motion
	Moves []engine.Move
	Time  engine.Score // exact, in seconds, with the penalties of its crashes
}

// Par returns the best run of a race over all of a track's start cells. Without
// checkpoints it is much quicker than [NewSolver].
func Par(ctx context.Context, track *racetrack.Track, laps int, limits Limits) (Run, error) {
	if err := checkLaps(track, laps); err != nil {
		return Run{}, err
	}
	run, err := solve.Fastest(ctx, track, laps, limits.job())
	return Run(run), err
}

func checkLaps(track *racetrack.Track, laps int) error {
	if laps > 1 && track.MaxLaps() == 1 {
		return fmt.Errorf("this track offers one lap, not %d", laps)
	}
	if laps < 1 || laps > racetrack.MaxLaps {
		return fmt.Errorf("laps must be from 1 to %d, not %d", racetrack.MaxLaps, laps)
	}
	return nil
}

// A Solver knows the best run from every position of one race. It is safe for
// concurrent use.
type Solver struct{ table *solve.Table }

// NewSolver solves a race. It stops early with the context's error.
func NewSolver(ctx context.Context, track *racetrack.Track, laps int, limits Limits) (*Solver, error) {
	if err := checkLaps(track, laps); err != nil {
		return nil, err
	}
	table, err := solve.NewTable(ctx, track, laps, limits.job())
	if err != nil {
		return nil, err
	}
	return &Solver{table}, nil
}

// Line returns the best run from m, timed from the start of its next move. ok
// is false for a car that has finished, or is a whole lap the wrong way.
func (s *Solver) Line(m racetrack.Motion) (run Run, ok bool) {
	if !s.table.Covers(m.Count) {
		return Run{}, false
	}
	line, ok := s.table.Line(m)
	return Run(line), ok
}

// Best returns the move on offer after which the view's car would be fastest
// if it then had the track to itself. ok is as for Line.
func (s *Solver) Best(v racetrack.View) (move engine.Move, ok bool) {
	o, time := quickest(s.table, v)
	return o.Move, time != solve.Never && s.table.Covers(v.Cars[v.Seat].Count)
}

// quickest is the best move on offer by the table, with its time.
func quickest(table *solve.Table, v racetrack.View) (best racetrack.Outcome, least solve.Ticks) {
	least = solve.Never
	for _, o := range v.Outcomes() {
		if time := table.Via(o); time < least || time == least && best.Crash && o.Offered() {
			best, least = o, time
		}
	}
	return best, least
}

// Doomed reports whether a car at m, alone in a race of so many laps, can no
// longer avoid a crash. It is quick and needs no Solver.
func Doomed(track *racetrack.Track, laps int, m racetrack.Motion) bool {
	return solve.Doomed(track, laps, m, math.MaxInt)
}

// PlainlyDoomed is [Doomed] for a caller that cannot wait. It may miss the fate of
// a very fast car on open ground, which can take seconds to prove.
func PlainlyDoomed(track *racetrack.Track, laps int, m racetrack.Motion) bool {
	const mostStates = 300
	return solve.Doomed(track, laps, m, mostStates)
}
