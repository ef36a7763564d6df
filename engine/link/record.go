// Package link turns a [Record] into the payload of a link and back.
//
// A payload has letters and digits only, because chat programs mangle the
// rest, and [Hyphenate] breaks up a long one for sending. It is untrusted:
// decoding checks every limit, and a log means nothing until it has been
// replayed through the rules. docs/links.md has the format.
package link

import (
	"fmt"

	"quadrille/engine"
)

// Limits on what a link holds.
const (
	MaxTurns     = 10_000 // over all its logs
	MaxGames     = 99     // in a round
	MaxBoardSide = 256    // in cells

	maxBoardText = 256 << 10
)

// A Record is the content of a link. Fields that its kind does not use are zero.
type Record struct {
	Kind  Kind
	ID    ID
	Setup engine.Setup

	// Logs has one log for each game that has begun.
	Logs []Log

	// Games is the length of a Round, and the most that a FirstTo may last. Game
	// i is played on the setup's seed plus i.
	Games int
	// Wins is the number of games that take a FirstTo.
	Wins int

	// Aids is the help that was used in a Game, Round or FirstTo.
	Aids Aids

	// Attempts says who played each log of a Challenge: first the sender and
	// then, in a reply, whoever took it up.
	Attempts []Attempt

	// Contest is all of a Group but its logs and its room.
	Contest Contest

	// Post is what a Friends or Seat link says besides the log. An Invitation and a
	// Group have only its Room.
	Post Post

	// Seat and Secret are what a Seat link hands over.
	Seat   int
	Secret string
}

// A Kind says what a link is for.
type Kind uint8

// The kinds of link.
const (
	Game       Kind = iota // one game, at any point
	Round                  // several games on consecutive seeds
	Board                  // a board to keep and play on; it has no id, seats or logs
	Challenge              // a finished game to beat, and perhaps a second try at its setup
	Friends                // a game that people play by passing the link on
	Seat                   // a Friends link with the secret of one seat; private
	FirstTo                // a Round that ends as soon as a seat has won enough games
	Invitation             // to a room; it has a game's name, and no id, board, seats or logs
	Group                  // many people's runs of the same games; it has no setup of its own
	kinds
)

// Aids is a set of the kinds of help that a result must own up to.
type Aids uint8

// The kinds of help.
const (
	UsedUndo Aids = 1 << iota
	UsedHints
	allAids = UsedUndo | UsedHints
)

// An Attempt is one person's go at a challenge. They play the first seat of the
// setup that is not a bot's, whatever name it has there.
type Attempt struct {
	Name string // may be empty
	Aids Aids
}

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

// NewBoard returns the record of a board, given in the project's own file form.
func NewBoard(game engine.Info, text string) Record {
	return Record{Kind: Board, Setup: engine.Setup{Game: game.ID, Rules: game.Rules, BoardText: text}}
}

// NewChallenge returns the record that offers a finished match as the result
// to beat.
func NewChallenge(id ID, by Attempt, m *engine.Match) (Record, error) {
	return Record{Kind: Challenge, ID: id, Setup: m.Setup()}.withAttempt(by, m)
}

// Reply returns a challenge with a second finished match on its setup, in
// place of any reply that it had.
func (r Record) Reply(by Attempt, m *engine.Match) (Record, error) {
	if r.Kind != Challenge {
		return Record{}, fmt.Errorf("game %s is not a challenge", r.ID)
	}
	r.Logs, r.Attempts = r.Logs[:1:1], r.Attempts[:1:1]
	return r.withAttempt(by, m)
}

func (r Record) withAttempt(by Attempt, m *engine.Match) (Record, error) {
	if !m.Over() {
		return Record{}, fmt.Errorf("game %s has not ended", r.ID)
	}
	log, err := new(Packer).Pack(m)
	if err != nil {
		return Record{}, err
	}
	r.Logs, r.Attempts = append(r.Logs, log), append(r.Attempts, by)
	return r, nil
}

// CheckBoard reports whether a board is small enough to travel in a link.
func CheckBoard(board engine.Board) error {
	if w, h := board.Size(); max(w, h) > MaxBoardSide {
		return tooLarge(engine.Because("link.boardTooLarge", "its board is {{width}}×{{height}}, and the limit is {{most}}×{{most}}",
			"width", w, "height", h, "most", MaxBoardSide))
	}
	return nil
}

// byPost reports whether the record is of a game played by link.
func (r *Record) byPost() bool { return r.Kind == Friends || r.Kind == Seat }

// hasRoom reports whether the record is of a kind that may name a room.
func (r *Record) hasRoom() bool { return r.byPost() || r.Kind == Invitation || r.Kind == Group }

// setups lists those that have a board.
func (r *Record) setups() []engine.Setup {
	switch r.Kind {
	case Invitation:
		return nil
	case Group:
		return r.Contest.Trials
	}
	return []engine.Setup{r.Setup}
}
