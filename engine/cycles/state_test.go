package cycles_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/cycles"
)

// start begins a game on a drawing whose rows are parted by spaces. headings
// has a letter for each seat.
func start(t *testing.T, drawing, headings string, ticks int) *engine.Match {
	t.Helper()
	rows := strings.Fields(drawing)
	spawns := make([]cycles.Spawn, len(headings))
	var rocks []engine.Point
	for y, row := range rows {
		for x, c := range row {
			if p := (engine.Point{X: x, Y: y}); c == '#' {
				rocks = append(rocks, p)
			} else if c != '.' {
				heading, _ := engine.ParseDir(string(headings[c-'1']))
				spawns[c-'1'] = cycles.Spawn{At: p, Heading: heading}
			}
		}
	}
	board, err := cycles.NewBoard("", len(rows[0]), len(rows), rocks, spawns)
	if err != nil {
		t.Fatal(err)
	}
	setup := engine.Setup{Game: cycles.ID, Rules: 1, Seats: make([]engine.Seat, len(spawns)), Options: map[string]int{"ticks": ticks}}
	match, err := engine.NewMatch(cycles.Game{}, board, setup)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// play makes entries that are parted by spaces: a letter for each due seat, or
// the digit of a rider who resigns. It returns the last entry's events.
func play(t *testing.T, match *engine.Match, entries string) (events []engine.Event) {
	t.Helper()
	for entry := range strings.FieldsSeq(entries) {
		var err error
		if seat := int(entry[0] - '1'); seat < engine.MaxSeats {
			events, err = match.Append(engine.Entry{Kind: engine.Resign, Seat: seat, By: seat})
		} else {
			var moves []engine.Move
			for _, letter := range entry {
				moves = append(moves, engine.Move(letter))
			}
			events, err = match.Play(moves...)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return events
}

func TestRules(t *testing.T) {
	const tickCap = 4
	for _, c := range []struct {
		name, before, headings, entries, after, standings string
	}{
		{"riding", "1.. ..2", "EW", "EW", "a1. .2b", "1 riding, 1 riding"},
		{"wall", "1.. ..2", "EW", "NW", "1.. .2b", "2 hit the wall, 1 survived"},
		{"rock", "1#. ..2", "EW", "EW", "1#. .2b", "2 hit a rock, 1 survived"},
		{"own trail", "1.... ..... 2....", "EE", "EE SE WE NE", "aa... 1a... bbbb2", "2 hit own trail, 1 survived"},
		{"a cell that a head is leaving", "12.", "EE", "EE", "1b2", "2 hit rider 2's trail, 1 survived"},
		{"head-on", "1.2", "EW", "EW", "1.2", "1 met rider 2 head-on, 1 met rider 1 head-on"},
		{"swap", "12", "EW", "EW", "12", "1 met rider 2 head-on, 1 met rider 1 head-on"},
		{"both into one rock", "1#2", "EW", "EW", "1#2", "1 hit a rock, 1 hit a rock"},
		{"reversal", "1.. ..2", "EW", "EW WE", "aa1 2bb", "1 riding, 1 riding"},
		{"reversal at the spawn", ".1. .2.", "EW", "WE", ".a1 2b.", "1 riding, 1 riding"},
		{"all dead at once", "1.2 .3#", "NNE", "NNE", "1.2 .3#", "1 hit the wall, 1 hit the wall, 1 hit a rock"},
		{
			"three into one cell", "1.2 .3. 4..", "EWNE", "EWNE", "1.2 .3. d4.",
			"2 met rider 2 head-on, 2 met rider 1 head-on, 2 met rider 1 head-on, 1 survived",
		},
		{
			"a contested cell stays empty", "1.2 ... .3. 4..", "EWNE", "EWNE NE", "132 .c. .c. dd4",
			"3 met rider 2 head-on, 3 met rider 1 head-on, 1 riding, 1 riding",
		},
		{
			"a dead trail stays, and a later crash ranks higher", "1.2 3..", "NWE", "NWE WE", "12b cc3",
			"3 hit the wall, 2 hit rider 1's trail, 1 survived",
		},
		{"the cap", "1..... 2.....", "EE", "EE EE EE EE", "aaaa1. bbbb2.", "1 survived, 1 survived"},
		{"a crash at the cap", "1...#. 2.....", "EE", "EE EE EE EE", "aaa1#. bbbb2.", "2 hit a rock, 1 survived"},
		{"resigning", "1.. ..2", "EW", "EW 1", "a1. .2b", "2 resigned, 1 survived"},
		{"resigning is a crash in that tick", "1. 2# 3.", "EEE", "1 EE", "1. 2# c3", "2 resigned, 2 hit a rock, 1 survived"},
	} {
		t.Run(c.name, func(t *testing.T) {
			match := start(t, c.before, c.headings, tickCap)
			play(t, match, c.entries)
			if got := strings.Join(strings.Fields(match.State().String()), " "); got != c.after {
				t.Errorf("position %q, want %q", got, c.after)
			}
			var standings []string
			for _, s := range match.State().Standings() {
				standings = append(standings, fmt.Sprint(s.Place, " ", s.Status))
			}
			if got := strings.Join(standings, ", "); got != c.standings {
				t.Errorf("standings %q, want %q", got, c.standings)
			}
			if want := !strings.Contains(c.standings, "riding"); match.Over() != want {
				t.Errorf("over is %v, want %v", match.Over(), want)
			}
		})
	}
}

func TestEvents(t *testing.T) {
	want := []engine.Event{
		{Kind: engine.Crashed, Seat: 0, To: engine.Point{X: 1}, Other: 1, Value: int64(cycles.HitTrail)},
		{Kind: engine.Moved, Seat: 1, From: engine.Point{X: 1}, To: engine.Point{X: 2}},
	}
	if got := play(t, start(t, "12.", "EE", 9), "EE"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMoves(t *testing.T) {
	for drawing, want := range map[string]string{"... .1. 2..": "[E N S]", ".#. .1# 2..": "[S]", ".#. .1# .2.": "[E]"} {
		if got := fmt.Sprint(start(t, drawing, "EE", 9).State().Moves(0)); got != want {
			t.Errorf("%s: got %s, want %s", drawing, got, want)
		}
	}
}

func TestABadMoveChangesNothing(t *testing.T) {
	match := start(t, "1.. ..2", "EW", 9)
	if _, err := match.Play("E", "w"); err == nil || match.State().String() != "1..\n..2\n" || match.State().Turn() != 0 {
		t.Errorf("error %v, position\n%s", err, match.State())
	}
}

func TestClonesKeepTheirOwnTrails(t *testing.T) {
	match := start(t, "1.... ..... ....2", "EW", 9)
	play(t, match, "EW EW") // leaves spare capacity behind each trail
	clone := match.State().Clone().(*cycles.State)
	play(t, match, "EW")
	if _, err := clone.Apply([]engine.Move{"S", "W"}); err != nil {
		t.Fatal(err)
	}
	got := [2]engine.Point{match.State().(*cycles.State).Riders()[0].Head(), clone.Riders()[0].Head()}
	if want := [2]engine.Point{{X: 3}, {X: 2, Y: 1}}; got != want {
		t.Errorf("heads %v, want %v", got, want)
	}
}

func TestView(t *testing.T) {
	match := start(t, "1.# ..2", "EW", 9)
	view := match.State().View(1)
	play(t, match, "EW")

	const want = `{"tick":1,"max_ticks":9,"width":3,"height":2,"you":1,"players":[` +
		`{"id":0,"x":0,"y":0,"dir":"E","alive":true},{"id":1,"x":2,"y":1,"dir":"W","alive":true}],` +
		`"grid":[[0,-1,-2],[-1,-1,1]]}`
	if got, _ := json.Marshal(view.Observation()); string(got) != want {
		t.Errorf("obs %s, want %s", got, want)
	}
	for answer, want := range map[string]engine.Move{" n\n": "N", "E": "W", "north": "", "": ""} {
		if got, err := view.Read(answer); got != want || (err != nil) != (want == "") {
			t.Errorf("Read(%q) = %q, %v, want %q", answer, got, err, want)
		}
	}
	if got := view.Default(); got != "W" {
		t.Errorf("the default is %s, want W", got)
	}
}

func TestTerritory(t *testing.T) {
	const no = cycles.Nobody
	want := []int{
		no, 0, no, 1, no,
		0, no, no, no, 1,
		no, no, no, no, no,
	}
	if got := start(t, "1...2 .#.#. #...#", "EW", 9).State().(*cycles.State).Territory(); !slices.Equal(got.Cells, want) {
		t.Errorf("got %v, want %v", got.Cells, want)
	}
}
