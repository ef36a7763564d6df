package frame_test

import (
	"fmt"
	"testing"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/play/perspective"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks/catalog"
)

// A probe is a game's controller that only says whose perspective it is given.
type probe struct{ *games.Scene }

func (probe) Key(host.Key) bool  { return false }
func (probe) Tap(camera.Pointer) {}
func (probe) Update() camera.Aim { return camera.Aim{} }
func (probe) Draw() games.Look   { return games.Look{} }
func (probe) Pace() runner.Pace  { return runner.Pace{} }
func (p probe) Around() string   { return fmt.Sprint("for ", p.Perspective) }

func (p probe) Tell(e engine.Event) (string, sound.Cue) {
	if e.Kind == robots.Commanded && e.Seat == 0 {
		return p.Around(), sound.Step
	}
	return "", sound.None
}

// secretGame starts Robots for some seats, seen through a probe.
func secretGame(t *testing.T, seats ...engine.Seat) *frametest.Rig {
	entry, _ := catalog.Games().Find(robots.ID)
	return frametest.New(t, &games.Kit{
		Entry: entry, Conceal: func(*perspective.Sight, *engine.Match) {},
		NewController: func(s *games.Scene) games.Controller { return probe{s} },
	}).Play(trialtest.Start(t, robots.ID, seats...))
}

func want(r *frametest.Rig, p perspective.Perspective, headline string) {
	r.T.Helper()
	if got := r.Check().Find("headline").Words(); r.Scene.Perspective != p || got != headline {
		r.T.Errorf("perspective %d under %q, want %d under %q", r.Scene.Perspective, got, p, headline)
	}
}

func TestADeviceIsPassedRoundWithNothingLeftOnIt(t *testing.T) {
	r := secretGame(t, engine.Seat{Name: "Ann"}, engine.Seat{Name: "Bob"})
	want(r, perspective.Public, "Pass to Ann")
	r.Press("Enter")
	want(r, 0, "1 Ann’s move")
	r.Press("KeyO")
	r.Scene.Play(0, robots.Wait)
	if want(r, perspective.Public, "Pass to Bob"); r.Window.Message != "" {
		t.Errorf("Ann's message %q is still up", r.Window.Message)
	}
	r.Press("Enter")
	if r.CanUndo() {
		t.Error("Bob can take back Ann's command")
	}
	r.Scene.Play(1, robots.Wait)
	if news := r.Check().Find("news").Words(); news != "for -1" {
		t.Errorf("on the way back to Ann, the news is %q", news)
	}
	r.Press("Enter")
	r.Press("Home")
	want(r, 0, "Replay")
}

func TestEverythingIsShownOnlyAtTheEnd(t *testing.T) {
	r := secretGame(t, engine.Seat{}, engine.Seat{Bot: "rookie"})
	r.Runner.Resign(0)
	if want(r, 0, "You are out · 0 delivered"); !r.CanUndo() {
		t.Error("a resignation cannot be undone")
	}
	if _, m := r.Scene.Solver(); m != nil {
		t.Error("the controller can have the match")
	}
	r.Host.Wait(time.Hour)
	want(r, perspective.Everything, "Pip wins")
	r.Show(frame.Config{Match: secretGame(t, engine.Seat{}).Runner.Match()})
	want(r, perspective.Public, "Player 1’s move")
}

func TestTheModeChangesWithWhatAPressWouldDo(t *testing.T) {
	r := secretGame(t, engine.Seat{})
	mode := func(after func()) string {
		after()
		r.Update()
		return r.Mode().Name
	}
	playing := r.Mode().Name
	if mode(func() { r.Scene.Play(0, robots.Wait) }) != playing {
		t.Error("a move changes the mode, so a quick second one would be lost")
	}
	replay := mode(func() { r.Page().Find("back").Fire("click", ui.Event{}) })
	if over := mode(func() { r.Runner.Resign(0) }); replay == playing || over == playing || over == replay {
		t.Errorf("playing is %q, a replay %q and the result %q", playing, replay, over)
	}
}
