package web

import (
	"encoding/json"
	"fmt"
	"testing"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// byTest selects the element that the app names for tests.
func byTest(name string) string { return "[data-test='" + name + "']" }

// inPhase selects the game while it is in one of its phases.
func inPhase(phase string) string { return "[data-phase=" + phase + "]" }

// replayLink returns the last game of a link or payload.
func replayLink(t testing.TB, text string) *engine.Match {
	t.Helper()
	record, err := link.Find(text)
	if err != nil {
		t.Fatal(err)
	}
	matches, err := catalog.Games().Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return matches[len(matches)-1]
}

// savedPayload is the JavaScript for the stored link of the game at the page's address.
const savedPayload = `JSON.parse(localStorage["quadrille" + location.hash.slice(1)]).payload`

// savedMatch returns the game at the page's address, as storage has it.
func savedMatch(t testing.TB, p *browser.Page) *engine.Match {
	t.Helper()
	return replayLink(t, browser.Eval[string](p, savedPayload))
}

// payloadOf returns the payload of a link to a match.
func payloadOf(t testing.TB, m *engine.Match) string {
	t.Helper()
	record, err := link.NewRecord(1, m)
	if err != nil {
		t.Fatal(err)
	}
	return encoded(t, record)
}

func encoded(t testing.TB, record link.Record) string {
	t.Helper()
	payload, err := link.Encode(record)
	if err != nil {
		t.Fatal(err)
	}
	return payload
}

// classicMove is what the Classic bot would do in a seat.
func classicMove(t testing.TB, m *engine.Match, seat int) engine.Move {
	t.Helper()
	setup := m.Setup().Clone()
	setup.Seats[seat].Bot = bots.Classic
	bot, err := roster.New(setup, seat)
	if err != nil {
		t.Fatal(err)
	}
	return bot.Move(m.State().View(seat), bots.Budget{Steps: 100})
}

// playOut has Classic move for every seat, to the end or for a number of turns.
func playOut(t testing.TB, setup engine.Setup, turns int) *engine.Match {
	t.Helper()
	m, err := catalog.Games().Start(setup)
	for err == nil && !m.Over() && m.State().Turn() < turns {
		var moves []engine.Move
		for _, seat := range m.State().Due() {
			moves = append(moves, classicMove(t, m, seat))
		}
		_, err = m.Play(moves...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// waitPast waits until the game shows more than n entries, and then until it
// needs a person again.
func waitPast(p *browser.Page, n int) {
	p.WaitFor(fmt.Sprintf(`(g => g && g.dataset.at > %d && (g.dataset.phase != "waiting" || g.querySelector("[data-test=skip]")))(
		document.querySelector("[data-test=game]"))`, n))
}

// dropFile drops a file on the page.
func dropFile(p *browser.Page, name, text string) { dropFiles(p, map[string]string{name: text}) }

// dropFiles drops texts on the page together, as files of the given names.
func dropFiles(p *browser.Page, texts map[string]string) {
	files, _ := json.Marshal(texts)
	p.Run(fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		for (const [name, text] of Object.entries(%s)) dataTransfer.items.add(new File([text], name));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, files))
}

// skipToTheEnd skips the bots' moves, if any are left, once no person is playing.
func skipToTheEnd(p *browser.Page) {
	p.Run(`document.querySelector("[data-test=skip]")?.click()`)
	p.Wait(inPhase("over"))
}

// sharedLink opens the Share dialog and returns its link.
func sharedLink(p *browser.Page) string {
	p.Click(byTest("share"))
	return dialogLink(p)
}

// dialogLink returns the link in the open dialog, and closes it.
func dialogLink(p *browser.Page) string {
	p.WaitFor(`document.querySelector("dialog [data-test=link]")?.value`)
	url := p.Value("dialog " + byTest("link"))
	p.Click(byTest("close"))
	p.WaitGone(byTest("dialog"))
	return url
}
