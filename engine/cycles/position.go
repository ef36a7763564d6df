package cycles

import (
	"slices"
	"strings"

	"quadrille/engine"
)

// A Position is the board with its trails and riders at one tick. The game
// hides nothing, so a [State] and a [View] both show all of it.
type Position struct {
	board    *Board
	cells    engine.Grid[Cell]
	riders   []Rider
	tick     int
	maxTicks int
}

// Board returns the board as it was before the game.
func (p *Position) Board() *Board { return p.board }

// At returns what lies on a cell now.
func (p *Position) At(cell engine.Point) Cell { return cellAt(p.cells, cell) }

// Riders returns the riders by seat. Later moves do not change them.
func (p *Position) Riders() []Rider {
	riders := slices.Clone(p.riders)
	for seat := range riders {
		// Trails only grow, so copies can share one as long as they cannot
		// append to it in place.
		riders[seat].Trail = slices.Clip(riders[seat].Trail)
	}
	return riders
}

// Turn counts the ticks played.
func (p *Position) Turn() int { return p.tick }

// MaxTicks is the tick cap.
func (p *Position) MaxTicks() int { return p.maxTicks }

// Moves lists the moves that hit nothing that is already there, in the order
// straight, left, right. If there is none, it lists straight on.
func (p *Position) Moves(seat int) []engine.Move {
	r := p.riders[seat]
	moves := make([]engine.Move, 0, 3)
	for _, d := range [...]engine.Dir{r.Heading, r.Heading.Left(), r.Heading.Right()} {
		if p.At(r.Head().Add(d.Step())) == Empty {
			moves = append(moves, Move(d))
		}
	}
	if len(moves) == 0 {
		moves = append(moves, Move(r.Heading))
	}
	return moves
}

// Territory gives, for each empty cell, the living seat that can reach it
// before all others. Every other cell holds [Nobody].
func (p *Position) Territory() engine.Grid[int] {
	size := len(p.cells.Cells)
	owner := engine.Grid[int]{W: p.cells.W, H: p.cells.H, Cells: slices.Repeat([]int{Nobody}, size)}
	steps := make([]int, size) // 0 until a cell is reached

	queue := make([]int, 0, size)
	reach := func(from engine.Point, seat, step int) {
		for _, d := range engine.Dirs() {
			to := from.Add(d.Step())
			if p.At(to) != Empty {
				continue
			}
			switch i := owner.Index(to); {
			case steps[i] == 0:
				steps[i], owner.Cells[i] = step, seat
				queue = append(queue, i)
			case steps[i] == step && owner.Cells[i] != seat:
				owner.Cells[i] = Nobody
			}
		}
	}
	for seat, r := range p.riders {
		if r.Alive() {
			reach(r.Head(), seat, 1)
		}
	}
	for next := 0; next < len(queue); next++ {
		i := queue[next]
		reach(owner.Point(i), owner.Cells[i], steps[i]+1)
	}
	return owner
}

// String draws the position: '.' is empty, '#' a rock, '1' to '8' a head, and
// 'a' to 'h' the rest of that seat's trail.
func (p *Position) String() string {
	var b strings.Builder
	for at, cell := range p.cells.All() {
		switch {
		case cell == Empty:
			b.WriteByte('.')
		case cell == Rock:
			b.WriteByte('#')
		case p.riders[cell].Head() == at:
			b.WriteByte('1' + byte(cell))
		default:
			b.WriteByte('a' + byte(cell))
		}
		if at.X == p.cells.W-1 {
			b.WriteByte('\n')
		}
	}
	return b.String()
}

func (p *Position) clone() Position {
	c := *p
	c.cells, c.riders = p.cells.Clone(), p.Riders()
	return c
}

// Move returns the move in a direction.
func Move(d engine.Dir) engine.Move { return engine.Move(d.String()) }

// steer is the direction that a rider takes when asked for d: a reversal
// counts as straight on.
func (r Rider) steer(d engine.Dir) engine.Dir {
	if d == r.Heading.Opposite() {
		return r.Heading
	}
	return d
}
