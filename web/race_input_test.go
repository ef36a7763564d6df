package web

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"quadrille/engine"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// sprint starts a race alone on a straight road, which four moves east finish.
func sprint(t *testing.T, moves int, options ...browser.Option) *browser.Page {
	t.Helper()
	m, err := catalog.Games().Start(engine.Setup{Game: "racetrack", Rules: 1, BoardText: "1.......F.", Seats: []engine.Seat{{}}})
	for err == nil && m.Len() < moves {
		_, err = m.Play("E")
	}
	if err != nil {
		t.Fatal(err)
	}
	p := browser.Serve(t).Open("#"+payloadOf(t, m), append(options, browser.ReducedMotion)...)
	p.Click(byTest("play-on"))
	p.Wait(inPhase("move"))
	return p
}

func TestArrowsAndEnterDriveAfterAClickOnAButton(t *testing.T) {
	t.Parallel()
	for button, after := range map[string]string{"undo": "[data-at='0']", "hint": byTest("hinted"), "pad-0": "[data-at='2']"} {
		p := sprint(t, 1)
		p.Click(byTest(button))
		p.Wait(after)
		before := savedMatch(t, p).Len()
		p.Press("ArrowLeft", "ArrowLeft", "Enter")
		waitPast(p, before)
		if log := savedMatch(t, p).Log(); len(log) != before+1 || log[before].Moves[0] != "W" {
			t.Errorf("after %s the log is %v", button, log)
		}
	}
}

// twice makes the last move with a press, and repeats it once Rematch is there.
// The presses are stamped 150 ms apart, however slow the machine is.
func twice(p *browser.Page, press func(at input.TimeSinceEpoch)) {
	first := input.TimeSinceEpoch(time.Now().UnixMilli()) / 1000
	press(first)
	p.Wait(byTest("rematch"))
	press(first + 0.15)
}

func TestADoublePressOnTheLastMoveLeavesTheResult(t *testing.T) {
	t.Parallel()
	wantResult := func(p *browser.Page, address string) {
		t.Helper()
		p.Wait(byTest("medal"))
		p.Press("KeyO") // its answer comes after whatever the second press did
		p.WaitText(byTest("toast"), "Your race is over")
		if p.URL() != address {
			t.Error("a rematch has started")
		}
	}
	p := sprint(t, 3)
	address := p.URL()
	p.Press("ArrowRight")
	twice(p, func(at input.TimeSinceEpoch) {
		enter := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: "Enter", Key: "Enter", Text: "\r", Timestamp: at}
		browser.Call(p, input.DispatchKeyEvent, enter)
		enter.Type, enter.Text = input.DispatchKeyEventTypeKeyUp, ""
		browser.Call(p, input.DispatchKeyEvent, enter)
	})
	wantResult(p, address)

	p = sprint(t, 3, browser.Phone)
	address = p.URL()
	x, y := p.Box(byTest("pad-E")).Centre()
	twice(p, func(at input.TimeSinceEpoch) {
		touch := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}, Timestamp: at}
		browser.Call(p, input.DispatchTouchEvent, touch)
		touch.Type, touch.TouchPoints = input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}
		browser.Call(p, input.DispatchTouchEvent, touch)
	})
	wantResult(p, address)
	under := fmt.Sprintf(`!!document.elementFromPoint(%f, %f).closest("button")`, x, y)
	if p.Count(byTest("dialog")) > 0 || !browser.Eval[bool](p, under) {
		t.Error("the second tap should have met a button, and not pressed it")
	}
}

func TestSlidingOffThePadMakesNoMoveAndLeavesTheKeysWorking(t *testing.T) {
	t.Parallel()
	p := sprint(t, 0, browser.Phone)
	p.Tap(byTest("pad-E"))
	waitPast(p, 0)
	p.Swipe(byTest("pad-0"), -150, 0)
	p.Press("ArrowLeft", "Enter")
	waitPast(p, 1)
	if log := savedMatch(t, p).Log(); len(log) != 2 || log[1].Moves[0] != "W" {
		t.Errorf("the log is %v", log)
	}
}

func TestATapOutsideADialogOnlyClosesIt(t *testing.T) {
	t.Parallel()
	p := sprint(t, 1, browser.Phone, browser.Size(1280, 800))
	x, y := p.Box(byTest("undo")).Centre()
	p.Tap(byTest("menu"))
	p.Wait(byTest("dialog"))
	p.TapAt(x, y)
	p.WaitGone(byTest("dialog"))
	p.Press("KeyS")
	waitPast(p, 1)
	if log := savedMatch(t, p).Log(); len(log) != 2 {
		t.Errorf("the log is %v", log)
	}
}

func TestLateAdviceMovesNoButton(t *testing.T) {
	t.Parallel()
	slowSolver := browser.Script(`{
		const {postMessage} = Worker.prototype, ready = new Promise(go => window.solve = go);
		Worker.prototype.postMessage = function (message) { ready.then(() => postMessage.call(this, message)) };
	}`)
	site := browser.Serve(t)
	for _, size := range []browser.Option{browser.Size(1280, 800), browser.Phone, browser.Size(844, 390)} {
		p := site.Open("#"+payloadOf(t, finishedGame(t, "racetrack")), size, browser.ReducedMotion, slowSolver)
		p.WaitFor("document.fonts.ready")
		before := p.Box(byTest("watch"))
		if p.Count(byTest("tip")) > 0 {
			t.Fatal("the advice is not late")
		}
		p.Run("solve()")
		p.Wait(byTest("tip"))
		if after := p.Box(byTest("watch")); after != before {
			t.Errorf("the button went from %v to %v", before, after)
		}
		p.CloseProfile()
	}
}
