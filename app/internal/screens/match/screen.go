package match

import (
	"cmp"
	"slices"
	"time"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A screen is a game on show. One that is stored here can be played. One that came
// in a link is watched, and is not stored unless the person plays on.
type screen struct {
	*Screens
	*frame.Frame
	game  *saved.Game
	bots  *ownbot.Cast
	shown int // the index of the match in the frame

	rival     *rival // nil if there is no result to beat
	elsewhere bool   // another tab is playing this game, and this one follows it

	group *group.Group // that the game is played for, or nil

	withheld trial.Aids // as of the last change to what is stored

	// attempt is the result of a solo game that is over, and otherwise nil.
	attempt *trial.Attempt
	newBest bool
	daily   daily
	// These are on offer once the game is over, unless they are nil.
	next, stronger *sequel

	out       bool // no person here is in the game any more
	hastening bool
	stopHaste func()
}

func (s *Screens) open(g *saved.Game) screens.Screen {
	opened := &screen{Screens: s, game: g, bots: s.Cast(), stopHaste: func() {}}
	opened.Frame = frame.New(s.Needs, s.Kits.Find(g.Setup().Game), opened.draw)
	if opened.stored() {
		opened.group = s.groupOf(g)
		opened.rival = cmp.Or(opened.rivalInGroup(), s.findRival(g))
		s.Window.Readdress(screens.GameAddress(g.Item.Key))
		opened.takeStock()
	}
	opened.show(opened.last())
	return opened
}

func (s *screen) stored() bool { return s.game.Item.Key != "" }

func (s *screen) last() int { return len(s.game.Matches) - 1 }

// inPlay reports whether the match in the frame is played here.
func (s *screen) inPlay() bool { return s.stored() && s.shown == s.last() && !s.elsewhere }

// hides reports whether the game has secrets until it ends.
func (s *screen) hides() bool { return s.Kit.Hides != nil && s.Kit.Hides(s.game.Setup()) }

func (s *screen) show(index int) {
	s.shown = index
	config := frame.Config{Match: s.game.Matches[index], Aids: s.game.Aids, Retried: s.retried(), Hinted: s.reveal, PlayFrom: s.playFrom}
	if s.stored() {
		config.Own = saved.People(s.game.Setup().Seats)
	}
	if s.inPlay() {
		config.Source, config.Given, config.Changed = s.source, s.game.Given, s.save
	}
	if s.lesson() != nil {
		config.Taught, config.Surveying = s.taught, s.surveying
	}
	config.Await, config.Series = index == 0, s.series()
	config.Withheld = func() trial.Aids { return s.withheld }
	// A clock would not wait for a lesson's rivals, and a day's game is a puzzle.
	config.Stepwise = s.lesson() != nil || s.game.Trial.Day != ""
	if s.rival != nil && !s.Games.Book.Unplayed(s.game.Trial.Game, s.game.Trial.Day) {
		config.Ghosts = []frame.Ghost{{Name: s.rival.label, Match: s.rival.Match, Seat: s.game.Trial.Seat()}}
	}
	s.Show(config)
}

func (s *screen) source(seat int) source.Source {
	if s.game.Setup().Seats[seat].Bot == "" {
		return s.People
	}
	if l := s.lesson(); l != nil {
		return source.Scripted{Script: &l.Solution, Otherwise: s.Steady}
	}
	if s.group != nil && s.Kit.Ticks == nil { // everyone gets the same rivals, unless a clock cannot wait for them
		return s.Steady
	}
	return s.bots.Source(s.Runner.Match(), seat)
}

func (s *screen) Close() {
	s.Frame.Close()
	s.bots.Close()
	s.daily.countdown.Close()
	s.stopHaste()
	if s.group != nil {
		s.group.Close()
	}
}

// given is the moves that would be lost if the page were reloaded between two
// people's turns.
func (s *screen) given() []engine.Move {
	if len(s.Scene.Playing) < 2 || s.Runner.Clocked() {
		return nil
	}
	return s.People.Given(s.Runner.Match())
}

func (s *screen) Update() {
	s.hear(s.game.Follow())
	if s.Runner.Match() != s.game.Matches[min(s.shown, s.last())] { // another tab's moves have come in
		s.elsewhere = !s.game.Over()
		s.show(s.last())
	}
	if s.inPlay() && !slices.Equal(s.game.Given, s.given()) {
		s.save()
	}
	if out := s.stored() && len(s.Scene.Playing) == 0; out != s.out {
		s.out = out
		s.hasten()
	}
	if s.group != nil {
		s.announce()
	}
	if s.attempt != nil && s.day() != "" {
		s.daily.countdown.Update(s.Games.Book, s.Host, time.Minute)
	}
	if s.Frame.Update(); s.hides() && s.Runner.Match().Over() {
		s.reveal()
	}
}

func (s *screen) save() {
	s.game.Given = s.given()
	news, err := s.game.Save()
	if err != nil {
		s.Window.Toast(messages.Say("match.notSaved", "why", err))
	}
	s.hear(news)
	s.takeStock()
}

func (s *screen) hear(news store.News) {
	if news.Moved {
		s.Window.Readdress(screens.GameAddress(s.game.Item.Key))
		s.Window.Toast(messages.Say("match.twoVersions"))
	}
	if news.Changed {
		s.takeStock()
	}
}

// takeStock works out what follows from the game as it is stored.
func (s *screen) takeStock() {
	s.Window.Rescue(s.game.Item.Payload)
	s.attempt, s.newBest, s.withheld = nil, false, s.game.Withheld()
	if s.enter(); !s.game.Over() {
		return
	}
	s.next, s.stronger = s.nextBoard(), s.strongerRival()
	if a, ok := s.game.Attempt(); ok {
		h := s.Games.Book.History(s.game.Trial.ID)
		s.attempt, s.newBest = &a, h.Improved(a)
		s.findPar(h, s.game.Match(), func(trial.History) {})
		if s.day() != "" {
			s.takeStockOfDay(h)
		}
	}
}

// reveal notes that the person knows more of this setup than a fresh player would.
func (s *screen) reveal() {
	if s.game.Reveal(s.Runner.Match().Setup()); s.inPlay() && len(s.Scene.Playing) > 0 {
		s.save()
	}
}
