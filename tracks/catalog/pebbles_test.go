package catalog_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// Pebbles is a fourth game, which shows that nothing outside a game's own
// packages needs to know it. Seats take turns to take one to three pebbles from
// a heap, and whoever has most wins.
type pebbles struct{}

// games is the built-in games and Pebbles.
func games() catalog.Catalog {
	return append(catalog.Games(), catalog.Entry{Game: pebbles{}, Boards: pebbles{}})
}

func (pebbles) Info() engine.Info {
	return engine.Info{ID: "pebbles", Title: "Pebbles", Turn: "take", Rules: 1, MinSeats: 1, MaxSeats: 3}
}

func (pebbles) Start(board engine.Board, setup engine.Setup) (engine.State, error) {
	h, ok := board.(heap)
	if !ok {
		return nil, errors.New("this is not a heap")
	}
	return &pebbleState{left: int(h), seats: len(setup.Seats)}, nil
}

type heap int

func (heap) Name() string       { return "" }
func (h heap) Size() (w, _ int) { return int(h), 1 }

func (pebbles) List() []tracks.Listing {
	return []tracks.Listing{{ID: "heap", Name: "Heap", Note: "A heap.", Generated: true}}
}

func (pebbles) Open(setup engine.Setup) (engine.Board, error) { return heap(90 + setup.Seed%20), nil }
func (pebbles) Write(board engine.Board) string               { return strings.Repeat("o", int(board.(heap))) }

func (pebbles) Read(file tracks.File, _ ...tracks.File) (engine.Board, error) {
	if strings.Trim(string(file.Data), "o") != "" {
		return nil, tracks.Problems{{Line: 1, Cause: "a heap has only pebbles"}}
	}
	return heap(len(file.Data)), nil
}

// A pebbleState is also its own view.
type pebbleState struct {
	left, seats, next, takes int

	held [3]int64
	gone [3]bool
}

func (s *pebbleState) Due() []int {
	for i := 0; i < s.seats && s.left > 0; i++ {
		if seat := (s.next + i) % s.seats; !s.gone[seat] {
			return []int{seat}
		}
	}
	return nil
}

// Moves leaves out "3", so that links have to spell it.
func (s *pebbleState) Moves(int) []engine.Move { return []engine.Move{"1", "2"} }

func (s *pebbleState) Apply(moves []engine.Move) ([]engine.Event, error) {
	seat := s.Due()[0]
	n := min(slices.Index([]engine.Move{"1", "2", "3"}, moves[seat])+1, s.left)
	if n == 0 {
		return nil, errors.New("take 1, 2 or 3")
	}
	s.held[seat] += int64(n)
	s.left, s.next, s.takes = s.left-n, seat+1, s.takes+1
	return []engine.Event{{Kind: engine.Moved, Seat: seat, Value: int64(n)}}, nil
}

func (s *pebbleState) Resign(seat int) []engine.Event {
	s.gone[seat] = true
	return []engine.Event{{Kind: engine.Resigned, Seat: seat}}
}

func (s *pebbleState) Standings() (standings []engine.Standing) {
	for seat, place := range engine.Places(s.seats, func(a, b int) int { return int(s.held[b] - s.held[a]) }) {
		standings = append(standings, engine.Standing{
			Place: place, Out: s.gone[seat], Score: engine.Points(s.held[seat]), Result: fmt.Sprint(s.held[seat]), Status: "taking",
		})
	}
	return standings
}

func (s *pebbleState) Read(answer string) (engine.Move, error) {
	if n, _ := strconv.Atoi(strings.TrimSpace(answer)); n >= 1 && n <= 3 {
		return engine.Move(strconv.Itoa(n)), nil
	}
	return "", errors.New("take 1, 2 or 3")
}

func (s *pebbleState) View(int) engine.View { return new(*s) }
func (s *pebbleState) Clone() engine.State  { return new(*s) }
func (s *pebbleState) Turn() int            { return s.takes }
func (s *pebbleState) String() string       { return strings.Repeat("o", s.left) + "\n" }
func (s *pebbleState) Observation() any     { return s.left }
func (s *pebbleState) Default() engine.Move { return "3" }
