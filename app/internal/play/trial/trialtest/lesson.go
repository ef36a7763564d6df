package trialtest

import (
	"testing"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/play/source"
	"quadrille/bots"
	"quadrille/bots/remote"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// Lesson returns a built-in lesson by its name.
func Lesson(game, name string) *tracks.Lesson {
	entry, _ := catalog.Games().Find(game)
	return entry.Lesson(tracks.LessonBoard(name))
}

// Follow plays a lesson to its end, against the rivals that it has on the page.
// The person keeps to a script, and where that ends plays as Champion would.
func Follow(t testing.TB, l *tracks.Lesson, script tracks.Script) *engine.Match {
	t.Helper()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	m, err := catalog.Games().Begin(l.Setup)
	check(err)
	h, champion := hosttest.New(1), roster.Games()[l.Setup.Game].NewBot(bots.Champion, 1)
	rivals := source.Scripted{Script: &l.Solution, Otherwise: source.Bots{Thinker: remote.NewClient(h).Steady(), Clock: h}}
	for !m.Over() {
		moves := make([]engine.Move, len(l.Setup.Seats))
		question := source.Question{Match: m, Offer: func(seat int, move engine.Move) { moves[seat] = move }, Ready: check}
		for _, seat := range m.State().Due() {
			if l.Setup.Seats[seat].Bot != "" {
				question.Seats = append(question.Seats, seat)
			} else if n := MovesMade(m, seat); n < len(script[seat]) {
				moves[seat] = script[seat][n]
			} else {
				moves[seat] = champion.Move(m.State().View(seat), bots.Budget{Steps: 1000})
			}
		}
		if question.Seats != nil {
			rivals.Ask(question)
			h.Wait(time.Second)
		}
		_, err := m.Append(engine.Entry{Moves: moves})
		check(err)
	}
	return m
}

// MovesMade counts those of a seat.
func MovesMade(m *engine.Match, seat int) (n int) {
	for _, e := range m.Log() {
		if e.Moves[seat] != "" {
			n++
		}
	}
	return n
}
