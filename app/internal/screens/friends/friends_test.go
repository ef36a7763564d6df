package friends_test

import (
	"maps"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine/link"
)

func open(t *testing.T, fragment string) *shelltest.Tab { return shelltest.Open(t, 1, fragment) }

// newTab opens an address on a device that has some storage.
func newTab(t *testing.T, storage map[string]string, fragment string) *shelltest.Tab {
	h := hosttest.New(uint64(len(storage)))
	h.Data, h.At = storage, fragment
	return shelltest.Start(t, h, shell.Kits())
}

func item(b *shelltest.Tab) store.Item { return b.Store().List(store.Game)[0] }

// wantListed checks the game's row in My games, as another tab finds it.
func wantListed(b *shelltest.Tab, state string) *shelltest.Tab {
	b.OtherTab().Visit("/games").Want("saved", state).Want("saved", item(b).Key)
	return b
}

func create(t *testing.T, game string) *shelltest.Tab {
	cryptotest.SetGlobalRandom(t, 1)
	return open(t, "/friends/"+game).Type("name-1", "Ann").Type("name-2", "Bob")
}

// settle lets playback end and bots move.
func settle(b *shelltest.Tab) *shelltest.Tab {
	b.Wait(time.Minute)
	return b
}

// duel returns a race in which both have moved once, and Ann has not seen it.
func duel(t *testing.T) (ann, bob *shelltest.Tab, latest string) {
	ann = create(t, "racetrack").Click("start", "move-first", "pad-0", "send")
	bob = open(t, ann.Copied()).Click("claim-2", "pad-0", "send")
	return ann, bob, bob.Copied()
}

func TestEveryStepIsNamedAndListed(t *testing.T) {
	ann := create(t, "racetrack").Click("start").Want("headline", "Race created")
	wantListed(ann.Click("move-first"), "Your move")
	wantListed(ann.Click("pad-0", "send"), "Link to send")
	first := ann.Want("headline", "Send the invitation to Bob").Copied()
	wantListed(ann, "Waiting for Bob").Want("notice", "paste it into your chat with Bob")

	bob := wantListed(open(t, first), "Pick your name")
	bob.Pause = 0
	settle(bob.Click("claim-2").Want("headline", "Since you last looked")).Want("headline", "Your move")
	bob.Click("menu", "resign", "confirm", "take-back").Want("headline", "Your move")
	last := bob.Click("menu", "resign", "confirm").Want("headline", "Send the link to Ann").Copied()

	settle(ann.Visit(last)).Click("menu", "resign", "confirm").Want("detail", "Send the link to Bob")
	wantListed(settle(bob.Visit(ann.Copied())), "Finished")
	wantListed(ann, "Finished").Click("again").Want("dialog", "It shows the whole race")
}

func TestTheSendersDeviceMovesTheBots(t *testing.T) {
	ann := create(t, "racetrack").Click("add-seat", "kind-2", "player-classic", "start", "move-first")
	if ann.Pause = 0; ann.Click("pad-0", "send").Has("copy") {
		t.Error("a link is offered before the bot has moved")
	}
	if settle(ann).Want("headline", "Send the invitation").Has("take-back") {
		t.Error("a move can be taken back after the bot's answer")
	}
	open(t, ann.Copied()).Type("name", "Cat").Click("claim-3").Want("headline", "Your move")
}

func TestTwoTabsNeverOverwriteEachOther(t *testing.T) {
	ann, _, latest := duel(t)
	other := ann.Visit(latest).OtherTab()
	moved := item(ann.Click("pad-0", "send")).Payload

	// The other tab has not heard of that yet.
	other.Click("pad-W", "send").Want("toast", "another tab").Want("headline", "Send the link to Bob")
	if item(other).Payload != moved {
		t.Error("the first tab's move is lost")
	}
	other.Copied()
	ann.Hear().Want("headline", "Waiting for Bob")
}

func TestPlayGoesOnWhenStorageIsFull(t *testing.T) {
	ann, bob, latest := duel(t)
	ann.Full = true
	bob.Visit(ann.Visit(latest).Click("pad-0", "send").Copied()).Want("headline", "Your move")
	ann.Find("banner-storage")
}

func TestABadLinkChangesNothing(t *testing.T) {
	ann, _, latest := duel(t)
	before := maps.Clone(ann.Data)
	ann.Type("inbox", "https://example.org/#"+latest[:40]).Want("game", "This link is cut off")
	r, _ := link.Decode(latest)
	r.Logs[0] = "9" + r.Logs[0][1:]
	altered, err := link.Encode(r)
	if ann.Visit(altered).Want("problem", "has been altered"); err != nil || !maps.Equal(ann.Data, before) {
		t.Errorf("the stored game has changed: %v", err)
	}
}

