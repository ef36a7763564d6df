package match

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A daily is what the result of a day's game shows besides the game.
type daily struct {
	history   trial.History
	streak    int
	next      *games.Kit // another game of that day that is unplayed, or nil
	countdown screens.Countdown
}

// day is that whose game the person plays here, or empty.
func (s *screen) day() trial.Day {
	if !s.stored() || !s.game.Solo {
		return ""
	}
	return s.game.Trial.Day
}

// isDaysResult reports whether the game is over, and was the first try at a day's.
func (s *screen) isDaysResult() bool { return s.attempt != nil && s.daily.history.IsFirst(*s.attempt) }

func (s *screen) takeStockOfDay(h trial.History) {
	book, kits := s.Games.Book, s.Kits.Daily()
	s.daily.history, s.daily.streak, s.daily.next = h, book.Streak(), nil
	at := slices.Index(kits, s.Kit)
	for _, kit := range slices.Backward(slices.Concat(kits[at+1:], kits[:at])) {
		if book.Unplayed(kit.Info().ID, s.day()) {
			s.daily.next = kit
		}
	}
}

// findPar has the par of a trial stored with its attempts, unless it is there already,
// and passes the history on. That outlasts the screen, so that the next has the medal.
func (s *Screens) findPar(h trial.History, m *engine.Match, then func(trial.History)) {
	kit := s.Kits.Find(m.Setup().Game)
	if len(h.Attempts) == 0 || h.Par.Valid() || kit.Par == nil || h.Lesson != nil {
		then(h)
		return
	}
	kit.Par(s.Solver, m, func(par engine.Score) {
		h.Par = par
		s.Games.Book.NotePar(h.Trial)
		then(h)
		s.Host.Redraw()
	})
}

// addDay says what the first try at a day's game asks, and at the end of any how it went.
func (s *screen) addDay(parts *frame.Parts) {
	if s.day() == "" {
		return
	}
	if s.day() != s.Games.Book.Today() {
		parts.Up = screens.DayAddress(s.day())
	}
	if s.attempt != nil && s.Scene.Over {
		s.judgeDay(parts)
	} else if s.Scene.End.At == 0 && s.Withholds(trial.Undo) {
		parts.Judged, parts.Tip = true, messages.Sentences(s.Kit.DailyGoal(), messages.Say("today.first"))
	}
}

func (s *screen) judgeDay(parts *frame.Parts) {
	t, a := s.game.Trial, *s.attempt
	parts.Headline, parts.Figure = messages.Say("today.result.later"), s.Kit.Result(a.Standing())
	if s.isDaysResult() {
		parts.Headline = messages.Say("today.result.first")
		parts.Note = ui.Div("stack", parts.Note, ui.Div("standing", screens.Streak(s.daily.streak), s.daily.countdown.Draw()))
	}
	if !t.Par.Valid() { // the game has a solver, and judges by that
		return
	}
	parts.Judged, parts.Medal = true, s.Kit.MedalOf(t, a)
	parts.Tip = messages.Say("today.verdict.short", "par", s.Kit.Result(engine.Standing{Score: t.Par}))
	if a.Score.Float() == t.Par.Float() {
		parts.Tip = messages.Say("today.verdict.par")
	}
}

// offerDay adds what can follow a day's game. After the day's result the next game
// leads, or else Share.
func (s *screen) offerDay(add func(offer ui.MenuItem, leads bool)) {
	if s.isDaysResult() {
		add(ui.MenuItem{Label: messages.Say("match.share"), Test: "share-day", Do: s.share}, true)
	}
	if kit := s.daily.next; kit != nil {
		play := func() { s.start(kit.DailySetup(s.day()), 1, saved.Target{}, s.Window.Swap) }
		add(ui.MenuItem{Label: messages.Say("today.nextGame", "game", kit.DailyName()), Test: "next-daily", Do: play}, s.isDaysResult())
	}
}
