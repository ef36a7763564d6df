package robots_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// drawnBoard makes a board from rows separated by "/". A digit is a robot on
// open ground, and a letter from "a" one on a home base.
func drawnBoard(picture string, packages ...robots.Package) *robots.Board {
	rows := strings.Split(picture, "/")
	b := &robots.Board{Cells: engine.NewGrid[robots.Cell](len(rows[0]), len(rows)), Capacity: 10, Money: 20, Packages: packages}
	starts := map[int]engine.Point{}
	for p := range b.Cells.All() {
		c := rows[p.Y][p.X]
		cell, ok := robots.ParseCell(c)
		if !ok && c >= 'a' {
			cell, starts[int(c-'a')] = robots.Base, p
		} else if !ok {
			cell, starts[int(c-'1')] = robots.Open, p
		}
		b.Cells.Set(p, cell)
	}
	for seat := range len(starts) {
		b.Starts = append(b.Starts, starts[seat])
	}
	return b
}

// along is a package that goes from one column of the top row to another.
func along(id, weight, from, to int) robots.Package {
	return robots.Package{ID: id, Weight: weight, At: engine.Point{X: from}, Dest: engine.Point{X: to}}
}

func begin(t *testing.T, b *robots.Board, seed uint64, options map[string]int) *robots.State {
	t.Helper()
	s, err := robots.Game{}.Start(b, engine.Setup{Seed: seed, Seats: make([]engine.Seat, len(b.Starts)), Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return s.(*robots.State)
}

// playTurns applies turns such as "1 Move E|2 Drop", and returns the events of
// the last.
func playTurns(t *testing.T, s *robots.State, turns ...string) (events []engine.Event) {
	t.Helper()
	for _, turn := range turns {
		var moves []engine.Move
		for move := range strings.SplitSeq(turn, "|") {
			moves = append(moves, engine.Move(move))
		}
		var err error
		if events, err = s.Apply(moves); err != nil {
			t.Fatal(err)
		}
	}
	return events
}

func story(events []engine.Event) string {
	var told []string
	for _, e := range events {
		line := fmt.Sprint(e.Seat+1, " ", e.Kind)
		switch e.Kind {
		case robots.Died:
			line = fmt.Sprint(e.Seat+1, " ", robots.Fate(e.Value))
		case robots.Pushed:
			line += fmt.Sprint(" by ", e.Other+1)
		case engine.Moved, robots.Blocked:
		default:
			line += fmt.Sprint(" ", e.Value)
		}
		told = append(told, line)
	}
	return strings.Join(told, ", ")
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name     string
		before   string // a base is added east of it, with a package to keep the game going
		packages []robots.Package
		turns    []string
		after    string
		events   string // of the last turn
		money    []int
		scores   []int64
	}{
		{
			name: "a step", before: "1.", turns: []string{"3 Move E"},
			after: ".1", events: "1 commanded 3, 1 moved", money: []int{17},
		}, {
			name: "beyond the edge is wall", before: "1.", turns: []string{"1 Move N"},
			after: "1.", events: "1 commanded 1, 1 blocked", money: []int{19},
		}, {
			name: "walking into water", before: "1~", turns: []string{"1 Move E"},
			after: ".~", events: "1 commanded 1, 1 moved, 1 drowned",
		}, {
			name: "the higher bid gets away", before: "12..", turns: []string{"1 Move E|2 Move E"},
			after: ".12.", events: "2 commanded 2, 2 moved, 1 commanded 1, 1 moved",
		}, {
			name: "a pushed robot loses its command and still pays", before: "12..", turns: []string{"5 Move E|4 Move W"},
			after: ".12.", events: "1 commanded 5, 2 pushed by 1, 2 moved, 1 moved, 2 lost 4", money: []int{15, 16},
		}, {
			name: "a negative bid moves last and costs its size", before: ".1.2", turns: []string{"-9 Move E|1 Move W"},
			after: "..12", events: "2 commanded 1, 2 moved, 1 commanded -9, 2 pushed by 1, 2 moved, 1 moved", money: []int{11, 19},
		}, {
			name: "-1 is higher than -2", before: "1.2", turns: []string{"-2 Drop|-1 Drop"},
			after: "1.2", events: "2 commanded -1, 1 commanded -2",
		}, {
			name: "a chain", before: "123.", turns: []string{"3 Move E|2 Drop|1 Drop"},
			after:  ".123",
			events: "1 commanded 3, 2 pushed by 1, 3 pushed by 1, 3 moved, 2 moved, 1 moved, 2 lost 2, 3 lost 1",
		}, {
			name: "a chain against a wall is pushed all the same", before: "12c", packages: []robots.Package{along(4, 5, 2, 0)},
			turns:  []string{"1 Drop|1 Drop|1 Pick 4", "3 Move E|2 Move W|1 Move W"},
			after:  "123",
			events: "1 commanded 3, 2 pushed by 1, 3 pushed by 1, 3 dropped 4, 1 blocked, 2 lost 2, 3 lost 1",
		}, {
			name: "a push into water leaves one package behind", before: "1b~", packages: []robots.Package{along(4, 5, 1, 0)},
			turns: []string{"1 Drop|1 Pick 4", "2 Move E|1 Drop", "1 Pick 4|"},
			after: ".1~", events: "1 commanded 1, 1 picked 4",
		}, {
			name: "only the last of a chain drowns", before: "123~", turns: []string{"-1 Move E|2 Drop|1 Drop"},
			after:  ".12~",
			events: "2 commanded 2, 3 commanded 1, 1 commanded -1, 2 pushed by 1, 3 pushed by 1, 3 moved, 2 moved, 1 moved, 3 drowned",
		}, {
			name: "a forced drop on the destination scores for the carrier", before: "1.b.", packages: []robots.Package{along(4, 5, 2, 1)},
			turns: []string{"1 Drop|1 Pick 4", "1 Drop|1 Move W", "2 Move E|1 Drop"},
			after: ".12.", events: "1 commanded 2, 2 pushed by 1, 2 delivered 4, 2 moved, 1 moved, 2 lost 1", scores: []int64{0, 5},
		}, {
			name: "pick goes in order and skips what does not apply or fit", before: "a@",
			packages: []robots.Package{along(1, 6, 0, 1), along(2, 7, 0, 1), along(3, 3, 0, 1), along(4, 1, 1, 0)},
			turns:    []string{"1 Pick 9 4 2 2 1 3"},
			after:    "1@", events: "1 commanded 1, 1 picked 2, 1 picked 3",
		}, {
			name: "drop delivers or leaves, and skips what is not carried", before: "a..",
			packages: []robots.Package{along(1, 6, 0, 1), along(2, 3, 0, 2), along(3, 9, 0, 1)},
			turns:    []string{"1 Pick 1 2", "1 Move E", "1 Drop 3 2 1 1"},
			after:    "@1.", events: "1 commanded 1, 1 dropped 2, 1 delivered 1", scores: []int64{6},
		}, {
			name: "fatal commands strike before any other runs", before: "12345",
			turns:  []string{"9 Move E|21 Drop|-21 Drop|0 Drop|?"},
			after:  ".1...",
			events: "2 bid more than it had, 3 bid more than it had, 4 bid 0, 5 gave no valid command, 1 commanded 9, 1 moved",
		}, {
			name: "the lowest number is overspending too", before: "1", turns: []string{"-9223372036854775808 Drop"},
			after: ".", events: "1 bid more than it had",
		}, {
			name: "the last money buys a command, and the score stands", before: "a", packages: []robots.Package{along(1, 6, 0, 0)},
			turns: []string{"1 Pick 1", "19 Drop 1"},
			after: "@", events: "1 commanded 19, 1 delivered 1, 1 ran out of money", scores: []int64{6},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			far := len(c.before) + 1
			s := begin(t, drawnBoard(c.before+"#@", append(c.packages, along(99, 1, far, far))...), 0, nil)
			if got := story(playTurns(t, s, c.turns...)); got != c.events {
				t.Errorf("events\n got %s\nwant %s", got, c.events)
			}
			if got := strings.TrimSuffix(s.String(), "#@\n"); got != c.after {
				t.Errorf("position %q, want %q", got, c.after)
			}
			for seat, r := range s.Robots() {
				if c.money != nil && r.Money != c.money[seat] || c.scores != nil && r.Score != c.scores[seat] {
					t.Errorf("robot %d is %+v, want money %v and scores %v", seat+1, r, c.money, c.scores)
				}
			}
		})
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		name    string
		options map[string]int
		turns   []string
		places  []int
	}{
		{"all delivered", nil, []string{"1 Pick 1|1 Drop", "1 Drop 1|1 Drop"}, []int{1, 2}},
		{"the last package sinks", nil, []string{"1 Pick 1|1 Drop", "1 Move E|1 Drop"}, []int{1, 1}},
		{"no robot left", map[string]int{"money": 2}, []string{"1 Drop|2 Drop", "1 Drop|"}, []int{1, 1}},
		{"the turn cap", map[string]int{"turns": 2}, []string{"1 Drop|1 Drop", "1 Drop|1 Drop"}, []int{1, 1}},
	} {
		s := begin(t, drawnBoard("a~2", along(1, 5, 0, 0)), 0, c.options)
		playTurns(t, s, c.turns...)
		standings := s.Standings()
		if places := []int{standings[0].Place, standings[1].Place}; len(s.Due()) > 0 || !slices.Equal(places, c.places) {
			t.Errorf("%s: due %v with places %v, want an end with %v", c.name, s.Due(), places, c.places)
		}
	}
}

