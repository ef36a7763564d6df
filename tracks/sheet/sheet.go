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

// The separators that a spreadsheet in English expects.
const (
	betweenCells   = ','
	beforeDecimals = "."
)

// byteOrderMark tells Excel that the file is UTF-8, so that accents survive.
const byteOrderMark = "\uFEFF"

// CSV returns a file with a line for each row. An int, int64 or float64 becomes
// a number, with all its digits, and nil an empty cell. Anything else becomes
// text that is never taken for a formula.
func CSV(rows [][]any) []byte {
	file := bytes.NewBufferString(byteOrderMark)
	w := csv.NewWriter(file)
	w.Comma, w.UseCRLF = betweenCells, true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			cells[i] = cell(value)
		}
		w.Write(cells) // a buffer takes everything
	}
	w.Flush()
	return file.Bytes()
}

func cell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case int, int64:
		return fmt.Sprint(v)
	case float64:
		return strings.Replace(strconv.FormatFloat(v, 'f', -1, 64), ".", beforeDecimals, 1)
	}
	return text(fmt.Sprint(value))
}

// text puts an apostrophe before whatever would open a formula. That can also be
// after spaces, which some spreadsheets trim, and after a semicolon or a tab,
// where some start another cell.
func text(s string) string {
	var safe strings.Builder
	opening := true
	for _, r := range s {
		if opening && strings.ContainsRune("=+-@\t\r", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		opening = r == ';' || r == '\t' || opening && r == ' '
	}
	return safe.String()
}
