package school_test

import (
	"regexp"
	"strings"
	"testing"

	"quadrille/app/internal/screens"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
)

// flatOut wins gold in the first lesson of Racetrack, and steady wins silver.
var (
	flatOut = strings.Fields("KeyW KeyW KeyW KeyW KeyW KeyW KeyW")
	steady  = strings.Fields("KeyW KeyW KeyW KeyS KeyW KeyW KeyW KeyW")
)

func TestEveryLessonHasATitleAndAtMostTwoShortSentences(t *testing.T) {
	sentences := regexp.MustCompile(`^([A-Z][^.]*\. ?){1,2}$`)
	for _, kit := range shell.Kits() {
		for _, l := range kit.Lessons() {
			text, titles := kit.LessonText(&l), kit.SchoolTitle()+kit.ChapterTitle(l.Chapter)+kit.LessonTitle(&l)
			if !sentences.MatchString(text) || len([]rune(text)) > 110 || strings.Contains(titles, kit.Info().ID+".") {
				t.Errorf("%s says %q under %q", l.Name, text, titles)
			}
		}
	}
}

func TestEveryChapterEndsAgainstARival(t *testing.T) {
	for _, kit := range shell.Kits() {
		lessons := kit.Lessons()
		for i, l := range lessons {
			if last := i == len(lessons)-1 || lessons[i+1].Chapter != l.Chapter; last && len(l.Setup.Seats) == 1 {
				t.Errorf("chapter %d of %s ends with %s", l.Chapter, l.Setup.Game, l.Name)
			}
		}
	}
}

func TestAMedalShowsOnTheMapAndAtHome(t *testing.T) {
	d := shelltest.Open(t, 1, "").Want("school", "0 of 63")
	d.Follow("next-lesson").Want("brief", "keeps its speed").Press(steady...).Want("tip", "Gold is 0.6 s away").Check()
	d.Visit("").Want("school", "2 of 63").Want("next-lesson", "2. Brake").Check()
	d.Follow("school").Check().Want("lesson-keep-rolling", "Silver").Want("lesson-brake", "2")
	d.Follow("lesson-keep-rolling").Press(flatOut...).Want("next-lesson", "Next: 2. Brake").Click("next-lesson").Want("brief", "braking")
	d.Visit("").Want("school", "3 of 63")
}

func TestMedalsSurviveAnExportAndMerge(t *testing.T) {
	phone := shelltest.Open(t, 1, "/school/racetrack/keep-rolling").Press(flatOut...)
	laptop := shelltest.Open(t, 2, "/school/racetrack/keep-rolling").Press(steady...)
	laptop.Visit("/school/racetrack/brake").Drive().Visit("").Want("school", "5 of 63")

	fromPhone, fromLaptop := string(phone.Store().Export()), string(laptop.Store().Export())
	phone.Drop("laptop.json", fromLaptop).Visit("").Want("school", "6 of 63")
	laptop.Drop("phone.json", fromPhone).Drop("phone.json", fromPhone).Visit("").Want("school", "6 of 63")
}

func TestAnUnknownLessonLeadsToItsSchool(t *testing.T) {
	shelltest.Open(t, 1, "/school/cycles/juggling").Want("next-lesson", "1. First turns")
}

// Robots' main button gets on with the nearest job. A lesson that it wins alone
// teaches nothing, unless it is about those very steps.
func TestTheMainButtonAloneEarnsNoGold(t *testing.T) {
	for _, l := range shell.Kits().Find("robots").Lessons() {
		d := shelltest.Open(t, 1, screens.LessonAddress(&l))
		d.Pause *= 5
		for presses := 0; !d.Has("rematch"); presses++ {
			if d.Press("Enter"); presses > 100 {
				t.Fatalf("%s does not end", l.Name)
			}
		}
		gold := d.Has("medal") && d.Find("medal").Words() == "Gold"
		if gold != (l.Name == "first-parcel" || l.Name == "push") {
			t.Errorf("%s: the main button earns gold: %v", l.Name, gold)
		}
	}
}
