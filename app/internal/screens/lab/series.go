package lab

import (
	"slices"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/play/source"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// builtInThink is a built-in bot's time for a move in a series.
const builtInThink = 10 * time.Millisecond

// A played is one game of the lab.
type played struct {
	match    *engine.Match
	journals []*ownbot.Journal
	cast     *ownbot.Cast // if the game is still to be played on the screen
}

// A schedule is the games of a round or of a league.
type schedule interface {
	// next returns the game to play now, if there is one.
	next() (engine.Setup, bool)
	// record takes that game once it is over.
	record(*played)
}

// A series plays a schedule off the screen, as fast as its bots answer.
type series struct {
	host.Clock
	schedule schedule
	cast     *ownbot.Cast
	catalog  catalog.Catalog

	runner  *runner.Runner // of the game in play; nil once the series has ended
	trouble error
}

// play starts a series, in place of any other.
func (l *Lab) play(s *series, cast *ownbot.Cast, games schedule) {
	l.playing.stop()
	l.playing, *s = s, series{Clock: l.Host, schedule: games, cast: cast, catalog: l.Kits.Catalog()}
	s.startGame()
}

func (s *series) startGame() {
	setup, ok := s.schedule.next()
	if !ok {
		return
	}
	m, err := s.catalog.Start(setup)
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

// Redraw makes the series the clock of its own games. Nobody watches those, so the
// page is only drawn again when one has ended, and the next then begins.
func (s *series) Redraw() {
	game, journals := s.runner, s.cast.Journals
	if game == nil || game.Trouble() == nil && !game.Match().Over() {
		return
	}
	s.stop()
	if s.trouble = game.Trouble(); s.trouble == nil {
		s.schedule.record(&played{match: game.Match(), journals: journals})
		s.startGame()
	}
	s.Clock.Redraw()
}

// running and stop may be called on nil, which is no series.
func (s *series) running() bool { return s != nil && s.runner != nil }

func (s *series) stop() {
	if s.running() {
		s.runner.Close()
		s.cast.Close()
		s.runner = nil
	}
}

// outdated reports whether a bot of a setup has other code in a list than it has
// in the series.
func (s *series) outdated(setup engine.Setup, now ownbot.List) bool {
	return slices.ContainsFunc(setup.Seats, func(seat engine.Seat) bool {
		before, _ := s.cast.Own.Find(setup.Game, seat)
		after, ok := now.Find(setup.Game, seat)
		return ok && after.Private != before.Private
	})
}
