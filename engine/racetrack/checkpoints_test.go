package racetrack_test

import (
	"encoding/json"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

func TestCheckpoints(t *testing.T) {
	const a, b = racetrack.Checkpoints(1), racetrack.Checkpoints(2)
	for name, c := range map[string]struct {
		track      string
		from       racetrack.Motion
		had, holds racetrack.Checkpoints
		count      int
		finish     bool
	}{
		"passing over":               {track: "Sa.b.F", from: at(0, 0, 2, 0, 0), holds: a},
		"at a corner":                {track: "Sab ..F", from: at(0, 0, 1, 1, 0), holds: a},
		"not together with a wall":   {track: "Sab #.F", from: at(0, 0, 1, 1, 0)},
		"before a crash":             {track: "Sa#b ...F", from: at(0, 0, 3, 0, 0), holds: a},
		"the goal is road":           {track: "SF.a", from: at(0, 0, 2, 0, 0)},
		"the goal comes too early":   {track: "SF.a", from: at(0, 0, 3, 0, 0), holds: a},
		"the last one and the goal":  {track: "Sa.F", from: at(0, 0, 3, 0, 0), count: 2, finish: true},
		"both at one point":          {track: "SFa", from: at(0, 0, 2, 0, 0), count: 2, finish: true},
		"the line is road":           {track: "a>S.b", from: at(0, 0, 2, 0, 0), had: a, holds: a},
		"a lap clears them":          {track: "a>S.b", from: at(0, 0, 2, 0, 0), had: a | b, count: 1},
		"a new lap collects at once": {track: "Sa>b.", from: at(0, 0, 4, 0, 0), had: b, holds: b, count: 1},
		"backwards takes nothing":    {track: "a>S.b", from: at(2, 0, -2, 0, 1), had: a | b, holds: a | b, count: 1},
	} {
		c.from.Held = c.had
		o := draw(c.track).Drive(c.from, engine.Point{}, 2)
		if o.After.Held != c.holds || o.After.Count != c.count || o.Finish != c.finish {
			t.Errorf("%s: %+v", name, o)
		}
	}
}

func TestACarThatIsSetBackHasNotCollected(t *testing.T) {
	v := racetrack.View{Track: draw("FS.a#"), Laps: 1, Cars: []racetrack.Car{{Motion: at(1, 0, 3, 0, 0)}, {Motion: at(3, 0, 0, 0, 0)}}}
	if o := v.Outcomes()[4]; !o.Crash || o.After != at(2, 0, 0, 0, 0) {
		t.Errorf("%+v", o)
	}
}

func TestRemainingTakesTheBestOrder(t *testing.T) {
	track, m := draw("b....Sa.F"), at(5, 0, 0, 0, 0)
	for held, want := range []int{13, 13, 3, 3} {
		if m.Held = racetrack.Checkpoints(held); track.Remaining(m, 1) != want {
			t.Errorf("with %q: %d, want %d", m.Held, track.Remaining(m, 1), want)
		}
	}
}

func TestObsHasCheckpoints(t *testing.T) {
	v := racetrack.View{Track: draw("Sa.cF"), Laps: 1, Cars: []racetrack.Car{{}}}
	obs, _ := json.Marshal(v.Observation())
	for _, want := range []string{`"grid":["....F"]`, `"needs":"ac"`, `"needs":"c"`, `"checkpoints":{"a":[[1,0]],"c":[[3,0]]}`} {
		if !strings.Contains(string(obs), want) {
			t.Errorf("%s is not in %s", want, obs)
		}
	}
}

func TestRemainingCountsATurnOnTheWrongSideOfTheLine(t *testing.T) {
	for row, want := range map[string]int{"a.S>..": 2 + 3, "S..>.a": 5 + 2 + 16} {
		track := draw(row)
		if got := track.Remaining(racetrack.Motion{Pos: track.Starts()[0]}, 1); got != want {
			t.Errorf("%s: %d, want %d", row, got, want)
		}
	}
}

func TestRemainingNeverRisesWithACheckpoint(t *testing.T) {
	track := draw("c.S>.a.b")
	for x := range 8 {
		for held := range track.Checkpoints() {
			m := racetrack.Motion{Pos: engine.Point{X: x}, Held: held}
			before := track.Remaining(m, 1)
			if m.Held |= track.CheckpointAt(m.Pos); track.Remaining(m, 1) > before {
				t.Errorf("at %d with %q: from %d to %d", x, held, before, track.Remaining(m, 1))
			}
		}
	}
}
