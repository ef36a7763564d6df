package robots_test

import (
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// toPlanOn starts a game on a row with the robots 1 and 2, and a package at
// its west end.
func toPlanOn(t *testing.T, turns int, row string) *robots.State {
	t.Helper()
	board := &robots.Board{
		Cells: engine.NewGrid[robots.Cell](len(row), 1), Capacity: 9, Money: 99,
		Starts:   []engine.Point{{X: strings.Index(row, "1")}, {X: strings.Index(row, "2")}},
		Packages: []robots.Package{{ID: 1, Weight: 1}},
	}
	for x, symbol := range []byte(strings.NewReplacer("1", ".", "2", ".").Replace(row)) {
		board.Cells.Cells[x], _ = robots.ParseCell(symbol)
	}
	state, err := robots.Game{}.Start(board, engine.Setup{Seats: make([]engine.Seat, 2), Options: map[string]int{"turns": turns}})
	if err != nil {
		t.Fatal(err)
	}
	return state.(*robots.State)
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
