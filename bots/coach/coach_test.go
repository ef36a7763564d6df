package coach

import (
	"math"
	"strings"
	"testing"
	"time"

	"quadrille/bots/driver"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// inPlace is a worker that answers as soon as it is asked.
type inPlace struct {
	server  *remote.Server
	receive func(string)
}

func (p *inPlace) StartWorker(receive func(string), _ func()) remote.Conn {
	p.receive = receive
	return p
}
func (p *inPlace) After(time.Duration, func()) func() { return func() {} }
func (p *inPlace) Send(message string)                { p.server.Handle(message, p.receive) }
func (p *inPlace) Close()                             {}

const corridor = `
############
#1.......F.#
############
`

func aloneOn(t *testing.T, track string, options map[string]int) *engine.Match {
	t.Helper()
	m, err := catalog.Games().Start(engine.Setup{Game: "racetrack", Rules: 1, BoardText: track, Seats: []engine.Seat{{}}, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func drive(t *testing.T, m *engine.Match, moves ...engine.Move) {
	t.Helper()
	for _, move := range moves {
		if _, err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
}

func newAsker(t *testing.T, track string) Asker {
	t.Helper()
	worker := &inPlace{server: remote.NewServer()}
	worker.server.Jobs[JobName] = NewJob()
	client := remote.NewClient(worker)
	client.Start()
	worker.receive(remote.Ready)
	return Asker{Worker: client, Race: aloneOn(t, track, nil)}
}

// Three moves reach x=7, and the fourth meets the goal's edge after 1.5 of its 4 cells.
const corridorPar = 3.375

func TestParAndItsLine(t *testing.T) {
	a := newAsker(t, corridor)
	var par float64
	a.Par(func(seconds float64, _ error) { par = seconds })
	a.Line(0, 0, func(moves []engine.Move, _ error) { drive(t, a.Race, moves...) })
	if driven := a.Race.State().Standings()[0].Score; par != corridorPar || !driven.Valid() || driven.Float() != par {
		t.Errorf("par %v, and its line takes %v; want %v", par, driven, corridorPar)
	}
}

func TestReviewBlamesTheRightMoves(t *testing.T) {
	a := newAsker(t, corridor)
	drive(t, a.Race, "0", "N", "E", "E", "E", "0") // a wait, a crash, and a slack last move
	var got []Loss
	a.Review(0, func(losses []Loss, _ error) { got = losses })
	want := []float64{1, 5, 0, 0, 0, 0.125}
	if len(got) != len(want) {
		t.Fatalf("losses: %v", got)
	}
	for i, loss := range got {
		if loss.Entry != i || math.Abs(loss.Seconds-want[i]) > 1e-9 {
			t.Errorf("move %d: %+v, want %v s", i, loss, want[i])
		}
	}
}

func TestTheSolverIsKeptOnlyForTheSameOptions(t *testing.T) {
	var j job
	solverFor := func(options map[string]int) *driver.Solver {
		if err := j.run(aloneOn(t, corridor, options), askLine+" 0 0", func(string) {}); err != nil {
			t.Fatal(err)
		}
		return j.guide.solver
	}
	first := solverFor(nil)
	if solverFor(nil) != first {
		t.Error("a rematch was solved again")
	}
	if solverFor(map[string]int{"rotate": 1}) == first {
		t.Error("a race with other options got the old solver")
	}
}

func TestARaceTooLargeToSolveGetsTheBestRouteFound(t *testing.T) {
	a := newAsker(t, "1.a.b.c.d.e.f.g.h.i.F\n"+strings.Repeat(strings.Repeat(".", 80)+"\n", 60))
	var par, lost float64
	unproved := 0
	a.Unproved = func() { unproved++ }
	a.Par(func(seconds float64, _ error) { par = seconds })
	drive(t, a.Race, "0")
	a.Line(0, 1, func(moves []engine.Move, _ error) { drive(t, a.Race, moves...) })
	a.Review(0, func(losses []Loss, _ error) {
		for _, loss := range losses {
			lost += loss.Seconds
		}
	})
	// Five moves reach x=15, and the sixth meets the goal after 4.5 of its 6 cells.
	if time := a.Race.State().Standings()[0].Score; par != 5.75 || time.Float() != par+1 || lost != 1 || unproved != 3 {
		t.Errorf("par %v, time %v, lost %v, %d answers unproved", par, time, lost, unproved)
	}
}
