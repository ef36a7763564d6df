package cycles

import (
	"slices"
	"testing"
	"time"

	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
)

func TestPressesWithinOneTick(t *testing.T) {
	for _, c := range []struct{ name, keys, want string }{
		{"none", "", "EEE"},
		{"a turn", "ArrowUp", "ENN"},
		{"a U-turn", "ArrowUp ArrowLeft", "ENW"},
		{"a sidestep", "ArrowDown ArrowRight", "ESE"},
		{"a reversal takes no place in the queue", "ArrowLeft ArrowUp ArrowLeft", "ENW"},
		{"nor does straight on", "ArrowRight ArrowUp ArrowUp ArrowLeft", "ENW"},
		{"nor the reverse of a queued turn", "ArrowUp ArrowDown ArrowLeft", "ENW"},
		{"one person has every set", "KeyW KeyJ", "ENW"},
		{"and the number pad", "Numpad2 KeyF", "ESW"},
	} {
		t.Run(c.name, func(t *testing.T) {
			play(t, 1, normal).ticks(1).press(c.keys).ticks(2).wantMoves(0, c.want)
		})
	}
}

func TestAThirdTurnIsDropped(t *testing.T) {
	play(t, 1, normal).ticks(1).press("ArrowUp ArrowLeft ArrowUp").ticks(3).wantMoves(0, "ENWW")
}

func TestTheLastWishOfTheCountdownStands(t *testing.T) {
	play(t, 1, normal).press("ArrowUp ArrowDown ArrowLeft").ticks(2).wantMoves(0, "SS")
	play(t, 1, normal).press("ArrowUp ArrowRight").ticks(2).wantMoves(0, "EE")
}

func TestAPauseForgetsTurns(t *testing.T) {
	r := play(t, 1, normal).ticks(1).press("ArrowUp Space")
	r.Check()
	r.press("ArrowDown Space").ticks(1).wantMoves(0, "EE")
}

func TestFourPeopleShareAKeyboard(t *testing.T) {
	r := play(t, 4, normal).ticks(1).press("ArrowUp KeyS KeyI KeyG KeyA KeyL Numpad4").ticks(2)
	for seat, want := range []string{"ENN", "ENE", "ESW", "ESW"} {
		r.wantMoves(seat, want)
	}
}

func TestKeysStayWithTheirPersonWhenAnotherIsOut(t *testing.T) {
	r := play(t, 2, normal).ticks(3).press("ArrowUp").ticks(1).press("KeyS").ticks(1)
	r.wantMoves(0, "EEE")
	r.wantMoves(1, "EEEES")
}

func TestSpeeds(t *testing.T) {
	for pace, want := range map[int]int{slow: 6, normal: 10, fast: 16} {
		const underWay = 20
		r := play(t, 1, pace).press("ArrowUp").ticks(1).press("ArrowLeft").ticks(underWay - 1).press("ArrowDown")
		r.Host.Wait(time.Second + 5*time.Millisecond)
		if got := r.Runner.State().Turn() - underWay; got != want || r.Runner.Late() > 0 {
			t.Errorf("%s: %d ticks in a second, want %d; %d late moves", ui.Choices(speed)[pace], got, want, r.Runner.Late())
		}
	}
}

func TestSteeringTooLateDoesNotRewind(t *testing.T) {
	r := play(t, 1, normal).ticks(3)
	if r.press("ArrowLeft"); !r.Runner.Match().Over() || !r.Scene.Live {
		t.Fatal("the result is not shown")
	}
	r.Host.Wait(afterCrash)
	if r.press("ArrowLeft"); r.Scene.Live {
		t.Error("the arrow never steps back")
	}
}

// finger puts a finger on a stage of 800×600, moves it through x, y, x, y… and lifts it.
func (r *rig) finger(path ...float64) *rig {
	p := camera.Pointer{Pointer: host.Pointer{Touch: true}, Stage: draw.Vec{X: 800, Y: 600}}
	for i := 0; i < len(path); i += 2 {
		p.X, p.Y = path[i], path[i+1]
		r.view.Grab(p)
		p.Phase = host.Move
	}
	p.Phase = host.Up
	r.view.Grab(p)
	r.settle()
	return r
}

func TestSwipes(t *testing.T) {
	play(t, 1, normal).ticks(1).finger(100, 100, 104, 70).ticks(2).wantMoves(0, "ENN")
	play(t, 1, normal).ticks(1).finger(100, 100, 100, 92).ticks(2).wantMoves(0, "EEE")
	play(t, 1, normal).ticks(1).finger(100, 100, 100, 130, 100, 160, 70, 165).ticks(2).wantMoves(0, "ESW")
	// However long, a swipe is one step.
	play(t, 1, stepwise).finger(100, 300, 100, 200, 100, 100).wantMoves(0, "N")
}

func TestTwoPeopleShareATablet(t *testing.T) {
	r := play(t, 2, normal).ticks(1).finger(700, 100, 700, 50).finger(700, 500, 700, 550)
	r.Host.Touch = true
	for _, button := range []string{"left-1", "right-2"} {
		if !r.Check().Find(button).Fire("pointerdown", ui.Event{}) {
			t.Fatalf("there is no button %s", button)
		}
	}
	r.ticks(2).wantMoves(0, "ENW")
	r.wantMoves(1, "ESW")
}

func TestATurnButtonTurnsOnceHoweverItIsPressed(t *testing.T) {
	r := play(t, 1, normal).ticks(1)
	r.Host.Touch = true
	left := r.Check().Find("left-1")
	left.Fire("pointerdown", ui.Event{})
	left.Fire("click", ui.Event{Pointed: true})
	r.ticks(2).wantMoves(0, "ENN")
	// A key or a screen reader sends only the click.
	left.Fire("click", ui.Event{})
	r.ticks(2).wantMoves(0, "ENNWW")
}

func TestControlsAreOnTheSideWhereTheRiderStarts(t *testing.T) {
	kit := testKit(t)
	for _, listing := range kit.Boards.List() {
		setup := kit.Setup(engine.Seat{}, engine.Seat{})
		setup.Board = listing.ID
		m := trialtest.Play(t, setup, "")
		r, west := show(t, normal, func(r *frametest.Rig) { r.Play(m) }), 0
		if a, b := r.view.rider(0).Head(), r.view.rider(1).Head(); b.X < a.X {
			west = 1
		}
		if r.view.keysOf(west) != "W A S D" || r.view.corners[west].at.X != 0 {
			t.Errorf("%s: the rider in the west has %q and the corner %v", listing.ID, r.view.keysOf(west), r.view.corners[west].at)
		}
	}
	quarters := []rules.Spawn{{At: engine.Point{X: 5, Y: 5}}, {At: engine.Point{X: 30, Y: 20}}, {At: engine.Point{X: 30, Y: 5}}, {At: engine.Point{X: 5, Y: 20}}}
	if keys := shareKeys([]int{0, 1, 2, 3}, quarters); !slices.Equal(keys, []int{2, 3, 1, 0}) {
		t.Errorf("four people have the keys %v", keys)
	}
	// On a phone held upright they sit across the table.
	if corners := shareCorners([]int{0, 1}, behindPlay(t, 390, 844, 1).Board().(*rules.Board)); corners[0].at.Y != 1 || corners[1].at.Y != 0 {
		t.Errorf("the riders at the bottom and the top have the corners %v", corners)
	}
}
