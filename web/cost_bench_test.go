package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// crowdedMap is a Robots map of 60×60 with eight starts, and packages for all over it.
func crowdedMap(packages int) string {
	var text strings.Builder
	text.WriteString("capacity: 9\nmoney: 99999\n12345678@" + strings.Repeat(".", 51) + strings.Repeat("\n"+strings.Repeat(".", 60), 59))
	for r := engine.NewRand(1); packages > 0; packages-- {
		fmt.Fprintf(&text, "\npackage: 9,60 to %d,%d weight %d", 1+r.IntN(60), 1+r.IntN(59), 1+r.IntN(9))
	}
	return text.String()
}

// crowdedGame is the link to a game in which a person and seven bots walk at random.
func crowdedGame(b *testing.B, turns, packages int) string {
	seats := append([]engine.Seat{{}}, slices.Repeat([]engine.Seat{{Bot: bots.Classic}}, 7)...)
	m, err := catalog.Games().Start(engine.Setup{Game: "robots", Rules: 1, BoardText: crowdedMap(packages), Seats: seats, Options: map[string]int{"open": 1}})
	for r := engine.NewRand(1); err == nil && m.Len() < turns; {
		var moves []engine.Move
		for seat := range seats {
			steps := slices.DeleteFunc(m.State().Moves(seat), func(move engine.Move) bool { return !strings.Contains(string(move), "Move") })
			moves = append(moves, steps[r.IntN(len(steps))])
		}
		_, err = m.Play(moves...)
	}
	if err != nil {
		b.Fatal(err)
	}
	return payloadOf(b, m)
}

// undo gives the time of each of 20 undos.
const undo = `(async () => {
	const times = [], at = () => shown("[data-test=game]").dataset.at;
	while (times.length < 20) {
		const before = at();
		times.push(await painted(() => shown("[data-test=undo]").click(), () => at() != before));
	}
	return times;
})()`

// BenchmarkCostOfLateMoves opens a game of eight robots at turn 150 and at turn
// 9,900, plays from there, and undoes.
func BenchmarkCostOfLateMoves(b *testing.B) {
	s := serveWeighable(b)
	var undoing, memory [2][]float64
	for i, turns := range []int{150, 9900} {
		p := openApp(s, browser.ReducedMotion)
		weigh := func() []float64 {
			return []float64{(browser.Eval[float64](p, weighWorkers) + browser.Eval[float64](p, "goMemory.buffer.byteLength")) / (1 << 20)}
		}
		visit(p, crowdedGame(b, turns, 24), byTest("play-on"))
		memory[0] = weigh()
		p.Click(byTest("play-on"))
		p.Wait(inPhase("move") + " " + byTest("undo"))
		p.Press("KeyW") // the worker has the game too once its bots have answered
		p.WaitFor(fmt.Sprintf(`shown("[data-test=game]").dataset.at == %d`, turns+1))
		memory[1], undoing[i] = weigh(), browser.Eval[[]float64](p, undo)
		p.CloseProfile()
	}
	compare(b, "undo", "ms-150", "ms-9900", undoing)
	compare(b, "play-from-here", "MB-opened", "MB-playing", memory)
}

// dropping adds drop(text), which returns an act that drops the text as a file.
var dropping = browser.Script(`window.drop = text => {
	const dataTransfer = new DataTransfer();
	dataTransfer.items.add(new File([text], "file"));
	return () => document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}`)

// watchFrames times window.act, and finds the longest wait for a frame until it is
// done, and the number of frames that show its progress.
const watchFrames = `(async () => {
	let last, longest = 0, progress = 0;
	const total = await painted(() => (last = performance.now(), act()), () => {
		longest = Math.max(longest, performance.now() - last);
		last = performance.now();
		progress += !!shown("[data-test=progress]");
		return shown(%q);
	});
	return [total, longest, progress];
})()`

// BenchmarkCostOfOpening opens what is slow to open, or must be refused at once.
func BenchmarkCostOfOpening(b *testing.B) {
	p := openApp(browser.Serve(b), browser.ReducedMotion, dropping)
	open := func(name, act, test string) {
		p.Run("window.act = " + act)
		before := metrics(p)["ThreadTime"]
		figures := browser.Eval[[]float64](p, fmt.Sprintf(watchFrames, byTest(test)))
		thread := metrics(p)["ThreadTime"] - before
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(figures[0], "ms")
			b.ReportMetric(1000*thread, "ms-thread")
			b.ReportMetric(figures[1], "ms-longest-stall")
			b.ReportMetric(figures[2], "progress-frames")
		})
	}
	goTo := func(fragment string) string { return fmt.Sprintf(`() => location.hash = %q`, fragment) }
	afresh := func() {
		p.Goto("#/")
		p.Reload()
		p.Wait(playRace)
	}
	for _, game := range []struct {
		name            string
		turns, packages int
	}{{"150-turns", 150, 24}, {"9900-turns", 9900, 24}, {"5000-packages", 1000, 5000}} {
		open(game.name+"/link", goTo(crowdedGame(b, game.turns, game.packages)), "play-on")
		open(game.name+"/play-from-here", `() => shown("[data-test=play-on]").click()`, "undo")
		address := browser.Eval[string](p, "location.hash")
		afresh()
		open(game.name+"/saved", goTo(address), "undo")
		afresh()
	}
	export := func(items int, item string) string {
		return fmt.Sprintf(`drop('{"quadrille":2,"items":[' + Array.from({length: %d}, (_, i) => %s) + ']}')`, items, item)
	}
	const bot = `JSON.stringify({version: 2, kind: "bot", key: "A", private: String(i).padEnd(%d)})`
	for _, file := range []struct{ name, act string }{
		{"refuse/8-million-items", `drop('{"quadrille":2,"items":[' + "0,".repeat(8e6) + '0]}')`},
		{"refuse/20001-items-in-15MB", export(20_001, fmt.Sprintf(bot, 700))},
		{"import/2000-items", export(2000, fmt.Sprintf(bot, 0))},
		{"import/20000-items", export(20_000, fmt.Sprintf(bot, 0))},
	} {
		p.Run("localStorage.clear()")
		afresh()
		open(file.name, file.act, "toast")
	}
}

// drag gives the time of each of 20 steps of a stroke in the editor.
const drag = `(async () => {
	const times = [], where = () => shown(".news").textContent;
	const press = code => document.body.dispatchEvent(new KeyboardEvent("keydown", {code, key: code, bubbles: true}));
	press("ArrowUp"), press("Space");
	while (times.length < 20) {
		const before = where();
		times.push(await painted(() => press("ArrowUp"), () => where() != before));
	}
	press("Escape");
	return times;
})()`

// BenchmarkCostOfDragging draws with two tools on a map of 5,000 packages.
func BenchmarkCostOfDragging(b *testing.B) {
	p := openApp(browser.Serve(b), dropping)
	p.Run(fmt.Sprintf("drop(%q)()", crowdedMap(5000)))
	for _, tool := range []string{"Wall", "Package"} {
		p.Wait(byTest("tool-" + tool))
		p.Reload() // which puts the cursor back in the middle
		p.Click(byTest("tool-" + tool))
		times := browser.Eval[[]float64](p, drag)
		b.Run(tool, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(times, 50), "ms/step")
		})
	}
}
