package camera

import (
	"math"
	"slices"
	"testing"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
)

// phone returns a stage of 360×360 pixels on a board of 60×40 cells.
func phone(focus draw.Vec) (s *Camera, aimAt func(draw.Vec)) {
	s = New(hosttest.New(1))
	s.Resized(360, 360)
	aimAt = func(v draw.Vec) { s.Update(60, 40, Aim{Focus: Around(3, v), Cell: 20}) }
	aimAt(focus)
	return s, aimAt
}

func finger(s *Camera, id int, phase host.Phase, x, y float64) {
	s.Pointer(host.Pointer{Phase: phase, ID: id, X: x, Y: y, Touch: true})
}

func near(a, b draw.Vec) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) < 1e-6 }

func TestCameraFollowsAndKeepsToTheBoard(t *testing.T) {
	s, aimAt := phone(draw.Vec{X: 30, Y: 20})
	if s.scale != 20 || !near(s.centre, draw.Vec{X: 30, Y: 20}) {
		t.Errorf("scale %v at %v", s.scale, s.centre)
	}
	aimAt(draw.Vec{X: 1, Y: 1})
	if corner := s.cell(draw.Vec{}); !near(corner, draw.Vec{X: -boardPad, Y: -boardPad}) {
		t.Errorf("the stage's corner shows %v", corner)
	}
	s.Key(host.Key{Text: "0"})
	if aimAt(draw.Vec{X: 2, Y: 1}); !s.showsAll() {
		t.Error("the whole board should stay in view until the button is pressed again")
	}
	s.Key(host.Key{Text: "0"})
	if aimAt(draw.Vec{X: 2, Y: 1}); s.scale != 20 {
		t.Errorf("back to following at scale %v", s.scale)
	}
}

func TestTapOrDrag(t *testing.T) {
	s, aimAt := phone(draw.Vec{X: 30, Y: 20})
	var taps []engine.Point
	s.Tap = func(p Pointer) { taps = append(taps, p.Cell()) }

	finger(s, 1, host.Down, 205, 185)
	finger(s, 1, host.Move, 208, 187)
	finger(s, 1, host.Up, 208, 187)
	finger(s, 1, host.Down, 200, 200)
	finger(s, 1, host.Move, 100, 200)
	finger(s, 1, host.Up, 100, 200)
	if !slices.Equal(taps, []engine.Point{{X: 31, Y: 20}}) {
		t.Errorf("taps: %v", taps)
	}
	if aimAt(draw.Vec{X: 30, Y: 20}); !near(s.centre, draw.Vec{X: 35, Y: 20}) {
		t.Errorf("a drag of five cells left the centre at %v", s.centre)
	}
	if aimAt(draw.Vec{X: 28, Y: 20}); !near(s.centre, draw.Vec{X: 28, Y: 20}) {
		t.Errorf("the camera did not follow the next move: %v", s.centre)
	}
}

func TestZoomKeepsTheCellUnderTheFingers(t *testing.T) {
	s, _ := phone(draw.Vec{X: 30, Y: 20})
	still := draw.Vec{X: 100, Y: 150}
	held := s.cell(still)
	finger(s, 1, host.Down, still.X, still.Y)
	finger(s, 2, host.Down, 200, 150)
	finger(s, 2, host.Move, 300, 150)
	if s.scale != 40 || !near(s.cell(still), held) {
		t.Errorf("pinch: scale %v, and %v became %v", s.scale, held, s.cell(still))
	}
	if s.Wheel(still.X, still.Y, 0.5); s.scale != 20 || !near(s.cell(still), held) {
		t.Errorf("wheel: scale %v, and %v became %v", s.scale, held, s.cell(still))
	}
}

func TestSecondFingerEndsAGrab(t *testing.T) {
	s, _ := phone(draw.Vec{X: 30, Y: 20})
	var phases []host.Phase
	s.Grab = func(p Pointer) bool {
		if p.ID == 1 {
			phases = append(phases, p.Phase)
		}
		return p.ID == 1
	}
	finger(s, 1, host.Down, 100, 100)
	finger(s, 1, host.Move, 150, 100)
	finger(s, 2, host.Down, 250, 100)
	finger(s, 1, host.Move, 50, 100)
	if !slices.Equal(phases, []host.Phase{host.Down, host.Move, host.Gone}) || s.scale != 40 {
		t.Errorf("the grabber saw %v; scale %v", phases, s.scale)
	}
}

func TestKeysZoomAndKeepFollowing(t *testing.T) {
	s, _ := phone(draw.Vec{X: 30, Y: 20})
	if !s.Key(host.Key{Text: "+"}) || s.scale != 25 || s.panned || !s.Key(host.Key{Text: "-"}) || s.scale != 20 || s.Key(host.Key{Text: "x"}) {
		t.Errorf("scale %v, panned %v", s.scale, s.panned)
	}
}

func inView(s *Camera, r Rect) bool {
	const slack = 1e-6
	first, last := s.cell(draw.Vec{}), s.cell(s.view)
	return first.X <= r.Min.X+slack && first.Y <= r.Min.Y+slack && last.X >= r.Max.X-slack && last.Y >= r.Max.Y-slack
}

func TestAChaseStaysCloseAndDrawsBackForTheWayAhead(t *testing.T) {
	s, piece := New(hosttest.New(1)), draw.Vec{X: 1, Y: 1}
	s.Resized(900, 700) // the whole board would fit at 22 pixels
	for _, c := range []struct{ way, scale float64 }{{5, 30}, {41, 20}, {200, farCell}} {
		aim := Aim{Focus: Around(2, piece), Ahead: Around(2, piece, piece.Add(draw.Vec{X: c.way})), Cell: 30}
		if s.Update(40, 24, aim); s.scale != c.scale || !inView(s, aim.Focus) || inView(s, aim.Ahead) != (c.scale > farCell) {
			t.Errorf("a way of %v cells is shown at scale %v around %v", c.way, s.scale, s.centre)
		}
	}
	for _, whole := range []bool{true, false} {
		if s.Key(host.Key{Text: "0"}); s.showsAll() != whole {
			t.Errorf("the whole board is shown: %v", !whole)
		}
	}
}

func TestAZoomByHandKeepsTheFocusAndCanBeReset(t *testing.T) {
	for _, ahead := range []Rect{{}, Around(9, draw.Vec{X: 40, Y: 20})} {
		s, _ := phone(draw.Vec{X: 30, Y: 20})
		s.Wheel(0, 0, 4)
		aim := Aim{Focus: Around(1, draw.Vec{X: 32, Y: 20}, draw.Vec{X: 39, Y: 20}), Ahead: ahead, Cell: 20}
		if s.Update(60, 40, aim); s.scale != 40 || !inView(s, aim.Focus) {
			t.Errorf("the next move is shown at scale %v around %v", s.scale, s.centre)
		}
		s.Reset()
		if s.Update(60, 40, aim); s.scale != 20 {
			t.Errorf("after a reset the scale is %v", s.scale)
		}
	}
}

func TestAnAimAtTheWholeBoardYieldsToThePerson(t *testing.T) {
	s, _ := phone(draw.Vec{X: 30, Y: 20})
	for i, step := range []struct{ aimed, toggled, shown bool }{
		{true, false, true}, {false, false, false}, {true, false, true}, {true, true, false}, {true, false, false},
	} {
		if step.toggled {
			s.Key(host.Key{Text: "0"})
		}
		if s.Update(60, 40, Aim{Focus: s.aim.Focus, Cell: 20, Whole: step.aimed}); s.showsAll() != step.shown {
			t.Errorf("step %d: the whole board is shown: %v", i, !step.shown)
		}
	}
}
