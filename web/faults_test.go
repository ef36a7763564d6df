package web

import (
	"slices"
	"strconv"
	"testing"

	"quadrille/engine"
	"quadrille/web/internal/browser"
)

// inRound waits until the person is to move in a round of a race.
func inRound(p *browser.Page, round int) {
	p.WaitText(inPhase("move")+" "+byTest("turn"), "Round "+strconv.Itoa(round))
}

// wantContinued fails the test unless a match has all the moves of an earlier one.
func wantContinued(t *testing.T, later, earlier *engine.Match) {
	t.Helper()
	if engine.SharedPrefix(later.Log(), earlier.Log()) != earlier.Len() {
		t.Fatalf("the log was %v, and is %v", earlier.Log(), later.Log())
	}
}

// sabotage lets a test name what happens to the worker that is next asked to
// think: "error" is what the page hears when one crashes, and "silence" when
// the browser ends one.
var sabotage = browser.Script(`{
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (message) {
		post.call(this, message);
		if (!window.fate || !message.startsWith("think")) return;
		this.terminate();
		if (fate == "error") setTimeout(() => this.dispatchEvent(new Event("error")));
		window.fate = "";
	};
}`)

func TestARaceOutlivesItsWorker(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("", browser.ReducedMotion, sabotage)
	p.Click(playRace)
	driveRace(t, p, 1, raceByLetters(p))
	before := savedMatch(t, p)

	for _, fate := range []string{"error", "silence"} {
		p.Run(`window.fate = "` + fate + `"`)
		driveRace(t, p, 1, raceByLetters(p))
		p.WaitFor("!fate")
	}
	inRound(p, 4)
	wantContinued(t, savedMatch(t, p), before)
}

func TestBotsThatCannotLoadAreTriedAgain(t *testing.T) {
	t.Parallel()
	files := browser.Built(t)
	s := browser.ServeHandler(t, host(with(t, files, "assets/worker.*.wasm", missing)))
	p := s.Open("", browser.ReducedMotion, browser.Allow("404"))
	p.Click(playRace)
	inRound(p, 1)
	p.Press("KeyS")
	p.WaitText(byTest("headline"), "The bots have stopped")
	p.WaitText(byTest("warning"), "could not be started")
	p.CheckAccessibility()
	before := savedMatch(t, p)
	if before.Len() != 1 {
		t.Fatalf("the log is %v, want the person's move", before.Log())
	}

	s.Replace(host(files))
	p.Click(byTest("retry"))
	inRound(p, 2)
	wantContinued(t, savedMatch(t, p), before)
}

// fillStorage takes all the room that the browser gives, to the last character.
const fillStorage = `for (let size = 1 << 22, text = ""; size >= 1; size /= 2) {
	try { localStorage.ballast = text + "x".repeat(size); text = localStorage.ballast; } catch {}
}`

// standStill lets the rounds from one to another go by. No rival can bar that move.
func standStill(p *browser.Page, from, to int) {
	for round := from; round < to; round++ {
		inRound(p, round)
		p.Press("KeyS")
	}
	inRound(p, to)
}

// playUnsaved plays rounds that storage does not take, and checks that the
// person is warned and that the link has every move.
func playUnsaved(t *testing.T, p *browser.Page, from, to int) *engine.Match {
	t.Helper()
	standStill(p, from, to)
	p.WaitText(byTest("banner-storage"), "full or blocked")
	m := replayLink(t, sharedLink(p))
	if want := (to - 1) * len(m.Setup().Seats); m.Len() != want {
		t.Fatalf("the link has %d moves, want %d", m.Len(), want)
	}
	return m
}

func TestStorageFillsUpInMidRace(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("", browser.ReducedMotion)
	p.Click(playRace)
	standStill(p, 1, 2)
	saved := savedMatch(t, p)

	p.Run(fillStorage)
	played := playUnsaved(t, p, 2, 5)
	stored := savedMatch(t, p)
	if wantContinued(t, stored, saved); stored.Len() == played.Len() {
		t.Fatal("storage is not full")
	}

	p.Run(`localStorage.removeItem("ballast")`)
	standStill(p, 5, 6)
	p.WaitGone(byTest("banner-storage"))
	wantContinued(t, savedMatch(t, p), played)
}

