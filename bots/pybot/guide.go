package pybot

import (
	"embed"
	"encoding/json"
	"fmt"
)

//go:embed guides
var guides embed.FS

// A Guide is what an author needs to begin a bot for one game.
type Guide struct {
	Starter string  `json:"-"`       // the source of a short bot that works
	Answer  string  `json:"answer"`  // what get_move returns
	Default string  `json:"default"` // what happens after a [Fault]
	Fields  []Field `json:"fields"`  // every key of obs
}

// A Field explains one key of obs.
type Field struct {
	Key     string `json:"key"`
	Meaning string `json:"meaning"`
}

// GuideFor returns the guide to the game with an id.
func GuideFor(game string) (Guide, error) {
	starter, err := guides.ReadFile("guides/" + game + ".py")
	if err != nil {
		return Guide{}, fmt.Errorf("there is no guide to %q", game)
	}
	guide := Guide{Starter: string(starter)}
	reference, err := guides.ReadFile("guides/" + game + ".json")
	if err == nil {
		err = json.Unmarshal(reference, &guide)
	}
	return guide, err
}
