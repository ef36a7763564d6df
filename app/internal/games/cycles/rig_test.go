package cycles

import (
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/bots"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
	"quadrille/tracks/catalog"
)

// A rig is a game in the frame, on a host whose clock the test moves.
type rig struct {
	*frametest.Rig
	view *controller
}

func testKit(t *testing.T) *games.Kit {
	t.Helper()
	entry, err := catalog.Games().Find(rules.ID)
	if err != nil {
		t.Fatal(err)
	}
	return Kit(entry)
}

// newMatch starts a game on a board of 40×40 with a rock at (23,10). Seat i is
// at (20,10+6i) and heads east; the first seats are people, and the rest bots.
func newMatch(t *testing.T, people, seats int) *engine.Match {
	t.Helper()
	kit := testKit(t)
	setup := kit.Setup(make([]engine.Seat, seats)...)
	var spawns []rules.Spawn
	for seat := range seats {
		spawns = append(spawns, rules.Spawn{At: engine.Point{X: 20, Y: 10 + 6*seat}, Heading: engine.East})
		if seat >= people {
			setup.Seats[seat].Bot = bots.Classic
		}
	}
	board, err := rules.NewBoard("", 40, 40, []engine.Point{{X: 23, Y: 10}}, spawns)
	if err != nil {
		t.Fatal(err)
	}
	setup.Board, setup.BoardText = "", kit.Boards.Write(board)
	return trialtest.Play(t, setup, "")
}

func show(t *testing.T, pace int, start func(*frametest.Rig)) *rig {
	r := frametest.New(t, testKit(t))
	r.Prefs.SetInt(speed, pace)
	start(r)
	return &rig{r, r.Controller.(*controller)}
}

// play begins a game of some people and one bot.
func play(t *testing.T, people, pace int) *rig {
	return show(t, pace, func(r *frametest.Rig) { r.Play(newMatch(t, people, people+1)) })
}

func (r *rig) text(test string) string { return r.Check().Find(test).Words() }

// ticks waits for n more ticks.
func (r *rig) ticks(n int) *rig {
	r.T.Helper()
	goal := r.Runner.State().Turn() + n
	for waited := time.Duration(0); r.Runner.State().Turn() < goal; waited += time.Millisecond {
		if r.Host.Wait(time.Millisecond); waited > time.Minute {
			r.T.Fatalf("tick %d does not come", goal)
		}
	}
	return r
}

// press presses keys. In step mode the bots answer after each.
func (r *rig) press(codes string) *rig {
	for code := range strings.FieldsSeq(codes) {
		r.Press(code)
		r.settle()
	}
	return r
}

func (r *rig) settle() {
	if !r.Scene.Clock.RealTime {
		r.Host.Wait(time.Second)
	}
}

// wantMoves checks all that a seat has played.
func (r *rig) wantMoves(seat int, want string) {
	r.T.Helper()
	got := ""
	for _, entry := range r.Runner.Match().Log() {
		got += string(entry.Moves[seat])
	}
	if got != want {
		r.T.Errorf("seat %d played %q, want %q", seat+1, got, want)
	}
}
