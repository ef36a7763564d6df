package racetrack

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

func TestEachTargetSaysWhatItDoes(t *testing.T) {
	for _, c := range []struct{ track, moves, move, class, label string }{
		{corridor, "", "0", "clear", "No change: at rest"},
		{corridor, "E", "E", "clear", "East: speed 2 east"},
		{corridor, "", "NW", "crash", "North-west: crash, on the spot"},
		{corridor, "E E", "NE", "crash", "North-east: crash, stops 1 east"},
		{corridor, "E E E", "0", "finish", "No change: finish!"},
		{"1.......\nF#######", "E E", "E", "doomed", "East: speed 3 east, then a crash"},
		{yard, "", "W", "barred", "West: taken by another car"},
		{yard, "", "E", "in-sand", "East: sand, speed 1 east"},
		{yard, "E 0", "W", "in-sand", "West: sand, at rest"},
		{yard, "E 0 E 0", "E", "barred", "East: too fast for sand"},
	} {
		r := race(t, c.track, 1+strings.Count(c.track, "2"), c.moves)
		button := r.Check().Find("pad-" + c.move)
		if class, label := button.Get("class"), button.Get("aria-label"); strings.Fields(class)[0] != c.class || label != c.label {
			t.Errorf("%s after %q is %q, %q; want %s, %q", c.move, c.moves, class, label, c.class, c.label)
		}
	}
}

