package bylink

import (
	"slices"

	"quadrille/app/internal/platform/store"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// A Summary is what lists say about a game.
type Summary struct {
	Board     string        `json:"board,omitempty"`
	BoardName string        `json:"boardName,omitempty"` // of one that travels in the link
	Seats     []engine.Seat `json:"seats"`
	Turn      int           `json:"turn"` // from 1
	Step      Step          `json:"step"`
	Seat      int           `json:"seat"`           // this device's
	Waits     int           `json:"waits"`          // the seat that is to act
	Live      bool          `json:"live,omitempty"` // it has a room
}

func (g *Game) summary() Summary {
	m, next := g.Match(), g.Next()
	s := Summary{Board: m.Setup().Board, Seats: m.Setup().Seats, Turn: m.State().Turn(), Step: next.Step, Seat: g.Seat(), Waits: next.Seat, Live: g.current.live()}
	if s.Board == "" {
		s.BoardName = m.Board().Name()
	}
	if !m.Over() {
		s.Turn++
	}
	return s
}

// Put writes the game into the item that stores it.
func (g *Game) Put(item *store.Item) {
	item.Friends, item.Game, item.Payload, item.Private = true, g.Match().Setup().Game, g.Link(), g.Text()
	item.SetSummary(g.summary())
}

// Merge is the [store.Rules.Merge] of games by link.
func Merge(games catalog.Catalog, stored, other store.Item) (store.Item, bool) {
	g, err := combine(games, stored.Private, other.Private)
	if err != nil || !stored.Friends {
		return stored, false
	}
	g.Put(&stored)
	return stored, true
}

// Summarize is their [store.Rules.Summarize].
func Summarize(games catalog.Catalog, item store.Item) any {
	if g, err := Load(games, item.Private); err == nil {
		return g.summary()
	}
	return nil
}

// combine merges two texts of one game, from two tabs or from an import. The
// copy that has the seat, or has done more with it, receives what the other has
// made public. So neither loses what it has sent.
func combine(games catalog.Catalog, storedText, otherText string) (*Game, error) {
	other, err := Load(games, otherText)
	if err != nil {
		return nil, err
	}
	g, err := Load(games, storedText)
	if err != nil {
		return other, nil // all that is left of the game
	}
	sameSeat := g.saved.Secret == other.saved.Secret
	if other.Seat() != Nobody && (g.Seat() == Nobody || sameSeat && decidesMore(other.current, g.current, g.Seat())) {
		g, other = other, g
	}
	for _, b := range other.saved.Branches {
		if !slices.Contains(g.saved.Branches, b) {
			g.saved.Branches = slices.Insert(g.saved.Branches, 0, b)
		}
	}
	public, err := parseVersion(games, other.saved.Public)
	if err == nil && other.saved.Public != g.saved.Public {
		_, err = g.receive(public)
	}
	return g, err
}
