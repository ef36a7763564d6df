package web

import (
	"fmt"
	"slices"
	"testing"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// BenchmarkRobotsThinking watches Champion play against three Rookies, at the
// app's own pace. The times are for the moves of all four together.
func BenchmarkRobotsThinking(b *testing.B) {
	const turns = 100
	seats := append([]engine.Seat{{Bot: bots.Champion}}, slices.Repeat([]engine.Seat{{Bot: bots.Rookie}}, 3)...)
	m, err := catalog.Games().Start(engine.Setup{
		Game: "robots", Rules: 1, Board: "warehouse", Seats: seats, Options: map[string]int{"open": 1, "turns": turns},
	})
	if err != nil {
		b.Fatal(err)
	}
	p := openApp(browser.Serve(b), jobProbe("think"))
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
