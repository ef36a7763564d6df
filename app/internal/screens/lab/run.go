package lab

import (
	"slices"
	"time"

	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/play/source"
	"quadrille/engine"
)

// builtInThink is a built-in bot's time for a move in a season.
const builtInThink = 10 * time.Millisecond

// A played is one game of the lab.
type played struct {
	match    *engine.Match
	journals []*ownbot.Journal
	cast     *ownbot.Cast // if the game is still to be played on the screen
}

// play starts a season, in place of any other. Its games are played off the screen,
// as fast as the bots answer.
func (l *Lab) play(s *season) {
	l.playing.stop()
	l.playing, s.Clock, s.catalog = s, l.Host, l.Kits.Catalog()
	s.startGame()
}

func (s *season) startGame() {
	if s.due = slices.IndexFunc(s.games, func(g leagueGame) bool { return g.played == nil }); s.due < 0 {
		return
	}
	m, err := s.catalog.Start(s.setup(s.games[s.due].Fixture))
	if s.trouble = err; err != nil {
		return
	}
	s.runner = runner.New(runner.Config{
		Match: m, Clock: s, Shown: func(int, int) {},
		Pace:   func() runner.Pace { return runner.Pace{Think: builtInThink} },
		Source: func(seat int) source.Source { return s.cast.Source(m, seat) },
		Append: func(e engine.Entry) error {
			_, err := m.Append(e)
			return err
		},
	})
	s.runner.Refresh()
	s.Redraw()
}

// Redraw makes the season the clock of its own games. Nobody watches those, so the
// page is only drawn again when one has ended, and the next then begins.
func (s *season) Redraw() {
	game, journals := s.runner, s.cast.Journals
	if game == nil || game.Trouble() == nil && !game.Match().Over() {
		return
	}
	s.stop()
	if s.trouble = game.Trouble(); s.trouble == nil {
		s.count(&s.games[s.due], &played{match: game.Match(), journals: journals})
		// If one of only two bots does not even load, more games would show nothing new.
		if s.rank(); s.plan.Bots > 2 || !slices.ContainsFunc(journals, unloaded) {
			s.startGame()
		}
	}
	s.Clock.Redraw()
}

func unloaded(j *ownbot.Journal) bool {
	note, _ := j.At(ownbot.Loading)
	return note.Fault != ""
}

// running and stop may be called on nil, which is no season.
func (s *season) running() bool { return s != nil && s.runner != nil }

func (s *season) stop() {
	if s.running() {
		s.runner.Close()
		s.cast.Close()
		s.runner = nil
	}
}

// outdated reports whether a bot has other code in a list than it has in the season.
func (s *season) outdated(now ownbot.List) bool {
	return slices.ContainsFunc(s.field.Seats, func(seat engine.Seat) bool {
		before, _ := s.cast.Own.Find(s.field.Game, seat)
		after, ok := now.Find(s.field.Game, seat)
		return ok && after.Private != before.Private
	})
}