func TestResigningTakesTheLoadAlong(t *testing.T) {
	s := begin(t, drawnBoard("a.2", along(1, 5, 0, 1), along(2, 5, 0, 1)), 0, nil)
	playTurns(t, s, "1 Pick 1|1 Drop")
	s.Resign(0)
	if left := s.Parcels(); len(left) != 1 || left[0].ID != 2 || !slices.Equal(s.Due(), []int{1}) {
		t.Errorf("packages %v and due %v, want package 2 and seat 1", left, s.Due())
	}
}

// Both draws must follow the latest seed and nothing else, or a game by link
// could be foreseen.
func TestDrawsFollowTheSeed(t *testing.T) {
	outcomes := map[string]int{}
	for seed := range uint64(200) {
		var stories [2]string
		for i := range stories {
			s := begin(t, drawnBoard("1b..", along(1, 1, 1, 3), along(2, 1, 1, 3)), uint64(i), nil)
			playTurns(t, s, "1 Drop|1 Pick 1 2")
			s.Reseed(seed)
			stories[i] = story(playTurns(t, s, "1 Move E|1 Drop"))
		}
		if stories[0] != stories[1] {
			t.Fatalf("seed %d gave both %q and %q", seed, stories[0], stories[1])
		}
		outcomes[stories[0]]++
	}
	if len(outcomes) != 4 {
		t.Errorf("got %d outcomes, want 2 orders times 2 packages: %v", len(outcomes), outcomes)
	}
	for outcome, n := range outcomes {
		if n < 30 {
			t.Errorf("%q came only %d times in 200", outcome, n)
		}
	}
}

