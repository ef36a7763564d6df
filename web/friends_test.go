package web

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/web/internal/browser"
)

// A friend is a browser profile that shares nothing with others but link text.
type friend struct {
	*browser.Page
	t testing.TB
}

func (f friend) press(names ...string) {
	f.t.Helper()
	for _, name := range names {
		f.Click(byTest(name))
	}
}

// step waits for the screen to ask something of the player, and returns what.
func (f friend) step() string {
	f.t.Helper()
	const ready = `[data-step]:not([data-step="bots"])`
	if f.Attr(ready, "data-step") == "replay" {
		f.Press("End")
	}
	return f.Attr(ready+`:not([data-step="replay"])`, "data-step")
}

func (f friend) wantStep(want string) {
	f.t.Helper()
	f.step()
	f.Wait("[data-step=" + want + "]")
}

// receive opens a link in the page that is loaded already.
func (f friend) receive(url string) {
	f.t.Helper()
	f.Run(`document.querySelector("[data-step]")?.removeAttribute("data-step")`)
	f.Goto(url)
	f.Wait("[data-step]")
}

// send stops any driving ahead, and copies the link as one would for a chat.
func (f friend) send() string {
	f.t.Helper()
	if f.step() == "ahead" {
		f.press("send")
	}
	url := f.Value(byTest("link"))
	f.press("copy")
	f.WaitGone(byTest("link"))
	return url
}

// invite creates a game on a new device. choose may change the rest of Set up.
func invite(t *testing.T, site *browser.Site, game string, names []string, choose func(friend), options ...browser.Option) friend {
	t.Helper()
	host := friend{site.Open("#/friends/"+game, append(options, browser.ReducedMotion)...), t}
	for seat, name := range names {
		number := strconv.Itoa(seat + 1)
		if seat >= 2 {
			host.press("add-seat")
		}
		if name != "" {
			host.Type(byTest("name-"+number), name)
		}
	}
	if choose != nil {
		choose(host)
	}
	host.press("start")
	host.wantStep("invite")
	return host
}

// accept opens a link on a new device and takes a seat, by name if it is open.
func accept(t *testing.T, site *browser.Site, url string, seat int, name string, options ...browser.Option) friend {
	t.Helper()
	f := friend{site.Open(url, append(options, browser.ReducedMotion)...), t}
	f.wantStep("pick")
	if name != "" {
		f.Type(byTest("name"), name)
	}
	f.press("claim-" + strconv.Itoa(seat+1))
	f.WaitGone(`[data-step="pick"]`)
	return f
}

// drive makes a move in a race and waits until it is in the log.
func (f friend) drive(move engine.Move) {
	f.t.Helper()
	at := f.Attr(byTest("game"), "data-at")
	f.Press(raceLetters[move])
	f.WaitGone(`[data-at="` + at + `"]`)
}

func rotating(f friend) {
	f.press("unfold")
	f.Click(byTest("option-rotate") + " input")
}

// onAShortSprint has Set up remember a track that takes few links.
var onAShortSprint = browser.Script(`localStorage["quadrille/friends/racetrack"] ??= JSON.stringify({setup: {
	Game: "racetrack", Seats: [{}, {}], BoardText: "1........F\n..........\n2........F\n..........\n3........F\n"}})`)

func TestThreeFriendsRaceByLinkInRotatingOrder(t *testing.T) {
	site, names := browser.Serve(t), []string{"Ann", "Bob", "ليلى"}
	ann := invite(t, site, "racetrack", []string{"Ann", "Bob", ""}, rotating, onAShortSprint)
	ann.WaitText(byTest("headline"), "Race created")
	ann.CheckAccessibility()
	url := ann.send()

	// Both pick from the one invitation, so their claims have to merge.
	friends := []friend{ann, accept(t, site, url, 1, ""), accept(t, site, url, 2, names[2], browser.Phone)}
	friends[2].WaitText(byTest("headline"), "Waiting for Ann")
	friends[2].CheckAccessibility()

	m := replayLink(t, url)
	for !m.Over() {
		seat := m.State().Due()[0]
		f := friends[seat]
		f.receive(url)
		for !m.Over() && m.State().Due()[0] == seat {
			f.wantStep("move")
			move := classicMove(t, m, seat)
			f.drive(move)
			if _, err := m.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		if due := m.State().Due(); len(due) > 0 && m.State().Turn() > 1 {
			if f.step() == "ahead" {
				f.press("send")
			}
			f.WaitText(byTest("headline"), names[due[0]])
		}
		url = f.send()
	}
	if last := replayLink(t, url); !slices.EqualFunc(last.Log(), m.Log(), engine.Entry.Equal) || last.Setup().Options["rotate"] != 1 {
		t.Fatalf("the race ends as %+v with the log %v", last.Setup(), last.Log())
	}
	for _, f := range friends {
		f.receive(url)
		f.wantStep("over")
		for seat, standing := range m.State().Standings() {
			f.WaitText(byTest("seat-"+strconv.Itoa(seat+1)), standing.Result)
			f.WaitText(byTest("seat-"+strconv.Itoa(seat+1)), names[seat])
		}
	}
	friends[1].press("rematch")
	friends[1].wantStep("invite")
	friends[1].WaitText(byTest("detail"), "Ann")
}

func TestStaleLinksForksAndAMovedSeat(t *testing.T) {
	site := browser.Serve(t)
	ann := invite(t, site, "racetrack", []string{"Ann", "Bob"}, rotating)
	ann.press("move-first", "seat-link")
	ann.WaitText(byTest("private"), "Not for sharing")
	private := ann.Value(byTest("link"))
	ann.press("close")
	ann.drive("0")
	first := ann.send()

	// Under rotating order Bob has two moves, and may take them back.
	bob := accept(t, site, first, 1, "")
	bob.wantStep("move")
	bob.drive("0")
	bob.drive("0")
	bob.press("take-back")
	bob.WaitText(byTest("headline"), "Your move")
	bob.drive("0")
	second := bob.send()

	bob.receive(first)
	bob.WaitText(byTest("notice"), "old link")
	bob.wantStep("wait")

	tablet := friend{site.Open(private, browser.ReducedMotion), t}
	tablet.WaitText(byTest("notice"), "now plays as Ann")
	if url := tablet.URL(); !strings.Contains(url, "#/game/") {
		t.Errorf("the secret stays in the address: %s", url)
	}
	answer := func(f friend, move engine.Move) string {
		f.receive(second)
		f.wantStep("move")
		f.drive("0")
		f.drive(move)
		return f.send()
	}
	fromTablet, fromPhone := answer(tablet, "0"), answer(ann, "W")

	// The box takes links as a chat program leaves them.
	bob.Type(byTest("inbox"), second+"\nHere ("+fromTablet[:60]+"\n"+fromTablet[60:]+").")
	bob.WaitGone(`[data-step="wait"]`)
	bob.wantStep("move")
	otherTab := friend{bob.NewTab(fromPhone), t}
	for _, tab := range []friend{otherTab, bob} {
		tab.WaitText(byTest("detail"), "Ann’s move differs. The two versions part at round 3.")
	}
	otherTab.CheckAccessibility()
	otherTab.press("switch")
	otherTab.WaitText(byTest("headline"), "Your move")
	otherTab.press("menu", "versions")
	otherTab.Wait(byTest("version-1"))
	bob.WaitText(byTest("headline"), "Your move")
}
