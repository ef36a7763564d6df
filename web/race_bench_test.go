package web

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/racetrack"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// paintProbe times each key press from the browser's stamp on the event to just
// after the first frame that shows the move. The page may change in a frame's own
// callbacks, and a ResizeObserver runs after those, but before that frame is painted.
const paintProbe = `
	window.paints = [];
	addEventListener("keydown", event => {
		const game = document.querySelector("[data-test=game]"), at = game.dataset.at;
		const watcher = new MutationObserver(() => {
			if (game.dataset.at == at) return;
			watcher.disconnect();
			new ResizeObserver((_, inFrame) => {
				inFrame.disconnect();
				const afterFrame = new MessageChannel();
				afterFrame.port1.onmessage = () => paints.push(performance.now() - event.timeStamp);
				afterFrame.port2.postMessage(0);
			}).observe(game);
		});
		watcher.observe(game, {attributes: true});
	}, true);`

func percentile(samples []float64, p int) float64 {
	slices.Sort(samples)
	return samples[(len(samples)*p+99)/100-1]
}

// threeLaps starts a race of a person and some Classic bots.
func threeLaps(b *testing.B, track string, rivals int) *engine.Match {
	seats := append([]engine.Seat{{}}, slices.Repeat([]engine.Seat{{Bot: bots.Classic}}, rivals)...)
	m, err := catalog.Games().Start(engine.Setup{
		Game: "racetrack", Rules: 1, Board: track, Seed: 1, Seats: seats, Options: map[string]int{"laps": 3},
	})
	if err != nil {
		b.Fatal(err)
	}
	return m
}

// BenchmarkRaceInputToPaint drives the last lap of three on the longest
// circuit, with eight cars, at full speed and with the CPU throttled.
func BenchmarkRaceInputToPaint(b *testing.B) {
	m := threeLaps(b, "grand", 7)
	for m.State().(*racetrack.State).Race().Cars[0].Count < 2 || m.State().Due()[0] != 0 {
		if _, err := m.Play(classicMove(b, m, m.State().Due()[0])); err != nil {
			b.Fatal(err)
		}
	}
	served := browser.Serve(b)
	for _, slowdown := range []float64{1, 4} {
		b.Run(fmt.Sprint("slowdown=", slowdown), func(b *testing.B) {
			var samples []float64
			for b.Loop() {
				for _, device := range []browser.Option{browser.Size(1280, 800), browser.Phone} {
					samples = append(samples, timePaints(b, served.Open("#"+payloadOf(b, m), device, browser.Script(paintProbe)), slowdown)...)
				}
			}
			b.ReportMetric(float64(len(samples)), "moves")
			b.ReportMetric(percentile(samples, 50), "ms-median")
			b.ReportMetric(percentile(samples, 95), "ms-p95")
		})
	}
}

func timePaints(b *testing.B, p *browser.Page, slowdown float64) []float64 {
	defer p.CloseProfile()
	p.WaitOffline()
	p.Click(byTest("play-on"))
	p.Hover(byTest("home")) // off the pad, whose outcome would replace the details
	p.WaitText(byTest("detail"), "par")
	browser.Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
	driveRace(b, p, wholeRace, raceByLetters(p))
	return browser.Eval[[]float64](p, "paints")
}

// BenchmarkHints asks for hints on each built-in circuit with three laps. The
// first includes solving the track; all include the way to the worker and back.
func BenchmarkHints(b *testing.B) {
	const hints = 15
	served := serveWeighable(b)
	entry, _ := catalog.Games().Find("racetrack")
	var first, later, memory []float64
	for b.Loop() {
		p := openApp(served, browser.ReducedMotion, jobProbe("coach\nline"))
		for _, listing := range entry.Boards.List() {
			setup := entry.Setup(engine.Seat{})
			setup.Board = listing.ID
			if board, _ := entry.Board(setup); board.(*racetrack.Track).MaxLaps() < 3 {
				continue
			}
			p.Goto("#" + payloadOf(b, threeLaps(b, listing.ID, 0)))
			p.Reload()
			p.Click(byTest("play-on"))
			p.Hover(byTest("home")) // off the pad, whose outcome would replace the details
			p.WaitText(byTest("detail"), "par")
			for i := range hints {
				p.Press("KeyH")
				p.Wait(byTest("hinted"))
				later = append(later, browser.Eval[float64](p, `new Promise(done => setTimeout(done, 60)).then(askAgain)`))
				p.Press("Enter")
				waitPast(p, i)
			}
			first = append(first, browser.Eval[float64](p, "jobTimes[0]"))
			memory = append(memory, browser.Eval[float64](p, weighWorkers)/(1<<20))
		}
	}
	b.ReportMetric(slices.Max(first), "ms-first-max")
	b.ReportMetric(slices.Max(memory), "MB-both-workers")
	b.ReportMetric(percentile(later, 50), "ms-later-median")
	b.ReportMetric(percentile(later, 95), "ms-later-p95")
}
