package web

import (
	"slices"
	"testing"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/web/internal/browser"
)

// BenchmarkReview times Review from its press to the frame that shows the chart. Each
// game is opened by a link in a fresh profile, so the worker has done nothing yet.
func BenchmarkReview(b *testing.B) {
	const games = 5
	site, duel := browser.Serve(b), []engine.Seat{{}, {Bot: bots.Classic}}
	trio := append(slices.Clone(duel), engine.Seat{Bot: bots.Rookie})
	for _, setup := range []engine.Setup{
		{Game: "racetrack", Board: "grand", Seats: trio},
		{Game: "cycles", Board: "faceoff", Seats: duel, Options: map[string]int{"width": 36, "height": 22, "rocks": 2}},
		{Game: "cycles", Board: "random", Seats: duel},
		{Game: "robots", Board: "millpond", Seats: trio, Options: map[string]int{"open": 1}},
		{Game: "robots", Board: "warehouse", Seats: trio, Options: map[string]int{"open": 1}},
	} {
		b.Run(setup.Game+"-"+setup.Board, func(b *testing.B) {
			var times, turns []float64
			for setup.Rules = 1; setup.Seed < games; setup.Seed++ {
				m := playOut(b, setup, link.MaxTurns)
				p := site.Open("#"+payloadOf(b, m), appProbe)
				p.Wait(byTest("open-review"))
				times = append(times, browser.Eval[float64](p, `painted(() => shown("[data-test=open-review]").click(), () => shown("[data-test=chart]"))`))
				turns = append(turns, float64(m.State().Turn()))
				p.CloseProfile()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(turns, 50), "turns-median")
			b.ReportMetric(slices.Max(turns), "turns-max")
			b.ReportMetric(percentile(times, 50), "ms-median")
			b.ReportMetric(slices.Max(times), "ms-max")
		})
	}
}
