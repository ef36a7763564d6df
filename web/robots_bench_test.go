package web

import (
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

// BenchmarkRobotsThinking watches Champion play at the app's own pace, alone and
// against three Rookies. The times are for the moves of all the bots together.
func BenchmarkRobotsThinking(b *testing.B) {
	src := loadSource(b, site.PagePackage)
	src.Static["js/worker.js"] = append(src.Static["js/worker.js"], thinkProbe...)
	seats := append([]engine.Seat{{Bot: bots.Champion}}, slices.Repeat([]engine.Seat{{Bot: bots.Rookie}}, 3)...)
	b.Run("alone", func(b *testing.B) { timeThinking(b, src, seats[:1]) })
	b.Run("four", func(b *testing.B) { timeThinking(b, src, seats) })
}

func timeThinking(b *testing.B, src site.Source, seats []engine.Seat) {
	const turns = 100
	m, err := catalog.Games().Start(engine.Setup{
		Game: "robots", Rules: 1, Board: "warehouse", Seats: seats, Options: map[string]int{"open": 1, "turns": turns},
	})
	if err != nil {
		b.Fatal(err)
	}
	p := openApp(serveGzipped(b, src))
	p.Run(`window.jobTimes = []; window.probe = new BroadcastChannel("think"); probe.onmessage = event => jobTimes.push(event.data)`)
	p.Goto("#" + payloadOf(b, m))
	p.Click(byTest("play-on"))
	for at := 0; at < turns; at += 10 {
		p.WaitFor(fmt.Sprintf(`shown("[data-phase=over]") || jobTimes.length >= %d`, at+10))
	}
	times := browser.Eval[[]float64](p, "jobTimes")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[0], "ms-first")
	b.ReportMetric(percentile(times[1:], 50), "ms-median")
	b.ReportMetric(slices.Max(times[1:]), "ms-max")
}
