package tour

import (
	"slices"
	"testing"

	"quadrille/bots"
	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// The robot carries a weight of 8, which takes five steps and a drop to deliver.
func TestADeliveryIsUrgentWhenTheMoneyJustSuffices(t *testing.T) {
	for money, want := range map[int]float64{5: 0, 6: 4, 8: 1, 20: 0.0625} {
		v := &robots.View{
			Cells:   engine.Grid[robots.Cell]{W: 6, H: 1, Cells: slices.Repeat([]robots.Cell{robots.Open}, 6)},
			TurnCap: 100, Capacity: 8, Money: money, Open: true,
			Robots:  []robots.Sighting{{Alive: true}},
			Parcels: []robots.Parcel{{Package: robots.Package{Weight: 8, Dest: engine.Point{X: 5}}, Known: true}},
		}
		rand := engine.NewRand(1)
		plan := NewPlanner(scene.Survey(v), scene.NewAtlas(v.Cells)).Plan(v, nil, &rand, bots.Budget{Steps: 1}.Start())
		if plan.Urgency != want {
			t.Errorf("with money %d the urgency is %v, want %v", money, plan.Urgency, want)
		}
	}
}
