package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestSolve(t *testing.T) {
	dir := t.TempDir()
	// The second start cell is the better. Moves of 1 and 2 from it leave half
	// a cell to the goal's edge, a sixth of the next move.
	sprint := write(t, dir, "sprint", "1.2...F\n")
	expectIn(t, arena(t, "solve", sprint).out, "Best time for 1 lap on a board of 7×1: 2.2 s\n")

	for _, args := range [][]string{{sprint}, {"-laps", "2", "oval"}} {
		got := arena(t, "solve -json", args...)
		var solved solveLine
		if err := json.Unmarshal([]byte(got.out), &solved); err != nil || solved.Link == nil {
			t.Fatalf("%v gives %+v", args, got)
		}
		if shown := arena(t, "show -json", *solved.Link).games(t)[0].Seats[0]; *shown.Score != solved.Seconds {
			t.Errorf("%v takes %v s, and its link %v s", args, solved.Seconds, *shown.Score)
		}
	}

	if got := arena(t, "solve -laps 2", sprint); got.status != exitBadInput || !strings.Contains(got.err, "one lap") {
		t.Errorf("two laps of a sprint give %+v", got)
	}
}
