package circuit

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"quadrille/engine"
	"quadrille/engine/racetrack"
	"quadrille/tracks"
	"quadrille/tracks/internal/boardfile"
)

// Read implements [tracks.Shelf]. No form of track has a companion.
func (Shelf) Read(file tracks.File, companions ...tracks.File) (engine.Board, error) {
	if len(companions) > 0 {
		return nil, boardfile.Line{File: companions[0].Name}.Because("file.needsNoSecond", "a race track is one file, and needs no second")
	}
	lines, err := boardfile.Lines(file)
	if err != nil {
		return nil, err
	}
	if err := checkBulk(lines); err != nil {
		return nil, err
	}
	s, err := recognise(lines)
	if err != nil {
		return nil, err
	}
	if s.trim(); len(s.rows) == 0 {
		return nil, boardfile.Line{File: file.Name}.Because("file.noGrid", "the file has no grid in any form of track")
	}
	if err := s.measure(); err != nil {
		return nil, err
	}
	symbols, err := s.symbolGrid()
	if err != nil {
		return nil, err
	}

	if s.form == karoForm {
		settleFinish(symbols)
	}
	layout, faults := layOut(symbols)
	layout.Name, layout.Laps = s.name, s.laps
	track, err := racetrack.NewTrack(layout)
	if more, ok := errors.AsType[racetrack.Faults](err); ok {
		faults = append(faults, more...)
	}
	if len(faults) > 0 && s.form == karoForm {
		faults = append(deadEnds(symbols), faults...)
	}
	if len(faults) > 0 {
		return nil, s.locate(faults)
	}
	return track, nil
}

// checkBulk refuses a file that is far larger than any track with its titles.
// Telling the forms apart reads every character many times.
func checkBulk(lines []boardfile.Line) error {
	const (
		limit       = racetrack.MaxSide
		mostLines   = limit + 2*headerReach
		longestLine = 4 * limit // in bytes
	)
	filled := 0
	for _, line := range lines {
		if len(line.Text) > longestLine {
			return line.Because("board.tooLarge", "this line is far too long for a track, whose limit is {{most}}×{{most}}", "most", limit)
		}
		if line.Text != "" {
			filled++
		}
		if filled > mostLines {
			return line.Because("board.tooLarge", "the file has too many lines for a track, whose limit is {{most}}×{{most}}", "most", limit)
		}
	}
	return nil
}

// trim drops blank lines around the grid. Where a space is road, those that
// the header's height asks for are rows.
func (s *sheet) trim() {
	needed := 0
	if s.pad == '.' {
		needed = s.h
	}
	for len(s.rows) > needed && s.rows[len(s.rows)-1].Blank() {
		s.rows = s.rows[:len(s.rows)-1]
	}
	for len(s.rows) > needed && s.rows[0].Blank() {
		s.rows = s.rows[1:]
	}
}

// measure settles the grid's size, and holds it to the header and the limit.
func (s *sheet) measure() error {
	const limit = racetrack.MaxSide
	declared := s.w > 0
	switch {
	case s.w > limit || s.h > limit:
		return s.sized.Because("board.sizeRange", "the track is {{width}}×{{height}}, and the limit is {{most}}×{{most}}",
			"width", s.w, "height", s.h, "most", limit)
	case declared && len(s.rows) != s.h:
		return s.sized.Because("file.rowsPromised", "the header promises {{count}} rows, and the grid has {{rows}}",
			"count", s.h, "rows", len(s.rows))
	case len(s.rows) > limit:
		return s.rows[limit].Because("track.tooManyRows", "the track has {{count}} rows, and the limit is {{most}}×{{most}}",
			"count", len(s.rows), "most", limit)
	}
	s.h = len(s.rows)
	for _, row := range s.rows {
		switch n := utf8.RuneCountInString(strings.TrimRightFunc(row.Text, unicode.IsSpace)); {
		case n == 0 && s.pad == '#':
			return row.Because("file.emptyLine", "an empty line splits the grid")
		case declared && n > s.w:
			return row.Because("track.columnsPromised", "the header promises {{count}} columns, and this row has {{cells}}",
				"count", s.w, "cells", n)
		case n > limit:
			return row.Because("track.rowTooLong", "this row has {{count}} cells, and the limit is {{most}}×{{most}}", "count", n, "most", limit)
		default:
			s.w = max(s.w, n)
		}
	}
	return nil
}

// maxStrangeRows keeps the message short for a file that is no track at all.
const maxStrangeRows = 5

// strangeShare: a grid with more strange cells than one in so many is in another form.
const strangeShare = 10

// symbolGrid returns the rows in the symbols of the own form.
func (s *sheet) symbolGrid() (engine.Grid[byte], error) {
	grid := engine.Grid[byte]{W: s.w, H: s.h, Cells: slices.Repeat([]byte{byte(s.pad)}, s.w*s.h)}
	var faults racetrack.Faults
	strange := 0
	for y, row := range s.rows {
		text := strings.TrimRightFunc(row.Text, func(c rune) bool {
			return unicode.IsSpace(c) && !strings.ContainsRune(s.symbols, c)
		})
		var fault racetrack.Fault
		p := engine.Point{Y: y}
		for _, c := range text {
			if p.X == s.w {
				break
			}
			symbol := s.translate(c)
			if symbol == 0 || unicode.IsSpace(c) && c != ' ' {
				if fault.Reason == nil {
					fault.Reason = engine.Because("track.notACell", "{{text}} in column {{column}} is not a cell of "+s.title+", which has {{symbols}}",
						"text", strconv.QuoteRune(c), "column", p.X+1, "symbols", strconv.Quote(s.symbols))
				}
				fault.Cells = append(fault.Cells, p)
			}
			grid.Set(p, byte(symbol))
			p.X++
		}
		if strange += len(fault.Cells); fault.Cells != nil && len(faults) < maxStrangeRows {
			faults = append(faults, fault)
		}
	}
	if s.guessed && strange > max(len(grid.Cells)/strangeShare, maxStrangeRows) {
		return grid, boardfile.Line{File: s.rows[0].File}.Because("track.noForm", "the grid is in none of the forms of track that Quadrille reads")
	}
	if faults != nil {
		return grid, s.locate(faults)
	}
	return grid, nil
}

// locate puts each fault on the line of its first cell.
func (s *sheet) locate(faults racetrack.Faults) tracks.Problems {
	problems := make(tracks.Problems, len(faults))
	for i, fault := range faults {
		problems[i] = boardfile.Line{File: s.rows[0].File}.Problem(fault.Reason, fault.Cells...)
		if len(fault.Cells) > 0 {
			problems[i].Line = s.rows[fault.Cells[0].Y].Number
		}
	}
	return problems
}
