package web

import (
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/web/internal/browser"
)

var (
	raceLetters = map[engine.Move]string{
		"NW": "KeyQ", "N": "KeyW", "NE": "KeyE", "W": "KeyA", "0": "KeyS", "E": "KeyD", "SW": "KeyZ", "S": "KeyX", "SE": "KeyC",
	}
	raceNumbers = map[engine.Move]string{
		"NW": "Numpad7", "N": "Numpad8", "NE": "Numpad9", "W": "Numpad4", "0": "Numpad5", "E": "Numpad6", "SW": "Numpad1", "S": "Numpad2", "SE": "Numpad3",
	}
)

const playRace = "[data-test=card-racetrack] [data-test=play]"

// driveRace makes up to n good moves by some means of input, and checks that
// each is the one that gets logged. If the people finish, it skips to the end.
func driveRace(t testing.TB, p *browser.Page, n int, input func(engine.Move)) {
	t.Helper()
	waitPast(p, -1)
	for range n {
		if p.Count(inPhase("move")) == 0 {
			skipToTheEnd(p)
			return
		}
		before := savedMatch(t, p)
		seat := before.State().Due()[0]
		move := classicMove(t, before, seat)
		input(move)
		waitPast(p, before.Len())
		if got := savedMatch(t, p).Log()[before.Len()].Moves[seat]; got != move {
			t.Fatalf("input for %s was logged as %s", move, got)
		}
	}
}

func raceByLetters(p *browser.Page) func(engine.Move) {
	return func(move engine.Move) { p.Press(raceLetters[move]) }
}

const wholeRace = 200 // moves; far more than any race here takes

// wantRaceResult checks that the screen shows the places and times of the
// stored race, which the first seat has finished.
func wantRaceResult(t *testing.T, p *browser.Page) {
	t.Helper()
	m := savedMatch(t, p)
	standing := m.State().Standings()[0]
	if !m.Over() || !standing.Score.Valid() {
		t.Fatalf("the race has not been finished: %+v", standing)
	}
	p.WaitText(".result "+byTest("seat-1"), standing.Result)
	if got := browser.Eval[string](p, `document.querySelector("[data-test=seat-1] .place").textContent`); got[0] != '0'+byte(standing.Place) {
		t.Errorf("place %d is shown as %s", standing.Place, got)
	}
}

func TestRaceByKeyboardThenOfflineThenByLink(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	p, friend := site.Open("", browser.ReducedMotion), site.Open("", browser.ReducedMotion)
	p.Click(playRace)
	driveRace(t, p, wholeRace, raceByLetters(p))
	wantRaceResult(t, p)
	p.CheckAccessibility()

	p.WaitOffline()
	friend.WaitOffline()
	site.Stop()
	p.Reload()
	p.Click(byTest("rematch"))
	p.Wait(inPhase("move"))
	driveRace(t, p, wholeRace, func(move engine.Move) { p.Press(raceNumbers[move]) })
	wantRaceResult(t, p)

	friend.Goto(strings.Replace(sharedLink(p), "#", "?fbclid=abc#", 1))
	friend.Wait(inPhase("over"))
	want := strings.Replace(p.Text(byTest("seats")), "You", "Player 1", 1)
	if got := friend.Text(byTest("seats")); got != want {
		t.Errorf("the friend sees\n%s\nand the player\n%s", got, want)
	}
}

func TestRaceByTouch(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("", browser.Phone, browser.ReducedMotion)
	p.Tap(playRace)
	moves := 0
	driveRace(t, p, wholeRace, func(move engine.Move) {
		sort := []string{"pad-", "target-"}[moves%2]
		x, y := p.Box(byTest(sort + string(move))).Centre()
		if moves++; moves%4 < 2 {
			p.TapAt(x, y)
		} else { // the finger comes down on the middle one, and slides
			fromX, fromY := p.Box(byTest(sort + "0")).Centre()
			p.SwipeAt(fromX, fromY, x-fromX, y-fromY)
		}
	})
	wantRaceResult(t, p)
	if browser.Eval[bool](p, `document.documentElement.scrollHeight > innerHeight`) {
		t.Error("the game screen scrolls")
	}

	// Sideways, the longest advice leaves the review's row whole.
	p.Wait(byTest("chart"))
	p.WaitText(byTest("tip"), " cost ")
	p.Resize(640, 360)
	p.WaitFor(`innerWidth == 640 && (e => e.scrollHeight <= e.clientHeight)(document.querySelector(".side-scroll"))`)
}

