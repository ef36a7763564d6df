// Package cycles is LightCycles' looks and controls. It may import the
// game's rules and the parts that games share, but no screen.
package cycles

import (
	"math"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// The choices of the speed setting.
const (
	slow = iota
	normal
	fast
	stepwise
)

// tickLengths is by speed, once under way. Step mode has no clock.
var tickLengths = [...]time.Duration{slow: time.Second / 6, normal: time.Second / 10, fast: time.Second / 16}

// tickLength is how long a tick lasts after some have been played. At any speed
// riders pull away gently, so that their first ten cells take over two seconds.
func tickLength(choice, played int) time.Duration {
	if choice == stepwise {
		return 0
	}
	return max(tickLengths[choice], time.Duration(26-played)*10*time.Millisecond)
}

var (
	speed        = prefs.Setting{Key: "cycles-speed", Message: "cycles.speed", Choices: stepwise + 1, Default: slow}
	territoryAid = prefs.Setting{Key: "cycles-territory", Message: "cycles.territory"}
)

// Kit returns LightCycles for the app.
func Kit(entry catalog.Entry) *games.Kit {
	return &games.Kit{
		Entry:         entry,
		Quick:         func() engine.Setup { return duel(entry) },
		Shape:         shape,
		ByLink:        games.LinkTerms{Adapt: shrink, Links: 12, People: 2},
		MaxPeople:     maxPeople,
		Medal:         games.ShareOfPar,
		Review:        games.ByChampion,
		Series:        true,
		Settings:      []prefs.Setting{speed, territoryAid},
		Ticks:         tickLengths[:],
		Cover:         cover,
		Picture:       picture,
		Help:          help,
		Keys:          shortcuts,
		Craft:         craft(),
		NewController: newController,
	}
}

// The sides of the arena behind Play, in cells. The short one and the least of the
// long one leave ten free cells in each direction, which no rival can reach first.
const shortSide, leastLongSide, mostLongSide = 22, 28, 46

// duel is a game for a beginner: few rocks, and cells large enough to judge.
func duel(entry catalog.Entry) engine.Setup {
	setup := entry.Setup(engine.Seat{}, engine.Seat{Bot: bots.Rookie})
	setup.Board, setup.Options = "faceoff", map[string]int{"width": 36, "height": shortSide, "rocks": 2}
	return setup
}

// shape gives the duel the shape of the stage, which is what cycles.css leaves of
// a window.
func shape(setup *engine.Setup, w, h int) {
	if h < 500 && w >= 520 {
		w, h = w-300, h-60
	} else {
		w, h = w-4, h-198
	}
	ratio := float64(max(w, h)) / float64(max(min(w, h), 1))
	long := min(max(int(math.Round(shortSide*ratio)), leastLongSide), mostLongSide)
	setup.Options["width"], setup.Options["height"] = long, shortSide
	if h > w {
		setup.Options["width"], setup.Options["height"] = shortSide, long
	}
}

// shrink makes the duel small enough to be decided in a few plans. More rocks
// give those something to work with.
func shrink(setup *engine.Setup) {
	w, h := 18, 14
	if setup.Options["height"] > setup.Options["width"] {
		w, h = h, w
	}
	setup.Options = map[string]int{"width": w, "height": h, "rocks": 4}
}
