// Package sheet writes tables as files that a spreadsheet opens, for the page and
// the arena. It imports only the standard library.
package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
)

// Separators differ with the language of the spreadsheet.
type Separators struct {
	Cells    rune
	Decimals string
}

// English returns the separators that a spreadsheet in English expects.
func English() Separators { return Separators{',', "."} }

// byteOrderMark tells Excel that the file is UTF-8, so that accents survive.
const byteOrderMark = "\uFEFF"

// CSV returns a file with a line for each row. An int, int64 or float64 becomes
// a number, with all its digits, and nil an empty cell. Anything else becomes
// text that is never taken for a formula.
func CSV(rows [][]any, s Separators) []byte {
	file := bytes.NewBufferString(byteOrderMark)
	w := csv.NewWriter(file)
	w.Comma, w.UseCRLF = s.Cells, true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			cells[i] = s.cell(value)
		}
		w.Write(cells) // a buffer takes everything
	}
	w.Flush()
	return file.Bytes()
}

func (s Separators) cell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case int, int64:
		return fmt.Sprint(v)
	case float64:
		return strings.Replace(strconv.FormatFloat(v, 'f', -1, 64), ".", s.Decimals, 1)
	}
	return s.text(fmt.Sprint(value))
}

// text puts an apostrophe before whatever would open a formula. That can also be
// after spaces, which some spreadsheets trim, and after a separator of another
// language or a tab, where some start another cell.
func (s Separators) text(text string) string {
	var safe strings.Builder
	opening := true
	for _, r := range text {
		if opening && strings.ContainsRune("=+-@\t\r", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		opening = r == ';' || r == '\t' || r == ',' && s.Cells != ',' || opening && r == ' '
	}
	return safe.String()
}
