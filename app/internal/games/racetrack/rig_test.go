package racetrack

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// The corridor's par is 3.375 s, by four moves east.
const corridor, yard = "1.......F.", "21:::.....\n........F."

// A rig is a race between people at one device. Each step checks that drawing
// only draws, and then gives the coach time to answer.
type rig struct {
	*frametest.Rig
	match *engine.Match
	aids  link.Aids
}

func start(t *testing.T, track string, cars int, moves string) *engine.Match {
	return trialtest.Play(t, engine.Setup{Game: "racetrack", Rules: 1, BoardText: track, Seats: make([]engine.Seat, cars)}, moves)
}

func race(t *testing.T, track string, cars int, moves string, change ...func(*frame.Config)) *rig {
	entry, _ := catalog.Games().Find("racetrack")
	r := &rig{Rig: frametest.New(t, Kit(entry)), match: start(t, track, cars, moves)}
	r.Play(r.match, append(change, func(c *frame.Config) {
		c.Aids, c.Hinted = func() link.Aids { return r.aids }, func() { r.aids |= link.UsedHints }
	})...)
	return r.settle()
}

func (r *rig) settle() *rig {
	r.Check()
	r.Host.Wait(time.Second)
	r.Check()
	return r
}

func (r *rig) press(codes ...string) *rig {
	for _, code := range codes {
		r.Press(code)
		r.settle()
	}
	return r
}

func (r *rig) click(test string) *rig {
	r.T.Helper()
	if !r.Check().Find(test).Fire("click", ui.Event{Pointed: true}) {
		r.T.Fatalf("%s cannot be clicked", test)
	}
	return r.settle()
}

func (r *rig) has(test string) bool { return r.Check().Find(test) != nil }

// want checks all the words of an element. One that is not there has none.
func (r *rig) want(test, words string) *rig {
	r.T.Helper()
	if got := r.Check().Find(test).Words(); got != words {
		r.T.Errorf("%s says %q, want %q", test, got, words)
	}
	return r
}

func (r *rig) wantMoves(want string) *rig {
	r.T.Helper()
	var moves []string
	for _, entry := range r.match.Log() {
		moves = append(moves, string(cmp.Or(entry.Moves...)))
	}
	if got := strings.Join(moves, " "); got != want {
		r.T.Errorf("the moves are %q, want %q", got, want)
	}
	return r
}
