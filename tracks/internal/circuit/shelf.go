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
		{ID: "chicane", Name: "Abbey Chicane", Note: "Two fast straights, one of them with a sting."},
		{ID: "hairpins", Name: "Switchback", Note: "Hairpin after hairpin: it is all in the braking."},
		{ID: "dunes", Name: "Dune Cut", Note: "Wade through the sand, or take the long way at speed."},
		{ID: "fork", Name: "Two Rivers", Note: "A fork: narrow and direct, or wide and roundabout."},
		{ID: "narrows", Name: "The Narrows", Note: "A pass two cells wide. Get there first."},
		{ID: "grand", Name: "Grand Circuit", Note: "Long and fast, with sweeping bends."},
		{ID: "hillclimb", Name: "Hill Climb", Note: "A sprint from the valley to the summit."},
		{ID: "eight", Name: "Figure of Eight", Note: "Three checkpoints, and a crossing to take at speed."},
		{ID: "slalom", Name: "Slalom", Note: "A sprint through seven gates, left and right."},
		{ID: "clover", Name: "Cloverleaf", Note: "Three loops. Choose the way round each of them."},
		{ID: "town", Name: "Old Town", Note: "Five checkpoints, and many streets between them."},
		{ID: "islands", Name: "Five Islands", Note: "Visit every island, by the causeways that you like."},
		{ID: "oasis", Name: "Oasis", Note: "Open desert with six checkpoints, and no road to follow."},
		{
			ID: generatorID, Name: "Random track", Note: "A new circuit for every seed.",
			Generated: true, Options: []engine.Option{sizeOption(), difficultyOption()},
		},
	}
}

// Open implements [tracks.Shelf].
func (s Shelf) Open(setup engine.Setup) (engine.Board, error) {
	if setup.Board == generatorID {
		return generate(setup.Seed, sizeOption().Of(setup), difficultyOption().Of(setup)), nil
	}
	data, err := builtin.ReadFile("builtin/" + setup.Board + ".track")
	if err != nil {
		return nil, fmt.Errorf("there is no built-in track %q", setup.Board)
	}
	return s.Read(tracks.File{Name: setup.Board, Data: data})
}
