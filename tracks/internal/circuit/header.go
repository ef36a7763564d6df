package circuit

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"quadrille/engine"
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
		known, foreign := f.fit(line)
		switch {
		case key == "name":
			s.name = oneLine(value)
			if utf8.RuneCountInString(s.name) > maxNameLen {
				return s, line.Because("name.tooLong", "a track's name has at most {{count}} characters", "count", maxNameLen)
			}
		case key == "laps":
			if err != nil || number < 1 || number > racetrack.MaxLaps {
				return s, line.Because("file.settingRange", "{{key}} must be a number from 1 to {{most}}, not {{text}}",
					"key", key, "most", racetrack.MaxLaps, "text", engine.Quote(value))
			}
			s.laps = number
		case isField && foreign > 0 && err == nil:
			// No title looks like this, and "lap: 3" must not pass unnoticed.
			return s, line.Because("track.unknownSetting", `there is no setting {{key}}, only "name" and "laps"`, "key", engine.Quote(key))
		case known == 0 && !sameWidth(s.rows):
			// Marks alone are a word or an underlining, unless they fit the grid.
		case !line.Blank() && !f.isProse(line):
			return s, nil
		}
	}
	return s, nil
}

// sameWidth reports whether the first line is as wide as the last that is not blank.
func sameWidth(lines []boardfile.Line) bool {
	last := len(lines) - 1
	for last > 0 && lines[last].Blank() {
		last--
	}
	return len(strings.TrimSpace(lines[0].Text)) == len(strings.TrimSpace(lines[last].Text))
}

// oneLine returns valid text with single spaces between its words.
func oneLine(text string) string {
	isGap := func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), isGap), " ")
}
