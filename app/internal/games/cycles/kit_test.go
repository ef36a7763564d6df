package cycles

import (
	"flag"
	"testing"
	"time"

	"pgregory.net/rapid"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
)

// behindPlay starts a game of the match that Play starts in a window. Its games
// differ only in their seeds.
func behindPlay(t *testing.T, w, h int, seed uint64) *engine.Match {
	setup := testKit(t).Quick()
	shape(&setup, w, h)
	setup.Seed = seed
	return trialtest.Play(t, setup, "")
}

func TestPlayHasTheShapeOfTheStage(t *testing.T) {
	for window, want := range map[[2]int][2]int{{390, 844}: {22, 37}, {360, 640}: {22, 28}, {844, 390}: {36, 22}, {1280, 800}: {46, 22}} {
		if w, h := behindPlay(t, window[0], window[1], 1).Board().Size(); [2]int{w, h} != want {
			t.Errorf("a window of %v has an arena of %d×%d, want %v", window, w, h, want)
		}
	}
}

func TestABeginnerHasTwoSecondsOfFreeRoad(t *testing.T) {
	flag.Set("rapid.seed", "1")
	rapid.Check(t, func(rt *rapid.T) {
		side := rapid.IntRange(200, 3000)
		m := behindPlay(t, side.Draw(rt, "width"), side.Draw(rt, "height"), rapid.Uint64().Draw(rt, "seed"))
		choice := rapid.IntRange(slow, fast).Draw(rt, "speed")
		r := show(t, choice, func(r *frametest.Rig) { r.Play(m, func(c *frame.Config) { c.Await = true }) })
		r.Host.Wait(time.Minute)
		r.press(rapid.SampledFrom(host.Arrows[:]).Draw(rt, "key"))
		r.Host.Wait(2 * time.Second)

		riders := m.State().(*rules.State).Riders()
		own, rival := riders[0], riders[1].Trail[0]
		if !own.Alive() || len(own.Trail) < 2 {
			rt.Fatalf("two seconds after the first key the rider is %+v", own)
		}
		// No rival could have been in the way, however it rode.
		for tick, cell := range own.Trail {
			if rival.Steps(cell) <= tick {
				rt.Fatalf("a rival from %v can reach %v by tick %d", rival, cell, tick)
			}
		}
	})
}
