package referee

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"quadrille/bots/arena/internal/seat"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// straight is a player that never steers, and counts itself out as it leaves.
type straight struct{ seated *atomic.Int32 }

func (straight) Move(_ context.Context, v engine.View) (engine.Move, error) { return v.Default(), nil }
func (s straight) Leave()                                                   { s.seated.Add(-1) }

// series has three entrants, who each call before when they take a chair.
func series(t *testing.T, before func(seat.Chair) error) *Series {
	t.Helper()
	game, err := catalog.Games().Find("cycles")
	if err != nil {
		t.Fatal(err)
	}
	seated := new(atomic.Int32)
	t.Cleanup(func() {
		if n := seated.Load(); n != 0 {
			t.Errorf("%d players have not left", n)
		}
	})
	s := &Series{Setup: game.Setup(), Jobs: 4, Start: catalog.Games().Start}
	for _, name := range []string{"a", "b", "c"} {
		sit := func(_ context.Context, chair seat.Chair) (seat.Player, error) {
			if err := before(chair); err != nil {
				return nil, err
			}
			seated.Add(1)
			return straight{seated}, nil
		}
		s.Entrants = append(s.Entrants, seat.Entrant{Seat: engine.Seat{Name: name}, Sit: sit})
	}
	return s
}

func TestGamesOverlapAndReportInOrder(t *testing.T) {
	// The first game cannot begin before the last has.
	lastBegun := make(chan struct{})
	s := series(t, func(c seat.Chair) error {
		switch fmt.Sprint(c.Setup.Seed, c.Setup.Seats[0].Name, c.Seat) {
		case "0a0":
			<-lastBegun
		case "1b0":
			close(lastBegun)
		}
		return nil
	})
	s.Seeds, s.Swap = 2, true
	var got []string
	err := s.Play(t.Context(), func(r Result) error {
		setup := r.Match.Setup()
		got = append(got, fmt.Sprint(setup.Seed, setup.Seats[0].Name, setup.Seats[1].Name, setup.Seats[2].Name, r.Seats))
		return nil
	})
	want := []string{"0abc[0 1 2]", "0cab[1 2 0]", "0bca[2 0 1]", "1abc[0 1 2]", "1cab[1 2 0]", "1bca[2 0 1]"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestErrorEndsTheSeries(t *testing.T) {
	broken := errors.New("broken")
	s := series(t, func(c seat.Chair) error {
		if c.Setup.Seed == 40 && c.Seat == 2 {
			return broken
		}
		return nil
	})
	s.Seeds = 100_000_000
	reported := 0
	err := s.Play(t.Context(), func(Result) error {
		reported++
		return nil
	})
	if err != broken || reported != 40 {
		t.Errorf("got %v after %d games", err, reported)
	}
}
