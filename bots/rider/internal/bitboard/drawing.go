package bitboard

import (
	"strings"

	"quadrille/engine"
)

// Parse reads a position as cycles.Position draws it, with rows parted by any
// white space. It returns the empty cells, and the heads by seat.
func Parse(drawing string) (free Set, heads [engine.MaxSeats]Cell) {
	for y, row := range strings.Fields(drawing) {
		for x, r := range row {
			switch c := At(engine.Point{X: x, Y: y}); {
			case r == '.':
				free.Add(c)
			case r >= '1' && r < '1'+engine.MaxSeats:
				heads[r-'1'] = c
			}
		}
	}
	return free, heads
}
