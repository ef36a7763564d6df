package match

import (
	"slices"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/engine"
)

// A sequel is a game that a result leads on to.
type sequel struct {
	setup engine.Setup
	label string
}

// lingering is how long a person's finish is shown before the bots' rest is skipped.
const lingering = time.Second

// hasten goes on to the result once nothing can change the person's own. Meanwhile
// Skip and Review are not offered: a press could land on the result's main button.
func (s *screen) hasten() {
	s.stopHaste()
	a, certain := s.game.Attempt()
	if s.hastening = s.out && certain && a.Score.Valid(); s.hastening {
		s.stopHaste = s.Host.After(lingering, func() {
			if s.hastening = false; s.inPlay() && s.Scene.Live && !s.Scene.Over && !s.Scene.Clock.Paused {
				s.Runner.Hurry()
			}
		})
	}
}

// beaten returns the level of the strongest built-in bot in a game that its only
// person has won, and 0 for any other game.
func beaten(seats []engine.Seat, standings []engine.Standing) (level int) {
	if people := saved.People(seats); len(people) == 1 && slices.Equal(people, games.Winners(standings)) {
		for seat := range seats {
			level = max(level, games.RivalAt(seats, seat).Level)
		}
	}
	return level
}

// medal is worth the stars of the rival who was beaten. A game with a measure of
// its own, such as a clock, gives its own medals.
func (s *screen) medal() games.Medal {
	if s.Kit.Compare != nil || !s.game.Over() || s.shown < s.last() {
		return games.NoMedal
	}
	return games.Medal(beaten(s.game.Setup().Seats, s.game.Standings()))
}

// strongerRival returns this game with its best bots a level up, if the person
// has won it and the one before against bots as good.
func (s *screen) strongerRival() *sequel {
	setup := s.game.Setup().Clone()
	level := beaten(setup.Seats, s.game.Standings())
	if level == 0 || level == len(bots.Levels()) || s.beatenBefore() < level {
		return nil
	}
	for seat, who := range setup.Seats {
		if who.Bot == bots.Levels()[level-1] {
			setup.Seats[seat].Bot = bots.Levels()[level]
		}
	}
	return &sequel{setup, messages.Say("match.stronger", "name", games.Rival{Level: level + 1}.Name())}
}

// beatenBefore is [beaten] for the last other game of this kind that was finished.
func (s *screen) beatenBefore() int {
	for _, item := range s.Games.Store.Recent() {
		var g saved.Summary
		if item, _ = s.Games.Store.Load(store.Game, item.Key); item.Game == s.game.Item.Game && item.Key != s.game.Item.Key &&
			!item.Friends && item.ReadSummary(&g) && len(g.Standings) > 0 && len(g.Standings) == len(g.Seats) {
			return beaten(g.Seats, g.Standings)
		}
	}
	return 0
}

func (s *screen) nextBoard() *sequel {
	if setup, ok := screens.NextBoard(s.Kit, s.Kit.Suggest(s.Host), s.game.Setup()); ok {
		return &sequel{setup, messages.Say("match.nextBoard", "board", s.Kit.BoardName(setup.Board, ""))}
	}
	return nil
}

// addResult offers what can follow a game that is over. One offer leads: a stronger
// rival, after a win the next board, and otherwise the same game again.
func (s *screen) addResult(parts *frame.Parts) {
	offers := []ui.MenuItem{{Label: messages.Say("match.again"), Test: "rematch", Do: s.rematch}}
	add := func(offer ui.MenuItem, leads bool) {
		at := len(offers)
		if leads {
			at = 0
		}
		offers = slices.Insert(offers, at, offer)
	}
	addSequel := func(next *sequel, test string, leads bool) {
		if next != nil {
			add(ui.MenuItem{Label: next.label, Test: test, Do: func() { s.playSequel(next.setup) }}, leads)
		}
	}
	switch {
	case s.lesson() != nil:
		add(s.nextLesson())
	case s.day() != "":
		s.offerDay(add)
	default:
		addSequel(s.next, "next-board", s.rival == nil && beaten(s.game.Setup().Seats, s.game.Standings()) > 0)
		addSequel(s.stronger, "stronger", true)
	}
	if s.answers() || !s.isDaysResult() { // whose Share is a challenge
		add(s.sendOffer(), false)
	}
	for i, offer := range offers {
		parts.Actions = append(parts.Actions, ui.Button(offer.Label, offer.Do).ClassIf(i == 0, "primary").Test(offer.Test))
	}
	parts.Enter = offers[0].Do
}

func (s *screen) playSequel(setup engine.Setup) {
	setup.Seed = games.NewSeed(s.Host)
	s.start(setup, s.game.Length(), saved.Target{}, s.Window.Swap)
}