func TestADamagedGameComesBackFromItsLinks(t *testing.T) {
	ann, _, latest := duel(t)
	private := ann.Copied("menu", "move-seat")
	for _, text := range ann.Data {
		if strings.Contains(text, private) {
			t.Errorf("the private link is stored in %s", text)
		}
	}
	ann.Data[store.StorageKey(store.Game, item(ann).Key)] = "{"
	settle(ann.Visit(latest).Click("replace")).Want("headline", "Watching")
	ann.Visit(private).Want("headline", "Your move")
}

func TestARetiredPlayerIsToldByWhom(t *testing.T) {
	ann, bob, _ := duel(t)
	bob.Click("menu", "retire", "confirm").Want("seat-1", "retired by Bob")
	ann.Visit(bob.Copied("menu", "resign", "confirm")).Want("notice", "Bob has retired you")
}

func TestAPlanIsDrawnSealedAndChanged(t *testing.T) {
	ann := create(t, "robots").Click("start", "move-first", "wait", "wait").Want("detail", "2 of 15")
	ann.Click("fill").Want("headline", "Your plan is ready").Click("take-back").Want("detail", "2 of 15")
	wantListed(ann.Click("fill", "seal"), "Link to send").Click("take-back", "take-back").Want("detail", "14 of 15")
	bob := open(t, ann.Copied("fill", "seal")).Click("claim-2", "fill", "seal")
	bob.Want("detail", "Ann’s seal opens next")

	settle(ann.Visit(bob.Copied()).Want("headline", "The plans play out")).Want("headline", "Plan your next 15 turns")
	ann.Pause = 0
	ann.Click("wait", "menu", "replay-all").Want("turn", "Turn 1").Click("skip").Want("detail", "1 of 15")
	ann.Click("menu", "clear-plan").Want("detail", "0 of 15")
}

func TestAForkIsShownAndDecided(t *testing.T) {
	ann, bob, latest := duel(t)
	twin := newTab(t, maps.Clone(ann.Data), latest)
	bob.Visit(ann.Visit(latest).Copied("pad-0", "send"))
	wantListed(bob.Visit(twin.Copied("pad-E", "send")), "Two versions").Want("detail", "Ann’s move differs. The two versions part at round 2.")
	mine := item(bob).Payload
	bob.Click("keep").Visit(item(twin).Payload).Want("notice", "set aside").Want("headline", "Your move").Click("menu", "versions", "version-1")
	if item(bob).Payload == mine {
		t.Error("the other version was not taken up")
	}
}

func TestAnImportMergesWithTheStoredGame(t *testing.T) {
	ann, _, latest := duel(t)
	watcher := open(t, latest)
	for name, data := range ann.Visit("/games").Click("export").Files {
		watcher.Drop(name, string(data))
	}
	if n := len(watcher.Store().List(store.Game)); n != 1 {
		t.Fatalf("there are %d games", n)
	}
	wantListed(watcher, "Your move")
}

func TestTheNextPlannerIsToldOfAResignation(t *testing.T) {
	for _, game := range []string{"cycles", "robots"} {
		ann := create(t, game).Click("add-seat", "start", "move-first", "menu", "resign").Want("dialog", "play on without you")
		bob := settle(open(t, ann.Copied("confirm")).Click("claim-2")).Want("notice", "Ann has resigned.").Want("headline", "Plan")
		if bob.Has("end") {
			t.Errorf("%s: Bob may end the game on the third player", game)
		}
	}
}

func TestTheLastRobotCanEndTheGame(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	ann := open(t, "").Drop("", "capacity: 9\nmoney: 50\npackage: 2,1 to 3,1 weight 4\npackage: 2,1 to 1,1 weight 9\n\n1@......2\n")
	ann.Visit("/friends/robots/"+strings.TrimPrefix(ann.At, "/editor/")).Type("name-1", "Ann").Type("name-2", "Bob").Click("start", "move-first")
	ann.Press("ArrowRight").Click("package-0", "do").Press("ArrowRight", "Space")
	bob := open(t, ann.Copied("fill", "seal")).Click("claim-2")
	settle(ann.Visit(bob.Copied("fill", "seal"))).Click("menu", "resign").Want("dialog", "Your score stands")

	settle(bob.Visit(ann.Copied("confirm"))).Want("notice", "Ann has resigned.").Click("end", "confirm")
	bob.Want("headline", "Ann left the game, but has the highest score")
	settle(ann.Visit(bob.Copied())).Want("headline", "You left the game, but your score is the highest").Want("notice", "Bob was the last one left")
}

func TestAResignationAfterTheEndIsSaidToBeVoid(t *testing.T) {
	ann := create(t, "cycles").Click("start")
	bob := open(t, ann.Copied()).Click("claim-2", "menu", "resign").Want("dialog", "This ends the game. It counts as a crash")
	bobs := bob.Copied("confirm")
	settle(bob.Visit(ann.Copied("menu", "resign", "confirm"))).Want("notice", "before your resignation arrived")
	if settle(ann.Visit(bobs)); item(ann).Payload != item(bob).Payload {
		t.Error("the two have different results")
	}
}

