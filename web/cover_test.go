package web

import (
	"fmt"
	"testing"

	"quadrille/engine"
	"quadrille/web/internal/browser"
)

// coverProbe looks at the page after every move. It notes in window.cover what is
// wrong with the view of the player's piece and targets, and the least share of the
// screen that has been uncovered board. A cover is whatever paints outside the board.
var coverProbe = browser.Script(`{
	window.cover = {Looks: 0, Faults: [], Share: 1};
	const paints = e => {
		const style = getComputedStyle(e);
		return style.backgroundColor != "rgba(0, 0, 0, 0)" || style.backgroundImage != "none" ||
			[...e.childNodes].some(child => child.nodeType == Node.TEXT_NODE && child.data.trim());
	};
	const unseen = e => e && (getComputedStyle(e).clipPath != "none" || unseen(e.parentElement));
	const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
	const holds = (box, x, y) => x >= box.left && x < box.right && y >= box.top && y < box.bottom;

	const look = async patient => {
		for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
		const game = document.querySelector(".game:not(.docked, [data-phase=over])");
		if (!game || getComputedStyle(game.querySelector(".world")).visibility == "hidden") return;
		const moment = () => game.dataset.phase + " at entry " + game.dataset.at, seen = moment(), faults = [];
		const fault = text => faults.push(seen + ": " + text);
		const covers = [...document.querySelectorAll(".top *, .game :not(.surface, .surface *)")]
			.filter(e => e.checkVisibility({opacityProperty: true, visibilityProperty: true}) && paints(e) && !unseen(e))
			.map(e => [e.className || e.textContent, e.getBoundingClientRect()]);
		const vital = game.querySelectorAll(".vital");
		if (!vital.length) fault("the player has no piece");
		for (const e of vital) {
			const box = e.getBoundingClientRect(), name = e.getAttribute("class");
			if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) fault(name + " is off the screen");
			for (const [over, where] of covers) if (overlap(box, where)) fault(name + " is under " + over);
		}
		const board = game.querySelector(".world").getBoundingClientRect();
		let points = 0, free = 0;
		for (let x = 2; x < innerWidth; x += 5) for (let y = 2; y < innerHeight; y += 5, points++) {
			free += holds(board, x, y) && !covers.some(([, where]) => holds(where, x, y));
		}
		cover.Looks++;
		cover.Share = Math.min(cover.Share, free / points);
		// Between two games, a bike reaches its new start some frames after the page has changed.
		if (faults.length && patient) {
			await new Promise(done => setTimeout(done, 200));
			if (moment() == seen) return look(false);
		}
		cover.Faults.push(...faults);
	};
	new MutationObserver(() => look(true)).observe(document, {subtree: true, attributeFilter: ["data-at", "data-phase"]});
}`)

// takeTurn takes a newcomer one step through each game, from a page that waits for them.
var takeTurn = map[string]func(t *testing.T, p *browser.Page, m *engine.Match){
	"racetrack": func(t *testing.T, p *browser.Page, m *engine.Match) { p.Press(raceLetters[classicMove(t, m, 0)]) },
	"cycles":    func(_ *testing.T, p *browser.Page, _ *engine.Match) { p.Press("Enter") },
	"robots":    func(_ *testing.T, p *browser.Page, _ *engine.Match) { p.Press("Space") },
}

// leastBoard is the share of the screen that must be uncovered board.
var leastBoard = map[string]float64{"racetrack 390×844": 0.7, "cycles 390×844": 0.7, "robots 844×390": 0.35}

func TestThePlayerAndTheirTargetsStayInView(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	for _, size := range [][2]int{{360, 640}, {390, 844}, {844, 390}} {
		for _, game := range []string{"racetrack", "cycles", "robots"} {
			name := fmt.Sprintf("%s %d×%d", game, size[0], size[1])
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				p := site.Open("#/play/"+game, browser.Phone, browser.Size(size[0], size[1]), browser.ReducedMotion, cyclesSpeed(cyclesFast), coverProbe)
				const waits = "[data-phase=move], [data-phase=ready], [data-phase=over], [data-test=skip]"
				for p.Wait(waits); p.Count(byTest("rematch")+","+byTest("skip")) == 0; p.Wait(waits) {
					at := p.Attr(byTest("game"), "data-at")
					takeTurn[game](t, p, savedMatch(t, p))
					p.WaitFor(fmt.Sprintf(`document.querySelector(".game").dataset.at != %q`, at))
				}
				got := browser.Eval[struct {
					Looks  int
					Faults []string
					Share  float64
				}](p, "cover")
				if t.Logf("%d looks, at least %.0f%% board", got.Looks, 100*got.Share); got.Looks < 10 || len(got.Faults) > 0 {
					t.Errorf("in %d looks: %q", got.Looks, got.Faults)
				}
				if got.Share < leastBoard[name] {
					t.Errorf("only %.0f%% of the screen is uncovered board", 100*got.Share)
				}
			})
		}
	}
}

func TestTheCoverProbeNoticesACover(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t).Open("#/play/racetrack", browser.Phone, browser.ReducedMotion, coverProbe)
	p.Wait(inPhase("move"))
	p.Run(`document.querySelector(".seats").style = "position: fixed; inset: 0; background: red"`)
	p.Press("KeyS")
	p.WaitFor(`cover.Share < 0.1 && cover.Faults.some(fault => fault.includes("under seats"))`)
}
