package web

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// botGame lets Classic bots play for a number of turns.
func botGame(b *testing.B, game, board string, seats, turns int, options map[string]int) *engine.Match {
	m := playOut(b, engine.Setup{
		Game: game, Rules: 1, Board: board, Seed: 1, Seats: slices.Repeat([]engine.Seat{{Bot: bots.Classic}}, seats), Options: options,
	}, turns)
	if m.State().Turn() < turns {
		b.Fatalf("the game ends after %d turns", m.State().Turn())
	}
	return m
}

// zigzag has two riders each fill their half of the largest board.
func zigzag(b *testing.B, ticks int) *engine.Match {
	const half = cycles.MaxSize / 2
	spawns := []cycles.Spawn{{Heading: engine.East}, {At: engine.Point{X: half}, Heading: engine.East}}
	m := cyclesMatch(b, cycles.MaxSize, cycles.MaxSize, spawns, engine.Seat{}, engine.Seat{})
	for cell := 1; cell <= ticks; cell++ {
		move := []engine.Move{"E", "W"}[cell/half%2]
		if cell%half == 0 {
			move = "S"
		}
		if _, err := m.Play(move, move); err != nil {
			b.Fatal(err)
		}
	}
	return m
}

// scrub drags the slider to 20 places, to and fro, and gives the time of each.
const scrub = `(async () => {
	const slider = shown("[data-test=scrub]"), times = [];
	for (let i = 1; i <= 20; i++) {
		const at = Math.floor(slider.max * (i * 8 % 21) / 21);
		times.push(await painted(
			() => { slider.value = at; slider.dispatchEvent(new Event("input", {bubbles: true})); },
			() => shown("[data-test=game]").dataset.at == at));
	}
	return times;
})()`

// BenchmarkLongGames opens and scrubs a game of the usual length, and one ten
// times as long. Figures are medians, from the input to the painted frame.
func BenchmarkLongGames(b *testing.B) {
	s := browser.Serve(b)
	for _, game := range []struct {
		name  string
		usual int // turns
		play  func(turns int) *engine.Match
	}{
		{"racetrack", 35, func(n int) *engine.Match { return botGame(b, "racetrack", "grand", 4, n, map[string]int{"laps": 9}) }},
		{"cycles", 190, func(n int) *engine.Match { return zigzag(b, n) }},
		{"robots", 150, func(n int) *engine.Match { return wander(b, n) }},
	} {
		payloads := []string{payloadOf(b, game.play(game.usual)), payloadOf(b, game.play(10*game.usual))}
		p := openApp(s, browser.ReducedMotion)
		var opening, scrubbing [2][]float64
		for range 5 {
			for i, payload := range payloads {
				opening[i] = append(opening[i], visit(p, payload, byTest("game")))
				scrubbing[i] = append(scrubbing[i], browser.Eval[[]float64](p, scrub)...)
				visit(p, "/", playRace)
			}
		}
		p.CloseProfile()
		compare(b, game.name+"/open", "ms-usual", "ms-tenfold", opening)
		compare(b, game.name+"/scrub", "ms-usual", "ms-tenfold", scrubbing)
	}
}

// wander has four robots work as Classic does for a while, and then move
// at random, so that the game does not end.
func wander(b *testing.B, turns int) *engine.Match {
	const work = 100
	m := botGame(b, "robots", "warehouse", 4, work, map[string]int{"turns": turns + 1, "money": 100 * turns})
	for r := engine.NewRand(1); m.State().Turn() < turns; {
		var moves []engine.Move
		for _, seat := range m.State().Due() {
			legal := m.State().Moves(seat)
			moves = append(moves, legal[r.Uint64()%uint64(len(legal))])
		}
		if _, err := m.Play(moves...); err != nil {
			b.Fatal(err)
		}
	}
	return m
}

// timeHome notes when the home page of a new document is first painted.
var timeHome = browser.Script(`new MutationObserver((_, observer) => {
	if (!document.querySelector(".app .cover svg")) return;
	observer.disconnect();
	requestAnimationFrame(() => setTimeout(() => window.homeAt = performance.now()));
}).observe(document, {subtree: true, childList: true})`)

