// Package setup decides which game starts: its board, its seats and its
// options. It is the screen for each way of playing, alone or with friends, and
// it remembers what was chosen, for the next visit and for Play.
package setup

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/bots"
	"quadrille/bots/remote"
	"quadrille/engine"
)

// Needs is what Set up is handed.
type Needs struct {
	Window ui.Window
	Host   interface {
		host.Clock
		host.Chance
		host.Device
		host.Printer
	}
	Store  *store.Store
	Prefs  *prefs.Prefs
	Solver *remote.Client
	Book   *trial.Book

	// StartHere begins a game at this device, or a round if games is above 1.
	StartHere func(setup engine.Setup, games int)
	// OpenRoom leads to the lobby of a new room. It is nil if there is no relay.
	OpenRoom func(*games.Kit)
	// CreateByLink begins a game in which the person here has the seat host.
	CreateByLink func(setup engine.Setup, host, plan int)
}

// A purpose is what a game is being set up for.
type purpose struct {
	memory, words        string        // how its preference, if it has one, and its messages begin
	seats, bots          []engine.Seat // the first time, and on offer
	minPeople, maxPeople int
	fixed                map[string]int      // options that are not offered
	lengths              []int               // of a round, if there is a choice
	settings             []prefs.Setting     // offered after the options
	adapt                func(*engine.Setup) // changes the first suggestion, if set
	plan                 *prefs.Setting      // the length of a plan, if there is a choice
	seatless             bool                // the seats are chosen elsewhere
}

const hereMemory, linkMemory = "setup/", "friends/"

func builtInBots() (seats []engine.Seat) {
	for _, level := range bots.Levels() {
		seats = append(seats, engine.Seat{Bot: level})
	}
	return seats
}

func (n Needs) here(kit *games.Kit) purpose {
	p := purpose{
		memory: hereMemory, words: "setup.here", maxPeople: kit.MaxPeople, settings: kit.Settings,
		seats: kit.Quick().Seats, bots: append(builtInBots(), ownbot.Stored(n.Store).Seats(kit.Info().ID)...),
	}
	if kit.Series {
		p.lengths = []int{1, 3, 5}
	}
	return p
}

func (n Needs) formHere(kit *games.Kit, p purpose, board string) *form {
	f := newForm(n, kit, p, board)
	if kit.Series && f.Games == 0 {
		f.Games = slices.Max(p.lengths)
	}
	f.start = func() { n.StartHere(f.game, f.Games) }
	return f
}

// Here returns the screen for a game at this device. board may be the key of
// one of the person's own to begin with.
func (n Needs) Here(kit *games.Kit, board string) screens.Screen {
	return n.formHere(kit, n.here(kit), board)
}

// Quick returns what Play starts: the game that was last set up here, if it was
// one person against bots, and otherwise the one that the kit suggests.
func (n Needs) Quick(kit *games.Kit) (setup engine.Setup, length int) {
	f := n.formHere(kit, n.here(kit), "")
	if f.match != nil && len(f.people()) == 1 && len(f.game.Seats) > 1 {
		return f.game, f.Games
	}
	setup = kit.Suggest(n.Host)
	setup.Seed = f.Setup.Seed
	return setup, f.Games
}

// QuickBoard is the text of the person's own board, if Play would use one.
func (n Needs) QuickBoard(kit *games.Kit) string {
	c, _ := n.recall(hereMemory, kit.Info())
	item, _ := n.Store.Load(store.Board, c.Own)
	return screens.BoardText(kit, item)
}
