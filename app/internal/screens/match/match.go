// Package match is the screens of the games at one device: playing one, watching
// one that came in a link, and a friend's challenge.
package match

import (
	"cmp"
	"errors"
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/link"
)

// Screens makes this package's screens out of what they use.
type Screens struct {
	frame.Needs
	Kits   games.List
	Games  saved.Games
	Groups group.Groups

	// Cast returns the sources of the bots, for one screen.
	Cast func() *ownbot.Cast
	// Steady is the source of built-in bots that move alike on every device.
	Steady source.Source
	// KnownBots returns a copy of a setup without the bots that this device lacks.
	KnownBots func(engine.Setup) engine.Setup
}

// Start begins a game, or a series if length is above 1, and goes to it.
func (s *Screens) Start(setup engine.Setup, length int) {
	s.start(setup, length, saved.Target{}, s.Window.Go)
}

func (s *Screens) start(setup engine.Setup, length int, target saved.Target, goTo func(fragment string)) {
	screens.WithBoard(s.Window, setup.BoardText, func() {
		if g, err := s.Games.Begin(setup, length, target); !ui.Report(s.Window, err) {
			goTo(screens.GameAddress(g.Item.Key))
		}
	})
}

// Play begins a game or a series, and returns its screen.
func (s *Screens) Play(setup engine.Setup, length int) screens.Screen {
	g, err := s.Games.Begin(setup, length, saved.Target{})
	if err != nil {
		return screens.Problem(messages.Say("match.notStarted"), messages.Explain(err))
	}
	return s.open(g)
}

// Resume returns the screen of a stored game.
func (s *Screens) Resume(item store.Item) screens.Screen {
	g, err := s.Games.Load(item)
	if err == nil {
		return s.open(g)
	}
	why := cmp.Or[error](item.Fault, store.ErrDamaged)
	if errors.Is(err, link.ErrNewer) {
		why = store.ErrNewer
	}
	return screens.Problem(messages.Say("match.notOpened"), messages.Sentences(messages.Explain(why), messages.Say("match.notOpened.others")))
}

// Watch returns the screen for a link to a game or a series, which is not stored
// unless the person plays on. A link to an earlier point of a game that is stored
// here leads to that game instead.
func (s *Screens) Watch(record link.Record) screens.Screen {
	g, err := s.Games.Open(record)
	if err != nil {
		return screens.LinkProblem(err)
	}
	item, _ := s.Games.Store.Load(store.Game, record.ID.String())
	if own, err := s.Games.Load(item); err == nil && own.Continues(g) {
		g = own
	}
	return s.open(g)
}

// alone returns somebody else's setup for the person here, who takes the first
// seat that was a person's. Classic takes the others.
func (s *Screens) alone(setup engine.Setup) engine.Setup {
	setup = s.KnownBots(setup)
	own := 0
	for _, own = range slices.Backward(saved.People(setup.Seats)) {
		setup.Seats[own] = engine.Seat{Bot: bots.Classic}
	}
	setup.Seats[own] = engine.Seat{}
	return setup
}
