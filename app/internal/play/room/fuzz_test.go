package room_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog/testdata/envelope"
)

var place = link.Room{Key: strings.Repeat("K", link.SecretLen)}

// arrive opens a link on a device that is the same member in every run.
func arrive(t testing.TB, relay *hosttest.Relay, name string, invitation link.Record) *shelltest.Tab {
	payload, err := link.Encode(invitation)
	if err != nil {
		t.Fatal(err)
	}
	h := relay.Serve(shelltest.Hasty(uint64(name[0])))
	h.At, h.Data["quadrille/device-secret"], h.Data["quadrille/name"] = payload, name, name
	tab := shelltest.StartAtOnce(t, h, shell.Kits())
	relay.Wait(time.Second / 4)
	return tab
}

// seed adds the latest that has been said under each topic, a line for each.
func seed(f *testing.F, relay *hosttest.Relay) {
	relay.Wait(time.Second)
	latest := map[string]string{}
	for _, m := range relay.Heard {
		latest[m.Topic] = envelope.OpenAll(room.Unveil(place.Key, m))
	}
	lines := slices.Sorted(maps.Values(latest))
	for range 2 {
		f.Add(strings.Join(lines, "\n"), []byte{2, 5, 7})
		slices.Reverse(lines)
	}
}

// fuzz has Ann hear lines from others who have the key. The first was said before she came.
// Whatever they say and she then presses, her page goes on and she stays connected.
func fuzz(f *testing.F, invitation link.Record) {
	f.Fuzz(func(t *testing.T, said string, presses []byte) {
		relay := hosttest.NewRelay()
		lines := strings.SplitN(envelope.WrapAll(said), "\n", 8)
		kept := room.Veil(place.Key, lines[0])
		kept.Kept = true
		relay.Publish(kept)
		ann := arrive(t, relay, "Ann", invitation)
		for _, line := range lines[1:] {
			relay.Publish(room.Veil(place.Key, line))
			relay.Wait(time.Second / 10)
			ann.Shell.Draw()
		}
		if displaced := ann.Has("here"); relay.Connections() != 1 && !displaced {
			t.Errorf("Ann has %d connections", relay.Connections())
		}
		ann.Pause = time.Second / 4
		ann.Fumble(presses).Visit("").Fumble(nil)
	})
}

func FuzzRoom(f *testing.F) {
	for _, kit := range shell.Kits() {
		relay, invitation := hosttest.NewRelay(), link.NewInvitation(kit.Info(), place)
		ann, bob := arrive(f, relay, "Ann", invitation), arrive(f, relay, "Bob", invitation)
		ann.Click("add-bot", "player-rookie")
		seed(f, relay)
		ann.Click("seat-3", "start")
		seed(f, relay)
		bob.Press("KeyD", "KeyD")
		relay.Wait(2 * time.Second)
		seed(f, relay)
		for _, tab := range []*shelltest.Tab{bob, ann} {
			if !ann.Has("rematch") {
				tab.Click("menu", "resign", "confirm")
				relay.Wait(time.Second)
			}
		}
		ann.Click("rematch")
		relay.Wait(time.Second)
		relay.Drop(bob.Host)
		seed(f, relay)
	}
	plan, _ := link.Encode(link.Record{Kind: link.Board, Setup: shell.Kits()[0].Setup()})
	f.Add("\n"+`bob {"rev":1,"tab":1,"name":"Bob","claim":1,"table":{"rev":9,"played":-1,"plan":"`+plan+`"}}`, []byte{})
	fuzz(f, link.NewInvitation(shell.Kits()[0].Info(), place))
}

func FuzzWall(f *testing.F) {
	oval := shell.Kits()[0].Setup(engine.Seat{})
	invitation := link.Record{Kind: link.Group, ID: 1, Post: link.Post{Room: place}, Contest: link.Contest{Trials: []engine.Setup{trialtest.Sprint(), oval}}}
	relay := hosttest.NewRelay()
	bob := arrive(f, relay, "Bob", invitation).Click("join")
	seed(f, relay)
	bob.Press("KeyD", "KeyD", "KeyD", "KeyD")
	seed(f, relay)
	relay.Drop(bob.Host)
	arrive(f, relay, "Ann", invitation).Click("join", "menu", "resign", "confirm")
	relay.Publish(room.Veil(place.Key, `teacher {"rev":1,"line":1,"text":"{\"rulings\":{\"7\":{\"time\":1,\"name\":\"Cy\",\"removed\":true}}}"}`))
	seed(f, relay)
	fuzz(f, invitation)
}
