package match_test

import (
	"strings"
	"testing"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell/shelltest"
)

const (
	firstLesson = "/school/racetrack/keep-rolling"
	lateBraking = "/school/racetrack/late-braking" // which opens with four moves
)

func accelerate(d *shelltest.Tab, times int) *shelltest.Tab {
	return d.Press(strings.Fields(strings.Repeat("KeyW ", times))...)
}

func TestHelpCostsALessonItsGoldOnlyOnce(t *testing.T) {
	for _, help := range []string{"hint", "undo"} {
		d := accelerate(shelltest.Open(t, 1, firstLesson), 1).Click(help)
		_, m := d.Saved()
		accelerate(d, 7-m.Len()).Want("medal", "Silver").Want("tip", "without hints or undo")
		accelerate(d.Click("open-review", "rematch"), 7).Want("medal", "Gold")
	}
}

func TestALessonIsTakenUpAndStartedAgain(t *testing.T) {
	d := accelerate(shelltest.Open(t, 1, lateBraking), 1)
	left := d.At
	if d.Visit("").Visit(lateBraking); d.At != left {
		t.Errorf("the lesson was left at %s, and goes on at %s", left, d.At)
	}
	record, m := d.Click("hint", "restart").Saved()
	if games := d.Store().List(store.Game); m.Len() != 4 || record.Aids != 0 || len(games) != 1 {
		t.Errorf("it starts again at entry %d with the aids %b, and %d games are stored", m.Len(), record.Aids, len(games))
	}
}

func TestAHintBeforeTheFirstMoveCanBeLeftBehind(t *testing.T) {
	if record, _ := shelltest.Open(t, 1, lateBraking).Click("hint", "restart").Saved(); record.Aids != 0 {
		t.Errorf("the new attempt has the aids %b", record.Aids)
	}
}

func TestUndoStopsAtALessonsOpening(t *testing.T) {
	d := accelerate(shelltest.Open(t, 1, lateBraking), 1)
	if _, m := d.Press("KeyU", "KeyU", "KeyU").Saved(); m.Len() != 4 {
		t.Errorf("%d entries are left", m.Len())
	}
}

// The solver would take the faster stone, and Champion the deadly shore.
func TestAHintKeepsToTheLessonsSolution(t *testing.T) {
	l := trialtest.Lesson("racetrack", "block")
	if _, m := shelltest.Open(t, 1, "/school/racetrack/block").Click("hint").Press("Enter").Saved(); m.Log()[8].Moves[0] != l.Solution[0][4] {
		t.Errorf("the hint was %s", m.Log()[8].Moves[0])
	}
	shelltest.Open(t, 1, "/school/robots/stay-dry").Click("hint").Want("advice", "Step east")
}

func TestAFailedLessonLeadsToAnotherTry(t *testing.T) {
	d := shelltest.Open(t, 1, "/school/cycles/head-on").Press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp")
	d.Want("headline", "Not yet").Want("next-lesson", "Skip").Check().Press("Enter").Want("brief", "Pip will not swerve")
}

func TestALessonsLinkEarnsAMedalOnlyFromItsStart(t *testing.T) {
	ann := accelerate(shelltest.Open(t, 1, firstLesson), 3)
	accelerate(shelltest.Open(t, 2, ann.Copied("share")).Click("play-on"), 4).Want("tip", "no medal").Visit("").Want("school", "0 of 63")
	accelerate(shelltest.Open(t, 3, accelerate(ann, 4).Copied("challenge")).Click("take"), 7).Visit("").Want("school", "3 of 63")
}

func TestALessonIsListedOnlyOnceItHasAMove(t *testing.T) {
	d := shelltest.Open(t, 1, lateBraking).Visit(firstLesson).Visit(lateBraking)
	if d.Visit("").Has("saved") || d.Visit("/games").Has("saved") || len(d.Store().List(store.Game)) != 2 {
		t.Errorf("My games says: %s", d.Shell.Draw().Words())
	}
	accelerate(d.Visit(lateBraking), 1).Visit("/games").Want("games", "Your move")
}

func TestTheSchoolDoesNotTakeUpAGroupsAttempt(t *testing.T) {
	d := shelltest.Open(t, 1, "/organise").Click("add-racetrack", "lesson-1", "create", "ask-name").Type("name", "Ann").Click("join")
	inGroup, table := accelerate(d, 1).At, d.Find("home").Get("href")[1:]
	if _, m := d.Visit(firstLesson).Saved(); m.Len() != 0 {
		t.Error("the school goes on with the group's attempt")
	}
	if d.Visit(table).Click("play"); d.At != inGroup {
		t.Error("the group does not go on with its own")
	}
}
