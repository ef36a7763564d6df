package driver_test

import (
	"math"
	"slices"
	"testing"

	"quadrille/bots/driver"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

func builtinIDs() (ids []string) {
	for _, listing := range shelf().List() {
		if !listing.Generated {
			ids = append(ids, listing.ID)
		}
	}
	return ids
}

func TestBuiltinTracksAreFair(t *testing.T) {
	for _, id := range builtinIDs() {
		track := open(id)
		for _, laps := range slices.Compact([]int{1, min(3, track.MaxLaps())}) {
			solver := must(driver.NewSolver(t.Context(), track, laps, driver.Limits{}))
			var times []float64
			for _, m := range atRest(track.Positions()) {
				run, ok := solver.Line(m)
				if !ok {
					t.Fatalf("%s, %d laps: there is no run from %v", id, laps, m.Pos)
				}
				times = append(times, run.Time.Float())
			}
			t.Logf("%s, %d laps: %.2f", id, laps, times)
			if slices.Max(times)-slices.Min(times) > 1+1e-9 {
				t.Errorf("%s, %d laps: best times %.2f differ by more than a second", id, laps, times)
			}
		}
	}
}

// A choice is real if closing either way costs little.
func TestChoicesAreReal(t *testing.T) {
	ways := map[string][2]engine.Point{
		"dunes": {{X: 36, Y: 19}, {X: 56, Y: 19}},
		"fork":  {{X: 30, Y: 21}, {X: 30, Y: 5}},
	}
	across := map[string]engine.Point{"dunes": {X: 1}, "fork": {Y: 1}}
	for id, cells := range ways {
		var pars [2]float64
		for i, cell := range cells {
			layout := open(id).Layout()
			if layout.Cells.At(cell) == racetrack.Wall {
				t.Fatalf("%s has no way through %v", id, cell)
			}
			for layout.Cells.At(cell.Sub(across[id])) != racetrack.Wall {
				cell = cell.Sub(across[id])
			}
			for ; layout.Cells.At(cell) != racetrack.Wall; cell = cell.Add(across[id]) {
				layout.Cells.Set(cell, racetrack.Wall)
			}
			pars[i] = must(driver.Par(t.Context(), must(racetrack.NewTrack(layout)), 1, driver.Limits{})).Time.Float()
		}
		t.Logf("%s: %.2f the long way, %.2f the short way", id, pars[0], pars[1])
		if math.Abs(pars[0]-pars[1]) > 1.5 {
			t.Errorf("%s: the two ways take %.2f", id, pars)
		}
	}
}

func BenchmarkNewSolver(b *testing.B) {
	for _, id := range builtinIDs() {
		b.Run(id, func(b *testing.B) {
			b.ReportAllocs()
			track := open(id)
			for b.Loop() {
				must(driver.NewSolver(b.Context(), track, min(3, track.MaxLaps()), driver.Limits{}))
			}
		})
	}
}
