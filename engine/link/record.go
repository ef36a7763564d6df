// Package link turns a [Record] into the payload of a link and back.
//
// A payload has letters and digits only, because chat programs mangle the
// rest. It is untrusted: decoding checks every limit, and a log means nothing
// until it has been replayed through the rules. docs/links.md has the format.
package link

import (
	"fmt"
	"strings"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// Limits on what a link holds.
const (
	MaxTurns     = 10_000 // over all its logs
	MaxGames     = 99     // in a round
	MaxBoardSide = 256    // in cells

	maxBoardText = 256 << 10
)

// A Record is the content of a link.
type Record struct {
	Kind  Kind
	ID    ID
	Setup engine.Setup

	// Games is the length of a round, and 0 in any other kind of link. Game i
	// of a round is played on the setup's seed plus i.
	Games int

	// Logs has one log for each game that has begun.
	Logs []Log
}

// A Kind says what a link is for.
type Kind uint8

// The kinds of link.
const (
	Game  Kind = iota // one game, at any point
	Round             // several games on consecutive seeds
	Board             // a board to keep and play on; it has no logs
	kinds
)

// NewRecord returns the record of one match, or of the matches of a whole round.
func NewRecord(id ID, matches ...*engine.Match) (Record, error) {
	r := Record{Kind: Game, ID: id, Setup: matches[0].Setup()}
	if len(matches) > 1 {
		r.Kind, r.Games = Round, len(matches)
	}
	for _, m := range matches {
		log, err := new(Packer).Pack(m)
		if err != nil {
			return Record{}, err
		}
		r.Logs = append(r.Logs, log)
	}
	return r, nil
}

// CheckBoard reports whether a board is small enough to travel in a link.
func CheckBoard(board engine.Board) error {
	if w, h := board.Size(); max(w, h) > MaxBoardSide {
		return fmt.Errorf("%w: its board is %d×%d, and the limit is %d×%[4]d", ErrTooLarge, w, h, MaxBoardSide)
	}
	return nil
}

// The body of a payload is the format's version and then sections, each a tag
// and counted digits.
const (
	version = '1'

	headTag  = 'H' // kind, id and setup; always first
	boardTag = 'B' // the text of a board that is not built in
	logTag   = 'L' // a log; one for each game
)

var errBoardLimit = fmt.Errorf("%w: the limit for a board's text is %d KB", ErrTooLarge, maxBoardText>>10)

// Encode returns the payload of a record. It fails past the limits of a link.
func Encode(r Record) (string, error) {
	if err := r.check(); err != nil {
		return "", err
	}
	var body strings.Builder
	body.WriteByte(version)
	add := func(tag byte, digits string) {
		body.WriteByte(tag)
		body.WriteString(counted(digits))
	}

	c := pack.NewWriter()
	if r.codeHead(c); c.Err() != nil {
		return "", fmt.Errorf("the setup does not fit a link: %w", c.Err())
	}
	add(headTag, c.Finish())
	if r.Setup.Board == "" {
		c := pack.NewWriter()
		if _, ok := pack.NewTextModel().Code(c, r.Setup.BoardText, maxBoardText); !ok {
			return "", errBoardLimit
		}
		add(boardTag, c.Finish())
	}
	for _, log := range r.Logs {
		add(logTag, string(log))
	}

	payload := wrap(body.String())
	if len(payload) > MaxPayload {
		return "", errPayloadLimit
	}
	return payload, nil
}

// Decode reads the payload at the start of text. What follows a whole payload,
// such as a full stop, is ignored.
func Decode(text string) (Record, error) {
	body, err := unwrap(text)
	if err != nil {
		return Record{}, err
	}
	return decodeBody(body)
}

func decodeBody(body string) (Record, error) {
	if body != "" && body[0] > version {
		return Record{}, ErrNewer
	}
	if !strings.HasPrefix(body, string([]byte{version, headTag})) {
		return Record{}, ErrAltered
	}
	var r Record
	var seen []byte
	for rest := body[1:]; rest != ""; {
		tag := rest[0]
		digits, after, ok := cutCounted(rest[1:])
		if !ok || tag != logTag && strings.IndexByte(string(seen), tag) >= 0 || len(r.Logs) > MaxGames {
			return Record{}, ErrAltered
		}
		if err := r.decodeSection(tag, digits); err != nil {
			return Record{}, err
		}
		seen, rest = append(seen, tag), after
	}
	if err := r.check(); err != nil {
		return Record{}, err
	}
	return r, nil
}

func (r *Record) decodeSection(tag byte, digits string) error {
	c := pack.NewReader(digits)
	switch tag {
	case headTag:
		r.codeHead(c)
	case boardTag:
		var ok bool
		if r.Setup.BoardText, ok = pack.NewTextModel().Code(c, "", maxBoardText); !ok {
			return errBoardLimit
		}
	case logTag:
		r.Logs = append(r.Logs, Log(digits))
		return nil
	default:
		return ErrNewer
	}
	return readError(c)
}

// readError is a reader's error as one of the reasons why a link does not open.
func readError(c *pack.Coder) error {
	if c.Err() == pack.ErrCorrupt {
		return fmt.Errorf("%w: %w", ErrAltered, c.Err())
	}
	return c.Err()
}

// check holds for a record what its parts cannot know alone.
func (r *Record) check() error {
	if r.Games > MaxGames {
		return fmt.Errorf("%w: the limit is %d games", ErrTooLarge, MaxGames)
	}
	least, most := 1, 1
	switch r.Kind {
	case Round:
		most = r.Games
	case Board:
		least, most = 0, 0
	}
	if len(r.Logs) < least || len(r.Logs) > most {
		return fmt.Errorf("%w: it has the wrong number of games", ErrAltered)
	}
	if (r.Setup.Board == "") == (r.Setup.BoardText == "") {
		return fmt.Errorf("%w: it must name a board or carry one", ErrAltered)
	}
	turns := 0
	for _, log := range r.Logs {
		if turns += log.Turns(); turns > MaxTurns {
			return errTurnLimit
		}
	}
	return nil
}
