package circuit

import (
	"slices"
	"strings"

	"quadrille/engine"
	"quadrille/engine/racetrack"
	"quadrille/tracks/internal/boardfile"
)

// isKaropapier tells a Karopapier map from a file that the rival form explains too.
// Those maps have all the symbols of a .t track, and some of the own form.
func isKaropapier(lines []boardfile.Line, rival form) bool {
	const slips = 2 // that a file in the rival form may have
	hasRoad := func(line boardfile.Line) bool { return !rival.isProse(line) && strings.Contains(line.Text, "T") }
	return karoForm.score(lines) > rival.score(lines)+slips || rival == grassForm && !slices.ContainsFunc(lines, hasRoad)
}

// settleFinish makes a line of a Karopapier map's goal cells, if they are one.
// Those that no car can reach are decoration, and become wall.
func settleFinish(symbols engine.Grid[byte]) {
	reached := reachable(symbols)
	finish := slices.DeleteFunc(find(symbols, "F"), func(p engine.Point) bool { return !reached.At(p) })
	if len(finish) == 0 {
		return
	}
	for _, p := range find(symbols, "F") {
		if !reached.At(p) {
			symbols.Set(p, '#')
		}
	}
	var beside [len(arrows)]int // start cells, by direction
	for _, dir := range engine.Dirs() {
		if !spansRoad(symbols, finish, dir) {
			continue
		}
		for _, p := range finish {
			if symbols.At(p.Add(dir.Step())) == 'S' {
				beside[dir]++
			}
		}
	}
	way := engine.Dir(slices.Index(beside[:], slices.Max(beside[:])))
	if beside[way] > beside[way.Opposite()] {
		for _, p := range finish {
			symbols.Set(p, arrows[way])
		}
	}
}

// spansRoad reports whether cells, in reading order, run from wall to wall across a direction.
func spansRoad(symbols engine.Grid[byte], cells []engine.Point, way engine.Dir) bool {
	across := engine.South.Step()
	if way == engine.North || way == engine.South {
		across = engine.East.Step()
	}
	next := cells[0]
	for _, p := range cells {
		if p != next {
			return false
		}
		next = p.Add(across)
	}
	return !isOpen(symbols.At(cells[0].Sub(across))) && !isOpen(symbols.At(next))
}

// isOpen reports whether a symbol of the own form can be driven on. 0 is off the board.
func isOpen(symbol byte) bool {
	ground, marked := racetrack.Mark(symbol).Ground()
	return symbol != 0 && symbol != '#' && (!marked || ground != racetrack.Wall)
}

// find lists the cells that have one of some symbols.
func find(symbols engine.Grid[byte], wanted string) (cells []engine.Point) {
	for p, symbol := range symbols.All() {
		if strings.IndexByte(wanted, symbol) >= 0 {
			cells = append(cells, p)
		}
	}
	return cells
}

// flood returns the open cells that some steps lead to from those in todo.
func flood(symbols engine.Grid[byte], todo, steps []engine.Point) engine.Grid[bool] {
	reached := engine.NewGrid[bool](symbols.W, symbols.H)
	for ; len(todo) > 0; todo = todo[1:] {
		if p := todo[0]; isOpen(symbols.At(p)) && !reached.At(p) {
			reached.Set(p, true)
			for _, step := range steps {
				todo = append(todo, p.Add(step))
			}
		}
	}
	return reached
}

var (
	sides   = []engine.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	corners = []engine.Point{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
)

// reachable returns the cells that a car can get to from some start cell.
func reachable(symbols engine.Grid[byte]) engine.Grid[bool] {
	return flood(symbols, find(symbols, "S"), sides)
}

// deadEnds says where a Karopapier map that cannot be finished is cut: at corners
// that cars may squeeze between there but not here, and before a finish out of reach.
func deadEnds(symbols engine.Grid[byte]) (faults racetrack.Faults) {
	if !slices.Contains(symbols.Cells, 'S') {
		return nil
	}
	if find(symbols, checkpoints) == nil {
		symbols = unrolled(symbols)
	}
	reached := reachable(symbols)
	if cells := squeezes(symbols, reached); cells != nil {
		faults = append(faults, racetrack.Fault{Cells: cells, Reason: engine.Because("track.squeeze",
			"no car can pass between the two wall corners at column {{column}}, row {{row}}", "column", cells[0].X+1, "row", cells[0].Y+1)})
	}
	if cells := find(symbols, "F"); cells != nil && !slices.ContainsFunc(cells, reached.At) {
		faults = append(faults, racetrack.Fault{Cells: cells, Reason: engine.Because("track.finishCutOff",
			"there is no way to the finish at column {{column}}, row {{row}}", "column", cells[0].X+1, "row", cells[0].Y+1)})
	}
	return faults
}

// unrolled returns a circuit as a sprint: its line is a wall, with goal cells before it.
func unrolled(circuit engine.Grid[byte]) engine.Grid[byte] {
	sprint := circuit.Clone()
	for _, p := range find(circuit, arrows) {
		way := engine.Dir(strings.IndexByte(arrows, circuit.At(p)))
		if before := p.Sub(way.Step()); isOpen(circuit.At(before)) {
			sprint.Set(before, 'F')
		}
		sprint.Set(p, '#')
	}
	return sprint
}

// squeezes lists the cells on both sides of each squeeze that leads on to a finish or
// a checkpoint out of reach. Real maps have many more, into their decoration.
func squeezes(symbols engine.Grid[byte], reached engine.Grid[bool]) (cells []engine.Point) {
	beyond := symbols.Clone()
	for i := range beyond.Cells {
		if reached.Cells[i] {
			beyond.Cells[i] = '#'
		}
	}
	var lost []engine.Point
	for _, symbol := range "F" + checkpoints {
		if found := find(symbols, string(symbol)); !slices.ContainsFunc(found, reached.At) {
			lost = append(lost, found...)
		}
	}
	for p, leadsOn := range flood(beyond, lost, slices.Concat(sides, corners)).All() {
		for _, step := range corners {
			if leadsOn && reached.At(p.Add(step)) {
				cells = append(cells, p, p.Add(step))
			}
		}
	}
	return cells
}
