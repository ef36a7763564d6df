package field

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/tracks"
)

var _ tracks.ReplayForm = Shelf{}

func export(t *testing.T, match *engine.Match) []byte {
	t.Helper()
	var names []string
	for _, seat := range match.Setup().Seats {
		names = append(names, seat.Name)
	}
	data, err := Shelf{}.WriteReplay(match, names)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// A match on the seed's own board must write the very file that it came from:
// the same rocks, spawns, frames and winner.
func TestCorpusReplays(t *testing.T) {
	for _, f := range corpus(t, "sim_*.json") {
		var want bytes.Buffer
		if err := json.Compact(&want, f.Data); err != nil {
			t.Fatal(err)
		}
		match, err := Shelf{}.ReadReplay(f)
		if err != nil {
			t.Fatal(err)
		}
		if s := match.Setup(); s.Board != randomID || fmt.Sprintf("sim_%d.json", s.Seed) != filepath.Base(f.Name) {
			t.Errorf("%s is on board %q with seed %d", f.Name, s.Board, s.Seed)
		}
		renamed, err := Shelf{}.ReadReplay(tracks.File{Name: "sim_99.json", Data: f.Data})
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range []*engine.Match{match, renamed} {
			if !m.Over() || !bytes.Equal(export(t, m), want.Bytes()) {
				t.Errorf("%s does not replay as recorded with seed %d", f.Name, m.Setup().Seed)
			}
		}
	}
}

// randomGame is careless play on a crowded board, with resignations. It may
// stop at a tick cap or before its end.
func randomGame(t testing.TB, seed uint64) *engine.Match {
	r := engine.NewRand(seed)
	setup := setupOf(randomID, seed, r.Between(cycles.MinSeats, engine.MaxSeats))
	setup.Options = map[string]int{"width": 12, "height": 12, "ticks": r.Between(1, 30)}
	board := open(t, setup)
	if seed%2 == 0 {
		tight, _ := Shelf{}.Read(file("1.3#\n.5.7\n8.6.\n#4.2"))
		board = tight.(*cycles.Board)
	}
	match, err := engine.NewMatch(cycles.Game{}, board, setup)
	for err == nil && !match.Over() && r.IntN(40) > 0 {
		due := match.State().Due()
		if seat := due[r.IntN(len(due))]; r.IntN(10) == 0 {
			_, err = match.Append(engine.Entry{Kind: engine.Resign, Seat: seat, By: seat})
			continue
		}
		moves := make([]engine.Move, len(due))
		for i := range moves {
			moves[i] = cycles.Move(engine.Dir(r.IntN(4)))
		}
		_, err = match.Play(moves...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestReplaysRoundTrip(t *testing.T) {
	for seed := range uint64(1000) {
		match := randomGame(t, seed)
		data := export(t, match)
		again, err := Shelf{}.ReadReplay(tracks.File{Data: data})
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, data)
		}
		if again.Over() != match.Over() || !bytes.Equal(export(t, again), data) {
			t.Fatalf("seed %d: wrote\n%s\nand read back\n%s", seed, data, export(t, again))
		}
		for seat, want := range match.State().Standings() {
			if got := again.State().Standings()[seat]; got.Place != want.Place {
				t.Fatalf("seed %d: seat %d is %v, want %v", seed, seat, got, want)
			}
		}
	}
}

// In duel, player 1 rides into the wall at tick 2.
const duel = `{"width": 7, "height": 5, "num_players": 2, "rocks": [[2, 1]], "frames": [
{"t": 0, "heads": [[1, 2, 1], [5, 2, 1]]},
{"t": 1, "heads": [[2, 2, 1], [6, 2, 1]]},
{"t": 2, "heads": [[3, 2, 1], [6, 2, 0]]}
], "names": [" a name of\nmore than twenty characters", "b"], "winner": 0}`

func TestBrokenReplays(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"[3, 2, 1]", "[4, 2, 1]", "f: tick 2: player 0 goes from (2,2) to (4,2), which is not one step"},
		{"[3, 2, 1]", "[1, 2, 1]", "f: tick 2: player 0 reverses"},
		{"[3, 2, 1]", "[2, 1, 1]", "f: tick 2: player 0 hit a rock at (2,1), but rides on"},
		{"[6, 2, 0]", "[6, 1, 0]", "f: tick 2: player 1 is out, but moves from (6,2) to (6,1)"},
		{"[6, 2, 1]", "[5, 2, 0]", "f: tick 1: player 1 is out, but has nothing to crash into"},
		{"\n]", `,{"t": 3, "heads": [[4, 2, 1], [6, 2, 0]]}]`, "f: tick 3: the game is already over"},
		{`"winner": 0`, `"winner": 1`, "f: tick 2: the replay says that player 1 won, but by the rules player 0 did"},
		{"[6, 2, 0]", "[6, 1, 1]", "f: tick 2: the replay says that player 0 won, but by the rules nobody did"},
		{`"winner"`, `"resigned": [[2, 1]], "winner"`, "f: tick 1: player 2 is not riding"},
		{`"winner"`, `"resigned": [[0, 9]], "winner"`, "f: tick 9: the resignation of player 0 is out of order"},
		{`"t": 1`, `"t": 4`, "f: tick 1: its frame is numbered 4"},
		{"[2, 2, 1], ", "", "f: tick 1: there are 1 heads for 2 players"},
		{"[2, 2, 1]", "[2, 2]", "f: tick 1: each head must be"},
		{"[[2, 1]]", "[[1, 2]]", "f: spawn 1 at (1,2) is on a rock"},
		{`"width": 7`, `"width": 7000000`, "f: the board is 7000000×5; the limits are"},
		{`"t": 2`, `"t": "two"`, `f, line 4: a CodeClash replay has no string at ".frames.t"`},
		{`"t": 1,`, `"t": 1`, "f, line 3: this is not the JSON of a CodeClash replay"},
	} {
		_, err := Shelf{}.ReadReplay(file(strings.Replace(duel, c.old, c.new, 1)))
		problems, _ := errors.AsType[tracks.Problems](err)
		if len(problems) == 0 || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %s", c.new, err, c.want)
		} else if _, ok := errors.AsType[*engine.Reason](problems[0]); !ok {
			t.Errorf("with %s: %q has no reason", c.new, err)
		}
	}
}

func TestReplayEndings(t *testing.T) {
	atCap := strings.NewReplacer("[6, 2, 0]", "[6, 1, 1]", `"winner": 0`, `"winner": null`).Replace(duel)
	for text, want := range map[string]string{duel: "hit the wall", "\ufeff" + atCap: "survived"} {
		match, err := Shelf{}.ReadReplay(file(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := match.State().Standings()[1].Status; got != want {
			t.Errorf("player 1 %s, want %s", got, want)
		}
		if got, want := match.Setup().Seats[0].Name, "a name of more than "; got != want {
			t.Errorf("player 0 is named %q, want %q", got, want)
		}
	}
}

func FuzzReadReplay(f *testing.F) {
	f.Add([]byte(duel))
	for seed := range uint64(8) {
		data, _ := Shelf{}.WriteReplay(randomGame(f, seed), nil)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		match, err := Shelf{}.ReadReplay(tracks.File{Data: data})
		if err != nil {
			return
		}
		if _, err := (Shelf{}).ReadReplay(tracks.File{Data: export(t, match)}); err != nil {
			t.Fatalf("the export of an accepted replay is refused: %v", err)
		}
	})
}
