package web

import (
	"fmt"
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// quay is a map on which robot 2 can push robot 1 into the water at once.
const quay = `name: Quay
capacity: 10
money: 30
.......
.21~...
.......
.@.....
package: 2,1 to 7,4 weight 6
package: 2,1 to 6,1 weight 4
package: 2,1 to 6,1 weight 3
`

// openQuay starts a game on quay for some people.
func openQuay(t *testing.T, people []string, options ...browser.Option) *browser.Page {
	t.Helper()
	setup := engine.Setup{Game: robots.ID, Rules: 1, BoardText: quay, Options: map[string]int{"open": 1}}
	for _, name := range people {
		setup.Seats = append(setup.Seats, engine.Seat{Name: name})
	}
	m, err := catalog.Games().Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return rideFrom(browser.Serve(t), payloadOf(t, m), append(options, browser.ReducedMotion)...)
}

// quayCell returns where a cell of quay is on the screen, once the camera rests.
func quayCell(p *browser.Page, x, y float64) (float64, float64) {
	p.WaitFor(`new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(() => drawn(true))))`)
	floor := p.Box(".world .floor")
	return floor.X + (x+0.5)*floor.Width/7, floor.Y + (y+0.5)*floor.Height/4
}

// smallestText is the size on the screen, in pixels, of the smallest text in the game.
const smallestText = `Math.min(...[...document.querySelectorAll(".world text, .robot-card :is(p, span, small)")].filter(e => e.getClientRects().length).map(
	e => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM ? Math.hypot(e.getScreenCTM().a, e.getScreenCTM().b) : 1)))`

func TestRobotsTravelByTouch(t *testing.T) {
	p := openQuay(t, []string{""}, browser.Phone, browser.Size(360, 640))
	p.TapAt(quayCell(p, 1, 3))
	stage := p.Box(".stage")
	p.Tap(byTest("package-1"))
	p.Tap(byTest("package-2"))
	p.WaitText(byTest("do"), "Pick up 7")
	p.CheckAccessibility()
	p.Tap(byTest("do"))
	p.WaitText(byTest("robot-1"), "7")
	p.Tap(byTest("tools"))
	p.Wait(byTest("step-N"))
	if now := p.Box(".stage"); now != stage {
		t.Errorf("the stage went from %v to %v", stage, now)
	}
	p.CheckAccessibility()

	// The slides come last, because Chromium drops a tap that follows a quick one.
	x, y := quayCell(p, 3, 3)
	flagX, _ := quayCell(p, 5, 3)
	p.SwipeAt(x, y, 0, 60) // off the board
	p.SwipeAt(x, y, flagX-x, 0)
	p.WaitText(byTest("do"), "Deliver 7")
	if n := savedMatch(t, p).Len(); n != 8 {
		t.Errorf("the errand took %d turns, want 8", n)
	}
}

func TestRobotsFirstGameIsLegibleOnEveryPhone(t *testing.T) {
	p := browser.Serve(t).Open("#/play/robots", browser.Phone, browser.ReducedMotion)
	p.WaitText(byTest("tip"), "You are robot 1")
	p.Tap(byTest("place-2"))
	p.Wait(byTest("package-5"))
	for _, size := range [][2]int{{360, 640}, {390, 844}, {844, 390}} {
		p.Resize(size[0], size[1])
		p.WaitFor(fmt.Sprintf(`innerWidth == %d && %s >= 13 && [document.documentElement, document.querySelector("[data-test=choices]")].every(
			e => e.scrollHeight <= e.clientHeight && e.scrollWidth <= e.clientWidth)`, size[0], smallestText))
	}
}

func TestRobotsTwoPeopleOnOneDevice(t *testing.T) {
	p := openQuay(t, []string{"Ann", "Bob"})
	p.WaitText(byTest("headline"), "Pass to Ann")
	p.Click(byTest("unveil"))
	p.WaitText(byTest("situation"), "Bob can push you into the water")
	p.Wait(byTest("threat"))
	p.CheckAccessibility()
	p.Click(byTest("bid3"))
	p.Click(byTest("tools"))
	p.Click(byTest("step-N"))

	p.WaitText(byTest("headline"), "Pass to Bob")
	p.Click(byTest("unveil"))
	p.Wait(byTest("bid1") + "[aria-pressed=true]")
	p.WaitText(byTest("advice"), "Ann $30")
	p.Press("Digit4")
	p.Click(byTest("push"))

	p.WaitText(byTest("bubble-2"), "$4")
	p.WaitText(byTest("news"), "Bob pushed Ann. Ann drowned.")
	if got := savedMatch(t, p).Log()[0].Moves; !slices.Equal(got, []engine.Move{"3 Move N", "4 Move E"}) {
		t.Errorf("the commands were %q", got)
	}
	p.CheckAccessibility()
}

func TestRobotsCostsAndHelp(t *testing.T) {
	p := openQuay(t, []string{""}, browser.Dark)
	p.Click(byTest("tools"))
	p.Click(byTest("costs"))
	p.Wait(byTest("heat"))
	p.Wait(byTest("bot-path"))
	p.Press("Shift+ArrowRight", "Shift+ArrowRight")
	p.WaitText(byTest("cost-card"), "water-side, east to west")
	p.WaitText(byTest("cost-card"), "= 4.0")
	p.CheckAccessibility()
	p.Press("KeyC")
	p.WaitGone(byTest("heat"))

	p.Click(byTest("help"))
	p.WaitText(byTest("dialog"), "Legend")
	p.CheckAccessibility()
}
