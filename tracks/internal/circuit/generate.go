package circuit

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// Links name a generated track by its seed and options alone, so nothing that
// generate does may change. A better generator gets a new id.
const generatorID = "random"

func sizeOption() engine.Option {
	return engine.Option{Name: "size", Label: "Size", Max: 2, Default: 1, Choices: []string{"Small", "Medium", "Large"}}
}

func difficultyOption() engine.Option {
	return engine.Option{Name: "difficulty", Label: "Difficulty", Max: 2, Default: 1, Choices: []string{"Easy", "Medium", "Hard"}}
}

// The generator's measures, in cells.
const (
	pitch        = 12 // between the lines of the lattice
	margin       = 6  // from the lattice to the edge of the board
	sway         = 3  // the most that a corner strays from the lattice
	leastWall    = 2  // between two stretches
	leastSide    = 10 // from corner to corner; less makes a kink
	runOffDepth  = 2
	homeStraight = 22 // at least, from corner to corner
	homeReach    = 7  // of the bends at its ends
)

// A recipe is what the options ask of a track.
type recipe struct {
	blocks  engine.Point // the lattice
	width   int          // of the road, in cells
	corners int          // at least
	reach   int          // the most cells from a corner at which its bend begins
	sandy   int          // of four bends, how many get a run-off where there is room
}

// generate draws tracks until one is sound.
func generate(seed uint64, size, difficulty int) *racetrack.Track {
	rc := recipe{
		blocks:  [...]engine.Point{{X: 3, Y: 2}, {X: 4, Y: 3}, {X: 5, Y: 3}}[size],
		width:   7 - difficulty,
		corners: [...][3]int{{5, 6, 7}, {6, 8, 10}, {7, 10, 12}}[size][difficulty],
		reach:   18 - 3*difficulty,
		sandy:   4 - difficulty,
	}
	r := engine.NewRand(seed, uint64(size), uint64(difficulty))
	for {
		if track := rc.attempt(&r); track != nil {
			return track
		}
	}
}

func (rc recipe) attempt(r *engine.Rand) *racetrack.Track {
	corners := rc.drawCorners(r)
	if corners == nil {
		return nil
	}
	reaches := make([]int, len(corners))
	for i := range reaches {
		reaches[i] = r.Between(homeReach, rc.reach) * unit
	}
	reaches[0], reaches[1] = homeReach*unit, homeReach*unit
	centre := trace(corners, reaches)
	gap := (rc.width + leastWall) * unit
	if centre.crowds(centre.spots, centre.spots, gap) {
		return nil
	}

	cells := engine.NewGrid[racetrack.Cell](rc.blocks.X*pitch+2*margin, rc.blocks.Y*pitch+2*margin)
	laid := slices.Clone(centre.spots)
	for _, bend := range centre.bends {
		if sand := runOff(bend, runOffDepth*unit); r.IntN(4) < rc.sandy && !centre.crowds(sand, laid, gap) {
			laid = append(laid, sand...)
			rc.paint(cells, sand, racetrack.Sand)
		}
	}
	rc.paint(cells, centre.spots, racetrack.Road)
	if !deburr(cells) || pinched(cells) {
		return nil
	}

	layout := racetrack.Layout{Name: "Random track", Cells: cells}
	layStart(&layout, corners[0], corners[1])
	track, err := racetrack.NewTrack(layout)
	if err != nil {
		return nil
	}
	return track
}

