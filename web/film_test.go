package web

import (
	"fmt"
	"image"
	"image/draw"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// The measures of the README's moving picture. Times are in milliseconds.
const (
	phoneWidth, phoneHeight  = 360, 640
	filmScale                = 0.8
	paneWidth, paneHeight    = phoneWidth * filmScale, phoneHeight * filmScale
	paneGap                  = 12
	filmFrames, filmColours  = 130, 40
	frameTime, lastFrameTime = 100, 1500
)

// stopMotion lets a test hold the page's time with hold(), and move it on with
// advance(ms). So a slow machine films the same game at the same speed.
var stopMotion = browser.Script(`{
	const [schedule, cancel, clock] = [setTimeout, clearTimeout, performance.now.bind(performance)];
	const painted = () => new Promise(done => requestAnimationFrame(() => schedule(done)));
	window.hold = () => {
		const timers = new Map, epoch = Date.now() - clock();
		let now = clock(), id = 1e6;
		performance.now = () => now;
		Date.now = Date.prototype.getTime = () => Math.floor(epoch + now);
		window.setTimeout = (run, ms = 0) => (timers.set(++id, {run, at: now + ms}), id);
		window.clearTimeout = id => timers.delete(id) || cancel(id);
		window.advance = async ms => {
			now += ms;
			for (const a of document.getAnimations().filter(a => a.playState == "paused")) {
				a.currentTime + ms < a.effect.getComputedTiming().endTime ? a.currentTime += ms : a.finish();
			}
			for (const [id, timer] of [...timers]) if (timer.at <= now && timers.delete(id)) timer.run();
			await painted();
			await painted();
		};
		const pauseNew = () => {
			for (const a of document.getAnimations()) if (a.playState == "running") a.pause(), a.currentTime = 0;
			requestAnimationFrame(pauseNew);
		};
		pauseNew();
	};
}`)

var noTips = browser.Script(`localStorage["quadrille/racetrack/taught"] = localStorage["quadrille/robots/taught"] = "yes"`)

// A pane is one game of the moving picture.
type pane struct {
	setup engine.Setup
	pause int // from one of the player's moves to the next
	input func(p *browser.Page, view engine.View, move engine.Move)
}

// panes has seeds on which the rehearsed games are close, and end in time.
func panes() []pane {
	setup := func(game, board string, seed uint64, options map[string]int, rivals ...string) engine.Setup {
		s := engine.Setup{Game: game, Rules: 1, Board: board, Seed: seed, Options: options, Seats: []engine.Seat{{}}}
		for _, level := range rivals {
			s.Seats = append(s.Seats, engine.Seat{Bot: level})
		}
		return s
	}
	return []pane{
		{setup("racetrack", "oval", 7, map[string]int{"laps": 1}, bots.Champion, bots.Classic, bots.Classic), 500,
			func(p *browser.Page, _ engine.View, move engine.Move) { p.Press(raceLetters[move]) }},
		{setup("cycles", "faceoff", 105, map[string]int{"width": 22, "height": 28, "rocks": 2}, bots.Classic, bots.Rookie, bots.Rookie), 0,
			func(p *browser.Page, _ engine.View, move engine.Move) { p.Press(arrowKeys[move]) }},
		{setup("robots", "duck-pond", 17, map[string]int{"open": 1}, bots.Classic, bots.Rookie), 500, commandRobot},
	}
}

// commandRobot bids -1 for any negative bid, as there is no key for another.
func commandRobot(p *browser.Page, view engine.View, move engine.Move) {
	c, _ := robots.ParseCommand(string(move))
	if c.Bid < 0 {
		p.Press("KeyL")
	} else {
		p.Press(fmt.Sprint("Digit", c.Bid))
	}
	switch {
	case c.Verb == robots.Move:
		p.Press(arrowKeys[engine.Move(c.Dir.String())])
	case len(c.IDs) == 0:
		p.Press("KeyW")
	default:
		for i, k := range view.(*robots.View).Here() {
			if c.Verb == robots.Pick && slices.Contains(c.IDs, k.ID) {
				p.TapAt(p.Box(byTest(fmt.Sprint("package-", i))).Centre()) // Tap would wait for held animations
			}
		}
		p.Press("Enter")
	}
}

// rehearse plays a setup without a browser, with Champion in the person's seat.
func rehearse(t *testing.T, setup engine.Setup) *engine.Match {
	m, err := catalog.Games().Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	cast := setup.Clone()
	cast.Seats[0].Bot = bots.Champion
	players := make([]bots.Bot, len(cast.Seats))
	for seat := range players {
		players[seat], _ = roster.New(cast, seat)
	}
	for !m.Over() {
		var moves []engine.Move
		for _, seat := range m.State().Due() {
			moves = append(moves, players[seat].Move(m.State().View(seat), bots.Budget{Steps: 300}))
		}
		if _, err := m.Play(moves...); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// film plays a pane's game on the page against its bots, and returns the frames.
func (pn pane) film(t *testing.T, site *browser.Site) (frames []image.Image) {
	const step = frameTime / 4 // short enough to steer within a tick
	m := rehearse(t, pn.setup)
	log := m.Log()
	start, _ := catalog.Games().Start(pn.setup)
	p := rideFrom(site, payloadOf(t, start), browser.Phone, browser.Size(phoneWidth, phoneHeight), cyclesSpeed(cyclesNormal), noTips, stopMotion)
	defer p.Close()
	browser.Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: phoneWidth, Height: phoneHeight, DeviceScaleFactor: filmScale, Mobile: true})
	p.WaitIdle()
	p.Run("hold()")
	given, next := -1, 600 // the entry of the latest input, and the time for another
	for now := 0; len(frames) < filmFrames; now += step {
		at := browser.Eval[int](p, fmt.Sprintf(`advance(%d).then(() => +document.querySelector("[data-test=game]").dataset.at)`, step))
		if at > given && at < len(log) && log[at].Moves[0] != "" && now >= next {
			pn.input(p, m.At(at).View(0), log[at].Moves[0])
			given, next = at, now+pn.pause
		}
		if now%frameTime == 0 {
			p.WaitPicture(func(frame image.Image) error { frames = append(frames, frame); return nil })
		}
	}
	played := savedMatch(t, p)
	if got, want := played.State().Standings()[0], m.At(played.Len()).Standings()[0]; got.Place != 1 || got.Score != want.Score {
		t.Fatalf("%s: the player stands at %v, and should lead as rehearsed, at %v", pn.setup.Game, got, want)
	}
	return frames
}

// TestPicturesOfPlay makes the README's moving picture: the three games, side by side.
func TestPicturesOfPlay(t *testing.T) {
	if !*redraw {
		t.Skip("only with -pictures")
	}
	site := browser.Serve(t)
	frames := make([]*image.RGBA, filmFrames)
	for i := range frames {
		frames[i] = image.NewRGBA(image.Rect(0, 0, len(panes())*(paneWidth+paneGap)-paneGap, paneHeight))
	}
	for n, pn := range panes() {
		for i, frame := range pn.film(t, site) {
			draw.Draw(frames[i], frame.Bounds().Add(image.Pt(n*(paneWidth+paneGap), 0)), frame, image.Point{}, draw.Src)
		}
	}
	if err := os.WriteFile("../docs/play.png", animatedPNG(t, frames), 0o644); err != nil {
		t.Fatal(err)
	}
}
