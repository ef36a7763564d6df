// Package field holds the boards of LightCycles: the seeded generators, the
// designed arenas, the file forms, and CodeClash's replays.
//
// It imports engine, tracks and the standard library.
package field

import (
	"embed"
	"fmt"

	"quadrille/engine"
	"quadrille/tracks"
)

// The ids of the generators.
const randomID, faceOffID = "random", "faceoff"

// Every arena is square, has all the symmetries of a square, and has eight
// spawns that those symmetries exchange.
//
//go:embed arenas/*.txt
var arenas embed.FS

// Shelf is the [tracks.Shelf] and [tracks.ReplayForm] of LightCycles. Its
// boards are *cycles.Board.
type Shelf struct{}

// List describes the generators and the arenas.
func (Shelf) List() []tracks.Listing {
	return []tracks.Listing{
		{
			ID:        randomID,
			Name:      "Random rocks",
			Note:      "An open field with scattered rocks, new for every seed.",
			Generated: true,
			Options:   []engine.Option{widthOption, heightOption, rocksOption},
		},
		{
			ID:        faceOffID,
			Name:      "Face-off",
			Note:      "Riders start from opposite ends, with a clear lane in every direction.",
			Generated: true,
			Options:   []engine.Option{widthOption, heightOption, rocksOption},
		},
		{ID: "pocket", Name: "Pocket", Note: "Small and bare, for short games."},
		{ID: "crossroads", Name: "Crossroads", Note: "Four yards with doors that a trail can shut."},
		{ID: "orbit", Name: "Orbit", Note: "Three rings whose gates never line up."},
		{ID: "orchard", Name: "Orchard", Note: "Rows of trees to weave through and wall between."},
		{ID: "compass", Name: "Compass", Note: "Four wedges that meet in a contested centre."},
	}
}

// Open returns the board that a setup names.
func (s Shelf) Open(setup engine.Setup) (engine.Board, error) {
	switch setup.Board {
	case randomID:
		return generate(setup)
	case faceOffID:
		return faceOff(setup)
	case tracks.DailyBoard:
		board, _, err := DailyRoom(setup.Seed)
		return board, err
	}
	data, err := arenas.ReadFile("arenas/" + setup.Board + ".txt")
	if err != nil {
		return nil, fmt.Errorf("there is no arena %q", setup.Board)
	}
	return s.Read(tracks.File{Name: setup.Board, Data: data})
}
