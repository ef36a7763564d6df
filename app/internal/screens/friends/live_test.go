package friends_test

import (
	"bytes"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

const moment = 200 * time.Millisecond

func TestFriendsMeetInALobbyAndRaceWithoutSendingAnything(t *testing.T) {
	p := gather(t, 1, "racetrack", "Ann", "Bob")
	ann, bob := p.tabs[0].Check(), p.tabs[1].Check()
	bob.Want("players", "Ann").Want("players", "Bob").Want("leader", "Ann starts")
	ann.Click("add-bot", "player-rookie")
	p.Wait(moment)
	bob.Find("seat-3")
	p.start()

	ann.Check().Click("pad-E")
	p.Wait(50 * time.Millisecond)
	if got := bob.Find("game").Get("data-at"); got != "1" {
		t.Fatalf("after one trip Bob sees %s moves", got)
	}
	ann.Click("pad-0", "pad-0").Check().Want("detail", "2 moves ahead")
	if p.Wait(moment); bob.Has("ahead") || ann.Has("copy") || ann.Has("take-back") {
		t.Error("Bob sees Ann's line, or Ann is asked to send it")
	}
	bob.Click("pad-E", "pad-0", "pad-0")
	if log := p.wantOneLog(); len(log) != 9 {
		t.Errorf("three rounds have %d moves", len(log))
	}
}

func TestARematchKeepsTheRoomAndTheScore(t *testing.T) {
	p := gather(t, 1, "cycles", "Ann", "Bob")
	ann, bob := p.start()
	for _, next := range []string{"rematch", "next-board", "change"} {
		before := ann.At
		bob.Click("menu", "resign", "confirm")
		p.Wait(time.Second)
		bob.Check().Want("leader", "Ann starts")
		ann.Check().Click(next)
		if p.Wait(time.Second); ann.At == before || bob.At != ann.At {
			t.Fatalf("after %s Ann is at %s and Bob at %s", next, ann.At, bob.At)
		}
	}
	bob.Want("players", "3 wins").Want("players", "0 wins")
	ann.Click("start", "menu", "resign", "confirm")
	p.Wait(time.Second)
	bob.Want("tally", "Ann 3 Bob 1")
}

func TestALatecomerWatchesAndThenPlays(t *testing.T) {
	p := gather(t, 1, "robots", "Ann", "Bob")
	ann, bob := p.start()
	cat := p.browse(nil, p.invitation)
	p.Wait(moment)
	ann.Click("wait")
	bob.Click("wait")
	if log := p.wantOneLog(); len(log) != 2 || cat.Has("wait") {
		t.Fatalf("the watcher has %d entries, or may move", len(log))
	}
	cat.Click("join-next").Type("name", "Cat").Click("join")
	p.Wait(moment)
	ann.Click("menu", "room").Want("watchers", "Cat").Shell.CloseDialog()
	for _, b := range p.tabs[:2] {
		b.Click("menu", "resign", "confirm")
		p.Wait(time.Second)
	}
	ann.Click("rematch")
	p.Wait(time.Second)
	cat.Find("wait")
}

func TestRobotsCommandAtOnceAndJourneysGoOnByThemselves(t *testing.T) {
	p := gather(t, 1, "robots", "Ann", "Bob")
	p.tabs[0].Click("add-bot", "player-classic")
	ann, bob := p.start()
	bob.Click("place-1")
	p.Wait(2 * time.Second)
	bob.Want("seat-1", "thinking")
	if record, m := ann.Saved(); m.Len() != 0 || record.Post.Orders[1].Seal == "" {
		t.Fatalf("Ann, who has not moved, has %+v", record.Post)
	}
	ann.Click("place-2") // a pile that the bot leaves alone
	p.wantOneLog()
	if _, m := ann.Saved(); m.State().Turn() != 2 {
		t.Errorf("two journeys of two steps have gone %d turns", m.State().Turn())
	}
}

func TestLightCyclesRunInLockstep(t *testing.T) {
	p := gather(t, 1, "cycles", "Ann", "Bob")
	p.Delays = func() []time.Duration { return []time.Duration{time.Duration(70+p.rand.IntN(60)) * time.Millisecond} }
	p.Wait(30 * time.Second)
	ann, bob := p.start()
	for phase(ann) != "running" {
		p.Wait(10 * time.Millisecond)
	}
	p.Wait(time.Second / 2)
	record, m := ann.Saved()
	given := m.Len()
	if record.Post.Queues != nil {
		given += len(record.Post.Queues[0])
	}
	if shown := ann.Check().Find("game").Get("data-at"); shown != fmt.Sprint(given-2) {
		t.Errorf("Ann sees tick %s and has given %d moves, want two more", shown, given)
	}
	ann.Press("ArrowLeft")
	log := p.wantOneLog()
	if log[given].Moves[0] != "W" || log[given-1].Moves[0] == "W" || phase(ann) != "over" || phase(bob) != "over" {
		t.Errorf("Ann's turn is not the next move that she gave: %v", log)
	}
}

func TestClocksInLockstepStartTogether(t *testing.T) {
	for seed := range uint64(10) {
		p := gather(t, seed, "cycles", "Ann", "Bob")
		p.Delays = func() []time.Duration { return []time.Duration{time.Duration(70+p.rand.IntN(60)) * time.Millisecond} }
		p.Wait(30 * time.Second)
		ann, bob := p.start()
		p.wantOneLog()
		if late := ann.Find("game").Get("data-late") + bob.Find("game").Get("data-late"); late != "00" {
			t.Errorf("with seed %d the two waited at %s ticks", seed, late)
		}
	}
}

func TestARealTimeGamePausesAndGoesOn(t *testing.T) {
	for name, mishap := range map[string]func(p *party){
		"a locked phone": func(p *party) { p.tabs[1].Shell.Hidden(); p.tabs[1].Settle() },
		"a reload":       func(p *party) { p.reload(p.tabs[1]) },
		"a new network":  func(p *party) { p.Cut(p.tabs[1].Host, true); p.Wait(20 * time.Second); p.Cut(p.tabs[1].Host, false) },
		"a restart":      func(p *party) { p.SetDown(true); p.Wait(20 * time.Second); p.SetDown(false) },
	} {
		p := gather(t, 1, "cycles", "Ann", "Bob")
		ann, _ := p.start()
		p.Wait(2500 * time.Millisecond)
		mishap(p)
		bob := p.tabs[1]
		if p.Wait(moment); phase(ann) == "running" || phase(ann) == "over" {
			t.Errorf("after %s, Ann's game is %s", name, phase(ann))
		}
		if bob.Has("resume") {
			p.Wait(time.Minute)
			ann.Check().Want("headline", "Waiting for Bob")
			bob.Click("resume")
		}
		if p.wantOneLog(); phase(ann) != "over" || phase(bob) != "over" {
			t.Errorf("after %s the game does not go on: %s", name, ann.Shell.Draw().Words())
		}
	}
}

func TestAMoveWaitsForAFriendWhoIsAway(t *testing.T) {
	p := gather(t, 1, "racetrack", "Ann", "Bob")
	ann, bob := p.start()
	p.quit(bob)
	p.Wait(moment)
	ann.Want("seat-2", "away").Click("pad-E").Want("room-note", "Bob is away")
	p.Wait(moment)
	ann.Visit("/")
	p.Wait(time.Minute)

	bob = p.browse(bob.Data, "/")
	p.Wait(time.Second)
	bob.Want("saved", "Your move against Ann").Visit("/games")
	if p.Wait(time.Minute); p.Connections() != 1 || ann.Has("saved") {
		t.Errorf("%d connections are open, or Ann is called", p.Connections())
	}
	bob.Visit("/").Follow("saved")
	p.Wait(5 * time.Second)
	bob.Want("seat-1", "away").Click("pad-E", "pad-0")
	p.Wait(moment)
	ann.Want("saved", "Your move against Bob")
}

func TestAGameGoesFromLiveToByHandAndBack(t *testing.T) {
	moves := map[string][]string{"racetrack": {"pad-0", "send"}, "cycles": {"fill", "seal"}, "robots": {"fill", "seal"}}
	for game, move := range moves {
		p := gather(t, 1, game, "Ann", "Bob")
		ann, bob := p.start()
		p.Wait(2500 * time.Millisecond)
		p.SetDown(true)
		p.Wait(moment)
		before := len(logOf(ann))
		ann.Check().Want("room-note", "cannot be reached").Click("by-hand")
		for _, b := range []int{0, 1, 0} {
			from := p.tabs[b]
			if p.Wait(30 * time.Second); from.Has(move[0]) {
				from.Click(move...)
			}
			p.tabs[1-b].Visit(from.Copied())
		}
		byHand := len(logOf(ann))
		p.SetDown(false)
		if p.Wait(30 * time.Second); byHand <= before || ann.Has("inbox") || bob.Has("inbox") || bob.Has("copy") {
			t.Fatalf("%s went from %d to %d entries by hand, and now says: %s", game, before, byHand, ann.Shell.Draw().Words())
		}
		for range 20 {
			if bob.Has("fill") {
				bob.Click(move...)
			}
			p.fiddle(game)
			p.Wait(time.Second)
		}
		if log := p.wantOneLog(); len(log) <= byHand && phase(ann) != "over" {
			t.Errorf("%s does not go on live: %s", game, bob.Shell.Draw().Words())
		}
	}
}

func TestASecondTabTakesOver(t *testing.T) {
	p := gather(t, 1, "racetrack", "Ann", "Bob")
	ann, bob := p.start()
	second := p.browse(ann.Data, p.invitation)
	p.Wait(time.Second)
	ann.Want("headline", "another tab")
	second.Click("pad-E")
	p.Wait(time.Second)
	ann.Hear().Click("here")
	p.Wait(time.Second)
	second.Want("headline", "another tab")
	if p.quit(second); len(p.wantOneLog()) != 1 || strings.Contains(bob.Find("seat-1").Words(), "away") {
		t.Errorf("Bob sees: %s", bob.Shell.Draw().Words())
	}
}

func TestAStrangeRelayIsAskedAbout(t *testing.T) {
	p := gather(t, 1, "racetrack", "Ann")
	ann := p.tabs[0].Visit("/settings").Type("relay", "https://elsewhere.example").Want("warning", "wss://")
	p.Wait(time.Minute)
	invitation := ann.Type("relay", " wss://elsewhere.example ").Visit("/together/robots").Click("live").At
	bob := p.browse(nil, invitation)
	if p.Wait(time.Second); p.Connections() != 1 {
		t.Fatalf("%d connections before Bob has agreed", p.Connections())
	}
	bob.Want("headline", "Connect to this relay?").Click("allow")
	p.Wait(time.Second)
	bob = p.reload(bob)
	p.Wait(time.Second)
	bob.Want("players", "Ann")
}

func TestAHiddenTabCallsItsPlayer(t *testing.T) {
	p := gather(t, 1, "racetrack", "Ann", "Bob")
	ann, bob := p.start()
	bob.Notifies = true
	bob.Click("menu", "room").Fire("notify", "change", ui.Event{Checked: true}).Shell.CloseDialog()
	bob.Hidden, bob.Tones = true, nil
	if p.Wait(time.Minute); bob.Alerts != nil {
		t.Errorf("Bob is called out of turn: %q", bob.Alerts)
	}
	ann.Click("pad-E")
	if p.Wait(time.Minute); fmt.Sprint(bob.Alerts, bob.Notifications) != "[Your move in Racetrack] [Your move in Racetrack]" || bob.Tones == nil {
		t.Errorf("Bob gets %q and %q", bob.Alerts, bob.Notifications)
	}
}

func TestTheRelayLearnsNothingAndStrangersChangeNothing(t *testing.T) {
	p := gather(t, 1, "racetrack", "Annabel", "Roberta")
	ann, bob := p.start()
	ann.Click("pad-E")
	p.Wait(moment)
	record, _ := ann.Saved()
	for _, m := range p.Heard {
		for _, secret := range []string{"Annabel", "Roberta", "link", item(ann).Key, item(ann).Payload[:12], record.Post.Room.Key} {
			if bytes.Contains(m.Data, []byte(secret)) || strings.Contains(m.Topic, secret) {
				t.Fatalf("the relay can read %q under %q", secret, m.Topic)
			}
		}
	}

	stored, page, updates := maps.Clone(bob.Data), bob.Shell.Draw().Words(), 0
	bob.Update = func() { updates++; bob.Shell.Update() }
	heard := p.Heard
	for i := range 3000 {
		m := heard[p.rand.IntN(len(heard))]
		switch m.Data = bytes.Clone(m.Data); i % 4 {
		case 0:
			m.Data[p.rand.IntN(len(m.Data))] ^= 1
		case 1:
			m.Data = make([]byte, p.rand.IntN(2*host.MaxMessage))
		case 2:
			m.Topic += fmt.Sprint(i)
		}
		p.Publish(m)
	}
	if p.Wait(moment); !maps.Equal(bob.Data, stored) || bob.Shell.Draw().Words() != page || updates > 1 {
		t.Errorf("after %d updates Bob sees: %s", updates, bob.Shell.Draw().Words())
	}
	bob.Update = bob.Shell.Update
	if bob.Click("pad-E"); len(p.wantOneLog()) != 2 {
		t.Error("play does not go on")
	}
}

func TestMessagesLostRepeatedAndReorderedLeadToOneLog(t *testing.T) {
	seeds := 6
	if testing.Short() {
		seeds = 2
	}
	for _, game := range []string{"racetrack", "cycles", "robots"} {
		for seed := range uint64(seeds) {
			t.Run(fmt.Sprint(game, seed), func(t *testing.T) {
				p := gather(t, seed, game, []string{"Ann", "Bob", "Cat"}[:2+seed%2]...)
				if seed%3 != 0 {
					p.tabs[0].Click("add-bot", "player-rookie")
				}
				p.start()
				clean := p.Delays
				p.Delays = func() (delays []time.Duration) {
					for range [...]int{0, 1, 1, 1, 2}[p.rand.IntN(5)] {
						delays = append(delays, time.Duration(p.rand.IntN(400))*time.Millisecond)
					}
					return delays
				}
				for range 120 {
					if p.fiddle(game); p.rand.IntN(40) == 0 {
						p.reload(p.tabs[p.rand.IntN(len(p.tabs))])
					}
					p.Wait(300 * time.Millisecond)
				}
				p.Delays = clean
				if log := p.wantOneLog(); len(log) < 6 {
					t.Errorf("only %d entries were played: %s", len(log), p.tabs[0].Shell.Draw().Words())
				}
			})
		}
	}
}

func TestTheLeaderChangesTheBoardOnAPageOfItsOwn(t *testing.T) {
	p := gather(t, 1, "racetrack", "Ann", "Bob")
	ann, bob := p.tabs[0].Click("change"), p.tabs[1]
	if back := ann.Find("home").Get("href"); ann.At == p.invitation || back != "#"+p.invitation {
		t.Errorf("the form is at %s, and leads back to %s", ann.At, back)
	}
	ann = p.reload(ann)
	p.Wait(time.Second)
	ann.Check().Click("board-grand", "start")
	p.Wait(time.Second)
	bob.Want("players", "Ann").Want("board", ann.Find("board").Words())
	if _, m := ann.Click("start").Saved(); m.Setup().Board != "grand" {
		t.Errorf("the race is on %s", m.Setup().Board)
	}
}

func TestTheHomePageLoadsALiveGameOnlyWhenThereIsNews(t *testing.T) {
	p := gather(t, 1, "racetrack", "Ann", "Bob")
	ann, bob := p.start()
	boards := &countedShelf{Shelf: bob.Kits[0].Boards}
	bob.Kits[0].Entry = catalog.Entry{Game: bob.Kits[0].Game, Boards: boards}
	bob.Visit("")
	p.Wait(time.Minute)
	before := boards.opened
	if bob.Settle().Settle(); boards.opened != before {
		t.Errorf("two updates have opened its board %d times", boards.opened-before)
	}
	ann.Click("pad-E")
	p.Wait(time.Second)
	if bob.Want("recent", "Your move"); boards.opened == before {
		t.Error("loading is not counted")
	}
}

type countedShelf struct {
	tracks.Shelf
	opened int
}

func (c *countedShelf) Open(setup engine.Setup) (engine.Board, error) {
	c.opened++
	return c.Shelf.Open(setup)
}
