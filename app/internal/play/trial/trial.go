// Package trial is everything that is played for a result: a daily game, a
// challenge and a personal best.
//
// A [Trial] is a setup, a seed, the aids allowed and a measure, and an [Attempt]
// is one person's log of it. The [Book] stores attempts, and works out bests and
// streaks from them.
package trial

import (
	"cmp"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// A Game is what trials need to know about a game.
type Game struct {
	catalog.Entry
	// Options returns the options of the rules, with their defaults on a board.
	Options func(engine.Board) []engine.Option
	// Measure is negative when a is the better result, going by the scores alone.
	// Where there is none, the better place wins, and then the higher score.
	Measure func(a, b engine.Standing) int
}

// Aids is a set of the kinds of help that a result owns up to.
type Aids = link.Aids

// The kinds of help.
const (
	Undo = link.UsedUndo
	// Hints also stands for having been shown the answers; see [Book.Reveal].
	Hints = link.UsedHints
	// Borrowed moves came in somebody's link. No link can say so.
	Borrowed Aids = 1 << 7
)

// A Trial is what makes two games comparable. It has no names, no version of the
// rules and no option at its default, so none of those can set two apart.
type Trial struct {
	// ID is the same however the trial was reached.
	ID string `json:"-"`

	Game      string         `json:"game"`
	Board     string         `json:"board,omitempty"`     // empty for somebody's own
	BoardName string         `json:"boardName,omitempty"` // what such a board calls itself
	Bots      []string       `json:"bots"`                // by seat; empty for the person
	Options   map[string]int `json:"options,omitempty"`

	// Seeded says that the seed is part of the trial, because it makes the board.
	Seeded bool `json:"seeded,omitempty"`
	// Day is the date whose daily game this is, if any.
	Day Day `json:"day,omitempty"`
	// Par is the best score that there can be. It is not valid until that is proved.
	Par engine.Score `json:"par,omitzero"`
	// Barred is the aids that are not allowed.
	Barred Aids `json:"barred"`

	// Lesson is the one that this is, if any. The first Opening entries of its
	// log are no moves of the person's.
	Lesson  *tracks.Lesson `json:"-"`
	Opening int            `json:"-"`

	measure func(a, b engine.Standing) int
}

// Seat is the person's.
func (t Trial) Seat() int { return slices.Index(t.Bots, "") }

// Trial returns the trial that a match is played for, if it has one person.
func (b *Book) Trial(m *engine.Match) (t Trial, ok bool) {
	g := b.games[m.Setup().Game]
	t = g.describe(m.Setup(), m.Board())
	g.asDaily(&t, m)
	g.asLesson(&t, m)
	return t, t.Seat() >= 0 && !slices.Contains(t.Bots[t.Seat()+1:], "")
}

func (g Game) describe(setup engine.Setup, board engine.Board) Trial {
	listing, _ := g.Listing(setup.Board)
	t := Trial{Game: setup.Game, Board: setup.Board, Options: map[string]int{}, Seeded: listing.Generated, Barred: Borrowed, measure: g.Measure}
	if setup.Board == "" {
		t.BoardName = board.Name()
	}
	for _, seat := range setup.Seats {
		t.Bots = append(t.Bots, seat.Bot)
	}
	for _, option := range slices.Concat(g.Options(board), listing.Options) {
		if value := option.Of(setup); value != option.Default {
			t.Options[option.Name] = value
		}
	}
	if !t.Seeded {
		setup.Seed = 0
	}
	t.ID = t.Game + "-" + strconv.FormatUint(digest(t.Board, setup.BoardText, setup.Seed, t.Bots, t.Options), 36)
	return t
}

// digest is stored, so it never changes.
func digest(values ...any) uint64 {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(values) // they are plain data
	return hash.Sum64()
}

// Compare is negative when a is the better result, aids or none.
func (t Trial) Compare(a, b Attempt) int {
	if order := t.compareGoals(a, b); order != 0 {
		return order
	}
	if t.measure != nil {
		return t.measure(a.Standing(), b.Standing())
	}
	return cmp.Or(a.Place-b.Place, cmp.Compare(b.Score.Num*a.Score.Den, a.Score.Num*b.Score.Den))
}

// certain reports whether nothing that the others do can change the person's result.
// Where places count, a seat that is out can still be overtaken.
func (t Trial) certain(match *engine.Match) bool {
	standings := match.State().Standings()
	own := standings[t.Seat()]
	mayOvertake := func(other engine.Standing) bool { return !other.Out && other.Place >= own.Place }
	// A lesson asks for the place too, which the rest of the turn may change.
	measured := t.measure != nil && (t.Lesson == nil || own.Out && match.State().Turn() >= tracks.ResultOf(match, t.Seat()).Turns)
	return match.Over() || own.Out && (measured || !slices.ContainsFunc(standings, mayOvertake))
}
