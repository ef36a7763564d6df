package bylink

import (
	"encoding/json"
	"slices"

	"quadrille/app/internal/platform/store"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// format numbers the layouts of saved.
const format = 1

// saved is all of a Game that is stored.
type saved struct {
	Format int    `json:"format"`
	Link   string `json:"link"`   // the current version
	Public string `json:"public"` // the version that others may know
	player
	Watching bool     `json:"watching,omitempty"` // the player wants no seat
	Seen     int      `json:"seen"`               // the length of the log that was shown
	Branches []Branch `json:"branches,omitempty"` // oldest first
	Asking   bool     `json:"asking,omitempty"`   // the player has yet to decide about the last branch
}

// player is the part of saved that is lost with the seat.
type player struct {
	Owed      bool          `json:"owed,omitempty"`  // someone needs a link although nothing was decided here
	Undo      []string      `json:"back,omitempty"`  // the earlier values of Link that the player may return to
	Draft     []engine.Move `json:"draft,omitempty"` // kept after sealing, until the stretch is played
	Line      Line          `json:"line,omitzero"`   // the player's queue, as it last stood
	Broken    Line          `json:"broken,omitzero"` // the last such line that a rival got in the way of
	Seat      int           `json:"seat"`
	Secret    string        `json:"secret,omitempty"`
	Host      bool          `json:"host,omitempty"`      // the game was created here
	Invited   bool          `json:"invited,omitempty"`   // a link has left this device, or come to it
	Named     bool          `json:"named,omitempty"`     // the seat was open, and has its name from here
	Announced bool          `json:"announced,omitempty"` // others may know of the claim on the seat
	Roams     bool          `json:"roams,omitempty"`     // another device has the seat too
}

// Text returns the game for storage. It holds the seat's secret.
func (g *Game) Text() string {
	text, _ := json.Marshal(g.saved) // plain fields always marshal
	return string(text)
}

var errDamaged = engine.Because("bylink.damaged", "")

// Load is the inverse of [Game.Text].
func Load(games catalog.Catalog, text string) (*Game, error) {
	var s saved
	if json.Unmarshal([]byte(text), &s) != nil {
		return nil, errDamaged
	}
	if s.Format > format {
		return nil, engine.Because("bylink.newer", "")
	}
	v, err := parseVersion(games, s.Link)
	if err != nil {
		return nil, errDamaged
	}
	g := &Game{games: games, saved: s, current: v}
	strange := func(b Branch) bool { return b.Seat < Nobody || b.Seat >= len(v.seats()) }
	if s.Seat != Nobody && !g.holds(v) || s.Asking && len(s.Branches) == 0 || slices.ContainsFunc(s.Branches, strange) {
		return nil, errDamaged
	}
	return g, nil
}

// atomically runs a change, and undoes it if it fails.
func (g *Game) atomically(change func() error) error {
	before := g.Text()
	err := change()
	if err != nil {
		if restored, err := Load(g.games, before); err == nil {
			*g = *restored
		}
	}
	return err
}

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

// Rules returns what the store must know about the items of games by link.
func Rules(games catalog.Catalog) store.Rules {
	return store.Rules{
		Merge: func(stored, other store.Item) (store.Item, bool) {
			g, err := combine(games, stored.Private, other.Private)
			if err != nil || !stored.Friends {
				return stored, false
			}
			g.Put(&stored)
			return stored, true
		},
		Summarize: func(item store.Item) any {
			if g, err := Load(games, item.Private); err == nil {
				return g.summary()
			}
			return nil
		},
	}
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
