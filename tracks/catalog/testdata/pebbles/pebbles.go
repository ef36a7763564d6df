// Package pebbles is a fourth game for tests. With it they show that links, the
// app, the worker and the arena take a game that they know nothing of. Seats take
// turns to take one to three pebbles from a heap, and whoever has most wins.
//
// It imports only engine and tracks, and only tests import it.
package pebbles

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
	"quadrille/tracks/internal/lessonfile"
)

// Entry returns the game with its boards.
func Entry() catalog.Entry { return catalog.Entry{Game: pebbles{}, Boards: pebbles{}} }

type pebbles struct{}

func (pebbles) Info() engine.Info {
	return engine.Info{ID: "pebbles", Title: "Pebbles", Turn: "take", Rules: 1, MinSeats: 1, MaxSeats: 3}
}

func (pebbles) Start(board engine.Board, setup engine.Setup) (engine.State, error) {
	h, ok := board.(heap)
	if !ok {
		return nil, errors.New("this is not a heap")
	}
	return &state{left: int(h), seats: len(setup.Seats)}, nil
}

func (pebbles) Pack(board engine.Board) any { return board }

func (pebbles) Unpack(read func(any)) (engine.Board, error) {
	var h heap
	read(&h)
	return h, nil
}

type heap int

func (heap) Name() string       { return "" }
func (h heap) Size() (w, _ int) { return int(h), 1 }

// least is the size of the smallest heap that a seed can give.
var least = engine.Option{Name: "least", Label: "At least", Min: 1, Max: 100, Default: 90}

func (pebbles) List() []tracks.Listing {
	return []tracks.Listing{{ID: "heap", Name: "Heap", Note: "A heap.", Generated: true, Options: []engine.Option{least}}}
}

func (pebbles) Open(setup engine.Setup) (engine.Board, error) {
	return heap(least.Of(setup) + int(setup.Seed%20)), nil
}

//go:embed lessons
var lessonFiles embed.FS

var course = lessonfile.Course("pebbles", lessonFiles)

func (pebbles) Lessons() []tracks.Lesson { return course() }

func (pebbles) Write(board engine.Board) string { return strings.Repeat("o", int(board.(heap))) }

func (pebbles) Read(file tracks.File, _ ...tracks.File) (engine.Board, error) {
	row := strings.TrimSpace(string(file.Data))
	if strings.Trim(row, "o") != "" {
		return nil, tracks.Problems{{Line: 1, Cause: "a heap has only pebbles"}}
	}
	return heap(len(row)), nil
}

// A state is also its own view.
type state struct {
	left, seats, next, takes int

	held [3]int64
	gone [3]bool
}

func (s *state) Due() []int {
	for i := 0; i < s.seats && s.left > 0; i++ {
		if seat := (s.next + i) % s.seats; !s.gone[seat] {
			return []int{seat}
		}
	}
	return nil
}

// Moves leaves out "3", so that links have to spell it.
func (s *state) Moves(int) []engine.Move { return []engine.Move{"1", "2"} }

func (s *state) Apply(moves []engine.Move) ([]engine.Event, error) {
	seat := s.Due()[0]
	n := min(slices.Index([]engine.Move{"1", "2", "3"}, moves[seat])+1, s.left)
	if n == 0 {
		return nil, errors.New("take 1, 2 or 3")
	}
	s.held[seat] += int64(n)
	s.left, s.next, s.takes = s.left-n, seat+1, s.takes+1
	return []engine.Event{{Kind: engine.Moved, Seat: seat, Value: int64(n)}}, nil
}

func (s *state) Resign(seat int) []engine.Event {
	s.gone[seat] = true
	return []engine.Event{{Kind: engine.Resigned, Seat: seat}}
}

func (s *state) Standings() (standings []engine.Standing) {
	for seat, place := range engine.Places(s.seats, func(a, b int) int { return int(s.held[b] - s.held[a]) }) {
		standings = append(standings, engine.Standing{
			Place: place, Out: s.gone[seat], Score: engine.Points(s.held[seat]), Result: fmt.Sprint(s.held[seat]), Status: "taking",
		})
	}
	return standings
}

func (s *state) Read(answer string) (engine.Move, error) {
	if n, _ := strconv.Atoi(strings.TrimSpace(answer)); n >= 1 && n <= 3 {
		return engine.Move(strconv.Itoa(n)), nil
	}
	return "", errors.New("take 1, 2 or 3")
}

func (s *state) View(int) engine.View { return new(*s) }
func (s *state) Clone() engine.State  { return new(*s) }
func (s *state) Turn() int            { return s.takes }
func (s *state) String() string       { return strings.Repeat("o", s.left) + "\n" }
func (s *state) Observation() any     { return map[string]int{"left": s.left} }
func (s *state) Default() engine.Move { return "3" }