func TestEveryLinkInPastedTextIsMerged(t *testing.T) {
	chat := func(payloads ...string) (text string) {
		for _, payload := range payloads {
			text += "[12:01] #games Your move!\nhttps://example.org/#" + payload + "\n"
		}
		return text
	}
	for way, paste := range map[string]func(*shelltest.Tab, string){
		"the box":     func(b *shelltest.Tab, text string) { b.Type("inbox", text) },
		"Open a link": func(b *shelltest.Tab, text string) { b.Visit("/open").Type("pasted", text).Click("open") },
		"the page":    func(b *shelltest.Tab, text string) { b.Drop("", text) },
	} {
		ann, _, latest := duel(t)
		own := item(ann).Payload
		for _, text := range []string{chat(own, latest), chat(latest, own)} {
			b := newTab(t, maps.Clone(ann.Data), ann.At)
			if paste(b, text); item(b).Payload != latest || b.At != ann.At || b.Has("notice") {
				t.Errorf("%q in %s leads to: %s", text, way, b.Shell.Draw().Words())
			}
		}
		b := newTab(t, maps.Clone(ann.Data), ann.At)
		if paste(b, chat(own, latest)); b.Has("toast") {
			t.Errorf("whole links in %s lead to: %s", way, b.Find("toast").Words())
		}
		b = newTab(t, maps.Clone(ann.Data), ann.At)
		paste(b, chat(own, latest[:len(latest)-4]))
		b.Want("toast", "Another link in that text was left out. This link is cut off.")
	}

	ann, _, latest := duel(t)
	open(t, "").Drop("", chat(ann.Copied("menu", "move-seat"), latest)).Want("notice", "now plays as Ann").Want("turn", "Round 2")
	race := ann.At
	other := ann.Visit("/friends/cycles").Click("start").Copied()
	if ann.Drop("", chat(latest, other)); ann.At == race {
		t.Error("the last link's game is not shown")
	}
	settle(ann.Visit(race)).Want("headline", "Your move")
}

func TestASeatDoesNotMoveAwayFromAnUnsentMove(t *testing.T) {
	ann, _, latest := duel(t)
	if ann.Visit(latest).Click("pad-0", "menu", "move-seat").Want("toast", "has not been sent").Has("private") {
		t.Error("the private link is offered")
	}
	ann.Click("take-back", "menu", "move-seat").Find("private")
}

func TestShowingTheCodeCountsAsSending(t *testing.T) {
	ann := create(t, "cycles").Click("board-pocket", "start", "move-first", "fill", "seal", "qr").Check()
	if !ann.Has("qr-code") || ann.Has("take-back") {
		t.Fatal("the code should be shown, and the plan be final")
	}
	ann.Shell.CloseDialog()
	bob := open(t, item(ann).Payload).Click("claim-2")
	settle(ann.Visit(bob.Copied("fill", "seal"))).Want("headline", "Plan")
}

func TestOnlyAnInvitationIsWordedAsOne(t *testing.T) {
	ann := create(t, "racetrack").Click("start")
	if strings.Contains(ann.Find("game").Words(), item(ann).Key) {
		t.Error("the invitation shows a code that opens nothing for a friend")
	}
	ann.Copied()
	if ann.Copied("menu", "share"); !strings.HasPrefix(ann.Clipboard, "Play Racetrack with me!") {
		t.Errorf("before anyone has joined, the link comes with %q", ann.Clipboard)
	}
	ann, _, latest := duel(t)
	if ann.Visit(latest).Copied("menu", "share"); !strings.Contains(ann.Clipboard, "the game so far") {
		t.Errorf("in mid-game the link comes with %q", ann.Clipboard)
	}
	ann.Visit(latest[:40]+"%E2%80%A6").Want("problem", "cut off")
}

func TestTwoRematchesMakeOneGame(t *testing.T) {
	ann := create(t, "cycles").Click("start")
	bob := shelltest.Open(t, 2, ann.Copied()).Click("claim-2")
	settle(ann.Visit(bob.Copied("menu", "resign", "confirm")))
	finished := ann.At
	anns, bobs := ann.Copied("rematch"), bob.Copied("rematch")
	ann.Visit(bobs).Want("notice", "Bob joined")
	ann.Visit(bob.Visit(anns).Copied("fill", "seal")).Want("headline", "Plan")

	ann.Visit(finished).Click("rematch").Want("headline", "Plan")
	if n := len(ann.Store().List(store.Game)); n != 2 || ann.At != bob.At {
		t.Errorf("Ann has %d games and is at %s, and Bob is at %s", n, ann.At, bob.At)
	}
}

func TestANameIsOfferedInAGameThatWasLastPlayedWithoutOne(t *testing.T) {
	ann := shelltest.Open(t, 1, "/friends/robots").Click("start")
	ann.Visit("/friends/cycles").Type("name-1", "Ann").Click("start")
	ann.Visit("/friends/robots").Click("start").Want("seat-1", "Ann")
}
