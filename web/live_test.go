package web

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"quadrille/app/relay/relaytest"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/web/internal/browser"
)

// meet has Annabel open a room, and Roberta join it on a device that knows her name.
func meet(t testing.TB, site *browser.Site, game string, device browser.Option) (ann, bob friend) {
	t.Helper()
	ann = friend{site.Open("#/together/"+game, browser.ReducedMotion, browser.RelayMayFail), t}
	ann.press("live")
	ann.Type(byTest("name"), "Annabel")
	ann.press("join")
	named := browser.Script(`localStorage["quadrille/name"] = "Roberta"`)
	bob = friend{site.Open(ann.Value(byTest("link")), device, named, browser.ReducedMotion, browser.RelayMayFail), t}
	ann.WaitText(byTest("players"), "Roberta")
	return ann, bob
}

// startLive starts the game in the lobby, and waits until both have it.
func startLive(ann, bob friend) {
	ann.t.Helper()
	ann.press("start")
	ann.Wait(byTest("game"))
	bob.Wait(byTest("game"))
}

// setUp changes the board and some numbers of the game in the lobby.
func (f friend) setUp(board string, options map[string]string) {
	f.t.Helper()
	f.press("change", "board-"+board, "unfold")
	for name, value := range options {
		f.Type(byTest("option-"+name)+" input", value)
		f.Press("Tab")
	}
	f.press("start")
	f.Wait(byTest("lobby"))
}

// waitFor waits until the screen shows a number of entries.
func (f friend) waitFor(entries int) {
	f.t.Helper()
	f.Wait(fmt.Sprintf(`[data-at="%d"]`, entries))
}

// driveOn has whoever is due make Classic's move, and adds it to a match.
func driveOn(m *engine.Match, drivers ...friend) {
	seat := m.State().Due()[0]
	f, move := drivers[seat], classicMove(drivers[seat].t, m, seat)
	f.t.Helper()
	f.waitFor(m.Len())
	f.Wait(inPhase("move"))
	f.Press(raceLetters[move])
	if _, err := m.Play(move); err != nil {
		f.t.Fatal(err)
	}
	f.waitFor(m.Len())
}

// wantOneResult waits until both see the end, and returns the game that both must have.
func wantOneResult(ann, bob friend) *engine.Match {
	ann.t.Helper()
	ann.Wait(byTest("tally"))
	bob.Wait(byTest("tally"))
	hers, his := savedMatch(ann.t, ann.Page), savedMatch(ann.t, bob.Page)
	if !hers.Over() || !slices.EqualFunc(hers.Log(), his.Log(), engine.Entry.Equal) {
		ann.t.Fatalf("one has the log %v, and the other %v", hers.Log(), his.Log())
	}
	return hers
}

func TestTwoFriendsPlayEachGameLiveAndTheRelayLearnsNothing(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	stranger := relay.Stranger()
	ann, bob := meet(t, browser.ServeWithRelay(t, relay.URL), "racetrack", browser.In(browser.WebKit))
	ann.CheckAccessibility()
	invitation, _ := link.Find(ann.Value(byTest("link")))
	secrets := []string{"Annabel", "Roberta", "racetrack", invitation.Post.Room.Key}
	end := func() *engine.Match {
		m := wantOneResult(ann, bob)
		payload := browser.Eval[string](ann.Page, savedPayload)
		secrets = append(secrets, m.Setup().Board, payload[:16], payload[len(payload)-24:len(payload)-8])
		return m
	}
	changeTo := func(nth int, board string) {
		ann.press("change")
		ann.Click(fmt.Sprintf("%s button:nth-child(%d)", byTest("games"), nth))
		bob.WaitText(byTest("board"), board)
	}

	startLive(ann, bob)
	race := savedMatch(t, ann.Page)
	for !race.Over() {
		driveOn(race, ann, bob)
	}
	if m := end(); m.Len() != race.Len() {
		t.Errorf("the race has %d moves, and %d were made", m.Len(), race.Len())
	}
	ann.CheckAccessibility()

	changeTo(2, "Face-off")
	startLive(ann, bob)
	ann.press("menu")
	bob.WaitText(byTest("headline"), "Waiting for Annabel")
	bob.WaitFor(`getComputedStyle(document.querySelector(".outcome")).clipPath == "none"`)
	ann.press("close", "resume")
	bob.Wait(inPhase("running"))
	bob.Press("ArrowLeft")
	if log := end().Log(); !slices.ContainsFunc(log, func(e engine.Entry) bool { return e.Moves[0] == "W" }) {
		t.Errorf("Roberta, now in the first seat, never turns: %v", log)
	}

	changeTo(3, "Duck pond")
	ann.setUp("millpond", map[string]string{"turns": "20"})
	startLive(ann, bob)
	for ann.Count(byTest("tally")) == 0 {
		for _, f := range []friend{ann, bob} {
			if f.Count(inPhase("move")) > 0 {
				f.Press("Enter")
			}
		}
	}
	if m := end(); m.State().Turn() != 20 || m.State().Standings()[0].Score.Num == 0 {
		t.Errorf("Robots ends in turn %d with %v", m.State().Turn(), m.State().Standings())
	}

	heard := stranger.Heard()
	if len(heard) < race.Len() {
		t.Fatalf("the stranger has heard only %d messages", len(heard))
	}
	for _, secret := range secrets {
		if slices.ContainsFunc(heard, func(m relaytest.Message) bool {
			return strings.Contains(m.Topic, secret) || bytes.Contains(m.Data, []byte(secret))
		}) {
			t.Errorf("the relay can read %q", secret)
		}
	}
}

