package messages

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/sheet"
)

// Explain puts an error into a sentence. An [engine.Reason] with the id X has
// the message X if there is one, and otherwise reason.X. Of
// [tracks.Problems], each gets a line that starts with its place in the file.
func Explain(err error) string {
	if problems, ok := errors.AsType[tracks.Problems](err); ok {
		lines := make([]string, len(problems))
		for i, p := range problems {
			lines[i] = explainProblem(p)
		}
		return strings.Join(lines, "\n")
	}
	if reason, ok := errors.AsType[*engine.Reason](err); ok {
		for _, id := range [...]string{reason.ID, "reason." + reason.ID} {
			if text := Optional(id, reason.Args...); text != "" {
				return text
			}
		}
	}
	return Say("ui.unexpected", "detail", err.Error())
}

func explainProblem(p tracks.Problem) string {
	switch {
	case p.File != "" && p.Line > 0:
		return Say("reason.problem.inFileAndLine", "file", p.File, "line", p.Line, "why", p)
	case p.File != "":
		return Say("reason.problem.inFile", "file", p.File, "why", p)
	case p.Line > 0:
		return Say("reason.problem.inLine", "line", p.Line, "why", p)
	}
	return Explain(p)
}

// Isolate keeps the direction of a player's text from leaking into the words
// around it. [Say] does this to every argument.
func Isolate(text string) string {
	// The blocks of the scripts that run from right to left, and the marks that turn text.
	mayTurn := func(r rune) bool {
		return r >= 0x590 && r <= 0x8ff || r >= 0xfb1d && r <= 0xfeff || r >= 0x10800 && r <= 0x10fff || r >= 0x1e800 && r <= 0x1efff ||
			strings.ContainsRune("\u200f\u202b\u202d\u202e\u2067", r)
	}
	if strings.ContainsFunc(text, mayTurn) {
		return "\u2068" + text + "\u2069"
	}
	return text
}

// Number writes a whole number. From five digits on they are grouped, so a year is not.
func Number(n int) string {
	digits := strconv.Itoa(n)
	if max(n, -n) < 10_000 {
		return digits
	}
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + Say("ui.separator.thousands") + digits[i:]
	}
	return digits
}

// Decimal writes a number with so many digits after the point. A half is rounded up.
func Decimal(value float64, digits int) string {
	const nudge = 1e-9 // more than the error of a time or a cost in floating point
	return strings.Replace(strconv.FormatFloat(value+nudge, 'f', digits, 64), ".", Say("ui.separator.decimals"), 1)
}

// CSV writes a table for the spreadsheets of those who speak the language.
func CSV(rows [][]any) []byte {
	return sheet.CSV(rows, sheet.Separators{Cells: rune(Say("ui.separator.csv")[0]), Decimals: Say("ui.separator.decimals")})
}

// Width is about how many Latin letters would take the room of a text.
func Width(text string) (letters int) {
	const firstWide = 0x2e80 // Chinese, Japanese and Korean, and then emoji
	for _, r := range text {
		if letters++; r >= firstWide {
			letters++
		}
	}
	return letters
}

// List returns "A", "A and B" or "A, B and C".
func List(items ...string) string {
	if last := len(items) - 1; last > 0 {
		return Say("ui.list", "items", Commas(items[:last]...), "last", items[last])
	}
	return Commas(items...)
}

// Commas returns "A, B, C".
func Commas(items ...string) string { return join(items, Say("ui.comma")) }

// Dotted sets labels side by side: "A · B".
func Dotted(labels ...string) string { return join(labels, " · ") }

// Sentences runs whole sentences together.
func Sentences(sentences ...string) string {
	return join(sentences, Optional("ui.sentences", "first", "", "second", ""))
}

// join leaves out the parts that are empty.
func join(parts []string, between string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), between)
}

// Offset puts a distance or a velocity into words: "4 east, 2 north".
func Offset(p engine.Point) string {
	if p == (engine.Point{}) {
		return Say("ui.here")
	}
	var parts []string
	for _, d := range [...]engine.Dir{engine.East, engine.West, engine.North, engine.South} {
		if n := p.X*d.Step().X + p.Y*d.Step().Y; n > 0 {
			parts = append(parts, Say("ui.offset", "context", d.String(), "cells", n))
		}
	}
	return Commas(parts...)
}
