// Package saved is the games that are played at this device, against bots or
// between people who share it, and their place in the store. Several games in a
// row are a series, which is saved as one.
package saved

import (
	"cmp"
	"encoding/json"
	"slices"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// Games begins and loads games.
type Games struct {
	Store   *store.Store
	Catalog catalog.Catalog
	Book    *trial.Book
}

// A Target is the result that a game is played against. The zero value is none.
type Target struct {
	Challenge string `json:"challenge,omitempty"` // the payload of a friend's
	Best      bool   `json:"own,omitempty"`       // the person's own best

	Enrolment Enrolment `json:"enrolment,omitzero"`
}

// An Enrolment says that a game is somebody's attempt in a group. The zero value is none.
type Enrolment struct {
	Group  string     `json:"group"` // its key
	Who    link.ID    `json:"who"`
	Trial  int        `json:"trial"`
	Barred trial.Aids `json:"barred,omitempty"`
	Ghost  link.ID    `json:"ghost,omitempty"` // whose run is the one to beat, if anybody's
}

// Private is what is saved with a game and never shared.
type Private struct {
	Target
	// Borrowed says that the game began with moves from somebody's link.
	Borrowed bool `json:"borrowed,omitempty"`
	// Given has, by seat, the moves for a turn that still waits for others.
	Given []engine.Move `json:"given,omitempty"`
}

// A Game is one game or a series.
type Game struct {
	Private
	Matches []*engine.Match // those that have begun
	Item    store.Item      // as it was last saved; that of a link has no key

	// Solo says that this is a single game with one person, and so an attempt at Trial.
	Solo  bool
	Trial trial.Trial

	games   Games
	record  link.Record // Payload brings its logs up to date
	entries int         // that the last match had when it was last saved
	kept    bool        // the book has this attempt
}

// spareGames is how many draws a series has room for, however close it is.
const spareGames = 4

// Begin returns a new game and saves it. If length is above 1 it is a series, the
// best of so many games: the first to win more than half of them takes it.
//
// A first try at a day's game, a lesson or an attempt in a group is taken up if it is under way.
func (s Games) Begin(setup engine.Setup, length int, target Target) (*Game, error) {
	m, err := s.Catalog.Begin(setup)
	if err != nil {
		return nil, err
	}
	record, err := link.NewRecord(0, m)
	if err != nil {
		return nil, err
	}
	if length > 1 {
		record.Kind, record.Wins = link.FirstTo, length/2+1
		record.Games = min(len(setup.Seats)*(record.Wins-1)+1+spareGames, link.MaxGames)
	}
	g := s.game(record, m)
	if begun := s.underWay(g.Trial, target); begun != nil {
		g, target = begun, cmp.Or(target, begun.Target)
	}
	g.Target = target
	_, err = g.Save()
	return g, err
}

// Open replays a link to a game or a series. It is not saved.
func (s Games) Open(record link.Record) (*Game, error) {
	matches, err := s.Catalog.Open(record)
	if err != nil {
		return nil, err
	}
	if record.Kind != link.Game && !record.Series() {
		return nil, link.ErrAltered
	}
	return s.game(record, matches...), nil
}

func (s Games) game(record link.Record, matches ...*engine.Match) *Game {
	g := &Game{games: s, record: record, Matches: matches}
	g.Trial, g.Solo = s.Book.Trial(g.Match())
	g.Solo, g.entries = g.Solo && g.Length() == 1, g.Match().Len()
	return g
}

// Load replays a stored game.
func (s Games) Load(item store.Item) (*Game, error) {
	record, err := link.Decode(item.Payload)
	if err != nil {
		return nil, err
	}
	g, err := s.Open(record)
	if err != nil {
		return nil, err
	}
	if item.Private != "" {
		err = json.Unmarshal([]byte(item.Private), &g.Private)
	}
	g.place(item)
	g.noteAids()
	return g, err
}

// ID is the game's in its links.
func (g *Game) ID() link.ID { return g.record.ID }

// Setup is that of the first game.
func (g *Game) Setup() engine.Setup { return g.record.Setup }

// Length is the number of games that this is the best of; see [Games.Begin].
func (g *Game) Length() int {
	if g.FirstTo() > 1 {
		return 2*g.FirstTo() - 1
	}
	return max(g.record.Games, 1)
}

// FirstTo is the number of wins that take a series. It is 0 for a single game,
// and for a series of which every game is played.
func (g *Game) FirstTo() int { return g.record.Wins }

// Match is the game that is being played, or was played last.
func (g *Game) Match() *engine.Match { return g.Matches[len(g.Matches)-1] }

// Over reports whether the last game has ended.
func (g *Game) Over() bool { return g.Match().Over() && g.record.Complete(g.Matches) }

// People lists the seats that are no bot's.
func People(seats []engine.Seat) (own []int) {
	for i, seat := range seats {
		if seat.Bot == "" {
			own = append(own, i)
		}
	}
	return own
}

// playing reports whether a person has moves left to make in the last match.
func (g *Game) playing() bool {
	standings := g.Match().State().Standings()
	return !g.Match().Over() && slices.ContainsFunc(People(g.Setup().Seats), func(seat int) bool { return !standings[seat].Out })
}

// Aids is the help that has been used.
func (g *Game) Aids() trial.Aids {
	if g.Borrowed {
		return g.record.Aids | trial.Borrowed
	}
	return g.record.Aids
}

// Withheld is the help that is not on offer. A game that cannot count may have any.
func (g *Game) Withheld() trial.Aids {
	if !g.Solo || g.Borrowed {
		return 0
	}
	return g.games.Book.Withheld(g.Trial) | g.Enrolment.Barred
}

// Attempt returns a solo game as an attempt, once its result is certain.
func (g *Game) Attempt() (trial.Attempt, bool) {
	if !g.Solo {
		return trial.Attempt{}, false
	}
	return g.games.Book.Attempt(g.Trial, g.ID(), g.Match(), g.Aids())
}

// Next begins the next game of a series.
func (g *Game) Next() error {
	setup := g.Setup()
	setup.Seed += uint64(len(g.Matches))
	m, err := g.games.Catalog.Start(setup)
	if err == nil {
		g.Matches, g.record.Logs, g.entries = append(g.Matches, m), append(g.record.Logs, ""), 0
	}
	return err
}

// Branch returns a new game that goes on from entry n of game i, with other seats,
// and saves it.
func (g *Game) Branch(i, n int, seats []engine.Seat, progress link.Progress) (*Game, error) {
	log, err := g.games.Catalog.Pack(g.Matches[i].Fork(n, seats), progress)
	if err != nil {
		return nil, err
	}
	record := g.record
	record.Setup.Seats, record.Logs = seats, append(record.Logs[:i:i], log)
	b, err := g.games.Open(record)
	if err == nil {
		b.Target, b.Borrowed = g.Target, g.Borrowed || g.Item.Key == "" && n+i > g.Trial.Opening
		b.entries = g.Matches[i].Len() // so what is left out counts as undone
		_, err = b.Save()
	}
	return b, err
}

// Payload returns the link to the game as it stands.
func (g *Game) Payload() (string, error) {
	log, err := g.games.Catalog.Pack(g.Match(), nil)
	if err != nil {
		return "", err
	}
	g.record.Logs[len(g.Matches)-1] = log
	return link.Encode(g.record)
}
