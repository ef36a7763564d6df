package home

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// school is a game's next lesson, and the stars that lead to all of them. It is
// nil until the reports are read.
func (s *screen) school(kit *games.Kit) *ui.Node {
	id := kit.Info().ID
	r := s.reports[id]
	if r.Most == 0 {
		return nil
	}
	label, address := messages.Say("school.card.done"), screens.SchoolAddress(id)
	if next := r.Next(); next != nil {
		label, address = messages.Say("school.card", "lesson", kit.LessonName(next)), screens.LessonAddress(next)
	}
	bar := ui.El("span", "bar").Style("--done", ui.Number(100*float64(r.Won)/float64(r.Most))+"%")
	stars := ui.El("a", "won", ui.Span("", messages.Say("school.stars", "won", r.Won)), ui.Text(" "), ui.El("small", "", ui.Text(messages.Say("school.stars.most", "most", r.Most))))
	return ui.Div("schooling",
		ui.El("a", "lesson", ui.Span("", label), ui.Forward.Node(), bar).Attr("href", "#"+address).Test("next-lesson"),
		stars.Attr("href", "#"+screens.SchoolAddress(id)).Attr("title", kit.SchoolTitle()).Test("school"),
	)
}
