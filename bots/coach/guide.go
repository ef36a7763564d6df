package coach

import (
	"context"
	"errors"
	"math"

	"quadrille/bots/driver"
	"quadrille/bots/internal/scout"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// A guide knows the way to the finish of one race: exactly, or else by a scout.
type guide struct {
	solver *driver.Solver // nil if there is a scout
	scout  *scout.Scout
}

// newGuide solves a race. One with checkpoints that is too large for that gets a scout.
func newGuide(race racetrack.View, limits driver.Limits) (guide, error) {
	solver, err := driver.NewSolver(context.Background(), race.Track, race.Laps, limits)
	if errors.Is(err, driver.ErrTooLarge) && race.Track.Checkpoints() != 0 {
		return guide{scout: scout.New(race.Track, race.Laps)}, nil
	}
	return guide{solver: solver}, err
}

// par returns the best run over all start cells.
func (g guide) par(track *racetrack.Track) (best driver.Run, ok bool) {
	if g.scout != nil {
		run, ok := g.scout.Par()
		return driver.Run(run), ok
	}
	for _, p := range track.Starts() {
		if run, found := g.solver.Line(racetrack.Motion{Pos: p}); found && (!ok || run.Time.Float() < best.Time.Float()) {
			best, ok = run, true
		}
	}
	return best, ok
}

// line returns the best run from m. A scout searches as widely as it is told.
func (g guide) line(m racetrack.Motion, effort scout.Effort) (driver.Run, bool) {
	if g.scout != nil {
		run, ok := g.scout.Line(m, effort)
		return driver.Run(run), ok
	}
	return g.solver.Line(m)
}

// best returns the best of the moves on offer.
func (g guide) best(race racetrack.View) (move engine.Move, ok bool) {
	if g.scout == nil {
		return g.solver.Best(race)
	}
	alone, _ := g.scout.Line(race.Cars[race.Seat].Motion, scout.Thorough)
	outcomes := race.Outcomes()
	for _, o := range outcomes {
		if o.Offered() && len(alone.Moves) > 0 && o.Move == alone.Moves[0] {
			return o.Move, true
		}
	}
	least := math.Inf(1)
	for _, o := range outcomes {
		if !o.Offered() {
			continue
		}
		run, found := g.scout.Line(o.After, scout.Quick)
		time := run.Time.Float()
		if o.Crash {
			time += racetrack.CrashPenalty
		}
		if found && time < least {
			move, least = o.Move, time
		}
	}
	return move, move != ""
}
