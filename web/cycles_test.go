package web

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/engine/link"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// The choices of LightCycles' speed setting.
const (
	cyclesSlow = iota
	cyclesNormal
	cyclesFast
	cyclesStep
)

func cyclesSpeed(choice int) browser.Option {
	return browser.Script(fmt.Sprintf(`localStorage["quadrille/cycles-speed"] = %d`, choice))
}

// holdFirstTick holds the app's timers back as soon as a game is seen running,
// until release() is called. So whatever a test does meanwhile falls within one
// tick, however slow the machine. A Go callback is told by its wrapper's source.
var holdFirstTick = browser.Script(`{
	const schedule = setTimeout;
	let held;
	window.setTimeout = (callback, ...rest) => schedule(
		String(callback).includes("_pendingEvent") ? () => held ? held.push(callback) : callback() : callback, ...rest);
	const observer = new MutationObserver(() => {
		if (!document.querySelector("[data-phase=running]")) return;
		observer.disconnect();
		held = [];
		window.release = () => {
			const due = held;
			held = undefined;
			due.forEach(callback => callback());
		};
	});
	observer.observe(document, {subtree: true, attributes: true});
}`)

func cyclesEntry(t testing.TB) catalog.Entry {
	t.Helper()
	entry, err := catalog.Games().Find(cycles.ID)
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

// cyclesMatch starts a game on a board without rocks.
func cyclesMatch(t testing.TB, w, h int, spawns []cycles.Spawn, seats ...engine.Seat) *engine.Match {
	t.Helper()
	entry := cyclesEntry(t)
	board, err := cycles.NewBoard("Test", w, h, nil, spawns)
	if err != nil {
		t.Fatal(err)
	}
	setup := entry.Setup(seats...)
	setup.Board, setup.BoardText = "", entry.Boards.Write(board)
	m, err := catalog.Games().Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// sideBySide is Ann and Bob, both heading east. Left alone, Bob hits the wall
// in tick length-1 and Ann wins.
func sideBySide(t testing.TB, length int) *engine.Match {
	spawns := []cycles.Spawn{{At: engine.Point{Y: 2}, Heading: engine.East}, {At: engine.Point{X: 1, Y: 8}, Heading: engine.East}}
	return cyclesMatch(t, length, 11, spawns, engine.Seat{Name: "Ann"}, engine.Seat{Name: "Bob"})
}

// farApart is a person and Rookie, both heading east with room to turn.
func farApart(t testing.TB) *engine.Match {
	spawns := []cycles.Spawn{{At: engine.Point{Y: 2}, Heading: engine.East}, {At: engine.Point{Y: 30}, Heading: engine.East}}
	return cyclesMatch(t, 64, 40, spawns, engine.Seat{}, engine.Seat{Bot: bots.Rookie})
}

// rideFrom opens the link to a match, and plays on in it.
func rideFrom(site *browser.Site, payload string, options ...browser.Option) *browser.Page {
	p := site.Open("#"+payload, options...)
	p.Click(byTest("play-on"))
	p.WaitGone(byTest("play-on"))
	return p
}

// setOff is rideFrom for a new game under a clock, which it starts.
func setOff(site *browser.Site, payload string, options ...browser.Option) *browser.Page {
	p := rideFrom(site, payload, options...)
	p.Wait(inPhase("ready"))
	p.Press("Space")
	return p
}

// cyclesMoves is movesOf for the page's game.
func cyclesMoves(t testing.TB, p *browser.Page, seat int) string {
	return movesOf(savedMatch(t, p), seat)
}

// movesOf returns all that a seat has played.
func movesOf(m *engine.Match, seat int) string {
	var moves strings.Builder
	for _, entry := range m.Log() {
		moves.WriteString(string(entry.Moves[seat]))
	}
	return moves.String()
}

func TestCyclesWholeGameByKeys(t *testing.T) {
	spawns := []cycles.Spawn{{At: engine.Point{X: 4, Y: 1}, Heading: engine.South}, {At: engine.Point{X: 1, Y: 3}, Heading: engine.North}}
	m := cyclesMatch(t, 6, 5, spawns, engine.Seat{}, engine.Seat{Bot: bots.Classic})
	p := rideFrom(browser.Serve(t), payloadOf(t, m), cyclesSpeed(cyclesStep))
	p.WaitText(byTest("detail"), "Free cells: east 1, south 3, west 4")
	p.Press("KeyO")
	p.WaitText(byTest("toast"), "Moss: 3 west, 2 south, heading north.")
	p.CheckAccessibility()

	keys := map[engine.Move]string{"N": "ArrowUp", "E": "KeyD", "S": "ArrowDown", "W": "KeyA"}
	want := ""
	for ; !m.Over(); m = savedMatch(t, p) {
		move := m.State().(engine.Planner).Filler(0)
		want += string(move)
		p.Press(keys[move])
		waitPast(p, m.Len())
	}
	if got := cyclesMoves(t, p, 0); got != want || len(got) < 4 {
		t.Errorf("the keys played %q, want %q", got, want)
	}
	p.Wait(inPhase("over"))
	p.Wait(".wreck .burst")
}

func TestCyclesDoubleTurn(t *testing.T) {
	p := setOff(browser.Serve(t), payloadOf(t, sideBySide(t, 64)), holdFirstTick)
	p.WaitFor("window.release")
	before := cyclesMoves(t, p, 0)
	p.Press("ArrowUp", "KeyS", "ArrowLeft", "KeyD")
	p.Run("release()")
	p.Wait(inPhase("over"))
	for seat, turns := range []string{"NW", "SE"} {
		if got := cyclesMoves(t, p, seat); !strings.HasPrefix(got, before+turns) {
			t.Errorf("seat %d played %q, want %q and then %q", seat+1, got, before, turns)
		}
	}
	p.WaitText(byTest("headline"), "Bob wins")
	// Heads and trails come to rest where the rules have them.
	bob := savedMatch(t, p).State().(*cycles.State).Riders()[1]
	p.WaitFor(fmt.Sprintf(`getComputedStyle(document.querySelector(".head.seat-2")).translate == "%d.5px %d.5px" &&
		parseFloat(getComputedStyle(document.querySelector(".seat-2 .growing .beam")).strokeDasharray) == %d`,
		bob.Head().X, bob.Head().Y, len(bob.Trail)-1))
	p.WaitText(byTest("news"), "Ann hit the wall.")
	p.CheckAccessibility()
}

func TestCyclesSwipeAndButton(t *testing.T) {
	m := farApart(t)
	p := setOff(browser.Serve(t), payloadOf(t, m), browser.Phone, holdFirstTick)
	p.WaitFor("window.release")
	before := cyclesMoves(t, p, 0)
	p.Swipe(byTest("board"), 5, -60)
	p.Tap(byTest("left-1"))
	p.CheckAccessibility()
	p.Run("release()")
	p.Wait(inPhase("over"))
	if got := cyclesMoves(t, p, 0); !strings.HasPrefix(got, before+"NW") {
		t.Errorf("played %q, want %q and then a U-turn to the left", got, before)
	}
}

func TestCyclesPauseWhenHidden(t *testing.T) {
	p := setOff(browser.Serve(t), payloadOf(t, sideBySide(t, 20)), holdFirstTick, cyclesSpeed(cyclesSlow))
	p.WaitFor("window.release")
	before := cyclesMoves(t, p, 0)
	// Headless Chromium never hides a tab.
	p.Run(`Object.defineProperty(document, "hidden", {value: true, configurable: true});
		document.dispatchEvent(new Event("visibilitychange"));
		delete document.hidden;
		release()`)
	p.Wait(inPhase("paused"))
	p.WaitText(byTest("introductions"), "W A S D")
	p.CheckAccessibility()
	if got := cyclesMoves(t, p, 0); got != before {
		t.Errorf("the game went on from %q to %q", before, got)
	}
	p.Press("Space")
	waitPast(p, len(before))
}

// roundOfTwo is the link to a round of two short games that Ann wins.
func roundOfTwo(t testing.TB) string {
	record, err := link.NewRecord(1, sideBySide(t, 5))
	if err != nil {
		t.Fatal(err)
	}
	record.Kind, record.Games = link.Round, 2
	payload, err := link.Encode(record)
	if err != nil {
		t.Fatal(err)
	}
	return payload
}

func TestCyclesArenaStaysPutThroughAMatch(t *testing.T) {
	p := browser.Serve(t).Open("#/play/cycles", browser.Phone, cyclesSpeed(cyclesFast))
	p.Wait(inPhase("ready"))
	const floor = `JSON.stringify(document.querySelector(".floor").getBoundingClientRect())`
	p.WaitFor(`document.querySelector(".world.gliding") && !document.querySelector(".world").getAnimations().length`)
	p.CheckAccessibility()
	first := browser.Eval[string](p, floor)
	p.Run(`new MutationObserver(() => window.encored ||= !!document.querySelector(".encore")).observe(document, {subtree: true, childList: true})`)
	p.Swipe(byTest("board"), -60, 5)
	p.Wait(byTest("next"))
	p.WaitFor("window.encored")
	p.WaitGone(byTest("encore"))
	p.CheckAccessibility()
	between := browser.Eval[string](p, floor)
	if got := cyclesMoves(t, p, 0); !strings.HasPrefix(got, "W") {
		t.Errorf("a swipe to the west began with %q", got)
	}
	p.Swipe(byTest("board"), 5, -60)
	p.WaitGone(byTest("next"))
	if second := browser.Eval[string](p, floor); between != first || second != first {
		t.Errorf("the arena is at\n%s, then at\n%s, and then at\n%s", first, between, second)
	}
}

// keepDownload holds the file that the page offers, in place of saving it.
var keepDownload = browser.Script(`{
	const create = URL.createObjectURL;
	URL.createObjectURL = blob => create(window.download = blob);
	addEventListener("click", e => e.target.download && e.preventDefault(), true);
}`)

func TestCyclesOpenAndExportAReplay(t *testing.T) {
	entry := cyclesEntry(t)
	m, err := catalog.Games().Start(entry.Setup(engine.Seat{Name: "Ann"}, engine.Seat{Name: "Bob"}))
	for err == nil && !m.Over() {
		_, err = m.Play(m.State().Moves(0)[0], m.State().Moves(1)[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	replay, err := entry.Boards.(tracks.ReplayForm).WriteReplay(m, []string{"Ann", "Bob"})
	if err != nil {
		t.Fatal(err)
	}

	p := browser.Serve(t).Open("", keepDownload)
	dropFile(p, "sim_0.json", string(replay))
	p.WaitText(byTest("detail"), fmt.Sprint(m.State().Turn(), " ticks"))
	p.Click(byTest("menu"))
	p.Click(byTest("export"))
	p.WaitFor("window.download")
	var got, want any
	if json.Unmarshal([]byte(browser.Eval[string](p, "download.text()")), &got) != nil || json.Unmarshal(replay, &want) != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the export differs from the file that was opened:\n%v\n%v", got, want)
	}

	p.Click(byTest("help"))
	p.WaitText(byTest("dialog"), "How the bots ride")
	p.CheckAccessibility()
}

func TestCyclesTurnButtonsTakeEnterAndAClick(t *testing.T) {
	m := farApart(t)
	p := browser.Serve(t).Open("#"+payloadOf(t, m), browser.Phone, holdFirstTick)
	p.Tap(byTest("play-on"))
	p.Wait(inPhase("ready"))
	p.Press("Space")
	p.WaitFor("window.release")
	before := cyclesMoves(t, p, 0)
	left := fmt.Sprintf("document.querySelector(%q)", byTest("left-1"))
	p.Run(left + ".focus()")
	p.Press("Enter")
	p.Run(left + ".click()") // as a screen reader does
	p.Run("release()")
	p.Wait(inPhase("over"))
	if got := cyclesMoves(t, p, 0); !strings.HasPrefix(got, before+"NW") {
		t.Errorf("played %q, want %q and then a U-turn to the left", got, before)
	}
}

func TestCyclesKeysAfterAMouseClick(t *testing.T) {
	p := setOff(browser.Serve(t), payloadOf(t, sideBySide(t, 64)), cyclesSpeed(cyclesSlow))
	p.WaitGone(inPhase("ready"))
	p.Click(byTest("pause"))
	p.Wait(inPhase("paused"))
	// A key that pressed the speed button again would leave the game as it is.
	for _, key := range []string{"Space", "Enter"} {
		p.Click(byTest("speeds") + " button")
		p.Press(key)
		p.WaitGone(inPhase("paused"))
		p.Click(byTest("pause"))
		p.Wait(inPhase("paused"))
	}
	p.Press("Space")
	p.WaitGone(inPhase("paused"))
	p.Press("ArrowUp")
	p.WaitText(byTest("news"), "Ann hit the wall.")
	p.WaitText(byTest("headline"), "Bob wins")
}

// hurriedPresses gives all presses one time, so two on one spot are a double
// tap however slow the machine.
var hurriedPresses = browser.Script(`Object.defineProperty(PointerEvent.prototype, "timeStamp", {value: 0})`)

func TestCyclesDoubleTapOnNextGame(t *testing.T) {
	p := setOff(browser.Serve(t), roundOfTwo(t), hurriedPresses)
	p.Wait(byTest("next"))
	x, y := p.Box(byTest("next")).Centre()
	p.TapAt(x, y)
	p.Wait(inPhase("countdown"))
	p.TapAt(x, y)
	p.WaitText(byTest("detail"), "2 games")
}
