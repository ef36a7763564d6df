// Package today is the page of a day's games, and the calendar of all days so far.
package today

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// Needs is what the page uses.
type Needs struct {
	Window ui.Window
	Clock  host.Clock
	Kits   games.List // those with daily games
	Book   *trial.Book

	Start func(setup engine.Setup, length int)
	Share func(trial.History)
}

// New returns the page of a date, or for none that of whichever day it is.
func New(n Needs, date string) screens.Screen {
	s := &screen{Needs: n}
	if date == "" {
		return s
	}
	day, ok := trial.ParseDay(date)
	switch {
	case !ok || day < trial.FirstDay:
		return screens.Problem(messages.Say("shell.noPage"), messages.Say("shell.noPage.advice"))
	case day > n.Book.Today():
		return screens.Problem(messages.Say("today.notYet"), messages.Say("today.notYet.advice", "date", sayDate(day)))
	}
	s.chosen = day
	return s
}

type screen struct {
	Needs
	chosen trial.Day // empty while the page follows the date
	leaf   int       // how many months the calendar is ahead of the day that is shown

	today     trial.Day
	streak    int
	countdown screens.Countdown
	histories []trial.History // of the day that is shown, by kit
	month     month
}

// day is the one that is shown.
func (s *screen) day() trial.Day { return cmp.Or(s.chosen, s.today) }

func (s *screen) Update() {
	s.today, s.streak = s.Book.Today(), s.Book.Streak()
	s.countdown.Update(s.Book, s.Clock, time.Minute)
	s.histories, s.month = s.read(s.day()), s.readMonth()
}

func (s *screen) Close() { s.countdown.Close() }

func (s *screen) read(day trial.Day) (histories []trial.History) {
	for _, kit := range s.Kits {
		histories = append(histories, s.Book.Daily(kit.Info().ID, day))
	}
	return histories
}

func (s *screen) choose(day trial.Day) {
	s.chosen, s.leaf = day, 0
	s.Window.Readdress(screens.DayAddress(day))
}

func (s *screen) Draw() ui.Page {
	title := messages.Say("today.title")
	if s.day() != s.today {
		title = sayDate(s.day())
	}
	heading := ui.H(1, messages.Dotted(title, messages.Say("today.number", "number", s.day().Number()))).Test("day")
	list := ui.Div("stack day", heading)
	for i, kit := range s.Kits {
		list.Add(s.card(kit, s.histories[i]))
	}
	standing := ui.Div("standing", screens.Streak(s.streak), s.countdown.Draw())
	return ui.Page{Title: messages.Say("today.page"), Body: ui.Div("page days", list, ui.Div("stack", standing, s.calendar(), ui.P("muted", messages.Say("today.rules"))))}
}

// card shows one game of the day: what it asks, or how it went.
func (s *screen) card(kit *games.Kit, h trial.History) *ui.Node {
	id, title := kit.Info().ID, kit.DailyTitle(s.day())
	play := func() { s.Start(kit.DailySetup(s.day()), 1) }
	picture, words := ui.Div("cover", ui.Of(&board{Game: id, Day: s.day(), kits: s.Kits})), ui.Div("words", ui.H(2, kit.DailyName()))
	card := ui.El("section", "card", picture, words).Test("day-" + id)
	first, done := h.First()
	if !done {
		words.Add(ui.P("muted", kit.DailyGoal()))
		return card.Add(ui.Primary(messages.Say("home.play"), play).Label(messages.Say("home.play.label", "game", title)).Test("play-" + id))
	}
	var since string
	if best, _ := h.Best(); !h.IsFirst(best) && best.Score.Valid() {
		since = messages.Say("today.since", "result", messages.Dotted(kit.Result(best.Standing()), screens.Aids(best.Aids)))
	}
	picture.Add(kit.MedalOf(h.Trial, first).Pin())
	words.Add(ui.P("result", messages.Dotted(kit.Result(first.Standing()), screens.Aids(first.Aids))), ui.P("muted", messages.Dotted(kit.SayPar(h.Par), since)))
	return card.Add(
		ui.IconButton(ui.Share, messages.Say("today.share.label", "game", title), func() { s.Share(h) }).Test("share-"+id),
		ui.Button(messages.Say("match.again"), play).Label(messages.Say("today.again.label", "game", title)).Test("again-"+id),
	)
}

// A board is the picture of a day's game.
type board struct {
	app.Compo
	Game string
	Day  trial.Day
	kits games.List
}

func (b *board) Render() app.UI { return ui.Render(b) }

func (b *board) Draw() *ui.Node {
	kit := b.kits.Find(b.Game)
	setup := kit.DailySetup(b.Day)
	made, err := kit.Board(setup)
	if err != nil {
		return ui.Div("preview")
	}
	return ui.Div("thumbnail", kit.Preview(made, setup.Options))
}
