// Package trialtest begins and plays games for tests.
package trialtest

import (
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// Sprint is a race for one person and some bots, which the moves "E E E E" finish.
func Sprint(levels ...string) engine.Setup {
	setup := engine.Setup{Game: "racetrack", Rules: 1, Seats: []engine.Seat{{}}, Options: map[string]int{}, BoardText: `
################
#1.......F.....#
################
#2.......F.....#
#3.......F.....#
################
`}
	for _, level := range levels {
		setup.Seats = append(setup.Seats, engine.Seat{Bot: level})
	}
	return setup
}

// Play begins a match and makes some moves, which are parted by spaces.
func Play(t testing.TB, setup engine.Setup, moves string) *engine.Match {
	t.Helper()
	m, err := catalog.Games().Start(setup)
	for move := range strings.FieldsSeq(moves) {
		if err == nil {
			_, err = m.Play(engine.Move(move))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Start begins a game on its usual board.
func Start(t testing.TB, game string, seats ...engine.Seat) *engine.Match {
	t.Helper()
	entry, err := catalog.Games().Find(game)
	if err != nil {
		t.Fatal(err)
	}
	return Play(t, entry.Setup(seats...), "")
}

// Move returns what Classic would play for a seat that is due.
func Move(m *engine.Match, seat int) engine.Move {
	bot := roster.Games()[m.Setup().Game].NewBot(bots.Classic, 1)
	return bot.Move(m.State().View(seat), bots.Budget{Steps: 100})
}

// Finish has Classic move for every seat, until the match is over.
func Finish(t testing.TB, m *engine.Match) *engine.Match {
	t.Helper()
	for !m.Over() {
		var moves []engine.Move
		for _, seat := range m.State().Due() {
			moves = append(moves, Move(m, seat))
		}
		if _, err := m.Play(moves...); err != nil {
			t.Fatal(err)
		}
	}
	return m
}
