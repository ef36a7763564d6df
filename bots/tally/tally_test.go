package tally_test

import (
	"testing"

	"quadrille/bots/tally"
	"quadrille/engine"
)

func TestAdd(t *testing.T) {
	var got [3]tally.Tally
	for _, places := range [][3]int{{1, 2, 3}, {1, 1, 3}, {2, 2, 1}, {1, 1, 1}} {
		standings := []engine.Standing{{Place: places[0]}, {Place: places[1]}, {Place: places[2]}}
		for seat := range got {
			got[seat].Add(standings, seat)
		}
	}
	if want := [3]tally.Tally{{1, 2, 1}, {0, 2, 2}, {1, 1, 2}}; got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestInterval(t *testing.T) {
	for results, want := range map[tally.Tally]string{
		{}:                              "0.0% (0.0–100.0%)",
		{Wins: 10}:                      "100.0% (72.2–100.0%)",
		{Losses: 20}:                    "0.0% (0.0–16.1%)",
		{Wins: 50, Losses: 50}:          "50.0% (40.4–59.6%)",
		{Wins: 14, Draws: 2, Losses: 4}: "75.0% (53.1–88.8%)",
	} {
		if got := results.String(); got != want {
			t.Errorf("%#v is %s, want %s", results, got, want)
		}
	}
}
