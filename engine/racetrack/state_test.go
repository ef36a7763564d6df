package racetrack_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

func begin(picture string, cars int, options map[string]int) (*engine.Match, error) {
	setup := engine.Setup{Game: "racetrack", Rules: 1, Seats: make([]engine.Seat, cars), Options: options}
	return engine.NewMatch(racetrack.Game{}, draw(picture), setup)
}

// play makes the moves, and returns the match and the seats that made them.
func play(t *testing.T, picture string, cars int, options map[string]int, moves string) (*engine.Match, []int) {
	t.Helper()
	match, err := begin(picture, cars, options)
	if err != nil {
		t.Fatal(err)
	}
	var seats []int
	for move := range strings.FieldsSeq(moves) {
		seats = append(seats, match.State().Due()...)
		if _, err := match.Play(engine.Move(move)); err != nil {
			t.Fatal(err)
		}
	}
	return match, seats
}

func race(match *engine.Match) racetrack.View { return match.State().(*racetrack.State).Race() }

func summary(match *engine.Match) string {
	var parts []string
	for _, s := range match.State().Standings() {
		parts = append(parts, strings.TrimSpace(fmt.Sprint(s.Place, " ", s.Status, " ", s.Result)))
	}
	return strings.Join(parts, ", ")
}

func Example() {
	match, err := begin("S.....F", 1, nil)
	if err != nil {
		panic(err)
	}
	for !match.Over() {
		if _, err := match.Play("E"); err != nil {
			panic(err)
		}
	}
	fmt.Println(match.State().Standings()[0].Result)
	// Output: 2.8 s
}

func TestRaces(t *testing.T) {
	const lanes = "S..F S..F"
	cases := []struct {
		name, track string
		rotate      int
		moves       string
		seats       []int
		want        string
	}{
		{"equal times share a place", lanes, 0, "E E E E", []int{0, 1, 0, 1}, "1 finished 1.8 s, 1 finished 1.8 s"},
		{"the round is played out", "S..F .S.F", 0, "E E E E", []int{0, 1, 0, 1}, "2 finished 1.8 s, 1 finished 1.3 s"},
		{"rotating", lanes, 1, "0 0 0 0 0 E", []int{0, 1, 1, 0, 0, 1}, "2 racing, 1 racing"},
		{"sitting out", lanes, 0, "N 0 0", []int{0, 1, 1}, "1 sits out 2, 1 racing"},
		{"a crash costs four rounds", lanes, 0, "N E E E E", []int{0, 1, 1, 0, 0}, "2 finished 6.8 s, 1 finished 1.8 s"},
	}
	for _, c := range cases {
		match, seats := play(t, c.track, 2, map[string]int{"rotate": c.rotate}, c.moves)
		if got := summary(match); got != c.want || !slices.Equal(seats, c.seats) {
			t.Errorf("%s: seats %v, %q", c.name, seats, got)
		}
	}
}

func TestRetiring(t *testing.T) {
	match, _ := play(t, "SF SF", 2, nil, "")
	if _, err := match.Append(engine.Entry{Kind: engine.Resign}); err != nil {
		t.Fatal(err)
	}
	if got := summary(match); got != "2 retired, 1 racing" || race(match).Seat != 1 {
		t.Errorf("got %q", got)
	}
	match, _ = play(t, "SF", 1, nil, strings.Repeat("0 ", racetrack.MaxRounds))
	if !match.Over() || match.State().Turn() != racetrack.MaxRounds || summary(match) != "1 retired" {
		t.Errorf("after the last round: %q", summary(match))
	}
}

func TestStartRefuses(t *testing.T) {
	if _, err := begin("SF", 2, nil); err == nil {
		t.Error("two cars fit one start cell")
	}
	if _, err := begin("S>.", 1, map[string]int{"laps": 2}); err == nil {
		t.Error("a dead end offers two laps")
	}
}

func TestBotsView(t *testing.T) {
	match, _ := play(t, "SS.F", 2, nil, "")
	view := match.State().View(0)
	if move, err := view.Read(" sw\n"); move != "SW" || err != nil {
		t.Errorf("Read: %q, %v", move, err)
	}
	for _, answer := range []string{"E", "", "north"} {
		if _, err := view.Read(answer); err == nil {
			t.Errorf("Read accepts %q", answer)
		}
	}
	if move := view.Default(); move != "0" {
		t.Errorf("Default: %q", move)
	}
	obs, _ := json.Marshal(view.Observation())
	const want = `{"game":"racetrack","width":4,"height":1,"grid":["...F"],"laps":1,"round":1,"order":[0,1],"you":0,` +
		`"cars":[{"id":0,"x":0,"y":0,"vx":0,"vy":0,"count":0,"remaining":3,"needs":"","penalty":0,"racing":true},`
	if !strings.HasPrefix(string(obs), want) {
		t.Errorf("obs is %s", obs)
	}
}

// The island keeps every random car far from a whole lap, so its count must
// follow from the side of the line that it is on.
func TestRandomPlay(t *testing.T) {
	const track = `
		#...::>SSSS::.#
		#...::>SSSS::.#
		#.###########.#
		#.###########.#
		#:::::::::::::#`
	for seed := range uint64(60) {
		r := engine.NewRand(seed)
		match, _ := play(t, track, 8, map[string]int{"laps": 2, "rotate": int(seed % 2)}, "")
		for range 200 {
			moves := match.State().Moves(race(match).Seat)
			if _, err := match.Play(moves[r.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
			v := race(match)
			taken := map[engine.Point]bool{}
			for _, car := range v.Cars {
				wantCount := 0
				if car.Pos.X <= 6 {
					wantCount = -1
				}
				if v.Track.At(car.Pos) == racetrack.Wall || taken[car.Pos] || car.Pos.Y < 2 && car.Count != wantCount {
					t.Fatalf("seed %d: %+v in\n%s", seed, car, match.State())
				}
				taken[car.Pos] = true
			}
		}
	}
}
