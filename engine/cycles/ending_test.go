package cycles_test

import (
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/cycles"
)

// ended plays an ending, which must be the same from each of its positions, and
// returns the places. They are nil if there is no ending.
func ended(t *testing.T, s engine.State) (places []int) {
	t.Helper()
	s = s.Clone()
	ending := s.(engine.Ender).Ending()
	for i, e := range ending {
		if !slices.EqualFunc(s.(engine.Ender).Ending(), ending[i:], engine.Entry.Equal) {
			t.Fatalf("after %d ticks the ending changes:\n%s", i, s)
		}
		if _, err := e.ApplyTo(s); err != nil {
			t.Fatal(err)
		}
	}
	if ending == nil {
		return nil
	}
	if len(s.Due()) > 0 {
		t.Fatalf("the ending does not end:\n%s", s)
	}
	for _, standing := range s.Standings() {
		places = append(places, standing.Place)
	}
	return places
}

func TestEnding(t *testing.T) {
	for _, tt := range []struct {
		name  string
		ticks int
		rows  []string
		want  []int
	}{
		{"in reach of each other", 99, []string{"1....", "####.", "2...."}, nil},
		{"a larger room", 99, []string{"1....", "#####", "2...#"}, []int{1, 2}},
		{"equal rooms", 99, []string{"1....", "#####", "2...."}, []int{1, 1}},
		{"both outlast the cap", 3, []string{"1....", "#####", "2...#"}, []int{1, 1}},
		{"only one of two rooms can be had", 99, []string{".####", ".####", "1..##", "#####", "2...#"}, []int{2, 1}},
		{"a room that may be better than it rides", 99, []string{"###.###", "###.###", "1......", "#######", "2......"}, nil},
		{"three", 99, []string{"1.###", "#####", "2....", "#####", "3..##"}, []int{3, 1, 2}},
		{"two of three in reach", 99, []string{"1.###", "#####", "2....", "3...."}, nil},
	} {
		if got := ended(t, toPlanOn(t, tt.ticks, tt.rows...)); !slices.Equal(got, tt.want) {
			t.Errorf("%s: got the places %v, want %v", tt.name, got, tt.want)
		}
	}
}

// longestRide tries every way.
func longestRide(sketch engine.State, seat int) (most int) {
	for _, move := range sketch.Moves(seat) {
		next, moves := sketch.Clone(), make([]engine.Move, 3)
		moves[seat] = move
		if _, err := next.Apply(moves); err == nil && !next.Standings()[seat].Out {
			most = max(most, 1+longestRide(next, seat))
		}
	}
	return most
}

func TestAnEndingHasThePlacesOfPerfectPlay(t *testing.T) {
	endings := 0
	for seed := range uint64(1000) {
		s, dice := toPlanOn(t, 99, "1.....", "......", "2.#...", "....#.", "3....."), engine.NewRand(seed)
		for len(s.Due()) > 0 && s.Ending() == nil {
			moves := make([]engine.Move, 3)
			for _, seat := range s.Due() {
				moves[seat] = s.Moves(seat)[dice.IntN(len(s.Moves(seat)))]
			}
			if _, err := s.Apply(moves); err != nil {
				t.Fatal(err)
			}
		}
		if got := ended(t, s); got != nil {
			endings++
			if want := engine.Places(3, func(a, b int) int { return lasts(s, b) - lasts(s, a) }); !slices.Equal(got, want) {
				t.Fatalf("got the places %v, want %v:\n%s", got, want, s)
			}
		}
	}
	if endings < 50 {
		t.Errorf("only %d games had an ending", endings)
	}
}

// lasts is the last tick in which a rider can crash.
func lasts(s *cycles.State, seat int) int {
	if r := s.Riders()[seat]; !r.Alive() {
		return r.Fate.Tick
	}
	return s.Turn() + longestRide(s.Sketch(seat), seat) + 1
}
