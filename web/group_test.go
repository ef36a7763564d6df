package web

import (
	"slices"
	"strings"
	"testing"

	"quadrille/app/relay/relaytest"
	"quadrille/web/internal/browser"
)

// raceAsAClass has an organiser create a group, and three players join it. finish
// follows each player's race.
func raceAsAClass(t *testing.T, site *browser.Site, joined func(teacher friend), finish func(pupil friend)) (teacher friend) {
	teacher = friend{site.Open("#/together/racetrack", browser.ReducedMotion), t}
	teacher.press("group", "board-hillclimb", "start")
	teacher.Type(byTest("title"), "Class 9b")
	teacher.CheckAccessibility()
	teacher.press("create", "invite")
	invitation := scannedCode(t, teacher.Page)
	teacher.press("close")

	names := []string{"Zoë", "=1+1", "Zoë"}
	var pupils []friend
	for _, name := range names {
		p := friend{site.Open(invitation, browser.Phone, browser.ReducedMotion), t}
		p.Type(byTest("name"), name)
		p.press("join")
		p.Wait(inPhase("move"))
		pupils = append(pupils, p)
	}
	joined(teacher)
	for idle, p := range pupils {
		for at := range idle {
			p.Press("KeyS")
			waitPast(p.Page, at)
		}
		driveRace(t, p.Page, wholeRace, raceByLetters(p.Page))
		p.press("to-group")
		finish(p)
		p.CloseProfile()
	}
	return teacher
}

func wantClassTable(teacher friend) {
	teacher.t.Helper()
	teacher.WaitText(byTest("finished"), "3 finished")
	teacher.Reload()
	for _, name := range []string{"Zoë (1)", "=1+1", "Zoë (2)"} {
		teacher.WaitText(byTest("standings"), name)
	}
	teacher.CheckAccessibility()
	teacher.press("playback")
	teacher.Wait(byTest("field") + `[data-turn="2"]`)
	if n := teacher.Count(byTest("ghost")); n != 3 {
		teacher.t.Errorf("%d ghosts are on the field", n)
	}
	teacher.press("row-1", "row-3")
	teacher.WaitText(byTest("parting"), "They part at move")
	teacher.CheckAccessibility()
}

func TestAClassRacesThroughARelay(t *testing.T) {
	t.Parallel()
	site := browser.ServeWithRelay(t, relaytest.Start(t).URL)
	wantClassTable(raceAsAClass(t, site,
		func(teacher friend) { teacher.WaitText(byTest("playing"), "3 still driving") },
		func(pupil friend) { pupil.Wait(byTest("handed-in")) }))
}

func TestAClassRacesByPastedText(t *testing.T) {
	t.Parallel()
	var chat []string
	teacher := raceAsAClass(t, browser.Serve(t), func(friend) {}, func(pupil friend) {
		pupil.CheckAccessibility()
		chat = append(chat, "[12:01] Me: done!! "+scannedCode(t, pupil.Page))
	})
	teacher.press("collect")
	teacher.Type(byTest("inbox"), strings.Join(slices.Concat(chat, chat[:1]), "\n"))
	teacher.WaitText(byTest("toast"), "3 results are new")
	wantClassTable(teacher)
}
