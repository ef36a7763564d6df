package shell_test

import (
	"testing"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
)

// robotsOn starts Robots with closed manifests on a map in its file form.
func robotsOn(t *testing.T, board string, seats ...engine.Seat) *shelltest.Tab {
	b := shelltest.Open(t, 1, "")
	setup := b.Kits.Find("robots").Setup(seats...)
	setup.Board, setup.BoardText = "", "capacity: 9\nmoney: 50\n"+board
	return b.Play(setup)
}

// doubles are the ways to press the main button twice within 150 ms. If the
// second tap is let in, it lands on the button that is named second.
var doubles = map[string]func(b *shelltest.Tab, first, second string){
	"Enter": func(b *shelltest.Tab, _, _ string) { b.Press("Enter", "Enter") },
	"a tap": func(b *shelltest.Tab, first, second string) {
		for _, button := range []string{first, second} {
			if b.Shell.Pressed(host.Pointer{Touch: true, Time: b.Now()}) {
				b.Click(button)
			}
		}
	},
}

func TestADoublePressInRobotsDoesOneThing(t *testing.T) {
	const board = "package: 2,1 to 3,1 weight 4\n\n1@..2\n"
	for name, double := range doubles {
		t.Run(name, func(t *testing.T) {
			twice := func(b *shelltest.Tab, first, second string) {
				b.Pause = 150 * time.Millisecond
				double(b, first, second)
				b.Pause = time.Second
				b.Settle()
			}
			b := robotsOn(t, board, engine.Seat{}).Press("ArrowRight", "Enter", "ArrowRight")
			address := b.At
			if twice(b, "do", "rematch"); b.At != address || !b.Has("rematch") {
				t.Error("the last delivery does not leave the result up")
			}

			b = robotsOn(t, board, engine.Seat{Name: "Ann"}, engine.Seat{Name: "Bob"})
			b.Click("unveil").Press("ArrowRight").Click("unveil", "wait")
			if twice(b, "unveil", "do"); !b.Has("do") {
				t.Fatal("taking the device gives a command too")
			}
			if twice(b, "do", "unveil"); !b.Has("unveil") {
				t.Error("a command skips the pass screen too")
			}
		})
	}
}

func TestADoubleTapOnNewTrackDoesNotReachTheBoard(t *testing.T) {
	shelltest.Open(t, 1, "/editor").DoubleTap("new-racetrack").Find("board")
}

func TestADoubleTapInTheLabOrAGroupDoesOneThing(t *testing.T) {
	lab := shelltest.Open(t, 1, "/lab")
	lab.Python.Boot = time.Minute
	lab.DoubleTap("run")
	shelltest.Open(t, 1, "/organise").Click("add-racetrack", "lesson-1", "add-racetrack", "lesson-2").DoubleTap("remove")
}
