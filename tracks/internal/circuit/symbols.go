package circuit

import (
	"fmt"
	"slices"
	"strings"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// arrows holds the symbol of a finish cell for each [engine.Dir].
const arrows = "^>v<"

// layOut interprets a grid in the own form's symbols. It reports the faults
// that only symbols can have, and leaves the rest to [racetrack.NewTrack].
func layOut(symbols engine.Grid[byte]) (racetrack.Layout, racetrack.Faults) {
	layout := racetrack.Layout{Cells: engine.NewGrid[racetrack.Cell](symbols.W, symbols.H)}
	var (
		pointing [len(arrows)][]engine.Point
		numbered [engine.MaxSeats][]engine.Point
		plain    []engine.Point
	)
	for p, symbol := range symbols.All() {
		if layout.SetMark(p, racetrack.Mark(symbol)) {
			continue
		}
		cell := racetrack.Road
		switch symbol {
		case '.':
		case '#':
			cell = racetrack.Wall
		case ':':
			cell = racetrack.Sand
		case 'F':
			cell = racetrack.Goal
		case '^', '>', 'v', '<':
			cell = racetrack.Finish
			dir := strings.IndexByte(arrows, symbol)
			pointing[dir] = append(pointing[dir], p)
		case 'S':
			plain = append(plain, p)
		default:
			numbered[symbol-'1'] = append(numbered[symbol-'1'], p)
		}
		layout.Cells.Set(p, cell)
	}

	var faults racetrack.Faults
	for _, dir := range engine.Dirs() {
		if len(pointing[dir]) > len(pointing[layout.Direction]) {
			layout.Direction = dir
		}
	}
	pointing[layout.Direction] = nil
	if astray := slices.Concat(pointing[:]...); len(astray) > 0 {
		reason := engine.Because("track.arrowsDiffer", "the arrows of the finish line point in different directions")
		faults = append(faults, racetrack.Fault{Reason: reason, Cells: astray})
	}

	// Plain start cells take the numbers that are free, in reading order.
	for i, cells := range numbered {
		switch {
		case len(cells) > 1:
			reason := engine.Because("track.startRepeated", "start position {{number}} appears {{count}} times", "number", i+1, "count", len(cells))
			faults = append(faults, racetrack.Fault{Reason: reason, Cells: cells})
		case len(cells) == 0 && len(plain) > 0:
			cells, plain = plain[:1], plain[1:]
		}
		layout.Starts = append(layout.Starts, cells...)
	}
	layout.Starts = append(layout.Starts, plain...)
	return layout, faults
}

// Write implements [tracks.Shelf]. The laps are always given, so that even the
// oddest grid is recognised as the own form.
func (Shelf) Write(board engine.Board) string {
	track := board.(*racetrack.Track)
	w, _ := track.Size()
	grid := []byte(strings.Join(track.MarkedRows(), "\n"))
	for i, p := range track.Starts() {
		symbol := byte('S')
		if i < engine.MaxSeats {
			symbol = byte('1' + i)
		}
		grid[p.Y*(w+1)+p.X] = symbol
	}
	header := ""
	if name := oneLine(track.Name()); name != "" {
		header = fmt.Sprintf("name: %.*s\n", maxNameLen, name)
	}
	return fmt.Sprintf("%slaps: %d\n\n%s\n", header, track.Laps(), grid)
}
