package home

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// dailyCard has the way to the calendar, and a button for each of today's games.
func (s *screen) dailyCard() *ui.Node {
	number := ui.Span("muted", messages.Say("today.number", "number", s.today.Number()))
	card := ui.El("section", "card today", ui.El("a", "",
		ui.El("h2", "", ui.Text(messages.Say("today.title")), ui.Forward.Node()), ui.If(s.today != "", number), screens.Streak(s.streak),
	).Attr("href", "#/today").Test("to-today"))
	for _, kit := range s.Kits.Daily() {
		card.Add(s.dailyButton(kit).Test("daily-" + kit.Info().ID))
	}
	return card.Test("daily")
}

// dailyButton plays a game, or once that has a result, shows it.
func (s *screen) dailyButton(kit *games.Kit) *ui.Node {
	button, h := ui.Button(kit.DailyName(), func() { s.openDaily(kit) }), s.daily[kit]
	if first, ok := h.First(); ok {
		button.Class("done").Add(ui.Span("muted", kit.Brief(first.Standing())), kit.MedalOf(h.Trial, first).Pin())
	}
	return button
}

// openDaily reads the date afresh, since the page may have slept past midnight.
func (s *screen) openDaily(kit *games.Kit) {
	book := s.Games.Book
	if !book.Unplayed(kit.Info().ID, book.Today()) {
		s.Window.Go("/today")
	} else {
		s.Start(kit.DailySetup(book.Today()), 1)
	}
}