func TestALiveRaceOutlastsItsRelayAndItsTabs(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	ann, bob := meet(t, browser.ServeWithRelay(t, relay.URL), "racetrack", browser.Phone)
	startLive(ann, bob)
	m := savedMatch(t, ann.Page)
	round := func() {
		driveOn(m, ann, bob)
		driveOn(m, ann, bob)
	}
	round()

	// A move that is made while the relay is dead arrives by itself.
	ann.waitFor(m.Len())
	relay.Kill()
	ann.WaitText(byTest("room-note"), "cannot be reached")
	driveOn(m, ann, bob)
	relay.Restart()
	driveOn(m, ann, bob)

	// One that is made while the friend is away waits, though its maker leaves too.
	ann.waitFor(m.Len())
	bob.Close()
	ann.WaitText(byTest("seat-2"), "away")
	driveOn(m, ann, bob)
	ann.WaitText(byTest("room-note"), "Roberta is away")
	ann.CheckAccessibility()
	address := ann.URL()
	ann.Goto("#/games")
	bob.Page = bob.NewTab("")
	bob.WaitText(byTest("saved"), "Your move")
	bob.press("saved")
	driveOn(m, ann, bob)
	ann.Goto(address)
	round()

	// Without the relay the link goes by hand, until the relay is back.
	ann.waitFor(m.Len())
	relay.Kill()
	driveOn(m, ann, bob)
	ann.press("by-hand")
	bob.receive(ann.send())
	driveOn(m, ann, bob)
	ann.receive(bob.send())
	ann.waitFor(m.Len())
	relay.Restart()
	ann.Wait(`[data-step=live]`)
	bob.Wait(`[data-step=live]`)
	round()
	ann.waitFor(m.Len())
	for _, f := range []friend{ann, bob} {
		if got := savedMatch(t, f.Page).Log(); !slices.EqualFunc(got, m.Log(), engine.Entry.Equal) {
			t.Errorf("the log is %v, want %v", got, m.Log())
		}
	}
}

func TestWithoutARelayItsClientIsNeverFetched(t *testing.T) {
	t.Parallel()
	var fetched atomic.Bool
	files := host(browser.Built(t))
	site := browser.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/relay.js") {
			fetched.Store(true)
		}
		files.ServeHTTP(w, r)
	}))
	// A request to another origin fails any test.
	ann := friend{site.Open("#/together/racetrack", browser.ReducedMotion), t}
	ann.WaitOffline()
	ann.Wait(byTest("turns"))
	if ann.Count(byTest("live")) > 0 {
		t.Error("live play is offered")
	}
	ann.press("turns", "start", "copy")
	for relay, says := range map[string]string{"": "cannot be reached", "ws://127.0.0.1:1/": "Connect to this relay?"} {
		room := link.Room{Key: strings.Repeat("k", link.RoomKeyLen), Relay: relay}
		ann.Goto("#" + encoded(t, link.NewInvitation(engine.Info{ID: "racetrack", Rules: 1}, room)))
		ann.WaitText(byTest("headline"), says)
	}
	if fetched.Load() {
		t.Error("the relay's client was fetched")
	}
}
