package ui

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence returns text, such as an error's, with a capital and a full stop.
func Sentence(text string) string { return strings.TrimSuffix(Capital(text), ".") + "." }

// Count returns "1 lap" or "2 laps".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Ordinal returns a place from 1 to 20 as "1st", "2nd" and so on.
func Ordinal(place int) string {
	suffix := "th"
	if place <= 3 {
		suffix = [...]string{"th", "st", "nd", "rd"}[place]
	}
	return strconv.Itoa(place) + suffix
}

// List returns "A", "A and B" or "A, B and C".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Dotted joins the parts that are not empty with " · ".
func Dotted(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " · ")
}
