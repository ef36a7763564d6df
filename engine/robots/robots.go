// Package robots is the delivery game of the ICFP Programming Contest 2002:
// robots carry packages from home bases to their destinations, bid for the
// right to move first, and push each other about.
//
// Points are the engine's, with (0,0) at the top left. The contest counts from
// (1,1) in the south-west; [ToContest] and [FromContest] convert.
//
// The package imports only engine and the standard library.
package robots

import (
	"errors"
	"fmt"
	"slices"

	"quadrille/engine"
)

// ID is the game's name in setups and links.
const ID = "robots"

// The contest's limits.
const (
	MaxSide     = 1000 // of a board, in cells
	MaxPackages = 10_000
	MaxAmount   = 1_000_000_000 // of money, capacity and a package's weight
)

const defaultTurnCap = 10_000

var (
	moneyOption    = engine.Option{Name: "money", Label: "Money", Min: 1, Max: MaxAmount}
	capacityOption = engine.Option{Name: "capacity", Label: "Capacity", Min: 1, Max: MaxAmount}
	turnsOption    = engine.Option{Name: "turns", Label: "Turn cap", Min: 1, Max: MaxAmount, Default: defaultTurnCap}
	openOption     = engine.Option{Name: "open", Label: "Open manifests", Max: 1}
)

// Game is the rules of Robots.
type Game struct{}

// Info describes the game. Money and capacity default to the board's.
func (Game) Info() engine.Info {
	return engine.Info{
		ID:       ID,
		Title:    "Robots",
		Turn:     "turn",
		Rules:    1,
		MinSeats: 1,
		MaxSeats: engine.MaxSeats,
		Options:  []engine.Option{moneyOption, capacityOption, turnsOption, openOption},
	}
}

// Start returns a *[State] on a *[Board].
func (Game) Start(board engine.Board, setup engine.Setup) (engine.State, error) {
	b, ok := board.(*Board)
	if !ok {
		return nil, errors.New("this is not a Robots map")
	}
	if err := b.check(len(setup.Seats)); err != nil {
		return nil, err
	}
	s := &State{
		board:    b,
		capacity: chosenOr(capacityOption, setup, b.Capacity),
		funds:    chosenOr(moneyOption, setup, b.Money),
		turnCap:  turnsOption.Of(setup),
		robots:   make([]robot, len(setup.Seats)),
		items:    make([]item, len(b.Packages)),
		left:     len(b.Packages),
		open:     openOption.Of(setup) == 1,
		rand:     engine.NewRand(setup.Seed),
	}
	if min(s.capacity, s.funds) < 1 {
		return nil, errors.New("robots need money and capacity of at least 1")
	}
	for seat := range s.robots {
		s.robots[seat] = robot{at: b.Starts[seat], money: s.funds}
	}
	for i, p := range b.Packages {
		s.items[i] = item{cell: int32(b.Cells.Index(p.At))}
		if s.open {
			s.items[i].read = everyone
		}
	}
	s.lookAround()
	return s, nil
}

// Pack implements [engine.BoardPacker].
func (Game) Pack(board engine.Board) any { return *board.(*Board) }

// Unpack implements [engine.BoardPacker].
func (Game) Unpack(read func(any)) (engine.Board, error) {
	b := new(Board)
	read(b)
	return b, nil
}

func chosenOr(option engine.Option, setup engine.Setup, boards int) int {
	if v := option.Of(setup); v >= option.Min {
		return v
	}
	return boards
}

// check guards what the rules rely on. The readers of files report the same
// faults with their lines; this is for boards that a program makes.
func (b *Board) check(seats int) error {
	if len(b.Starts) < seats {
		return engine.Because("setup.tooFewStarts", "the map has start cells for {{count}} robots, not for {{seats}}",
			"count", len(b.Starts), "seats", seats)
	}
	for seat, at := range b.Starts[:seats] {
		if !b.Cells.At(at).Floor() || slices.Contains(b.Starts[:seat], at) {
			return fmt.Errorf("robot %d has no free cell to start on", seat+1)
		}
	}
	for i, p := range b.Packages {
		switch {
		case i > 0 && p.ID <= b.Packages[i-1].ID:
			return fmt.Errorf("package %d is out of order", p.ID)
		case b.Cells.At(p.At) != Base:
			return fmt.Errorf("package %d is not on a home base", p.ID)
		case !b.Cells.At(p.Dest).Floor():
			return fmt.Errorf("no robot can stand on the destination of package %d", p.ID)
		case p.Weight < 0 || p.Weight > MaxAmount:
			return fmt.Errorf("package %d must weigh from 0 to %d", p.ID, MaxAmount)
		}
	}
	return nil
}
