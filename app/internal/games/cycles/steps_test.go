package cycles

import (
	"slices"
	"strings"
	"testing"

	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
)

func TestStepModeWaitsForEveryPerson(t *testing.T) {
	r := play(t, 2, stepwise).press("KeyS KeyW")
	r.wantMoves(1, "")
	r.press("ArrowUp").wantMoves(0, "N")
	r.wantMoves(1, "S")
}

func TestAStepIntoACrashIsAskedForTwice(t *testing.T) {
	r := play(t, 1, stepwise).press("ArrowRight ArrowLeft")
	if got := r.text("detail"); got != "A cycle cannot turn back." {
		t.Errorf("after a reversal: %q", got)
	}
	r.press("ArrowRight ArrowRight")
	if got := r.text("detail"); !strings.HasPrefix(got, "East: crash into a rock.") {
		t.Errorf("before a crash: %q", got)
	}
	r.Key(host.Key{Code: "ArrowRight", Repeat: true})
	r.settle()
	r.wantMoves(0, "EE")
	r.press("ArrowRight").wantMoves(0, "EEE")
	if got := r.text("news"); got != "You hit a rock." {
		t.Errorf("after the crash: %q", got)
	}
}

func TestStepsAreNamedWithTheirOutcomes(t *testing.T) {
	r := play(t, 1, stepwise)
	for button, want := range map[string]string{
		"step-E": "East: 2 free cells, then a rock; room for 1597.",
		"step-N": "North: 10 free cells, then the wall; room for 1597.",
		"step-S": "South: 5 free cells, then Moss’s trail; room for 1597.",
		"step-W": "West: behind you.",
	} {
		if got := r.Check().Find(button).Get("aria-label"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	around := r.view.Around()
	for _, want := range []string{"You: column 21 of 40, row 11 of 40, heading east.", "East: 2 free", "Moss: 6 south, heading east."} {
		if !strings.Contains(around, want) {
			t.Errorf("%q lacks %q", around, want)
		}
	}
}

func TestAHeadOnIsForetoldAndNamed(t *testing.T) {
	r := play(t, 2, stepwise).press("ArrowDown KeyW ArrowDown KeyW")
	if got := r.view.outcome(0, engine.South); !strings.HasSuffix(got, "Could meet Player 2 head-on.") {
		t.Errorf("before: %q", got)
	}
	if got := r.press("ArrowDown KeyW").text("news"); !strings.HasSuffix(got, "Player 2 met Player 1 head-on.") {
		t.Errorf("after: %q", got)
	}
}

func plan(t *testing.T, steps int) *rig {
	return show(t, normal, func(r *frametest.Rig) { r.Plan(newMatch(t, 2, 2), steps) })
}

func (r *rig) tap(x, y int) *rig {
	r.view.Tap(camera.Pointer{At: draw.Centre(engine.Point{X: x, Y: y})})
	return r
}

func TestTapsDrawAPlan(t *testing.T) {
	plan(t, 10).tap(22, 7).wantMoves(0, "EENNN")
	plan(t, 10).tap(25, 10).wantMoves(0, "EENEEES") // around the rock
	plan(t, 10).tap(23, 10).wantMoves(0, "EE")      // as near as can be
	plan(t, 10).tap(17, 10).wantMoves(0, "NWWWS")   // never in reverse
	plan(t, 3).tap(20, -5).wantMoves(0, "NNN")
	plan(t, 5).tap(22, 7).tap(21, 10).wantMoves(0, "E")
	plan(t, 5).press("ArrowUp ArrowLeft").wantMoves(0, "NW")
}

func TestAPlanLeavesTheCycleWhereItIs(t *testing.T) {
	r := plan(t, 10)
	r.Check()
	if got := r.tap(22, 7).text("planned"); got != "5" {
		t.Errorf("the plan shows %q steps, want 5", got)
	}
	if slices.Contains(r.Painter.Redrawn, "Riders") {
		t.Error("the plan has moved a rider")
	}
}

func TestRoutesCanBeRidden(t *testing.T) {
	m, random, longest := newMatch(t, 4, 4), engine.NewRand(7), 0
	for !m.Over() {
		state := m.State().(*rules.State)
		var moves []engine.Move
		for _, seat := range state.Due() {
			r := state.Riders()[seat]
			cells := route(state, r, engine.Point{X: int(random.Uint64() % 40), Y: int(random.Uint64() % 40)})
			longest = max(longest, len(cells))
			for i := 1; i < len(cells); i++ {
				reverses := i == 1 && cells[1] == r.Head().Add(r.Heading.Opposite().Step())
				if reverses || cells[i].Steps(cells[i-1]) != 1 || state.At(cells[i]) != rules.Empty || slices.Contains(cells[:i], cells[i]) {
					t.Fatalf("step %d of %v in\n%s", i, cells, state)
				}
			}
			open := state.Moves(seat)
			moves = append(moves, open[random.Uint64()%uint64(len(open))])
		}
		if _, err := m.Play(moves...); err != nil {
			t.Fatal(err)
		}
	}
	if longest < 20 {
		t.Errorf("the longest route has only %d cells", longest)
	}
}