func TestRaceSurvivesReloadAndIsPlayedOnFromItsLink(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	p := site.Open("", browser.ReducedMotion)
	p.Click(playRace)
	driveRace(t, p, 4, func(move engine.Move) { p.ClickAt(p.Box(byTest("target-" + string(move))).Centre()) })
	before := savedMatch(t, p)
	p.CheckAccessibility()

	p.Reload()
	p.WaitText(byTest("turn"), "Round 5")
	p.Click(byTest("home"))
	p.WaitText(byTest("recent"), "Round 5")
	p.Click(byTest("saved"))
	p.Wait(inPhase("move"))
	if !slices.EqualFunc(savedMatch(t, p).Log(), before.Log(), engine.Entry.Equal) {
		t.Fatal("reloading changed the log")
	}

	friend := site.Open(sharedLink(p), browser.ReducedMotion)
	friend.WaitText(byTest("turn"), "Round 5")
	if n := browser.Eval[int](friend, `localStorage.length`); n != 0 {
		t.Errorf("watching stored %d keys", n)
	}
	friend.Click(byTest("play-on"))
	friend.Wait(inPhase("move"))
	driveRace(t, friend, 1, raceByLetters(friend))
	if friend.URL() == p.URL() || engine.SharedPrefix(savedMatch(t, friend).Log(), before.Log()) != before.Len() {
		t.Error("playing on should give a new game that starts with the shared moves")
	}

	p.Click(byTest("undo"))
	p.WaitText(byTest("turn"), "Round 4")
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	p := site.Open("#/setup/racetrack", browser.ReducedMotion)
	names := []string{"<img src=x onerror=>", "👩🏽‍🚀 Zoë", "ليلى"}
	for i, name := range names {
		seat := string(rune('1' + i))
		p.Click(byTest("kind-" + seat))
		p.Click(byTest("player-person"))
		p.WaitGone(byTest("dialog"))
		p.Type(byTest("name-"+seat), name)
	}
	p.CheckAccessibility()
	p.Click(byTest("start"))
	driveRace(t, p, len(names), raceByLetters(p))

	friend := site.Open(sharedLink(p))
	for i, name := range names {
		if got := friend.Text(byTest("seat-"+string(rune('1'+i))) + " .name"); got != name {
			t.Errorf("name %q arrived as %q", name, got)
		}
	}
	if browser.Eval[bool](friend, `!!document.querySelector(".app img")`) {
		t.Error("a name became markup")
	}
}

func TestChallengeAndReply(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	send := func(p *browser.Page, button, name string) string {
		p.Click(byTest(button))
		p.WaitFor(`window.unnamed = document.querySelector("[data-test=link]")?.value`)
		p.Type(byTest("name"), name)
		p.WaitFor(`document.querySelector("[data-test=link]").value != unnamed`)
		return dialogLink(p)
	}
	ann := site.Open("", browser.ReducedMotion)
	ann.Click(playRace)
	driveRace(t, ann, wholeRace, raceByLetters(ann))
	annTime := savedMatch(t, ann).State().Standings()[0].Result

	ben := site.Open(send(ann, "challenge", "Ann"), browser.ReducedMotion)
	ben.WaitText(byTest("headline"), "Ann challenges you")
	ben.WaitText(byTest("target"), annTime)
	ben.Click(byTest("take"))
	ben.WaitText(byTest("ghost"), "Ann")
	waitPast(ben, -1)
	ben.Press("KeyS") // a second wasted, so that the two times differ
	waitPast(ben, 0)
	driveRace(t, ben, wholeRace, raceByLetters(ben))
	benTime := savedMatch(t, ben).State().Standings()[0].Result

	ann.Goto(send(ben, "reply", "Ben"))
	for _, want := range []string{"Ann", annTime, "Ben", benTime} {
		ann.WaitText(byTest("versus"), want)
	}
	ann.CheckAccessibility()

	ann.Goto("#/games")
	ann.Click(byTest("best"))
	ann.WaitText(byTest("ghost"), "Your best")
}
