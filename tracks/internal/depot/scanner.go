package depot

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"quadrille/tracks/internal/boardfile"
)

// maxDigits keeps numbers, and sums with them, inside 64 bits.
const maxDigits = 18

// A scanner reads words, numbers and signs with free white space between them.
// After its first fault it stands still and reads nothing more, so a grammar
// can be written straight down and checked once.
type scanner struct {
	line  boardfile.Line // where rest begins
	rest  string
	cause string // the first fault
}

func newScanner(line boardfile.Line, text string) *scanner {
	s := &scanner{line: line, rest: text}
	s.skip(0)
	return s
}

// skip passes n bytes and the white space after them.
func (s *scanner) skip(n int) {
	rest := strings.TrimLeftFunc(s.rest[n:], unicode.IsSpace)
	if rest != "" {
		s.line.Number += strings.Count(s.rest[:len(s.rest)-len(rest)], "\n")
	}
	s.rest = rest
}

func (s *scanner) failed() bool { return s.cause != "" }
func (s *scanner) done() bool   { return s.rest == "" }

func (s *scanner) fail(wanted string) {
	if s.failed() {
		return
	}
	if s.done() {
		s.cause = "expected " + wanted + ", found nothing more"
		return
	}
	found := s.rest
	if i := strings.IndexFunc(found, unicode.IsSpace); i >= 0 {
		found = found[:i]
	}
	s.cause = fmt.Sprintf("expected %s, found %.20q", wanted, found)
}

func (s *scanner) accept(token string) bool {
	if s.failed() || !strings.HasPrefix(s.rest, token) {
		return false
	}
	s.skip(len(token))
	return true
}

func (s *scanner) expect(tokens ...string) {
	for _, token := range tokens {
		if !s.accept(token) {
			s.fail(strconv.Quote(token))
		}
	}
}

func (s *scanner) end() {
	if !s.done() {
		s.fail("nothing more")
	}
}

func (s *scanner) number() int {
	digits := len(s.rest) - len(strings.TrimLeft(s.rest, "0123456789"))
	n, err := strconv.Atoi(s.rest[:digits])
	if digits > maxDigits {
		s.fail("a smaller number")
	} else if err != nil {
		s.fail("a whole number")
	}
	if !s.failed() {
		s.skip(digits)
	}
	return n
}

// spot reads "x,y" or "(x,y)".
func (s *scanner) spot() (at spot) {
	bracketed := s.accept("(")
	at.x = s.number()
	s.expect(",")
	at.y = s.number()
	if bracketed {
		s.expect(")")
	}
	return at
}

// list reads "[item, item]", where there may be no item.
func (s *scanner) list(item func()) {
	if s.expect("["); s.accept("]") {
		return
	}
	for item(); s.accept(","); {
		item()
	}
	if !s.accept("]") {
		s.fail(`"," or "]"`)
	}
}
