// Package home is the first page: the games that wait for the person, today's
// games, and the games to begin.
package home

import (
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// Needs is what the home page uses.
type Needs struct {
	Window ui.Window
	Host   host.Host
	Kits   games.List
	Games  saved.Games

	// Fetcher gets the moves that wait in the rooms of some games.
	Fetcher interface {
		Fetch([]store.Item)
		Close()
	}
	Describe func(store.Item) (screens.Row, bool)
	Start    func(setup engine.Setup, length int)
	// Painted reports whether the visit's first screen has been shown. The pictures
	// and all that is stored wait for that, so that Play need not wait for them.
	Painted func() bool
}

// New returns the home page.
func New(n Needs) screens.Screen {
	return &screen{Needs: n}
}

type screen struct {
	Needs
	notes     []note
	reports   map[string]trial.Report // of the schools, by game
	today     trial.Day
	daily     map[*games.Kit]trial.History // of today's games
	streak    int
	countdown screens.Countdown // wakes the page at midnight
}

// A note is a game that waits for the person.
type note struct{ key, call, detail string }

func (s *screen) Update() {
	if !s.Painted() {
		return
	}
	book := s.Games.Book
	s.Fetcher.Fetch(s.Games.Store.Recent())
	s.notes, s.reports = s.waiting(), map[string]trial.Report{}
	for _, kit := range s.Kits {
		s.reports[kit.Info().ID] = book.Report(kit.Info().ID)
	}
	s.today = book.Today()
	s.daily, s.streak = map[*games.Kit]trial.History{}, book.Streak()
	for _, kit := range s.Kits {
		s.daily[kit] = book.Daily(kit.Info().ID, s.today)
	}
	s.countdown.Update(book, s.Host, time.Hour)
}

// waiting lists the games in which friends wait, and then the last game at this
// device if it is unfinished. Those before it were left for good, as likely as not.
func (s *screen) waiting() []note {
	var friends, here []note
	last := true
	for _, item := range s.Games.Store.Recent() {
		item, _ = s.Games.Store.Load(item.Kind, item.Key) // for the summary
		switch row, ok := s.Describe(item); {
		case row.Hidden:
			continue
		case !ok || item.Fault != nil || !row.Attention:
		case item.Friends:
			friends = append(friends, note{item.Key, row.Call, row.Detail})
		case last:
			here = append(here, note{item.Key, messages.Say("home.resume", "title", row.Title), row.Detail})
		}
		last = last && item.Friends
	}
	return append(friends, here...)
}

func (s *screen) Close() {
	s.countdown.Close()
	s.Fetcher.Close()
}

// Draw gives every part its room at once, so that nothing moves when the stored
// ones arrive. index.html has the same layout.
func (s *screen) Draw() ui.Page {
	cards, places := ui.Div("game-cards"), ui.Div("places")
	for _, kit := range s.Kits {
		cards.Add(s.gameCard(kit))
	}
	for _, place := range screens.Places[:3] {
		places.Add(ui.El("a", "button", place.Icon.Node(), ui.Text(messages.Say("home.place."+place.ID))).Attr("href", "#/"+place.ID).Test("to-" + place.ID))
	}
	return ui.Page{Body: ui.Div("page home", s.greeting(), s.dailyCard(), cards, places)}
}

// greeting is the notes, or with none what Quadrille is.
func (s *screen) greeting() *ui.Node {
	title := ui.H(1, messages.Say("home.title"))
	if s.notes == nil {
		return ui.Div("greeting", title, ui.P("muted", messages.Say("home.lead")))
	}
	notes := ui.Div("notes").Test("recent")
	for _, n := range s.notes {
		words := ui.El("span", "", ui.El("strong", "", ui.Text(n.call)), ui.El("small", "", ui.Text(n.detail)))
		notes.Add(ui.El("a", "sticky", words, ui.Icon("arrow-right").Node()).Attr("href", "#"+screens.GameAddress(n.key)).Test("saved"))
	}
	return ui.Div("greeting", title.Class("unseen"), notes)
}

func (s *screen) gameCard(kit *games.Kit) *ui.Node {
	id, title := kit.Info().ID, kit.Title()
	play := func() { s.Window.Go("/play/" + id) }
	return screens.GameCard(kit, ui.If(s.Painted(), screens.Cover(kit)), kit.Tagline(), play,
		ui.Primary(messages.Say("home.play"), play).Label(messages.Say("home.play.label", "game", title)).Test("play"),
		ui.Link("button", messages.Say("home.friends"), "/together/"+id).Label(messages.Say("home.friends.label", "game", title)).Test("friends"),
		ui.Link("button", messages.Say("home.setUp"), "/setup/"+id).Label(messages.Say("home.setUp.label", "game", title)).Test("setup"),
	).Add(s.school(kit))
}
