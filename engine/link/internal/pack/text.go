package pack

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// The classes of character in a short text.
const (
	endOfText = iota
	lowerCase
	upperCase
	otherASCII
	sameScript // in the same block of 128 as the character before
	anyRune
)

// How likely each class is at the start of a text, and further on.
var (
	firstWeights = []uint64{endOfText: 12, lowerCase: 20, upperCase: 24, otherASCII: 2, sameScript: 1, anyRune: 5}
	laterWeights = []uint64{endOfText: 12, lowerCase: 40, upperCase: 2, otherASCII: 3, sameScript: 6, anyRune: 1}
)

// Short codes a name of at most limit characters, with a fixed model that
// suits too little text to learn from.
func (c *Coder) Short(text string, limit int) string {
	var result []rune
	rest, weights, block := []rune(text), firstWeights, rune(0)
	for c.err == nil {
		class, r := endOfText, rune(0)
		if len(rest) > 0 {
			r, rest = rest[0], rest[1:]
			class = classOf(r, block)
		}
		within := func(first, n rune) rune { return first + rune(c.Below(uint64(r-first), uint64(n))) }
		switch c.Weighted(class, weights) {
		case endOfText:
			return string(result)
		case lowerCase:
			r = within('a', 26)
		case upperCase:
			r = within('A', 26)
		case otherASCII:
			r = within(0, utf8.RuneSelf)
		case sameScript:
			r = within(block, 128)
		case anyRune:
			r = within(0, utf8.MaxRune+1)
		}
		if len(result) == limit || !utf8.ValidRune(r) {
			c.Fail(ErrCorrupt)
		}
		if r >= utf8.RuneSelf {
			block = r &^ 127
		}
		result, weights = append(result, r), laterWeights
	}
	return ""
}

func classOf(r, block rune) int {
	switch {
	case 'a' <= r && r <= 'z':
		return lowerCase
	case 'A' <= r && r <= 'Z':
		return upperCase
	case r < utf8.RuneSelf:
		return otherASCII
	case r&^127 == block:
		return sameScript
	}
	return anyRune
}

// A TextModel codes texts byte by byte, and learns from each for the next. It
// predicts a byte from those before it and those in the line above, which
// suits boards drawn in characters as well as commands.
type TextModel struct {
	predictor *Predictor
	alphabet  []int // the symbols seen so far

	// Pause, if set, is called now and then during a long text, with the bytes so far.
	Pause func(done int)
}

// endSymbol follows the last byte of a text.
const endSymbol = 256

// NewTextModel returns a model that has seen nothing.
func NewTextModel() *TextModel {
	return &TextModel{predictor: NewPredictor(48, 8, 2), alphabet: []int{endSymbol}}
}

// Clone returns a model that knows as much, and learns on its own.
func (m *TextModel) Clone() *TextModel {
	return &TextModel{predictor: m.predictor.Clone(), alphabet: slices.Clone(m.alphabet)}
}

// pauseEvery is the number of bytes between two calls of [TextModel.Pause].
const pauseEvery = 1 << 10

// Code codes a text. ok is false if it is longer than limit bytes.
func (m *TextModel) Code(c *Coder, text string, limit int) (result string, ok bool) {
	var done strings.Builder
	above, lineStart := "", 0
	for c.err == nil {
		line := done.String()[lineStart:]
		at := func(s string, i int) uint64 {
			if i < 0 || i >= len(s) {
				return 0
			}
			return uint64(s[i])
		}
		x := len(line)
		left := at(line, x-1)
		cross := left<<8 | at(above, x)
		contexts := []uint64{cross<<24 | at(line, x-2)<<16 | at(above, x-1)<<8 | at(above, x+1), cross, 0}

		symbol := endSymbol
		if done.Len() < len(text) {
			symbol = int(text[done.Len()])
		}
		known := symbol
		if !slices.Contains(m.alphabet, symbol) {
			known = Escape
		}
		if known = m.predictor.Code(c, known, m.alphabet, 1, contexts...); known != Escape {
			symbol = known
		} else if symbol = int(c.Below(uint64(symbol), 256)); slices.Contains(m.alphabet, symbol) {
			c.Fail(ErrCorrupt)
		} else {
			m.alphabet = append(m.alphabet, symbol)
		}
		m.predictor.Learn(symbol, contexts...)

		if symbol == endSymbol {
			break
		}
		if done.Len() == limit {
			return "", false
		}
		if done.WriteByte(byte(symbol)); m.Pause != nil && done.Len()%pauseEvery == 0 {
			m.Pause(done.Len())
		}
		if symbol == '\n' {
			above, lineStart = done.String()[lineStart:], done.Len()
		}
	}
	return done.String(), true
}
