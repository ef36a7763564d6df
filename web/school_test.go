package web

import (
	"slices"
	"strconv"
	"testing"

	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// These solutions have no moves for the rivals. They were found against native
// bots, and earn gold only if those in the browser's worker answer alike.
func TestLessonsAreWonAgainstTheBrowsersRivals(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("", browser.ReducedMotion)
	for _, c := range []struct {
		game, name string
		keys       map[engine.Move]string
	}{
		{"racetrack", "back-of-the-grid", raceLetters},
		{"cycles", "beat-pip", arrowKeys},
	} {
		card := byTest("card-"+c.game) + " " + byTest("school")
		p.Click(card)
		p.Click(byTest("lesson-" + c.name))
		entry, _ := catalog.Games().Find(c.game)
		for turn, move := range slices.Concat(entry.Lesson(tracks.LessonBoard(c.name)).Solution[:]...) {
			due := inPhase("move") + `[data-turn="` + strconv.Itoa(turn) + `"]`
			if p.Wait(due); turn == 5 {
				p.Reload()
				p.Wait(due)
			}
			p.Press(c.keys[move])
		}
		p.Wait(".outcome .medal-3")
		p.Goto("#/")
		p.WaitText(card, "3")
	}
}
