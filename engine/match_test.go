package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"quadrille/engine"
)

// count is a game for tests: two seats take turns to add 1 or 2, until 100.
type count struct {
	sum, moves int
	resigned   [2]bool
}

func (*count) Info() engine.Info {
	return engine.Info{
		ID: "count", Title: "Count", Rules: 2, MinSeats: 2, MaxSeats: 2,
		Options: []engine.Option{{Name: "from", Min: 1, Max: 9, Default: 0}},
	}
}

func (*count) Start(engine.Board, engine.Setup) (engine.State, error) { return &count{}, nil }

func (c *count) Due() []int {
	if c.sum >= 100 || c.resigned[0] && c.resigned[1] {
		return nil
	}
	if seat := c.moves % 2; !c.resigned[seat] {
		return []int{seat}
	}
	return []int{1 - c.moves%2}
}

func (c *count) Apply(moves []engine.Move) ([]engine.Event, error) {
	seat := c.Due()[0]
	n := slices.Index(c.Moves(seat), moves[seat]) + 1
	if n == 0 {
		return nil, errors.New("add 1 or 2")
	}
	c.sum, c.moves = c.sum+n, c.moves+1
	return []engine.Event{{Kind: engine.Moved, Seat: seat, Value: int64(c.sum)}}, nil
}

func (c *count) Resign(seat int) []engine.Event {
	c.resigned[seat] = true
	return []engine.Event{{Kind: engine.Resigned, Seat: seat}}
}

func (c *count) Standings() []engine.Standing {
	return []engine.Standing{{Out: c.resigned[0]}, {Out: c.resigned[1]}}
}

func (*count) Moves(int) []engine.Move { return []engine.Move{"1", "2"} }
func (*count) View(int) engine.View    { return nil }
func (c *count) Turn() int             { return c.moves / 2 }
func (c *count) Clone() engine.State   { return new(*c) }
func (c *count) String() string        { return fmt.Sprint(c.sum) }

// countSetup seats a person and a bot.
func countSetup() engine.Setup {
	return engine.Setup{Game: "count", Rules: 1, Seats: []engine.Seat{{Name: "Ann"}, {Bot: "classic"}}}
}

func counted(t *testing.T, moves ...engine.Move) *engine.Match {
	t.Helper()
	m, err := engine.NewMatch(&count{}, nil, countSetup())
	for i := 0; err == nil && i < len(moves); i++ {
		_, err = m.Play(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func ones(n int) []engine.Move { return slices.Repeat([]engine.Move{"1"}, n) }

func TestAppendRefusesAndChangesNothing(t *testing.T) {
	for name, entry := range map[string]engine.Entry{
		"an illegal move":           {Moves: []engine.Move{"3", ""}},
		"a move out of turn":        {Moves: []engine.Move{"1", "1"}},
		"no move":                   {Moves: []engine.Move{"", ""}},
		"too few seats":             {Moves: []engine.Move{"1"}},
		"an unknown seat":           {Kind: engine.Resign, Seat: 2},
		"an unknown retirer":        {Kind: engine.Resign, By: -1},
		"a seat that is out":        {Kind: engine.Resign, Seat: 1, By: 1},
		"a seed without draws":      {Kind: engine.Reseed, Seed: 1},
		"an entry of no known kind": {Kind: 9},
	} {
		m := counted(t, "1", "2")
		if _, err := m.Append(engine.Entry{Kind: engine.Resign, Seat: 1}); err != nil {
			t.Fatal(err)
		}
		if _, err := m.Append(entry); err == nil || m.Len() != 3 || m.State().String() != "3" {
			t.Errorf("%s: error %v, %d entries, sum %s", name, err, m.Len(), m.State())
		}
	}
}

func TestNothingFollowsTheEnd(t *testing.T) {
	m := counted(t, ones(100)...)
	_, playErr := m.Play("1")
	_, resignErr := m.Append(engine.Entry{Kind: engine.Resign})
	if !m.Over() || playErr != engine.ErrOver || resignErr != engine.ErrOver {
		t.Errorf("over %t, errors %v and %v", m.Over(), playErr, resignErr)
	}
}

func TestAtAndRewindAcrossCheckpoints(t *testing.T) {
	m := counted(t, ones(99)...)
	for _, n := range []int{99, 0, 31, 32, 33, 96, 64} {
		if got := m.At(n).String(); got != fmt.Sprint(n) {
			t.Errorf("At(%d) has the sum %s", n, got)
		}
	}
	old := m.Log()
	m.Rewind(40)
	for range 29 {
		if _, err := m.Play("2"); err != nil {
			t.Fatal(err)
		}
	}
	if got := m.At(65).String(); got != "90" {
		t.Errorf("after playing on from entry 40, At(65) has the sum %s, want 90", got)
	}
	if got := m.Events(40)[0].Value; got != 42 {
		t.Errorf("entry 40 reports the sum %d, want 42", got)
	}
	if n := engine.SharedPrefix(old, m.Log()); n != 40 {
		t.Errorf("the log from before the rewind shares %d entries, want 40", n)
	}
}

func TestLastDecisionSkipsBots(t *testing.T) {
	m := counted(t)
	want := func(n int) {
		t.Helper()
		if got := m.LastDecision(); got != n {
			t.Errorf("after %d entries: got %d, want %d", m.Len(), got, n)
		}
	}
	want(-1)
	m = counted(t, "1", "1", "2", "2")
	want(2)
	if _, err := m.Append(engine.Entry{Kind: engine.Resign, Seat: 1, By: 0}); err != nil {
		t.Fatal(err)
	}
	want(4)
}

func TestMatchKeepsItsOwnCopies(t *testing.T) {
	setup, moves := countSetup(), []engine.Move{"1", ""}
	m, err := engine.NewMatch(&count{}, nil, setup)
	if err == nil {
		_, err = m.Append(engine.Entry{Moves: moves})
	}
	if err != nil {
		t.Fatal(err)
	}
	setup.Seats[0].Name, moves[0] = "Eve", "2"
	if name, move := m.Setup().Seats[0].Name, m.Log()[0].Moves[0]; name != "Ann" || move != "1" {
		t.Errorf("the match now has %q playing %q", name, move)
	}
}
