package depot

import (
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

func TestRegionsAreThoseOfAPlainFlood(t *testing.T) {
	r := engine.NewRand(1)
	for range 500 {
		cells := engine.NewGrid[robots.Cell](r.Between(1, 9), r.Between(1, 9))
		for i := range cells.Cells {
			cells.Cells[i] = []robots.Cell{robots.Open, robots.Open, robots.Base, robots.Wall, robots.Water}[r.IntN(5)]
		}
		want := engine.NewGrid[int32](cells.W, cells.H)
		var flood func(p engine.Point, n int32)
		flood = func(p engine.Point, n int32) {
			if cells.At(p).Floor() && want.At(p) == 0 {
				want.Set(p, n)
				for _, d := range engine.Dirs() {
					flood(p.Add(d.Step()), n)
				}
			}
		}
		for p := range cells.All() {
			flood(p, slices.Max(want.Cells)+1)
		}
		if got := regions(cells); !slices.Equal(got.Cells, want.Cells) {
			t.Fatalf("%v gives %v, want %v", cells, got, want)
		}
	}
}
