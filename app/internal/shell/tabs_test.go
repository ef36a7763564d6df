package shell_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
)

func soloRace(t *testing.T) *shelltest.Tab {
	return shelltest.Open(t, 1, "").PlayOn(trialtest.Start(t, "racetrack", engine.Seat{}))
}

// Two tabs drive in one race, and hear of each other late or never, while storage
// fills and frees. Every line of play that either has shown must end up stored.
func TestTwoTabsNeverLoseAMove(t *testing.T) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "25")
	rapid.Check(t, func(r *rapid.T) {
		one := soloRace(t)
		tabs := []*shelltest.Tab{one, one.OtherTab()}
		movesOf := func(payload string) []engine.Entry {
			record, _ := link.Decode(payload)
			matches, err := one.Kits.Catalog().Open(record)
			if err != nil {
				r.Fatal(err)
			}
			return matches[0].Log()
		}
		var shown [][]engine.Entry
		for range 12 {
			tab := tabs[rapid.IntRange(0, 1).Draw(r, "tab")]
			switch step := rapid.SampledFrom([]string{"KeyD", "KeyS", "KeyW", "hear", "fill or free", "leave"}).Draw(r, "step"); step {
			case "hear":
				tab.Hear()
			case "fill or free":
				tabs[0].Full, tabs[1].Full = !tab.Full, !tab.Full
			case "leave":
				address := tab.At
				tab.Visit("/games").Visit(address)
			default:
				if tab.Has("play-here") {
					tab.Click("play-here")
				}
				_, payload, _ := strings.Cut(tab.Press(step).Rescue, "#")
				shown = append(shown, movesOf(payload))
			}
		}
		for _, tab := range tabs {
			tab.Full = false
			tab.Shell.Hidden()
		}
		for _, moves := range shown {
			holds := func(item store.Item) bool { return engine.SharedPrefix(moves, movesOf(item.Payload)) == len(moves) }
			if !slices.ContainsFunc(one.Store().List(store.Game), holds) {
				r.Fatalf("%v is lost", moves)
			}
		}
	})
}

func TestALateWriteKeepsBothGamesAndSaysSo(t *testing.T) {
	late := soloRace(t)
	late.Full = true
	other := late.Press("KeyD").OtherTab().Press("KeyW", "KeyS")
	late.Full = false
	late.Hear().Want("toast", "Both versions are kept")
	_, mine := late.Saved()
	_, theirs := other.Saved()
	if mine.Len() != 1 || theirs.Len() != 2 || late.Has("banner-storage") {
		t.Errorf("%s has %v and %s has %v", late.At, mine.Log(), other.At, theirs.Log())
	}
}

func TestAnotherGameDoesNotCarryALateWriteOverNewerMoves(t *testing.T) {
	late := soloRace(t)
	late.Full = true
	other := late.Press("KeyD").OtherTab().Press("KeyD", "KeyS")
	late.Full = false
	late.Visit("/play/robots").Shell.Hidden()
	if _, m := other.Saved(); m.Len() != 2 {
		t.Errorf("the race has %v", m.Log())
	}
}
