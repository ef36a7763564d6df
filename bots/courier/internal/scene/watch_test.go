package scene

import (
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

func TestAWatchFollowsPicksAndDrops(t *testing.T) {
	var w Watch
	for _, c := range []struct {
		name          string
		turn, x, load int
		stop, taken   int // the latter from the cell at x = 0
	}{
		{"a pick", 1, 0, 3, 0, 3},
		{"the same view again", 1, 0, 3, 0, 3},
		{"one put back", 2, 0, 2, 0, 2},
		{"a step", 3, 1, 2, 0, 2},
		{"a delivery", 4, 1, 1, 1, 2},
		{"an undo", 0, 0, 0, 0, 0},
	} {
		w.See(&robots.View{
			Turn:    c.turn,
			Robots:  []robots.Sighting{{At: engine.Point{X: c.x}}},
			Parcels: slices.Repeat([]robots.Parcel{{Carrier: 0}}, c.load),
		})
		if stop, taken := w.Stops[0].X, w.Taken[engine.Point{}]; stop != c.stop || taken != c.taken {
			t.Errorf("after %s: stop %d and %d taken, want %d and %d", c.name, stop, taken, c.stop, c.taken)
		}
	}
}
