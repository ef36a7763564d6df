package setup

import (
	"encoding/json"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/store"
	"quadrille/engine"
)

// choices is what was picked, as it is remembered. Its options need not fit its
// board, so that they are still there when the board changes back.
type choices struct {
	Setup engine.Setup `json:"setup"`
	Games int          `json:"games"`         // that a series is the best of
	Own   string       `json:"own,omitempty"` // the key of a board of the person's own
}

func (n Needs) recall(memory string, info engine.Info) (c choices, ok bool) {
	err := json.Unmarshal([]byte(n.Prefs.Text(memory+info.ID)), &c)
	c.Setup.Rules = info.Rules
	return c, err == nil && c.Setup.Check(info) == nil
}

func (n Needs) remember(memory string, c choices) {
	if memory == "" {
		return
	}
	if c.Own != "" {
		c.Setup.BoardText = ""
	}
	text, _ := json.Marshal(c) // strings and numbers cannot fail
	n.Prefs.SetText(memory+c.Setup.Game, string(text))
}

// Upgrade finds the key of each board that the first release remembered by its
// text. It must be called before that board can be edited.
func (n Needs) Upgrade(kits games.List) {
	for _, kit := range kits {
		for _, memory := range []string{hereMemory, linkMemory} {
			if c, ok := n.recall(memory, kit.Info()); ok && c.Setup.BoardText != "" {
				for _, own := range ownBoards(kit, n.Store.List(store.Board)) {
					if own.text == c.Setup.BoardText {
						c.Own = own.key
						n.remember(memory, c)
					}
				}
			}
		}
	}
}