func TestKeysPickAndDrive(t *testing.T) {
	r := race(t, corridor, 1, "").want("detail", "At rest · par 3.4 s")
	r.press("Enter", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown").want("detail", "East: speed 1 east").wantMoves("")
	r.press("Enter", "Enter", "Numpad5").wantMoves("E 0").want("detail", "Speed 1 east · par 3.4 s")
	r.Key(host.Key{Code: "KeyD", Repeat: true})
	r.press("Home", "KeyD", "End", "KeyA").wantMoves("E 0 W")
	race(t, yard, 2, "").press("KeyA", "Enter").wantMoves("").want("detail", "West: taken by another car")
}

func TestOnlyWhatHasChangedIsRedrawn(t *testing.T) {
	r := race(t, corridor, 1, "E")
	want := func(parts string) {
		t.Helper()
		if r.Check(); fmt.Sprint(r.Painter.Redrawn) != parts {
			t.Errorf("%v were redrawn, want %s", r.Painter.Redrawn, parts)
		}
	}
	r.Controller.(*controller).Hover(onRow(host.Move, 3.5))
	want("[Targets]")
	r.Press("KeyD")
	want("[Trail Stretch LastLeg Car Number Targets]")
}

func TestAPickAndATrailDoNotOutliveAnUndo(t *testing.T) {
	r := race(t, corridor, 1, "E E").press("ArrowLeft")
	r.Undo()
	r.Scene.Play(0, "0")
	r.Host.Update = func() {} // the controller first looks when the log has its old length again
	r.Host.Wait(r.Controller.Pace().Beat)
	r.wantMoves("E 0").want("detail", "Speed 1 east · par 3.4 s")
	if legs := r.Controller.(*controller).legs[0]; legs[1].to.X != 2 {
		t.Errorf("the trail is %v", legs)
	}
}

func TestNotesNewsAndSurroundings(t *testing.T) {
	r := race(t, yard, 2, "").want("seat-1", "1 Player 1 1st").press("KeyO")
	want := "At rest. Room to the wall: 0 north, 8 east (sand at 1), 1 south, 1 west. The way leads 7 east, 1 south to the finish. Player 2: 1 west."
	if r.Window.Message != want {
		t.Errorf("around is %q", r.Window.Message)
	}
	r.press("KeyW").want("news", "Player 1 crashed: +4 s.")
	race(t, corridor, 1, "N").want("shout", "+4 s").press("KeyD").want("shout", "")
	race(t, corridor, 1, "N E E E").press("KeyD").want("news", "You finished in 8.4 s.").want("seat-1", "1st 1 You 8.4 s")
	race(t, "laps: 2\n\n....\n.##.\n.>1.", 1, "").want("seat-1", "1 You lap 1/2")
	if figure := race(t, corridor, 1, "E E").Draw().Figure; figure != "2.0 s" {
		t.Errorf("the clock says %q", figure)
	}
}

func TestPlacesChangeOnlyWithAWholeRoundAndAnOvertakeIsNoticed(t *testing.T) {
	r := race(t, "1.................F\n..2...............F", 2, "E E 0 0 E 0").want("seat-1", "1 Player 1 2nd")
	r.press("KeyS").want("seat-1", "1 Player 1 2nd").press("KeyS").want("seat-1", "1 Player 1 2nd") // level
	r.press("KeyS").want("seat-1", "1 Player 1 2nd").want("shout", "")
	r.press("KeyS").want("seat-1", "1 Player 1 1st").want("seat-2", "2 Player 2 2nd").want("shout", "1st!")
	r.want("detail", "Player 1 passed Player 2 · Speed 2 east · par 5.1 s")
	r.press("KeyS").want("shout", "").press("KeyS").want("shout", "")
}

func TestStepsRiseWithSpeed(t *testing.T) {
	c := race(t, corridor, 1, "").Controller
	_, slow := c.Tell(engine.Event{Kind: engine.Moved, To: engine.Point{X: 1}})
	if _, fast := c.Tell(engine.Event{Kind: engine.Moved, To: engine.Point{X: 5}}); fast <= slow {
		t.Errorf("the cues are %v and %v", slow, fast)
	}
}

func TestACarPointsWhereItGoesAndSwingsTheShortWay(t *testing.T) {
	track := start(t, "....\n.##.\n.1<.", 1, "").Board().(*rules.Track)
	for want, velocities := range map[float64][]engine.Point{180: nil, 135: {{X: -1, Y: 1}, {}}, 270: {{X: -1, Y: -1}, {Y: -2}}} {
		var legs []leg
		for _, v := range velocities {
			legs = append(legs, leg{heading: draw.Swing(heading(track, engine.Point{}, legs), v)})
		}
		if got := math.Round(heading(track, engine.Point{}, legs) * 180 / math.Pi); got != want {
			t.Errorf("after %v the car points at %v°, want %v°", velocities, got, want)
		}
	}
}

func TestTheCameraDrawsBackWithSpeed(t *testing.T) {
	long := "1" + strings.Repeat(".", 60) + "F"
	slow, fast := race(t, long, 1, "E").Controller.Update(), race(t, long, 1, "E E E E E").Controller.Update()
	// The fast car stands on 15, and after one more move at its speed needs until 30 to stop.
	if fast.Cell >= slow.Cell || fast.Focus.Min.X > 15 || fast.Focus.Max.X < 22 || fast.Ahead.Max.X < 31 {
		t.Errorf("the aims are %+v and %+v", slow, fast)
	}
}

func TestCloseTimesGetMoreDigits(t *testing.T) {
	if got := score(engine.Standing{Score: engine.Score{Num: 35875, Den: 1000}, Digits: 2}); got != "35.88 s" {
		t.Errorf("a close time is %q", got)
	}
}

func TestAGhostKeepsTimeThroughItsCrash(t *testing.T) {
	r := race(t, corridor, 1, "", func(c *frame.Config) {
		c.Ghosts = []frame.Ghost{{Name: "Ann", Match: start(t, corridor, 1, "N E E E E")}}
	})
	for second, x := range []float64{0, 0, 0, 0, 0, 0, 1, 3, 6, 10, 10} {
		if ghost := r.want("ghost", "Ann").Check().Find("ghost").String(); !strings.Contains(ghost, draw.Vec{X: x + 0.5, Y: 0.5}.Translate()) {
			t.Errorf("after %d s the ghost is not at %v:\n%s", second, x, ghost)
		}
		r.press("KeyS")
	}
}