func TestARaceWhereStorageIsBlocked(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("", browser.ReducedMotion, browser.Script(
		`Object.defineProperty(window, "localStorage", {configurable: true, get() { throw new DOMException("no", "SecurityError"); }})`))
	p.Click(playRace)
	playUnsaved(t, p, 1, 3)
	p.CheckAccessibility()

	p.Goto("#/games")
	p.Click(byTest("saved"))
	inRound(p, 3)
}

func TestADamagedGameHidesNoOther(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("", browser.ReducedMotion)
	var keys []string
	for range 3 {
		p.Click(playRace)
		inRound(p, 1)
		keys = append(keys, browser.Eval[string](p, "location.hash.slice(1)"))
		p.Click(byTest("home"))
	}
	// The first is no JSON any more, and the second's link has lost its end.
	p.Run(`{ const cut = "quadrille` + keys[0] + `", bent = "quadrille` + keys[1] + `", item = JSON.parse(localStorage[bent]);
		localStorage[cut] = localStorage[cut].slice(0, 40);
		localStorage[bent] = JSON.stringify({...item, payload: item.payload.slice(0, -3)}); }`)
	const damaged = `JSON.stringify(Object.entries(localStorage).filter(([key]) => key.includes("/game/")).sort())`
	before := browser.Eval[string](p, damaged)

	p.Goto("#/games")
	p.Reload()
	p.WaitText(byTest("games"), "Cannot be opened")
	for _, key := range keys[:2] {
		p.Click("a[href='#" + key + "']")
		p.WaitText(byTest("problem"), "Your other games are not affected")
		p.Back()
	}
	if after := browser.Eval[string](p, damaged); after != before {
		t.Errorf("storage was %s, and is %s", before, after)
	}
	p.Click("a[href='#" + keys[2] + "']")
	driveRace(t, p, 1, raceByLetters(p))
}

func TestACutOffLinkSaysSoAndTheWholeOneOpens(t *testing.T) {
	t.Parallel()
	m := sideBySide(t, 10)
	payload := payloadOf(t, m)
	p := browser.Serve(t).Open("#"+payload[:len(payload)-5], browser.ReducedMotion)
	p.WaitText(byTest("problem"), "cut off")
	p.CheckAccessibility()
	if n := browser.Eval[int](p, "localStorage.length"); n != 0 {
		t.Errorf("%d keys were stored", n)
	}
	p.Goto("#" + payload)
	p.Wait(byTest("play-on"))
}

func TestTwoTabsTakeTurnsOnOneRace(t *testing.T) {
	t.Parallel()
	one := browser.Serve(t).Open("", browser.ReducedMotion)
	one.Click(playRace)
	driveRace(t, one, 1, raceByLetters(one))
	two := one.NewTab(one.URL())
	inRound(two, 2)

	driveRace(t, one, 1, raceByLetters(one))
	before := savedMatch(t, one)
	two.WaitText(byTest("headline"), "another tab")
	two.WaitText(byTest("turn"), "Round 3")
	two.Click(byTest("play-here"))
	inRound(two, 3)
	driveRace(t, two, 1, raceByLetters(two))

	one.WaitText(byTest("headline"), "another tab")
	one.WaitText(byTest("turn"), "Round 4")
	wantContinued(t, savedMatch(t, one), before)
	if one.URL() != two.URL() {
		t.Errorf("the race has split into %s and %s", one.URL(), two.URL())
	}
}

func TestBackAndForward(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("", browser.ReducedMotion)
	p.Click(byTest("card-racetrack") + " " + byTest("setup"))
	p.Click(byTest("start"))
	driveRace(t, p, 2, raceByLetters(p))
	race := savedMatch(t, p)
	p.Goto("#" + payloadOf(t, sideBySide(t, 10)))

	screens := []string{playRace, byTest("start"), ".racetrack" + inPhase("move"), ".cycles " + byTest("play-on")}
	for _, screen := range slices.Backward(screens[1:]) {
		p.Wait(screen)
		p.Back()
	}
	for _, screen := range screens[:3] {
		p.Wait(screen)
		p.Forward()
	}
	p.Wait(screens[3])

	// Going to and fro has neither begun a game nor lost a move.
	p.Back()
	inRound(p, 3)
	wantContinued(t, savedMatch(t, p), race)
	p.Goto("#/games")
	if p.Wait(byTest("games")); p.Count(byTest("saved")) != 1 {
		t.Errorf("the games are: %s", p.Text(byTest("games")))
	}
}
