package racetrack

import (
	"slices"
	"strings"
	"testing"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/play/perspective"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// Random races in a crowded, sandy yard meet sand, walls and rivals.
func TestSecondsAgreeWithTheRules(t *testing.T) {
	const crowded = "12....:::#..\n34....:::...\n56....:::...\n78....:::..F"
	chance, met := engine.NewRand(1), map[fate]bool{}
	for range 20 {
		m := start(t, crowded, 8, "")
		for m.Len() < 80 && !m.Over() {
			race, moves := m.State().(*rules.State).Race(), m.State().Moves(m.State().Due()[0])
			move, entry := moves[chance.IntN(len(moves))], m.Len()
			if slices.Contains(moves, "E") && chance.IntN(2) == 0 {
				move = "E"
			}
			var foreseen second
			for _, o := range race.Outcomes() {
				if o.Move == move {
					foreseen = foresee(race.Cars[race.Seat].Motion, o)
				}
			}
			if _, err := m.Play(move); err != nil {
				t.Fatal(err)
			}
			sight := perspective.Public.See(m, m.Len(), m.State(), nil)
			for seat, legs := range legsOf(sight) {
				run, car := secondsOf(race.Track, legs, sight.Turn), m.State().(*rules.State).Race().Cars[seat]
				if n := len(run); car.Racing() && n > 0 && (run[n-1].after != car.Vel || run[n-1].to != car.Pos || n < sight.Turn || n > sight.Turn+1) {
					t.Fatalf("after %d rounds a car is %+v, and its run %+v", sight.Turn, car, run)
				}
				if foreseen.at = entry; seat == race.Seat && run[race.Round-1] != foreseen {
					t.Fatalf("round %d was to be %+v, and is %+v", race.Round, foreseen, run[race.Round-1])
				}
				for _, s := range run {
					met[s.fate] = true
				}
			}
		}
	}
	for _, f := range []fate{unhindered, slowed, crashed, satOut, finished} {
		if !met[f] {
			t.Errorf("no second was %q", f)
		}
	}
}

// wantSum checks the sum, and the line under it.
func (r *rig) wantSum(velocity, change, sum, fate string) *rig {
	r.T.Helper()
	return r.want("sum", "Velocity "+velocity+" + Change "+change+" = Sum "+sum).want("fate", fate)
}

func TestThePhysicsOfARace(t *testing.T) {
	r := race(t, "......:...#.\n1...........\n...........F", 1, "E E")
	if r.has("physics") || r.has("vectors") {
		t.Error("the physics is shown unasked")
	}
	r.press("KeyV").wantSum("(1, 0)", "(1, 0)", "(2, 0)", "Last move: (east, north) in cells/s").want("velocity", "+2")
	r.press("ArrowDown").wantSum("(2, 0)", "(0, −1)", "(2, −1)", "This target: (east, north) in cells/s")
	r.press("KeyE").wantSum("(2, 0)", "(1, 1)", "(3, 1)", "Then sand cuts it to (2, 1).").want("velocity", "+2 +1")
	r.press("ArrowRight").wantSum("(2, 1)", "(1, 0)", "(3, 1)", "Not on offer: too fast for sand.")
	r.press("KeyS").wantSum("(2, 1)", "(0, 0)", "(2, 1)", "A crash: the wall cuts it to (0, 0).").want("velocity", "")
	if got, want := r.Check().Find("plot-east").Find("steps").Get("d"), "M0 4V3h1V2h1V1h1V2h1"+strings.Repeat("V4h1", 4); got != want {
		t.Errorf("the graph is %s, want %s", got, want)
	}

	r.Check().Find("plot-north").Fire("click", ui.Event{X: 0.25})
	r.settle().want("turn", "Round 3").want("graph-speed", "Speed 3.2 cells/s").want("graph-north", "North 1 cells/s")
	r.press("Comma").wantSum("(1, 0)", "(1, 0)", "(2, 0)", "Next move: (east, north) in cells/s")
	if got := r.Check().Find("cursor").Get("d"); !strings.HasPrefix(got, "M1 0h1") {
		t.Errorf("the cursor is %s, want it on the second second", got)
	}
	if r.press("KeyV").has("physics") || r.aids != 0 {
		t.Error("the physics stays, or counts as an aid")
	}
}

// The first car comes to stand on sand at a speed of 2 east and 2 south, with rivals
// on the four targets that sand leaves it.
const trap, intoTrap = "1.......\n........\n........\n...:....\n....23..\n....45..\n.......F", "SE 0 0 0 0 SE 0 0 0 0"

func TestThePhysicsOfBeingBoxedIn(t *testing.T) {
	r := race(t, trap, 5, intoTrap).press("KeyV", "KeyS", "Comma")
	for r.Check().Find("next-car").Words() != "1" {
		r.click("next-car")
	}
	r.wantSum("(2, −2)", "–", "–", "No target is free: it drops to (0, 0).")
	r.click("next-car").press("Comma").want("next-car", "2")
}

func TestThePhysicsStaysWithOnesOwnCar(t *testing.T) {
	r := race(t, "2.......F.\n1.......F.", 2, "E 0 E 0 E 0", func(c *frame.Config) { c.Own = []int{0} }).press("KeyV", "KeyD")
	if r.Scene.Followed != 1 {
		t.Fatal("the screen does not follow the car that is still racing")
	}
	r.want("next-car", "1").wantSum("(3, 0)", "(1, 0)", "(4, 0)", "This move finishes the race.")
}

func TestThePhysicsOfMovesDrivenAhead(t *testing.T) {
	// The lead goes on from the race as it stands, with a log of its own.
	real := start(t, "2...........F\n1...........F", 2, "E")
	lead := frametest.Resume(t, real, real.State().(engine.Soloist).Solo(0))
	if _, err := lead.Play("NE"); err != nil {
		t.Fatal(err)
	}
	r := race(t, corridor, 1, "", func(c *frame.Config) {
		c.Match, c.Source = real, func(int) source.Source { return source.Away{} }
		c.Ahead = &frame.Ahead{
			Lead: func() *engine.Match { return lead }, Broken: func() *engine.Match { return nil },
			Open: func() bool { return true }, Give: func([]engine.Move) {},
		}
	})
	r.press("KeyV").wantSum("(1, 0)", "(1, 1)", "(2, 1)", "Last move: (east, north) in cells/s").want("graph-speed", "Speed 1.0 cells/s")
	r.press("ArrowDown").wantSum("(2, 1)", "(0, −1)", "(2, 0)", "This target: (east, north) in cells/s")
}

func TestTheRunAsCSV(t *testing.T) {
	r := race(t, "......:.....\n1.........F.", 1, "E E NE 0 SE NE")
	r.Scene.Names[0] = "=Zoë"
	r.press("Home")
	for _, item := range r.Draw().Menu {
		if item.Test == "save-run" {
			item.Do()
		}
	}
	_, rows, _ := strings.Cut(string(r.Host.Files["racetrack-run.csv"]), "Event\r\n")
	want := `0,0,0,0,0,0,,,0,0,
1,1,0,1,0,1,1,0,1,0,
2,3,0,2,0,2,1,0,2,0,
3,6,1,3,1,3.162,1,1,2,1,Slowed by sand
4,7,1,2,1,2.236,0,0,0,0,Crash
5,7,1,0,0,0,,,0,0,Penalty
6,7,1,0,0,0,,,0,0,Penalty
7,7,1,0,0,0,,,0,0,Penalty
8,7,1,0,0,0,,,0,0,Penalty
9,8,0,1,-1,1.414,1,-1,1,-1,
9.75,9.5,0,2,0,2,1,1,2,0,Finish
`
	if got := strings.NewReplacer("1,'=Zoë,", "", "\r", "").Replace(rows); got != want {
		t.Errorf("the rows are\n%s", got)
	}
}

func TestPaper(t *testing.T) {
	const circuit = "laps: 3\n\n#########\n#########\n##.>1..##\n##.###.##\n##.....##\n#########\n#########"
	for _, c := range []struct {
		track   string
		options map[string]int
		goal    string
	}{{circuit, nil, "Drive 3 laps,"}, {circuit, map[string]int{"laps": 1}, "Drive 1 lap,"}, {corridor, nil, "The first to touch"}} {
		p := paper(start(t, c.track, 1, "").Board(), c.options)
		if len(p.Rules) != 5 || !strings.HasPrefix(p.Rules[4], c.goal) || p.Board.Words() != "1" {
			t.Errorf("the rules are %q, and the starts %q", p.Rules, p.Board.Words())
		}
		if want := (camera.Rect{Min: draw.Vec{X: 1, Y: 1}, Max: draw.Vec{X: 8, Y: 6}}); c.track == circuit && p.Area != want {
			t.Errorf("the page shows %v, want %v", p.Area, want)
		}
	}
}
