// Package cycles is the rules of LightCycles: two to eight riders move at once,
// each leaves a trail, and the last one riding wins. A move is "N", "E", "S" or
// "W". The game is compatible with CodeClash's arena of the same name.
//
// The package imports only engine and the standard library.
package cycles

import (
	"errors"

	"quadrille/engine"
)

// ID names the game in links and on the command line.
const ID = "cycles"

// MinSeats is the least number of riders in a game.
const MinSeats = 2

// TickCap is the option that ends a game as a draw among its survivors.
func TickCap() engine.Option {
	return engine.Option{Name: "ticks", Label: "Tick cap", Min: 1, Max: 10_000, Default: 2000}
}

// Game is LightCycles. Its boards are *[Board], its states *[State] and its
// views *[View].
type Game struct{}

// Info describes the game.
func (Game) Info() engine.Info {
	return engine.Info{
		ID:       ID,
		Title:    "LightCycles",
		Turn:     "tick",
		Rules:    1,
		MinSeats: MinSeats,
		MaxSeats: engine.MaxSeats,
		Options:  []engine.Option{TickCap()},
	}
}

// Start puts seat i on the board's spawn i. Spare spawns are ordinary cells.
func (Game) Start(board engine.Board, setup engine.Setup) (engine.State, error) {
	b, ok := board.(*Board)
	if !ok {
		return nil, errors.New("this is not a LightCycles board")
	}
	if len(setup.Seats) > len(b.spawns) {
		return nil, engine.Because("setup.tooFewStarts", "the board has {{count}} spawns, too few for {{seats}} riders",
			"count", len(b.spawns), "seats", len(setup.Seats))
	}
	s := &State{Position: Position{board: b, cells: b.cells.Clone(), maxTicks: TickCap().Of(setup)}}
	for seat, who := range setup.Seats {
		spawn := b.spawns[seat]
		s.cells.Set(spawn.At, Cell(seat))
		s.riders = append(s.riders, Rider{Heading: spawn.Heading, Trail: []engine.Point{spawn.At}})
		s.names = append(s.names, who.Name)
	}
	return s, nil
}

// A packedBoard holds the arguments of [NewBoard].
type packedBoard struct {
	Name   string
	W, H   int
	Rocks  []engine.Point
	Spawns []Spawn
}

// Pack implements [engine.BoardPacker].
func (Game) Pack(board engine.Board) any {
	b := board.(*Board)
	return packedBoard{b.name, b.cells.W, b.cells.H, b.Rocks(), b.Spawns()}
}

// Unpack implements [engine.BoardPacker].
func (Game) Unpack(read func(any)) (engine.Board, error) {
	var p packedBoard
	read(&p)
	return NewBoard(p.Name, p.W, p.H, p.Rocks, p.Spawns)
}
