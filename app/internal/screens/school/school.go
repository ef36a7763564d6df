// Package school is the map of a game's lessons, with the medals won in them.
package school

import (
	"cmp"
	"slices"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/tracks"
)

// A Screen is the school of one of the games.
type Screen struct {
	Kit  *games.Kit
	Kits games.List
	Book *trial.Book

	report trial.Report
}

// Update implements [screens.Updater].
func (s *Screen) Update() { s.report = s.Book.Report(s.Kit.Info().ID) }

// Draw implements [screens.Screen].
func (s *Screen) Draw() ui.Page {
	r, title := s.report, s.Kit.SchoolTitle()
	chapters, others := ui.Div("chapters"), ui.Div("row even")
	for rest := r.Lessons; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(l tracks.Lesson) bool { return l.Chapter != rest[0].Chapter })
		if n < 0 {
			n = len(rest)
		}
		chapters.Add(s.chapter(rest[:n]))
		rest = rest[n:]
	}
	for _, kit := range s.Kits {
		if id := kit.Info().ID; kit != s.Kit && kit.Lessons() != nil {
			others.Add(ui.Link("button", kit.SchoolTitle(), screens.SchoolAddress(id)).Test("school-" + id))
		}
	}
	return ui.Page{
		Title: title, Figure: messages.Say("school.stars", "won", r.Won),
		Body: ui.Div("page school", ui.H(1, title).Class("unseen"), s.onward(), chapters, others),
	}
}

// onward leads to the next lesson, which may be far down the page.
func (s *Screen) onward() *ui.Node {
	next := s.report.Next()
	if next == nil {
		return ui.P("sticky onward", messages.Say("school.done")).Test("school-done")
	}
	label := messages.Say("school.next", "lesson", s.Kit.LessonName(next))
	return ui.Link("button primary onward", label, screens.LessonAddress(next)).Test("next-lesson")
}

// abreast is the number of lessons in a row of the map.
const abreast = 3

// chapter lays lessons along a path that winds down the page.
func (s *Screen) chapter(lessons []tracks.Lesson) *ui.Node {
	stops, path, rows := ui.El("ol", "stops"), new(draw.Path), (len(lessons)+abreast-1)/abreast
	for i := range lessons {
		row, column := i/abreast, i%abreast
		if row%2 == 1 {
			column = abreast - 1 - column
		}
		// These are the middles of the seals in school.css. Between two rows, the
		// path swings out round a title.
		at := draw.Vec{X: float64(column) + 0.5, Y: float64(row) + 0.27 + 0.14*float64(column%2)}
		switch out := float64(column-1) * 0.62; {
		case i == 0:
			path.Move(at)
		case i%abreast == 0:
			path.Add('C', at.X+out, at.Y-1, at.X+out, at.Y, at.X, at.Y)
		default:
			path.Line(at)
		}
		stops.Add(ui.El("li", "", s.stop(&lessons[i])).ClassIf(column%2 == 1, "low").
			Style("grid-area", strconv.Itoa(row+1)+"/"+strconv.Itoa(column+1)))
	}
	way := ui.SVG("svg", "way", path.Node("")).Attr("viewBox", "0 0 "+strconv.Itoa(abreast)+" "+strconv.Itoa(rows)).
		Attr("preserveAspectRatio", "none").Attr("aria-hidden", "true")
	number := lessons[0].Chapter
	return ui.El("section", "chapter", ui.H(2, messages.Say("school.chapter", "number", number, "title", s.Kit.ChapterTitle(number))), ui.Div("map", way, stops))
}

// stop is a lesson on the path: its medal, or else its number.
func (s *Screen) stop(l *tracks.Lesson) *ui.Node {
	medal, next := games.Medal(s.report.Stars[l.Number-1]), s.report.Next()
	seal := cmp.Or(medal.Pin(), ui.Span("number", strconv.Itoa(l.Number)))
	return ui.El("a", "", seal, ui.Text(" "), ui.Span("title", s.Kit.LessonTitle(l))).Attr("href", "#"+screens.LessonAddress(l)).
		ClassIf(next != nil && next.Number == l.Number, "next").Test("lesson-" + l.Name)
}
