package shell

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/games/cycles"
	"quadrille/app/internal/games/racetrack"
	"quadrille/app/internal/games/robots"
	"quadrille/bots/pybot"
	"quadrille/tracks/catalog"
)

// Kits returns the built-in games.
func Kits() games.List {
	makers := map[string]func(catalog.Entry) *games.Kit{
		"racetrack": racetrack.Kit,
		"cycles":    cycles.Kit,
		"robots":    robots.Kit,
	}
	var kits games.List
	for _, entry := range catalog.Games().Remembering() {
		id := entry.Game.Info().ID
		kit := makers[id](entry)
		kit.Guide = func() pybot.Guide {
			guide, _ := pybot.GuideFor(id) // a test holds that each game has one
			return guide
		}
		kits = append(kits, kit)
	}
	return kits
}
