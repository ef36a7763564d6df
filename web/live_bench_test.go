package web

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"quadrille/app/relay/relaytest"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/web/internal/browser"
)

// meetAfar is meet through a proxy that gives the way to the relay and back a
// length of 100 ± 30 ms.
func meetAfar(b *testing.B, game string) (ann, bob friend) {
	proxy := relaytest.Start(b).Proxy(50*time.Millisecond, 15*time.Millisecond)
	ann, bob = meet(b, browser.ServeWithRelay(b, proxy.URL), game, browser.Phone)
	ann.Resize(390, 844)
	ann.WaitOffline()
	bob.WaitOffline()
	return ann, bob
}

// arrivalProbe notes, by the machine's clock, when each key was pressed and when the
// frame that first shows each entry had been drawn.
const arrivalProbe = `{
	window.pressed = {}, window.drawn = {};
	const game = document.querySelector("[data-test=game]");
	addEventListener("keydown", event => game.isConnected && (pressed[+game.dataset.at + 1] = performance.timeOrigin + event.timeStamp), true);
	new MutationObserver(() => {
		const at = game.dataset.at;
		requestAnimationFrame(() => {
			const afterFrame = new MessageChannel();
			afterFrame.port1.onmessage = () => {
				for (let entry = 1; entry <= at; entry++) drawn[entry] ??= performance.timeOrigin + performance.now();
			};
			afterFrame.port2.postMessage(0);
		});
	}).observe(game, {attributeFilter: ["data-at"]});
}`

// BenchmarkLiveRace times each move of some races, from the key on one device to the
// frame on the other.
func BenchmarkLiveRace(b *testing.B) {
	const races, aimMS, pause = 3, 200, 300 * time.Millisecond
	ann, bob := meetAfar(b, "racetrack")
	startLive(ann, bob)
	var samples []float64
	for race, drivers := 1, []friend{ann, bob}; race <= races; race++ {
		for _, f := range drivers {
			f.Run(arrivalProbe)
		}
		for m := savedMatch(b, ann.Page); !m.Over(); time.Sleep(pause) {
			seat := m.State().Due()[0]
			move := classicMove(b, m, seat)
			drivers[seat].waitFor(m.Len())
			drivers[seat].Press(raceLetters[move])
			if _, err := m.Play(move); err != nil {
				b.Fatal(err)
			}
		}
		entries := wantOneResult(ann, bob).Len()
		for seat, f := range drivers {
			drivers[1-seat].WaitFor(fmt.Sprintf("drawn[%d]", entries))
			drawn := browser.Eval[map[string]float64](drivers[1-seat].Page, "drawn")
			for entry, at := range browser.Eval[map[string]float64](f.Page, "pressed") {
				samples = append(samples, drawn[entry]-at)
			}
		}
		if slices.Reverse(drivers); race < races {
			rematch(ann, bob)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(samples)), "moves")
	b.ReportMetric(percentile(samples, 50), "ms-median")
	b.ReportMetric(percentile(samples, 95), "ms-p95")
	if samples[0] < 0 || percentile(samples, 95) > aimMS {
		b.Errorf("moves took from %.0f ms, and 95%% of them up to %.0f", samples[0], percentile(samples, 95))
	}
}

// rematch starts the next game, in which the two have changed seats.
func rematch(ann, bob friend) {
	ann.press("rematch")
	for _, f := range []friend{ann, bob} {
		f.WaitGone(byTest("tally"))
		f.Wait(byTest("game"))
	}
}

// steerBy presses keys as the ticks that they are listed under come on the screen.
const steerBy = `{
	const keys = %s, game = document.querySelector("[data-test=game]");
	new MutationObserver(() => {
		const code = keys[game.dataset.turn];
		for (const type of code ? ["keydown", "keyup"] : []) document.body.dispatchEvent(new KeyboardEvent(type, {code, key: code, bubbles: true}));
	}).observe(game, {attributeFilter: ["data-turn"]});
}`

// serpentine returns the keys, by tick, that take a rider to and fro across its own
// half of an empty arena of 48×48.
func serpentine(ahead engine.Dir) []byte {
	keys, across := map[int]string{1: arrowKeys[cycles.Move(ahead.Left())]}, ahead.Left()
	for tick := 16; tick < 250; tick += 32 {
		across = across.Opposite()
		keys[tick], keys[tick+2] = arrowKeys[cycles.Move(ahead)], arrowKeys[cycles.Move(across)]
	}
	text, _ := json.Marshal(keys)
	return text
}

// BenchmarkLiveCycles counts the ticks at which a device has to wait, at normal speed.
func BenchmarkLiveCycles(b *testing.B) {
	const games, slowStart = 4, 16
	ann, bob := meetAfar(b, "cycles")
	ann.setUp("faceoff", map[string]string{"width": "48", "height": "48", "rocks": "0"})
	time.Sleep(time.Second) // Start is where the last button was, and would take this for a double tap
	startLive(ann, bob)
	var ticks, waits float64
	for game, riders := 1, []friend{ann, bob}; game <= games; game++ {
		for seat, rider := range savedMatch(b, ann.Page).State().(*cycles.State).Riders() {
			riders[seat].Run(fmt.Sprintf(steerBy, serpentine(rider.Heading)))
		}
		time.Sleep(30 * time.Second) // to poll would disturb the pages
		m := wantOneResult(ann, bob)
		for _, f := range riders {
			ticks += float64(m.State().Turn() - slowStart)
			waits += browser.Eval[float64](f.Page, `+document.querySelector("[data-test=game]").dataset.late`)
		}
		if slices.Reverse(riders); game < games {
			rematch(ann, bob)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ticks, "ticks")
	b.ReportMetric(waits, "waits")
	if ticks < games*400 || waits >= ticks/100 {
		b.Errorf("the devices waited at %.0f of %.0f ticks", waits, ticks)
	}
}
