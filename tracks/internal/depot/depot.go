// Package depot holds the maps of Robots: the built-in ones, the generator, the
// project's own file form and the two files of the ICFP 2002 contest.
//
// It imports only engine, tracks and the standard library.
package depot

import (
	"embed"
	"fmt"

	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks"
	"quadrille/tracks/internal/boardfile"
)

//go:embed maps/*.depot
var builtIn embed.FS

// Shelf is the [tracks.Shelf] of Robots. Its boards are *[robots.Board].
type Shelf struct{}

// List describes the built-in maps, starting with the default, and the generator.
func (Shelf) List() []tracks.Listing {
	return []tracks.Listing{
		{ID: "first-shift", Name: "First shift", Note: "Short trips and one pond: learn to pick, deliver and push."},
		{ID: "duck-pond", Name: "Duck pond", Note: "The best loads lie at the water's edge: bid high, and push first."},
		{ID: "millpond", Name: "Millpond", Note: "Time is short: load well, and watch your back at the water."},
		{ID: "two-bridges", Name: "Two bridges", Note: "Every package crosses the river, on bridges one robot wide."},
		{ID: "moat", Name: "Moat", Note: "All the work waits on one small island."},
		{ID: "warehouse", Name: "Warehouse", Note: "Narrow doors, where a push shakes packages loose."},
		{ID: "piers", Name: "Piers", Note: "Deliveries end at the water's edge: mind who follows you."},
		{ID: "marsh", Name: "Marsh", Note: "Five bases among the puddles, and hardly a safe place to stand."},
		{ID: "causeway", Name: "Causeway", Note: "Straight across the lake, or the long way round."},
		{
			ID: generatorID, Name: "Random map", Note: "A new map from every seed, the same from each corner.",
			Generated: true, Options: []engine.Option{widthOption, heightOption},
		},
	}
}

// Open returns a built-in or generated map.
func (s Shelf) Open(setup engine.Setup) (engine.Board, error) {
	switch setup.Board {
	case generatorID:
		return generate(setup.Seed, widthOption.Of(setup), heightOption.Of(setup)), nil
	case tracks.DailyBoard:
		board, _ := DailyRound(setup.Seed)
		return board, nil
	}
	data, err := builtIn.ReadFile("maps/" + setup.Board + ".depot")
	if err != nil {
		return nil, fmt.Errorf("there is no Robots map %q", setup.Board)
	}
	return s.Read(tracks.File{Name: setup.Board, Data: data})
}

// Read takes one file in the project's own form, or a contest map and its
// packages file in either order.
func (Shelf) Read(file tracks.File, companions ...tracks.File) (engine.Board, error) {
	var d draft
	switch len(companions) {
	case 0:
		d.readOwn(file)
	case 1:
		d.readContest(file, companions[0])
	default:
		return nil, boardfile.Line{File: companions[1].Name}.Because("map.needsNoThird", "a map takes only one other file, its packages")
	}
	if len(d.problems) > 0 {
		return nil, d.problems
	}
	board := d.board
	return &board, nil
}

// Write returns a map in the project's own form. The map need not be playable:
// an editor finds its faults by reading it back.
func (Shelf) Write(board engine.Board) string { return write(board.(*robots.Board)) }
