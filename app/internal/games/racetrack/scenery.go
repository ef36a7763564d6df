package racetrack

import (
	"math"
	"math/rand/v2"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// The land is divided into plots, each with one plant at most. A plant depends on
// nothing but its plot and the size of the board, so it is the same on every device
// and stays where it is while a track is drawn.
const (
	plot       = 4   // cells
	farPlants  = 360 // about, however large the board; on it they stand twice as close
	crownReach = 1   // cells from a trunk that its crown may touch
)

// A plant is a tree or a tuft of grass.
type plant struct {
	at    engine.Point
	shape int // in crowns, or beyond them for a tuft
}

// The shapes of plants, around their middle.
var crowns = [...]string{crown(0.75, 7), crown(1, 8), crown(1.2, 9)}

const (
	twigs = "m-.4-.1q.2-.3 .45-.1m-.1 .4q.3 .2 .5-.15"
	tuft  = "m-.1 .2l-.2-.35m.3 .35v-.5m.1 .5l.2-.35"
)

func crown(radius float64, lobes int) string {
	path, last := new(draw.Path).Add('m', radius, 0), draw.Vec{X: radius}
	for i := 1; i <= lobes; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(lobes))
		next := draw.Vec{X: cos, Y: sin}.Times(radius)
		step := next.Sub(last)
		bulge := step.Times(0.5).Sub(step.Right().Times(0.6))
		path.Add('q', bulge.X, bulge.Y, step.X, step.Y)
		last = next
	}
	return path.Add('z').String()
}

// plants returns what grows on a board and some cells beyond it, where it is free.
func plants(w, h, beyond int, free func(engine.Point) bool) (all []plant) {
	land := (w + 2*onScreen.beyond) * (h + 2*onScreen.beyond) / (plot * plot)
	for y := -beyond / plot * plot; y < h+beyond; y += plot {
		for x := -beyond / plot * plot; x < w+beyond; x += plot {
			dice := rand.NewPCG(uint64(x)*0x9e3779b97f4a7c15+uint64(w), uint64(y)*0xbf58476d1ce4e5b9+uint64(h))
			roll := func(sides int) int { return int(dice.Uint64() % uint64(sides)) }
			p := plant{engine.Point{X: x + roll(plot-1), Y: y + roll(plot-1)}, roll(len(crowns) + 1)}
			odds := farPlants
			if x >= -plot && x < w && y >= -plot && y < h {
				odds *= 2
			}
			if roll(land) < odds && allFree(p.at, engine.Point{X: crownReach, Y: crownReach}, free) {
				all = append(all, p)
			}
		}
	}
	return all
}

// allFree reports whether a rectangle of cells around one is free.
func allFree(middle, reach engine.Point, free func(engine.Point) bool) bool {
	for y := -reach.Y; y <= reach.Y; y++ {
		for x := -reach.X; x <= reach.X; x++ {
			if !free(middle.Add(engine.Point{X: x, Y: y})) {
				return false
			}
		}
	}
	return true
}

// lands are the sorts of scenery besides grass, each with a doodle around its middle.
var lands = [...]struct {
	mark          rules.Mark
	class, doodle string
}{
	{rules.Water, "lake", "m-.4 0q.2-.25 .4 0t.4 0"},
	{rules.Dune, "dune", "m-.4 .15q.35-.45 .8 0m-.3 .2h0"},
	{rules.Rock, "rock", "m-.4 .25l.25-.5 .2 .25 .12-.12 .23 .37"},
}

// drawLand draws the water, dunes and rock of a track that has any.
func drawLand(marks engine.Grid[rules.Mark]) *ui.Node {
	if marks.Cells == nil {
		return nil
	}
	group := draw.Group("")
	for _, land := range lands {
		var doodles draw.Path
		for p, mark := range marks.All() {
			if mark == land.mark && p.Y%2 == 0 && (p.X+p.Y)%4 == 0 {
				doodles.Put(draw.Centre(p), land.doodle)
			}
		}
		area := draw.Region(marks.W, marks.H, func(p engine.Point) bool { return marks.At(p) == land.mark })
		group.Add(draw.Group("land "+land.class, area.Node("area"), doodles.Node("doodles")))
	}
	return group
}

// drawScenery draws what stands beside the road.
func drawScenery(layout rules.Layout, line []engine.Point, beyond int) *ui.Node {
	cells := layout.Cells
	grass := func(p engine.Point) bool { return cells.At(p) == rules.Wall && layout.Marks.At(p) == 0 }
	stand, built := drawStand(grass, line, layout.Direction)
	// A browser skips a path that is out of sight, so each grove has its own.
	type grove struct{ crowns, twigs draw.Path }
	side := max(24, max(cells.W, cells.H)/3)
	across := (cells.W+2*beyond+plot)/side + 1
	groves := make([]grove, across*((cells.H+2*beyond+plot)/side+1))
	for _, p := range plants(cells.W, cells.H, beyond, func(p engine.Point) bool { return grass(p) && !built(p) }) {
		g := &groves[(p.at.Y+beyond)/side*across+(p.at.X+beyond)/side]
		if at := draw.Centre(p.at); p.shape < len(crowns) {
			g.crowns.Put(at, crowns[p.shape])
			g.twigs.Put(at, twigs)
		} else {
			g.twigs.Put(at, tuft)
		}
	}
	scenery := draw.Group("scenery", stand)
	for i := range groves {
		if g := &groves[i]; g.twigs.String() != "" {
			scenery.Add(g.crowns.Node("crowns"), g.twigs.Node("twigs"))
		}
	}
	return scenery
}

// drawStand draws a grandstand at whichever end of the finish line has room, and
// says which cells it is built on.
func drawStand(grass func(engine.Point) bool, line []engine.Point, way engine.Dir) (stand *ui.Node, built func(engine.Point) bool) {
	const length, seats = 4, 13 // cells to either side; to a row
	out, reach := engine.South, engine.Point{X: length, Y: 1}
	if way == engine.North || way == engine.South {
		out, reach = engine.East, engine.Point{X: 1, Y: length}
	}
	for _, end := range []int{len(line) - 1, 0}[:min(len(line), 2)] {
		middle := line[end].Add(out.Step()).Add(out.Step())
		if !allFree(middle, reach, grass) {
			out = out.Opposite()
			continue
		}
		var crowd [4]draw.Path
		for i := range 3 * seats {
			if i*i%7 != 0 { // a few seats stay empty
				crowd[(i*i/3+i)%len(crowd)].Dot(draw.Vec{X: 0.6 * float64(i%seats-seats/2), Y: 0.6 - 0.6*float64(i/seats)})
			}
		}
		stand = draw.Group("stand", draw.Shape("tiers", "M-4.1-.9h8.2v1.8h-8.2zm0 .6h8.2m0 .6h-8.2"),
			draw.Shape("awning", "M-4.3-1.2h8.6"), draw.Shape("awning stripes", "M-4.3-1.2h8.6"), draw.Shape("eaves", "M-4.3-1.5h8.6v.6h-8.6z"))
		for i := range crowd {
			stand.Add(crowd[i].Node("crowd " + ui.SeatClass(i)))
		}
		return draw.At(draw.Centre(middle), "", stand.Facing(out)), func(p engine.Point) bool {
			d := p.Sub(middle)
			return max(d.X, -d.X) <= reach.X && max(d.Y, -d.Y) <= reach.Y
		}
	}
	return nil, func(engine.Point) bool { return false }
}
