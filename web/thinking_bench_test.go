package web

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"testing"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

// thinkProbe has the worker time each request to think, and tell the page. The
// page's own clock would count the frames that it draws meanwhile.
const thinkProbe = `
	const post = postMessage, times = new BroadcastChannel("think");
	let asked;
	addEventListener("message", event => { asked = event.data.startsWith("think") && performance.now(); });
	postMessage = text => {
		if (text == "." && asked) times.postMessage(performance.now() - asked);
		post(text);
	};`

// timedWorker returns the site with the thinkProbe in its worker.
func timedWorker(b *testing.B) site.Source {
	src := loadSource(b, site.PagePackage)
	src.Static["js/worker.js"] = append(src.Static["js/worker.js"], thinkProbe...)
	return src
}

// BenchmarkRobotsThinking watches Champion play at the app's own pace, alone and
// against three Rookies. The times are for the moves of all the bots together.
func BenchmarkRobotsThinking(b *testing.B) {
	src := timedWorker(b)
	setup := engine.Setup{
		Game: "robots", Rules: 1, Board: "warehouse", Seats: []engine.Seat{{Bot: bots.Champion}}, Options: map[string]int{"open": 1, "turns": 100},
	}
	b.Run("alone", func(b *testing.B) { timeThinking(b, src, setup) })
	setup.Seats = append(setup.Seats, slices.Repeat([]engine.Seat{{Bot: bots.Rookie}}, 3)...)
	b.Run("four", func(b *testing.B) { timeThinking(b, src, setup) })
}

// BenchmarkRaceThinking watches each level drive a lap: on a large map with nine
// checkpoints, on open ground with six, and on the longest circuit without any. A
// Rookie starts, so that setting up the game does not count towards the level's own
// first move, which is among the later ones.
func BenchmarkRaceThinking(b *testing.B) {
	src := timedWorker(b)
	for _, setup := range []engine.Setup{{BoardText: city()}, {Board: "oasis"}, {Board: "grand"}} {
		for _, level := range bots.Levels() {
			setup.Game, setup.Rules, setup.Seats, setup.Options = "racetrack", 1, []engine.Seat{{Bot: bots.Rookie}, {Bot: level}}, map[string]int{"laps": 1}
			b.Run(cmp.Or(setup.Board, "city")+"/"+level, func(b *testing.B) { timeThinking(b, src, setup) })
		}
	}
}

// city is 120×70, with streets six cells wide and a checkpoint on nine of their crossings.
func city() string {
	cells := engine.NewGrid[byte](120, 70)
	for p := range cells.All() {
		if cells.Set(p, '#'); p.X%19 < 6 || p.Y%16 < 6 {
			cells.Set(p, '.')
		}
	}
	for i := range 9 {
		for y := range 6 {
			cells.Set(engine.Point{X: 19*(1+i*4%6) + 3, Y: 16*(i%5) + y}, byte('a'+i))
		}
	}
	cells.Set(engine.Point{X: 2, Y: 2}, '1')
	cells.Set(engine.Point{X: 2, Y: 3}, '2')
	cells.Set(engine.Point{X: 2, Y: 67}, 'F')
	return string(bytes.Join(slices.Collect(slices.Chunk(cells.Cells, cells.W)), []byte("\n")))
}

// timeThinking watches a game of bots to its end. The first move includes setting
// up the game in a worker that has just started.
func timeThinking(b *testing.B, src site.Source, setup engine.Setup) {
	m, err := catalog.Games().Start(setup)
	if err != nil {
		b.Fatal(err)
	}
	p := openApp(serveGzipped(b, src))
	p.Run(`window.jobTimes = []; window.probe = new BroadcastChannel("think"); probe.onmessage = event => jobTimes.push(event.data)`)
	p.Goto("#" + payloadOf(b, m))
	p.Click(byTest("play-on"))
	const over = `!!shown("[data-phase=over]")`
	for jobs := 10; !browser.Eval[bool](p, over); jobs += 10 {
		p.WaitFor(fmt.Sprintf(`%s || jobTimes.length >= %d`, over, jobs))
	}
	times := browser.Eval[[]float64](p, "jobTimes")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[0], "ms-first")
	b.ReportMetric(percentile(times[1:], 50), "ms-median")
	b.ReportMetric(slices.Max(times[1:]), "ms-max")
}
