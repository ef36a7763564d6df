package match

import (
	"slices"
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
)

// ShareDay offers a day's result as a few lines that spoil nothing, and a challenge.
// The review behind its squares is not shown, and so is no hint.
func (s *Screens) ShareDay(h trial.History) {
	book, kit := s.Games.Book, s.Kits.Find(h.Game)
	first, _ := h.First()
	first, ok := book.Replay(h.Trial, first)
	if !ok {
		ui.Report(s.Window, store.ErrDamaged)
		return
	}
	offer := &share.Offer{Window: s.Window, Exchange: s.Host, Payload: screens.DayAddress(h.Day)}
	if first.Name = s.Prefs.Text(prefs.NameKey); h.Counts(first) {
		var err error
		if offer.Payload, err = book.Link(first); ui.Report(s.Window, err) {
			return
		}
	}
	s.Window.Open(ui.Dialog{Title: messages.Say("today.share.title"), Draw: func() *ui.Node {
		if offer.Message == "" {
			return ui.P("muted", messages.Say("today.share.working")).Attr("role", "status")
		}
		return ui.Div("stack", ui.P("message lines", offer.Message).Test("message"), ui.P("muted", messages.Say("today.share.about")), offer.Draw())
	}})
	s.findPar(h, first.Match, func(h trial.History) {
		// If the review fails, the lines do without its squares.
		kit.Review(s.Solver, first.Match, h.Seat(), func(int) {}, func(report games.Report, _ error) {
			offer.Message = s.dayLines(kit, h, report)
			s.Host.Redraw()
		})
	})
}

func (s *Screens) dayLines(kit *games.Kit, h trial.History, report games.Report) string {
	first, _ := h.First()
	medal := [...]string{games.Bronze: "🥉 ", games.Silver: "🥈 ", games.Gold: "🥇 "}[kit.MedalOf(h.Trial, first)]
	lines := []string{
		messages.Say("today.share.heading", "game", kit.DailyTitle(h.Day)),
		medal + messages.Dotted(kit.Result(first.Standing()), kit.SayPar(h.Par), screens.Aids(first.Aids)),
		squares(report, first.Score.Valid() && h.Par.Valid() && first.Score.Float() == h.Par.Float()),
	}
	if streak := s.Games.Book.Streak(); streak > 1 && h.Day == s.Games.Book.Today() {
		lines = append(lines, "🔥 "+messages.Say("today.streak", "count", streak))
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// squares has one for each tenth of a game, in the colour of its worst move. A game
// that made par had no bad move, whatever Champion thinks.
func squares(report games.Report, atPar bool) string {
	var strip strings.Builder
	for _, m := range report.Strip(10) {
		switch {
		case atPar || m.Grade == games.Kept:
			strip.WriteString("🟩")
		case m.Grade == games.Slip:
			strip.WriteString("🟨")
		default:
			strip.WriteString("🟥")
		}
	}
	return strip.String()
}
