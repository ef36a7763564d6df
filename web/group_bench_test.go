package web

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// classOf returns the invitation to a group on Abbey Chicane, and a chat with the results
// of some people, for whom Rookie and Classic stand in by turns.
func classOf(t testing.TB, people int) (invitation, chat string) {
	entry, _ := catalog.Games().Find("racetrack")
	setup := entry.Setup(engine.Seat{})
	setup.Board = "chicane"
	record := link.Record{Kind: link.Group, ID: 1, Contest: link.Contest{Title: "Class race", Trials: []engine.Setup{setup}}}
	invitation = encoded(t, record)
	for i := range people {
		m, bot := playOut(t, setup, 0), roster.Games()["racetrack"].NewBot([]string{bots.Rookie, bots.Classic}[i%2], uint64(i))
		for !m.Over() {
			if _, err := m.Play(bot.Move(m.State().View(0), bots.Budget{Steps: 100})); err != nil {
				t.Fatal(err)
			}
		}
		game, err := link.NewRecord(1, m)
		if err != nil {
			t.Fatal(err)
		}
		record.Contest.Runs, record.Logs = []link.Run{{Who: link.ID(i + 1), Name: "Pupil " + strconv.Itoa(i+1)}}, game.Logs
		chat += "[12:01] Done! https://example.org/#" + encoded(t, record) + "\n"
	}
	return invitation, chat
}

// pasteChat returns the milliseconds until the table has all of a chat's results.
func pasteChat(p *browser.Page, chat string) float64 {
	p.Click(byTest("look"))
	p.Click(byTest("collect"))
	p.Wait(byTest("inbox"))
	return browser.Eval[float64](p, fmt.Sprintf(`painted(() => {
		const box = shown("[data-test=inbox]");
		box.value = %s;
		box.dispatchEvent(new Event("input", {bubbles: true}));
	}, () => shown("[data-test=row-%d]"))`, strconv.QuoteToASCII(chat), strings.Count(chat, "#")))
}

// BenchmarkGroupTable pastes 200 results into a page that has just opened.
func BenchmarkGroupTable(b *testing.B) {
	const rounds, aimMS = 5, 2000
	site := browser.Serve(b)
	invitation, chat := classOf(b, link.MaxPeople)
	var samples []float64
	for range rounds {
		p := openApp(site)
		p.Goto("#" + invitation)
		samples = append(samples, pasteChat(p, chat))
		p.CloseProfile()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(samples, 50), "ms-median")
	b.ReportMetric(percentile(samples, 100), "ms-most")
	if percentile(samples, 100) > aimMS {
		b.Errorf("the table takes up to %.0f ms", percentile(samples, 100))
	}
}

// timeField returns the gaps between frames for as long as the field plays.
const timeField = `new Promise(done => {
	const gaps = [];
	let last;
	requestAnimationFrame(function frame(ms) {
		if (shown(".runs .playing")) gaps.push(ms - last);
		else if (gaps.length) return done(gaps);
		last = ms;
		requestAnimationFrame(frame);
	});
	shown("[data-test=playback]").click();
})`

// BenchmarkGroupGhosts plays 30 runs together.
func BenchmarkGroupGhosts(b *testing.B) {
	const aimMS = 20
	invitation, chat := classOf(b, 30)
	p := openApp(browser.Serve(b))
	p.Goto("#" + invitation)
	pasteChat(p, chat)
	p.WaitText(".facts", "Par")
	gaps := browser.Eval[[]float64](p, timeField)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(gaps)), "frames")
	b.ReportMetric(percentile(gaps, 95), "ms-p95")
	if percentile(gaps, 95) > aimMS || p.Count(byTest("ghost")) != 30 {
		b.Errorf("95%% of frames take up to %.1f ms, with %d ghosts", percentile(gaps, 95), p.Count(byTest("ghost")))
	}
}
