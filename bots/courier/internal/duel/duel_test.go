package duel

import (
	"testing"

	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// corridor has the robot and its rival on two of so many cells in a row.
func corridor(length, me, rival int) (*Duel, position) {
	d := &Duel{Cells: engine.NewGrid[robots.Cell](length, 1)}
	for i := range d.Cells.Cells {
		d.Cells.Cells[i] = robots.Open
	}
	return d, position{robots: [2]robot{{x: int16(me)}, {x: int16(rival)}}}
}

func TestAPushSpillsAPackageEvenAgainstAWall(t *testing.T) {
	for length, want := range map[int]robot{2: {x: 1, spilled: 1}, 3: {x: 2, spilled: 1}} {
		d, p := corridor(length, 0, 1)
		d.Sides[1].Parcels = 2
		if got := d.play(p, [2]Action{Action(engine.East), Work}, 0).robots[1]; got != want {
			t.Errorf("on %d cells the rival ends as %+v, want %+v", length, got, want)
		}
	}
}

func TestARivalOnAnUnknownErrandIsExpectedToGoOn(t *testing.T) {
	d, p := corridor(7, 0, 4)
	from := scene.NewAtlas(d.Cells).To(engine.Point{X: 6})
	d.Sides[1] = Side{Pace: 1, Leaving: &from}
	if likely := d.guess(p); likely[engine.West] != purpose*likely[engine.East] || likely[engine.East] == 0 {
		t.Errorf("the chances are %v", likely)
	}
}
