package driver

import "quadrille/engine"

// A style is what a driver fears and loves, in points of cost.
type style struct {
	crash       int // for a crash
	sand        int // for ending a move on sand
	wall        int // for ending one next to a wall
	speedTenths int // taken off for each unit of speed, in tenths of a point
}

// The ends of the ranges from which Classic's style is drawn.
var (
	leastStyle = style{crash: 210, sand: 9, wall: 0, speedTenths: 10}
	mostStyle  = style{crash: 340, sand: 23, wall: 2, speedTenths: 24}
)

func drawStyle(seed uint64) style {
	r := engine.NewRand(seed)
	return style{
		crash:       r.Between(leastStyle.crash, mostStyle.crash),
		sand:        r.Between(leastStyle.sand, mostStyle.sand),
		wall:        r.Between(leastStyle.wall, mostStyle.wall),
		speedTenths: r.Between(leastStyle.speedTenths, mostStyle.speedTenths),
	}
}

// adjective names the trait in which the style is furthest from the middle.
func (s style) adjective() string {
	// lean runs from -100 at the least to 100 at the most.
	lean := func(value, least, most int) int { return 100 * (2*value - least - most) / (most - least) }
	traits := [...]struct {
		lean      int
		low, high string
	}{
		{lean(s.crash, leastStyle.crash, mostStyle.crash), "Bold", "Careful"},
		{lean(s.speedTenths, leastStyle.speedTenths, mostStyle.speedTenths), "Calm", "Speedy"},
		{lean(s.sand, leastStyle.sand, mostStyle.sand), "Dusty", "Tidy"},
		// Of three values two are extreme, so this trait counts for less.
		{lean(s.wall, leastStyle.wall, mostStyle.wall) * 2 / 3, "Tight", "Wide"},
	}
	word, strongest := "", -1
	for _, t := range traits {
		if strength := max(t.lean, -t.lean); strength > strongest {
			word, strongest = t.high, strength
			if t.lean < 0 {
				word = t.low
			}
		}
	}
	return word
}
