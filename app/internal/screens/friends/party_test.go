package friends_test

import (
	"slices"
	"testing"
	"testing/cryptotest"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
)

// A party is people in one room, each with a browser of their own.
type party struct {
	*hosttest.Relay
	t          *testing.T
	tabs       []*shelltest.Tab
	invitation string
	rand       engine.Rand
}

// gather opens a room, and has some people join it. The first is its host.
func gather(t *testing.T, seed uint64, game string, names ...string) *party {
	cryptotest.SetGlobalRandom(t, seed)
	p := &party{Relay: hosttest.NewRelay(), t: t, rand: engine.NewRand(seed)}
	for _, name := range names {
		if p.invitation == "" {
			p.invitation = p.browse(nil, "/together/"+game).Click("live").At
		} else {
			p.browse(nil, p.invitation)
		}
		p.Wait(time.Second / 2)
		p.tabs[len(p.tabs)-1].Type("name", name).Click("join")
	}
	p.Wait(time.Second / 2)
	return p
}

// browse opens a tab, in a new browser if storage is nil.
func (p *party) browse(storage map[string]string, fragment string) *shelltest.Tab {
	h := p.Serve(hosttest.New(p.rand.Uint64()))
	if h.At = fragment; storage != nil {
		h.Data = storage
	}
	p.tabs = append(p.tabs, shelltest.StartAtOnce(p.t, h, shell.Kits()))
	return p.tabs[len(p.tabs)-1]
}

// quit closes a tab.
func (p *party) quit(b *shelltest.Tab) {
	p.Drop(b.Host)
	p.tabs = slices.DeleteFunc(p.tabs, func(other *shelltest.Tab) bool { return other == b })
}

func (p *party) reload(b *shelltest.Tab) *shelltest.Tab {
	p.quit(b)
	return p.browse(b.Data, b.At)
}

// start begins the game, and returns the first two tabs.
func (p *party) start() (ann, bob *shelltest.Tab) {
	p.tabs[0].Click("start")
	p.Wait(time.Second / 2)
	return p.tabs[0], p.tabs[1]
}

func phase(b *shelltest.Tab) string { return b.Find("game").Get("data-phase") }

func logOf(b *shelltest.Tab) []engine.Entry {
	_, m := b.Saved()
	return m.Log()
}

// wantOneLog lets messages arrive, and returns the log that all must have then.
func (p *party) wantOneLog() []engine.Entry {
	p.t.Helper()
	p.Wait(30 * time.Second)
	want := logOf(p.tabs[0])
	for i, b := range p.tabs {
		if got := logOf(b); !slices.EqualFunc(got, want, engine.Entry.Equal) || b.Has("keep") {
			p.t.Fatalf("tab %d has %d entries and the first %d, of which %d agree: %s", i, len(got), len(want), engine.SharedPrefix(got, want), b.Shell.Draw().Words())
		}
	}
	return want
}

// fiddle presses a key of the game at random in each tab, or resumes it.
func (p *party) fiddle(game string) {
	keys := []string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}
	if game == "racetrack" {
		keys = []string{"KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"}
	}
	for _, b := range p.tabs {
		if b.Has("resume") {
			b.Click("resume")
		} else if p.rand.IntN(2) == 0 && b.Has("game") && phase(b) != "over" && phase(b) != "replay" {
			b.Press(keys[p.rand.IntN(len(keys))])
		}
	}
}
