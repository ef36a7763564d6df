package circuit

import (
	"slices"
	"strconv"
	"strings"

	"quadrille/tracks/internal/boardfile"
)

// A form is one way to write a track down.
type form struct {
	title string

	// Each of symbols stands for the symbol of the project's own form at the
	// same place in means.
	symbols, means string

	other rune // what any other character stands for; 0 makes it an error
	pad   rune // what the missing end of a short row stands for
}

const (
	ownSymbols  = "#.:><^vFS12345678"
	checkpoints = "abcdefghi"
	ownMarks    = checkpoints + "~;%" // see [racetrack.Mark]; titles have these too
)

var (
	ownForm      = form{"a Quadrille track", ownSymbols + ownMarks, ownSymbols + ownMarks, 0, '#'}
	bartoForm    = form{"a Barto track", "X SGoP", "#.SF.:", 0, '.'}
	saarlandForm = form{"a Saarland track", "x.sg", "#.SF", 0, '#'}
	zmdpForm     = form{"a zmdp track", "@ sf", "#.SF", 0, '#'}
	courseForm   = form{"a course track", "#.SF", "#.SF", 0, '#'}
	grassForm    = form{"a .t course track", "OTSFG", "#.SF:", 0, '#'}
	arrowForm    = form{"an arrow track", "# ><^v", "#.><^v", 'S', '#'}
	karoForm     = form{"a Karopapier map", "OSF123456789XPWYZGVLNT.", ".SFabcdefghi##~;;;%%%%%", 0, '#'}
)

// translate returns the own form's symbol for c, or 0 if there is none.
func (f form) translate(c rune) rune {
	if i := strings.IndexRune(f.symbols, c); i >= 0 {
		return rune(f.means[i])
	}
	return f.other
}

// fit counts the characters of a line that are symbols of the form, and those
// that are neither that nor a space. Marks count only beside foreign characters, as more of those.
func (f form) fit(line boardfile.Line) (known, foreign int) {
	marks := 0
	for _, c := range strings.TrimSpace(line.Text) {
		switch {
		case f == ownForm && strings.ContainsRune(ownMarks, c):
			marks++
		case strings.ContainsRune(f.symbols, c):
			known++
		case c != ' ':
			foreign++
		}
	}
	if foreign > 0 {
		foreign += marks
	}
	return known, foreign
}

// isProse tells a title from a row of the grid, even a row with a slip in it.
func (f form) isProse(line boardfile.Line) bool {
	line.Text = strings.ReplaceAll(strings.TrimSpace(line.Text), " ", "")
	known, foreign := f.fit(line)
	return foreign > known
}

// A sheet is a file taken apart: its form, what its header says, and its rows.
type sheet struct {
	form
	rows []boardfile.Line

	guessed bool // no header names the form

	name string
	laps int

	// A header that binds gives the grid's size, on the line sized.
	w, h  int
	sized boardfile.Line
}

// headerReach is how many lines into a file its header is looked for.
const headerReach = 20

// recognise tells the forms apart: by a header, or else by their symbols.
func recognise(lines []boardfile.Line) (sheet, error) {
	ruled := false // what follows a second rule has been judged with the first
	for i, line := range lines[:min(len(lines), headerReach)] {
		text, rest := strings.TrimSpace(line.Text), lines[i+1:]
		key, value, _ := line.Field()
		switch {
		case key == "name" || key == "laps":
			return readHeader(ownForm, lines)
		case key == "dim":
			size, ok := numbers(strings.Fields(value))
			if !ok {
				return sheet{}, line.Because("track.badDim", `"dim:" needs a height and a width`)
			}
			return sheet{form: saarlandForm, rows: rest, h: size[0], w: size[1], sized: line}, nil
		case text == "---" && !ruled:
			if ruled = true; likeliest(rest, ownForm, grassForm, arrowForm, zmdpForm) == zmdpForm {
				return sheet{form: zmdpForm, rows: rest}, nil
			}
		}
		if _, ok := numbers(strings.Split(text, ",")); ok {
			return sheet{form: courseForm, rows: rest}, nil // its counts are often wrong
		}
		if len(rest) > 0 {
			if size, ok := numbers([]string{text, rest[0].Text}); ok {
				return sheet{form: bartoForm, rows: rest[1:], w: size[0], h: size[1], sized: line}, nil
			}
		}
	}
	f := likeliest(lines, ownForm, grassForm, arrowForm)
	if isKaropapier(lines, f) {
		f = karoForm
	}
	s, err := readHeader(f, lines)
	s.guessed = true
	return s, err
}

// numbers reads exactly two positive numbers.
func numbers(words []string) (pair [2]int, ok bool) {
	if len(words) != len(pair) {
		return pair, false
	}
	for i, word := range words {
		n, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || n < 1 {
			return pair, false
		}
		pair[i] = n
	}
	return pair, true
}

// score counts the characters that the form explains, outside titles.
func (f form) score(lines []boardfile.Line) (score int) {
	for _, line := range lines {
		if known, _ := f.fit(line); !f.isProse(line) {
			score += known
		}
	}
	return score
}

// likeliest returns the first of the forms that explains most of the lines.
func likeliest(lines []boardfile.Line, forms ...form) form {
	scores := make([]int, len(forms))
	for i, f := range forms {
		scores[i] = f.score(lines)
	}
	return forms[slices.Index(scores, slices.Max(scores))]
}
