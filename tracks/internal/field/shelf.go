// Package field holds the boards of LightCycles: the seeded generator, the
// designed arenas, the file forms, and CodeClash's replays.
//
// It imports engine, tracks and the standard library.
package field

import (
	"errors"

	"quadrille/engine"
	"quadrille/tracks"
)

// randomID names the generator.
const randomID = "random"

// Shelf is the [tracks.Shelf] of LightCycles. Its boards are *cycles.Board.
type Shelf struct{}

// List describes the generator.
func (Shelf) List() []tracks.Listing {
	return []tracks.Listing{{
		ID:        randomID,
		Name:      "Random rocks",
		Note:      "An open field with scattered rocks, new for every seed.",
		Generated: true,
		Options:   []engine.Option{widthOption, heightOption, rocksOption},
	}}
}

// Open returns the board that a setup names.
func (Shelf) Open(setup engine.Setup) (engine.Board, error) { return generate(setup) }

// Read knows no file form yet.
func (Shelf) Read(tracks.File, ...tracks.File) (engine.Board, error) {
	return nil, errors.ErrUnsupported
}

// Write knows no file form yet.
func (Shelf) Write(engine.Board) string { return "" }
