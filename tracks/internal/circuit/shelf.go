// Package circuit is the boards of Racetrack: the built-in tracks, the
// generator and the file forms. It imports engine, racetrack and tracks.
package circuit

import (
	"embed"
	"fmt"

	"quadrille/engine"
	"quadrille/tracks"
)

//go:embed builtin/*.track
var builtin embed.FS

// Shelf is the [tracks.Shelf] of Racetrack. Its boards are *racetrack.Track.
type Shelf struct{}

// List implements [tracks.Shelf].
func (Shelf) List() []tracks.Listing {
	return []tracks.Listing{
		{ID: "oval", Name: "Paddock Oval", Note: "Short and wide, with sand to catch a late brake."},
	}
}

// Open implements [tracks.Shelf].
func (s Shelf) Open(setup engine.Setup) (engine.Board, error) {
	data, err := builtin.ReadFile("builtin/" + setup.Board + ".track")
	if err != nil {
		return nil, fmt.Errorf("there is no built-in track %q", setup.Board)
	}
	return s.Read(tracks.File{Name: setup.Board, Data: data})
}
