package depot

import (
	"cmp"
	"slices"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// Links name a generated map by its seed and size, so nothing in this file may
// change what a seed gives.
const generatorID = "random"

var (
	widthOption  = engine.Option{Name: "width", Label: "Width", Min: 9, Max: 64, Default: 15}
	heightOption = engine.Option{Name: "height", Label: "Height", Min: 9, Max: 64, Default: 11}
)

// A site is a map under construction. All that goes on it is mirrored both
// ways, so the first four seats have the same game, and so have the last four.
type site struct {
	rand  engine.Rand
	cells engine.Grid[robots.Cell]
	taken []engine.Point // bases, start cells and destinations
}

func generate(seed uint64, w, h int) *robots.Board {
	const salt = 0x6465706f74
	s := site{rand: engine.NewRand(seed, salt)}
	for {
		s.cells, s.taken = engine.NewGrid[robots.Cell](w, h), nil
		s.landscape()
		if b, ok := s.furnish(); ok {
			return b
		}
	}
}

// images returns p, its opposite across the centre, and its two mirror images.
// On an axis of the map they are not all different.
func (s *site) images(p engine.Point) [4]engine.Point {
	x, y := s.cells.W-1-p.X, s.cells.H-1-p.Y
	return [4]engine.Point{p, {X: x, Y: y}, {X: x, Y: p.Y}, {X: p.X, Y: y}}
}

func (s *site) paint(p engine.Point, cell robots.Cell) {
	if s.cells.Has(p) {
		for _, image := range s.images(p) {
			s.cells.Set(image, cell)
		}
	}
}

func (s *site) anywhere() engine.Point {
	return engine.Point{X: s.rand.IntN(s.cells.W), Y: s.rand.IntN(s.cells.H)}
}

// landscape lays out perhaps a river, then ponds and walls until about a
// quarter of the map is blocked. The floor stays in one piece.
func (s *site) landscape() {
	for i := range s.cells.Cells {
		s.cells.Cells[i] = robots.Open
	}
	if s.rand.IntN(2) == 0 {
		s.river()
	}
	area := len(s.cells.Cells)
	blocked := func() (n int) {
		for _, cell := range s.cells.Cells {
			if !cell.Floor() {
				n++
			}
		}
		return n
	}
	for try := 0; try < area/4 && blocked() < area/4; try++ {
		if try%2 == 0 {
			s.tryBlock(robots.Water, s.rand.Between(1, 3), s.rand.Between(1, 2))
		} else if length := s.rand.Between(2, 4); s.rand.IntN(2) == 0 {
			s.tryBlock(robots.Wall, length, 1)
		} else {
			s.tryBlock(robots.Wall, 1, length)
		}
	}
}

// river runs down the middle of the map, with a bridge in each half.
func (s *site) river() {
	middle, bridge := (s.cells.W-1)/2, s.rand.Between(1, s.cells.H/2-1)
	for y := range (s.cells.H + 1) / 2 {
		if y != bridge {
			s.paint(engine.Point{X: middle, Y: y}, robots.Water)
			s.paint(engine.Point{X: middle - s.cells.W%2, Y: y}, robots.Water)
		}
	}
}

// tryBlock puts a rectangle somewhere, unless that cuts the floor in two.
func (s *site) tryBlock(cell robots.Cell, w, h int) {
	before, corner := s.cells.Clone(), s.anywhere()
	for i := range w * h {
		if p := corner.Add(engine.Point{X: i % w, Y: i / w}); s.cells.At(p) == robots.Open {
			s.paint(p, cell)
		}
	}
	if slices.Max(regions(s.cells).Cells) != 1 {
		s.cells = before
	}
}

// reserve finds an open cell that suits, clear of all that is reserved already.
func (s *site) reserve(suits func(engine.Point) bool) (engine.Point, bool) {
	const tries = 200
	for range tries {
		p := s.anywhere()
		images := s.images(p)
		crowded := slices.ContainsFunc(s.taken, func(q engine.Point) bool { return p.Steps(q) < 2 }) ||
			slices.ContainsFunc(images[:], func(q engine.Point) bool { return p.Steps(q) == 1 })
		if s.cells.At(p) == robots.Open && !crowded && suits(p) {
			s.taken = append(s.taken, images[:]...)
			return p, true
		}
	}
	return engine.Point{}, false
}

// furnish adds bases, start cells and packages, if there is room for them.
func (s *site) furnish() (*robots.Board, bool) {
	const destinations, shortestTrip = 2, 5
	w, h := s.cells.W, s.cells.H
	b := &robots.Board{Title: "Random map", Cells: s.cells, Capacity: s.rand.Between(15, 20), Money: 6 * (w + h)}

	// Bases keep away from the edges, so that rivals have to meet.
	base, ok := s.reserve(func(p engine.Point) bool { return p.X >= w/5 && p.X < w-w/5 && p.Y >= h/4 && p.Y < h-h/4 })
	if !ok {
		return nil, false
	}
	s.paint(base, robots.Base)

	fromBase, run := s.stepsFromBases(), s.rand.Between(2, 4)
	for len(b.Starts) < engine.MaxSeats {
		start, ok := s.reserve(func(p engine.Point) bool { return fromBase.At(p) == run && 2*p.X != w-1 && 2*p.Y != h-1 })
		if !ok {
			return nil, false
		}
		images := s.images(start)
		b.Starts = append(b.Starts, images[:]...)
	}

	for n := range destinations {
		dest, ok := s.reserve(func(p engine.Point) bool { return p.Steps(base) >= shortestTrip+2*n })
		if !ok {
			return nil, false
		}
		for range 3 {
			weight, homes, dests := s.rand.Between(1, 7)+dest.Steps(base)*8/(w+h), s.images(base), s.images(dest)
			for i := range homes {
				b.Packages = append(b.Packages, robots.Package{Weight: weight, At: homes[i], Dest: dests[i]})
			}
		}
	}
	slices.SortStableFunc(b.Packages, func(p, q robots.Package) int {
		return cmp.Compare(s.cells.Index(p.At), s.cells.Index(q.At))
	})
	for i := range b.Packages {
		b.Packages[i].ID = i
	}
	return b, true
}

// stepsFromBases is the walk from each cell to its nearest base.
func (s *site) stepsFromBases() engine.Grid[int] {
	steps := engine.NewGrid[int](s.cells.W, s.cells.H)
	var queue []engine.Point
	for p, cell := range s.cells.All() {
		if cell == robots.Base {
			queue = append(queue, p)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range engine.Dirs() {
			if p := queue[0].Add(d.Step()); s.cells.At(p) == robots.Open && steps.At(p) == 0 {
				steps.Set(p, steps.At(queue[0])+1)
				queue = append(queue, p)
			}
		}
	}
	return steps
}
