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
	var finish, decoration []engine.Point
	for p, symbol := range symbols.All() {
		if symbol == 'F' && reached.At(p) {
			finish = append(finish, p)
		} else if symbol == 'F' {
			decoration = append(decoration, p)
		}
	}
	if finish == nil {
		return
	}
	for _, p := range decoration {
		symbols.Set(p, '#')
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

// reachable returns the cells that a car can get to from some start cell.
func reachable(symbols engine.Grid[byte]) engine.Grid[bool] {
	reached := engine.NewGrid[bool](symbols.W, symbols.H)
	var todo []engine.Point
	for p, symbol := range symbols.All() {
		if symbol == 'S' {
			todo = append(todo, p)
		}
	}
	for ; len(todo) > 0; todo = todo[1:] {
		if p := todo[0]; isOpen(symbols.At(p)) && !reached.At(p) {
			reached.Set(p, true)
			for _, dir := range engine.Dirs() {
				todo = append(todo, p.Add(dir.Step()))
			}
		}
	}
	return reached
}

// deadEnds says where a Karopapier map that cannot be finished is cut: at corners
// that cars may squeeze between there but not here, and before a finish out of reach.
func deadEnds(symbols engine.Grid[byte]) (faults racetrack.Faults) {
	if !slices.Contains(symbols.Cells, 'S') {
		return nil
	}
	reached := reachable(symbols)
	var squeezes, finish []engine.Point
	for p, symbol := range symbols.All() {
		if !isOpen(symbol) || reached.At(p) {
			continue
		}
		if symbol == 'F' {
			finish = append(finish, p)
		}
		for _, dir := range engine.Dirs() {
			if corner := p.Add(dir.Step()).Add(dir.Right().Step()); reached.At(corner) {
				squeezes = append(squeezes, p, corner)
			}
		}
	}
	if squeezes != nil {
		faults = append(faults, racetrack.Fault{Cells: squeezes, Reason: engine.Because("track.squeeze",
			"no car can pass between the two wall corners at column {{column}}, row {{row}}", "column", squeezes[0].X+1, "row", squeezes[0].Y+1)})
	}
	if finish != nil {
		faults = append(faults, racetrack.Fault{Cells: finish, Reason: engine.Because("track.finishCutOff",
			"there is no way to the finish at column {{column}}, row {{row}}", "column", finish[0].X+1, "row", finish[0].Y+1)})
	}
	return faults
}
