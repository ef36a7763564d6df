package racetrack

import (
	"cmp"

	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// way walks some steps along the shortest way to the finish. It returns the cells
// from the first on, and the car on the last.
func way(track *rules.Track, laps int, m rules.Motion, steps int) (cells []engine.Point, end rules.Motion) {
	cells = []engine.Point{m.Pos}
	for ; steps > 0 && m.Count < laps; steps-- {
		here := rules.Motion{Pos: m.Pos, Count: m.Count, Held: m.Held}
		for _, change := range rules.Changes() {
			o := track.Drive(here, change, laps)
			if o.Finish || !o.Crash && track.Remaining(o.After, laps) < track.Remaining(m, laps) {
				if m = o.After; o.Finish {
					break
				}
			}
		}
		cells = append(cells, m.Pos)
	}
	return cells, m
}

// brake returns the cells that a car stops on if it brakes as hard as it can after
// a move, and whether that ends in a wall. There are none if it finishes.
func brake(race rules.View, o rules.Outcome) (cells []engine.Point, crash bool) {
	for o.Offered() && !o.Finish {
		m := o.After
		if cells = append(cells, m.Pos); m.Vel == (engine.Point{}) {
			return cells, o.Crash
		}
		o = race.Track.Drive(m, engine.Point{X: -cmp.Compare(m.Vel.X, 0), Y: -cmp.Compare(m.Vel.Y, 0)}, race.Laps)
	}
	return nil, false
}

// chase keeps a car and its targets in view. The faster it goes, the further the
// camera draws back, to show the road that it needs to brake in and where the
// track leads.
func chase(race rules.View, seat int) camera.Aim {
	const (
		closest = 33  // pixels to a cell, at rest
		halved  = 12  // the speed at which a cell is half that
		margin  = 2.2 // cells around the car and the middle target
		least   = 5   // cells of the way ahead
	)
	car := race.Cars[seat]
	near := []draw.Vec{draw.Centre(car.Pos), draw.Centre(car.Pos.Add(car.Vel))}
	stop, _ := brake(race, race.Track.Drive(car.Motion, engine.Point{}, race.Laps))
	onward, _ := way(race.Track, race.Laps, car.Motion, least+int(2.5*speed(car.Vel)))
	far := near
	for _, cell := range append(stop, onward...) {
		far = append(far, draw.Centre(cell))
	}
	return camera.Aim{Focus: camera.Around(margin, near...), Ahead: camera.Around(margin, far...), Cell: closest / (1 + speed(car.Vel)/halved)}
}