// drawCorners returns a loop in fixed-point coordinates whose first side is the
// level home straight, or nil.
func (rc recipe) drawCorners(r *engine.Rand) []engine.Point {
	corners := outline(r, rc.blocks.X, rc.blocks.Y)
	if len(corners) < rc.corners {
		return nil
	}
	if r.IntN(2) == 0 {
		slices.Reverse(corners)
	}
	home := r.IntN(len(corners))
	corners = slices.Concat(corners[home:], corners[:home])

	// Leaving a corner out makes a diagonal.
	for range 2 {
		if i := r.Between(2, len(corners)-1); len(corners) > rc.corners && r.IntN(2) == 0 {
			corners = slices.Delete(corners, i, i+1)
		}
	}
	stray := func(line, lines int) int {
		cell := min(max(line*pitch+r.Between(-sway, sway), 0), lines*pitch-1) + margin
		return cell*unit + rc.width%2*unit/2
	}
	level := corners[0].Y == corners[1].Y
	for i, p := range corners {
		corners[i] = engine.Point{X: stray(p.X, rc.blocks.X), Y: stray(p.Y, rc.blocks.Y)}
	}
	corners[1].Y = corners[0].Y
	if !level || distance(corners[0], corners[1]) < homeStraight*unit {
		return nil
	}
	for i, p := range corners {
		if distance(p, corners[(i+1)%len(corners)]) < leastSide*unit {
			return nil
		}
	}
	return corners
}

// paint sweeps a disc as wide as the road along spots. The rim stays wall.
func (rc recipe) paint(cells engine.Grid[racetrack.Cell], spots []spot, cell racetrack.Cell) {
	radius := rc.width * unit / 2
	for _, s := range spots {
		for y := max((s.Y-radius)/unit, 1); y <= min((s.Y+radius)/unit, cells.H-2); y++ {
			for x := max((s.X-radius)/unit, 1); x <= min((s.X+radius)/unit, cells.W-2); x++ {
				if squared(s.Sub(engine.Point{X: x*unit + unit/2, Y: y*unit + unit/2})) < radius*radius {
					cells.Set(engine.Point{X: x, Y: y}, cell)
				}
			}
		}
	}
}

// deburr gives each cell the ground that lies on three of its sides, and clears
// away lone cells of sand and of wall. It reports whether a few passes leave
// nothing to do.
func deburr(cells engine.Grid[racetrack.Cell]) bool {
	const passes = 4
	for range passes {
		before := cells.Clone()
		for p, cell := range cells.All() {
			var sides [racetrack.Sand + 1]int
			for _, dir := range engine.Dirs() {
				sides[cells.At(p.Add(dir.Step()))]++
			}
			if most := slices.Max(sides[:]); most >= 3 {
				cells.Set(p, racetrack.Cell(slices.Index(sides[:], most)))
			} else if cell == racetrack.Sand && sides[racetrack.Sand] == 0 {
				cells.Set(p, racetrack.Wall)
			} else if cell == racetrack.Wall && sides[racetrack.Wall] <= 1 {
				cells.Set(p, racetrack.Sand)
			}
		}
		if slices.Equal(before.Cells, cells.Cells) {
			return true
		}
	}
	return false
}

// pinched reports whether two walls meet at a corner only.
func pinched(cells engine.Grid[racetrack.Cell]) bool {
	for p := range cells.All() {
		wall := func(x, y int) bool { return cells.At(p.Add(engine.Point{X: x, Y: y})) == racetrack.Wall }
		if wall(0, 0) == wall(1, 1) && wall(1, 0) == wall(0, 1) && wall(0, 0) != wall(1, 0) {
			return true
		}
	}
	return false
}

// layStart draws the line across the home straight, and two ranks of four start
// cells just past it.
func layStart(layout *racetrack.Layout, from, to engine.Point) {
	layout.Direction = engine.East
	if to.X < from.X {
		layout.Direction = engine.West
	}
	ahead := layout.Direction.Step()
	middle := engine.Point{X: (from.X+to.X)/2/unit - 2*ahead.X, Y: from.Y / unit}
	for _, dir := range []engine.Dir{engine.North, engine.South} {
		for p := middle; layout.Cells.At(p) != racetrack.Wall; p = p.Add(dir.Step()) {
			layout.Cells.Set(p, racetrack.Finish)
		}
	}
	for _, rank := range []int{2, 1} {
		for _, side := range []int{-1, 0, -2, 1} {
			layout.Starts = append(layout.Starts, middle.Add(engine.Point{X: rank * ahead.X, Y: side}))
		}
	}
}