func TestApplyWantsTheOneSpelling(t *testing.T) {
	s := begin(t, drawnBoard("a.", along(1, 5, 0, 1)), 0, nil)
	for _, move := range []engine.Move{"", "1", "1 Drop ", "+1 Drop", "01 Drop", "1 move E", "1 Move", "1 Move E E", "1 Pick x", "1 Jump"} {
		if _, err := s.Apply([]engine.Move{move}); err == nil || s.Turn() != 0 {
			t.Errorf("%q was played", move)
		}
	}
}

func TestMovesListsTheCommonCommands(t *testing.T) {
	s := begin(t, drawnBoard("~a./#.#", along(1, 4, 1, 1), along(2, 7, 1, 2), along(3, 6, 1, 2)), 0, nil)
	playTurns(t, s, "1 Pick 1")
	want := []engine.Move{"1 Move E", "1 Move S", "1 Drop", "1 Drop 1", "1 Pick 3"}
	if got := s.Moves(0); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzParseCommand(f *testing.F) {
	for _, line := range []string{"1 Move N", "-3 Pick 4 7 \r", "+1  Drop", "0", "1 Move"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		c, err := robots.ParseCommand(line)
		if err != nil {
			return
		}
		playTurns(t, begin(t, drawnBoard("a.", along(1, 5, 0, 1)), 0, nil), string(c.Move()))
	})
}
