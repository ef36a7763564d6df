package lessonfile

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/tracks"
)

const sample = `seats: classic you
seed: 6
option: open 1
goal: finish
silver: time 7.4
gold: win
opening: N | S
solution: | 1 Move E*2, 1 Drop
// Too late.
mistake: | W
---
#1.
#2.
`

func read(text string) (tracks.Lesson, error) {
	return Read("game", tracks.File{Name: "lessons/2-4-last-tenth.lesson", Data: []byte(text)})
}

func TestRead(t *testing.T) {
	want := tracks.Lesson{
		Name: "last-tenth", Chapter: 2, BoardText: "#1.\n#2.\n",
		Setup: engine.Setup{
			Game: "game", Rules: 1, Board: "lesson-last-tenth", Seed: 6,
			Seats: []engine.Seat{{Bot: "classic"}, {}}, Options: map[string]int{"open": 1},
		},
		Opening:  tracks.Script{{"N"}, {"S"}},
		Solution: tracks.Script{{"N"}, {"S", "1 Move E", "1 Move E", "1 Drop"}},
		Mistakes: []tracks.Script{{{"N"}, {"S", "W"}}},
		Goals:    [3]tracks.Goal{{Kind: tracks.FinishGoal}, {Kind: tracks.TimeGoal, Limit: 74}, {Kind: tracks.WinGoal}},
	}
	for name, text := range map[string]string{
		"as it is":     sample,
		"from Windows": "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"loosely":      strings.NewReplacer("seed: ", "\n  Seed :\t", "1 Move E*2", "1  Move E * 2", "---", "--- ").Replace(sample) + "\n\n",
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestReadNamesTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
		cause    string
	}{
		{"classic you", "you you", 1, `one seat must be "you"`},
		{"seed: 6", "seed: six", 2, `"six"`},
		{"seed: 6", "speed: 6", 2, "expected seats"},
		{"seed: 6", "gold: finish", 6, "already given"},
		{"open 1", "open", 3, `""`},
		{"goal: finish", "goal: finish 3", 4, "is no goal"},
		{"7.4", "7,4", 5, `"7,4"`},
		{"7.4", "7.45", 5, `"7.45"`},
		{"7.4", "NaN", 5, `"NaN"`},
		{"E*2", "E*0", 8, "neither a move"},
		{"| W", "| W | W", 0, "more seats"},
		{"gold: win\n", "", 0, "needs"},
		{"---\n", "", 0, "no line ---"},
	} {
		_, err := read(strings.Replace(sample, c.old, c.new, 1))
		if p, ok := errors.AsType[tracks.Problem](err); !ok || p.Line != c.line || !strings.Contains(p.Cause, c.cause) {
			t.Errorf("with %q: %v; want line %d and %q", c.new, err, c.line, c.cause)
		}
	}
	for _, name := range []string{"apex.lesson", "0-1-apex.lesson", "2-4-Apex.lesson"} {
		if _, err := Read("game", tracks.File{Name: name, Data: []byte(sample)}); err == nil {
			t.Errorf("the name %s is taken", name)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add("rules: 1\nseats: you\ngoal: score 3\nsilver: turns 9\ngold: time 7\nmistake: N\nmistake: S*1000\n---\n")
	f.Fuzz(func(t *testing.T, text string) {
		l, err := read(text)
		if err != nil {
			return
		}
		if !slices.Contains(l.Setup.Seats, engine.Seat{}) || slices.Contains(l.Goals[:], tracks.Goal{}) {
			t.Fatalf("%+v lacks its person or a goal", l)
		}
		for _, script := range append(l.Mistakes, l.Solution) {
			for seat, moves := range script {
				if opening := l.Opening[seat]; !slices.Equal(moves[:len(opening)], opening) || slices.Contains(moves, "") {
					t.Fatalf("seat %d has the moves %q, after the opening %q", seat, moves, opening)
				}
			}
		}
	})
}