// BenchmarkStoredGames loads the home page, and comes back to it from another
// screen, with no stored game and with 500.
func BenchmarkStoredGames(b *testing.B) {
	s := browser.Serve(b)
	pages := [2]*browser.Page{openApp(s, timeHome), openApp(s, timeHome)}
	full := pages[1]
	full.Goto("#" + payloadOf(b, zigzag(b, 300)))
	full.Click(byTest("play-on"))
	full.WaitFor(`location.hash.startsWith("#/game/")`)
	full.Run(`{
		const item = localStorage["quadrille" + location.hash.slice(1)], keys = Array.from({length: 499}, (_, i) => "G" + i);
		keys.forEach(key => localStorage["quadrille/game/" + key] = item);
		localStorage["quadrille/recent"] = keys.slice(0, 6).join(" ");
	}`)
	full.Goto("#/")

	var loading, returning [2][]float64
	for range 9 {
		for i, p := range pages {
			p.Reload()
			p.WaitFor("window.homeAt")
			loading[i] = append(loading[i], browser.Eval[float64](p, "homeAt"))
			visit(p, "/open", byTest("pasted"))
			returning[i] = append(returning[i], visit(p, "/", playRace))
		}
	}
	if full.Count(byTest("saved")) == 0 {
		b.Fatal("the home page lists no game")
	}
	compare(b, "load", "ms-none", "ms-500", loading)
	compare(b, "return", "ms-none", "ms-500", returning)
}

// shortGame returns a link to the start of game i of a series, in which the
// games take turns, each on a new board.
func shortGame(b *testing.B, i int) string {
	setup := []engine.Setup{
		{Game: "racetrack", Options: map[string]int{"laps": 1, "size": 0}},
		{Game: "cycles", Options: map[string]int{"ticks": 60}},
		{Game: "robots", Options: map[string]int{"turns": 40}},
	}[i%3]
	setup.Rules, setup.Board, setup.Seed = 1, "random", uint64(i)
	setup.Seats = []engine.Seat{{}, {Bot: bots.Classic}, {Bot: bots.Rookie}}
	m, err := catalog.Games().Start(setup)
	if err != nil {
		b.Fatal(err)
	}
	return payloadOf(b, m)
}

// BenchmarkFiftyGames plays the three games in turn without a reload: the
// person resigns, and the bots play to the end. It weighs the home page after
// the 12th game, when all has been loaded and the list of recent games is
// full, and again 50 games later.
func BenchmarkFiftyGames(b *testing.B) {
	const warmUp, games = 12, 50
	p := openApp(serveWeighable(b), browser.ReducedMotion)
	samples := map[string]*[2][]float64{"wasm-KB": {}, "workers-wasm-KB": {}, "js-heap-KB": {}, "nodes": {}, "listeners": {}}
	weigh := func(i int) {
		for range 2 {
			browser.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
		}
		m := metrics(p)
		samples["wasm-KB"][i] = []float64{browser.Eval[float64](p, "goMemory.buffer.byteLength") / 1024}
		samples["workers-wasm-KB"][i] = []float64{browser.Eval[float64](p, weighWorkers) / 1024}
		samples["js-heap-KB"][i] = []float64{m["JSHeapUsedSize"] / 1024}
		samples["nodes"][i] = []float64{m["Nodes"]}
		samples["listeners"][i] = []float64{m["JSEventListeners"]}
	}
	for i := range warmUp + games {
		if i == warmUp {
			weigh(0)
		}
		p.Goto("#" + shortGame(b, i))
		p.Click(byTest("play-on"))
		p.WaitGone(byTest("play-on"))
		for _, button := range []string{"menu", "resign", "confirm"} {
			p.Click(byTest(button))
		}
		p.WaitFor(`(shown("[data-test=skip]:not([aria-disabled=true])")?.click(), shown("[data-phase=over]"))`)
		p.Click(byTest("home"))
		p.Wait(playRace)
	}
	weigh(1)
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		compare(b, name, "before", "after", *samples[name])
	}
}

// BenchmarkIdle leaves screens alone, with full motion, and reports the share
// of a processor that the page's thread takes, and how often it restyles.
func BenchmarkIdle(b *testing.B) {
	const settle, watch = 6 * time.Second, 5 * time.Second
	p := openApp(browser.Serve(b))
	for _, screen := range []string{"home", "racetrack", "cycles", "robots"} {
		if screen != "home" {
			p.Goto("#/")
			p.Click(byTest("card-"+screen) + " " + byTest("play"))
			p.Wait(byTest("game"))
			p.Wait(inPhase("move") + "," + inPhase("ready"))
		}
		time.Sleep(settle)
		before := metrics(p)
		time.Sleep(watch)
		after := metrics(p)
		b.Run(screen, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*(after["ThreadTime"]-before["ThreadTime"])/watch.Seconds(), "%-thread")
			b.ReportMetric(100*(after["ProcessTime"]-before["ProcessTime"])/watch.Seconds(), "%-process")
			b.ReportMetric(after["RecalcStyleCount"]-before["RecalcStyleCount"], "restyles")
		})
	}
}
