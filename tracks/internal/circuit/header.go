package circuit

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"quadrille/engine/racetrack"
	"quadrille/tracks/internal/boardfile"
)

// maxNameLen is the longest name of a track, in characters.
const maxNameLen = 60

// readHeader takes titles and the own form's fields off the top of a file.
func readHeader(f form, lines []boardfile.Line) (sheet, error) {
	s := sheet{form: f, rows: lines}
	for ; len(s.rows) > 0; s.rows = s.rows[1:] {
		line := s.rows[0]
		key, value, isField := line.Field()
		number, err := strconv.Atoi(value)
		_, foreign := f.fit(line)
		switch {
		case key == "name":
			s.name = oneLine(value)
			if utf8.RuneCountInString(s.name) > maxNameLen {
				return s, line.Errorf("a track's name has at most %d characters", maxNameLen)
			}
		case key == "laps":
			if err != nil || number < 1 || number > racetrack.MaxLaps {
				return s, line.Errorf("laps must be a number from 1 to %d, not %.20q", racetrack.MaxLaps, value)
			}
			s.laps = number
		case isField && foreign > 0 && err == nil:
			// No title looks like this, and "lap: 3" must not pass unnoticed.
			return s, line.Errorf(`there is no setting %.20q, only "name" and "laps"`, key)
		case !line.Blank() && !f.isProse(line):
			return s, nil
		}
	}
	return s, nil
}

// oneLine returns valid text with single spaces between its words.
func oneLine(text string) string {
	isGap := func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), isGap), " ")
}
