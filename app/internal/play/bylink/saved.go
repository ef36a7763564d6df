package bylink

import (
	"encoding/json"
	"slices"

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
