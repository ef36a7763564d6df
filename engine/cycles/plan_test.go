package cycles_test

import (
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/cycles"
)

// toPlanOn starts a game on rows of '.', '#' and the riders' numbers, who face east.
func toPlanOn(t *testing.T, ticks int, rows ...string) *cycles.State {
	t.Helper()
	drawing := strings.Join(rows, " ")
	riders := strings.NewReplacer(".", "", "#", "", " ", "").Replace(drawing)
	return start(t, drawing, strings.Repeat("E", len(riders)), ticks).State().Clone().(*cycles.State)
}

func TestHorizon(t *testing.T) {
	for _, tt := range []struct {
		name         string
		rows         []string
		least, ticks int
		want         int
	}{
		{"they could meet head-on in the fifth tick", []string{"1.........2"}, 1, 99, 4},
		{"they could swap cells in the fifth tick", []string{"1........2"}, 1, 99, 4},
		{"the way round a rock counts", []string{"1#2", ".#.", ".#.", "..."}, 1, 99, 3},
		{"near riders plan the least", []string{"1.2"}, 10, 99, 10},
		{"the nearest two decide", []string{"1.........2.....3"}, 1, 99, 2},
		{"apart, the smaller room is filled", []string{"1...#2........"}, 1, 99, 4},
		{"of three apart, two must crash", []string{"1.#2.....#3........"}, 1, 99, 6},
		{"the cap ends all plans", []string{"1.........2"}, 10, 3, 3},
	} {
		if got, _ := toPlanOn(t, tt.ticks, tt.rows...).Horizon(tt.least); got != tt.want {
			t.Errorf("%s: got %d ticks, want %d", tt.name, got, tt.want)
		}
	}
}

func TestOnlyOneRidesOnASketch(t *testing.T) {
	state := toPlanOn(t, 99, "2.....", "1....#")
	if _, err := state.Apply([]engine.Move{"E", "E"}); err != nil {
		t.Fatal(err)
	}
	sketch := state.Sketch(1).Clone().(*cycles.State)
	for len(sketch.Due()) > 0 {
		if _, err := sketch.Apply([]engine.Move{"", "E"}); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := sketch.String()+state.String(), "bbbbb2\na1...#\n"+"b2....\na1...#\n"; got != want {
		t.Errorf("the sketch and the game are\n%swant\n%s", got, want)
	}
	if seat, since, ok := sketch.Sketched(); seat != 1 || since != 1 || !ok {
		t.Errorf("it is a sketch of seat %d since %d: %t", seat, since, ok)
	}
	if _, _, ok := state.Sketched(); ok {
		t.Error("the game has become a sketch")
	}
}

func TestFillerPassesADeadEndAndFillsItsRoom(t *testing.T) {
	sketch := toPlanOn(t, 99, "1.#2", ".###", "....", "....").Sketch(0)
	var moves []engine.Move
	for len(sketch.Due()) > 0 {
		moves = append(moves, sketch.(engine.Planner).Filler(0))
		if _, err := sketch.Apply([]engine.Move{moves[len(moves)-1], ""}); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(moves[:2], []engine.Move{"S", "S"}) || strings.Count(sketch.String(), ".") != 1 {
		t.Errorf("%v leaves\n%s", moves, sketch)
	}
}
