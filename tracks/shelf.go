// Package tracks is the contract for the boards of a game: the built-in ones,
// generators, and the file forms. Package catalog hands out each game's Shelf.
//
// The package and those below it import only engine and the standard library.
package tracks

import (
	"fmt"
	"strings"

	"quadrille/engine"
)

// MaxFileSize is the most that a board, replay or bot file may hold, in bytes.
const MaxFileSize = 4 << 20

// A Shelf holds the boards of one game.
type Shelf interface {
	// List describes the built-in boards and generators, the default first.
	// Links name them by id, so what an id stands for never changes.
	List() []Listing

	// Open returns the board that setup.Board names. A generator draws on
	// the setup's seed, number of seats and options. Open is called only with
	// a listed id or [DailyBoard], and with that listing's options within their limits.
	Open(setup engine.Setup) (engine.Board, error)

	// Read makes a board from a file in any form that the game knows. Some
	// forms need a companion, such as the packages that go with a map. A
	// fault in a file's content is reported as [Problems].
	Read(file File, companions ...File) (engine.Board, error)

	// Write returns a board in the project's own form, which Read accepts.
	Write(board engine.Board) string
}

// A ReplayForm is a Shelf that also knows another program's replay files.
type ReplayForm interface {
	// ReplayName names the form for people: "CodeClash replay".
	ReplayName() string

	// ReadReplay plays a replay through the rules. The match's setup carries
	// or names its board, so it can be shared like any other.
	ReadReplay(file File) (*engine.Match, error)

	// WriteReplay returns a match as a replay, with the given seat names.
	WriteReplay(match *engine.Match, names []string) ([]byte, error)
}

// Recorded stands for the bot of each seat in a game that was read from a replay.
// A replay leaves fatal moves out, so the log has guesses in their place.
const Recorded = "recorded"

// AsRecorded returns a match with [Recorded] in every seat.
func AsRecorded(m *engine.Match) *engine.Match {
	seats := m.Setup().Clone().Seats
	for i := range seats {
		seats[i].Bot = Recorded
	}
	return m.Fork(m.Len(), seats)
}

// A Listing describes a built-in board or a generator.
type Listing struct {
	ID        string // lower-case letters, digits and hyphens
	Name      string
	Note      string          // its character, in one short sentence
	Generated bool            // the board differs from seed to seed
	Options   []engine.Option // a generator's settings
}

// A File is the content of a file, with a name for messages.
type File struct {
	Name string // may be empty, as for pasted text
	Data []byte
}

// A Problem is one reason why a file is not a playable board.
type Problem struct {
	File  string
	Line  int            // from 1; 0 if no one line is at fault
	Cause string         // Reason in English
	Cells []engine.Point // the cells at fault, for an editor to mark

	// NeedsCompanion says that the file is sound as far as can be told without one.
	NeedsCompanion bool

	// Reason is an [*engine.Reason] in the problems of the built-in games. It
	// names neither the file nor the line.
	Reason error
}

// Unwrap returns the problem's reason.
func (p Problem) Unwrap() error { return p.Reason }

func (p Problem) Error() string {
	var where []string
	if p.File != "" {
		where = append(where, p.File)
	}
	if p.Line > 0 {
		where = append(where, fmt.Sprintf("line %d", p.Line))
	}
	if len(where) == 0 {
		return p.Cause
	}
	return strings.Join(where, ", ") + ": " + p.Cause
}

// Problems is the error for a file with one or more faults.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}
