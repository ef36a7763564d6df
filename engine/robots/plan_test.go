package robots_test

import (
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// toPlanOn starts a game on a row with the robots 1 and 2, and a package at
// its west end.
func toPlanOn(t *testing.T, turns int, row string) *robots.State {
	t.Helper()
	board := drawnBoard(row, along(1, 1, 0, 0))
	board.Money = 99
	return begin(t, board, 0, map[string]int{"turns": turns})
}

func TestHorizon(t *testing.T) {
	for _, tt := range []struct {
		row                string
		least, turns, want int
	}{
		{"@1.........2", 1, 999, 4},
		{"@1........2", 1, 999, 4},
		{"@12", 10, 999, 10},
		{"@1~2", 10, 999, 40},
		{"@1~2", 50, 999, 50},
		{"@1.........2", 10, 3, 3},
	} {
		if got, _ := toPlanOn(t, tt.turns, tt.row).Horizon(tt.least); got != tt.want {
			t.Errorf("%+v: got %d turns", tt, got)
		}
	}
}

func TestASketchPassesThroughRivals(t *testing.T) {
	state := toPlanOn(t, 99, "@12.~")
	sketch := state.Sketch(0).(*robots.State)
	for range 2 {
		if _, err := sketch.Apply([]engine.Move{"1 Move E", ""}); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := sketch.String()+state.String(), "@.21~\n@12.~\n"; got != want {
		t.Errorf("the sketch and the game are\n%swant\n%s", got, want)
	}
	if seat, ok := sketch.Sketched(); seat != 0 || !ok {
		t.Errorf("it is a sketch of seat %d: %t", seat, ok)
	}
	if _, ok := state.Sketched(); ok {
		t.Error("the game has become a sketch")
	}
}

func TestPushedAndBlockedRobotsAreDerailed(t *testing.T) {
	for row, want := range map[string][]int{"@1.2": nil, "@12.": {1}, "@12#": {1, 0}} {
		state := toPlanOn(t, 99, row)
		events, err := state.Apply([]engine.Move{"2 Move E", robots.Wait})
		if err != nil {
			t.Fatal(err)
		}
		var got []int
		for _, e := range events {
			if state.Derails(e) {
				got = append(got, e.Seat)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: seats %v are derailed, want %v", row, got, want)
		}
	}
}
