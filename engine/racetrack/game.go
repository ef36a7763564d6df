// Package racetrack is the rules of Racetrack: cars on squared paper that
// change their velocity by at most one on each axis a move.
//
// [Track.Drive] is the motion of one car alone, [View.Outcomes] adds the other
// cars, and [State] adds turns, penalties and places. The package imports only
// engine and the standard library.
package racetrack

import (
	"errors"

	"quadrille/engine"
)

// Constants of the rules.
const (
	MaxLaps      = 9
	MaxSide      = 256  // of a track, in cells
	MaxRounds    = 1000 // after these, all remaining cars retire
	CrashPenalty = 4    // the rounds that a car sits out after a crash
	SandSpeed    = 2    // the top speed in sand, on each axis
)

var (
	lapsOption   = engine.Option{Name: "laps", Label: "Laps", Min: 1, Max: MaxLaps}
	rotateOption = engine.Option{Name: "rotate", Label: "Rotating turn order", Max: 1}
)

// Game is Racetrack. Its board is a [*Track], its state a [*State] and its
// view a [View].
type Game struct{}

// Info implements [engine.Game]. The option "laps" defaults to the track's
// own number; "rotate" lets the next car open each round.
func (Game) Info() engine.Info {
	return engine.Info{
		ID: "racetrack", Title: "Racetrack", Turn: "round", Rules: 1,
		MinSeats: 1, MaxSeats: engine.MaxSeats,
		Options: []engine.Option{lapsOption, rotateOption},
	}
}

// Start implements [engine.Game]. Seat i takes start position i.
func (Game) Start(board engine.Board, setup engine.Setup) (engine.State, error) {
	track, ok := board.(*Track)
	if !ok {
		return nil, errors.New("this board is not a race track")
	}
	laps := lapsOption.Of(setup)
	if laps < 1 {
		laps = track.Laps()
	}
	if laps > track.MaxLaps() {
		return nil, engine.Because("setup.oneLap", "this track offers one lap, not {{laps}}", "laps", laps)
	}
	positions := track.Positions()
	if len(setup.Seats) > len(positions) {
		return nil, engine.Because("setup.tooFewStarts", "{{seats}} cars need as many start cells, and this track has {{count}}",
			"seats", len(setup.Seats), "count", len(positions))
	}
	cars := make([]Car, len(setup.Seats))
	for seat := range cars {
		cars[seat].Pos = positions[seat]
	}
	return &State{now: View{Track: track, Laps: laps, Rotate: rotateOption.Of(setup) == 1, Round: 1, Cars: cars}}, nil
}

// Pack implements [engine.BoardPacker].
func (Game) Pack(board engine.Board) any { return board.(*Track).Layout() }

// Unpack implements [engine.BoardPacker].
func (Game) Unpack(read func(any)) (engine.Board, error) {
	var layout Layout
	read(&layout)
	return NewTrack(layout)
}
