// Package catalog is the list of games. It finds the board that a setup names,
// and turns the record in a link into a match.
package catalog

import (
	"slices"
	"strconv"

	"quadrille/engine"
	"quadrille/tracks"
)

// An Entry is a game with its boards.
type Entry struct {
	Game   engine.Game
	Boards tracks.Shelf

	memory *memory // see [Catalog.Remembering]
}

// A Catalog is a list of games.
type Catalog []Entry

// Find returns the game with an id.
func (c Catalog) Find(id string) (Entry, error) {
	for _, e := range c {
		if e.Game.Info().ID == id {
			return e, nil
		}
	}
	return Entry{}, engine.Because("setup.unknownGame", "there is no game {{game}}", "game", strconv.Quote(id))
}

// Start begins a match.
func (c Catalog) Start(setup engine.Setup) (*engine.Match, error) {
	e, err := c.Find(setup.Game)
	if err != nil {
		return nil, err
	}
	board, err := e.Board(setup)
	if err != nil {
		return nil, err
	}
	return engine.NewMatch(e.Game, board, setup)
}

// Setup returns a setup under the newest rules on the default board.
func (e Entry) Setup(seats ...engine.Seat) engine.Setup {
	info := e.Game.Info()
	return engine.Setup{
		Game:    info.ID,
		Rules:   info.Rules,
		Board:   e.Boards.List()[0].ID,
		Seats:   seats,
		Options: map[string]int{},
	}
}

// Listing returns the description of a built-in board or generator.
func (e Entry) Listing(id string) (tracks.Listing, bool) {
	if _, ok := e.Boards.(tracks.Daily); ok && id == tracks.DailyBoard {
		return tracks.Listing{ID: id, Name: "Daily game", Generated: true}, true
	}
	list := e.Boards.List()
	i := slices.IndexFunc(list, func(l tracks.Listing) bool { return l.ID == id })
	if i < 0 {
		return tracks.Listing{}, false
	}
	return list[i], true
}

// Board returns the board that a setup names or carries.
func (e Entry) Board(setup engine.Setup) (engine.Board, error) {
	if err := setup.Check(e.Game.Info()); err != nil {
		return nil, err
	}
	if board := e.memory.board(setup); board != nil {
		return board, nil
	}
	if l := e.Lesson(setup.Board); l != nil {
		return e.Boards.Read(tracks.File{Name: l.Name, Data: []byte(l.BoardText)})
	}
	if setup.Board == "" {
		return e.Boards.Read(tracks.File{Data: []byte(setup.BoardText)})
	}
	listing, ok := e.Listing(setup.Board)
	if !ok {
		return nil, engine.Because("setup.unknownBoard", e.Game.Info().Title+" has no board {{board}}", "board", strconv.Quote(setup.Board))
	}
	for _, option := range listing.Options {
		if err := option.Check(setup); err != nil {
			return nil, err
		}
	}
	return e.Boards.Open(setup)
}
