package robots_test

import (
	"testing"

	"quadrille/engine/robots"
)

func TestEnding(t *testing.T) {
	// The first robot delivers a weight of 5, and one package is left.
	for _, tt := range []struct {
		name, picture string
		left          robots.Package
		money         int
		ends          bool
	}{
		{"too light to catch up", "a.b.......", along(1, 4, 2, 3), 20, true},
		{"enough to draw level", "a.b.......", along(1, 5, 2, 3), 20, false},
		{"too heavy to lift", "a.b.......", along(1, 11, 2, 3), 20, true},
		{"bound beyond a wall", "a.b#......", along(1, 9, 2, 4), 20, true},
		{"too far for the money", "a.b.......", along(1, 9, 2, 9), 6, true},
		{"near enough with pushes", "a.b.......", along(1, 9, 2, 8), 6, false},
		{"only the leader can get it", "a.@.#b....", along(1, 9, 2, 3), 20, true},
	} {
		s := begin(t, drawnBoard(tt.picture, along(0, 5, 0, 1), tt.left), 0, map[string]int{"money": tt.money})
		if s.Ending() != nil {
			t.Errorf("%s: the game ends before it begins", tt.name)
		}
		playTurns(t, s, "1 Pick 0|1 Drop", "1 Move E|1 Drop", "1 Drop 0|1 Drop")
		ending := s.Ending()
		for _, e := range ending {
			if _, err := e.ApplyTo(s); err != nil {
				t.Fatal(err)
			}
		}
		if over := len(s.Due()) == 0; over != tt.ends || over != (ending != nil) || s.Robots()[0].Score != 5 {
			t.Errorf("%s: the ending %v leads to %v", tt.name, ending, s.Standings())
		}
	}
}
