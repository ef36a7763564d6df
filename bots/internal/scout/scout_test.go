package scout

import (
	"slices"
	"testing"

	"quadrille/engine"
	"quadrille/engine/racetrack"
	"quadrille/tracks/catalog"
)

func TestARunAndItsRestsTakeTheTimeThatTheyClaim(t *testing.T) {
	setup := engine.Setup{Game: "racetrack", Rules: 1, Board: "town", Seats: []engine.Seat{{}}, Options: map[string]int{"laps": 2}}
	m, err := catalog.Games().Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := New(m.Board().(*racetrack.Track), 2)
	var finishes []float64
	for !m.Over() {
		race := m.State().(*racetrack.State).Race()
		run, ok := s.Line(race.Cars[0].Motion, Quick)
		if !ok {
			t.Fatalf("there is no run in round %d", race.Round)
		}
		finishes = append(finishes, engine.Score{Num: run.Time.Num + int64(race.Round-1)*run.Time.Den, Den: run.Time.Den}.Float())
		if _, err := m.Play(run.Moves[0]); err != nil {
			t.Fatal(err)
		}
	}
	for i, finish := range finishes {
		if got := m.State().Standings()[0].Score.Float(); finish != got {
			t.Fatalf("before move %d the scout expects %v s, and the race takes %v", i+1, finish, got)
		}
	}
}

func TestAThoroughSearchReportsItsProgress(t *testing.T) {
	m, err := catalog.Games().Start(engine.Setup{Game: "racetrack", Rules: 1, Board: "eight", Seats: []engine.Seat{{}}})
	if err != nil {
		t.Fatal(err)
	}
	var reports []float64
	s := New(m.Board().(*racetrack.Track), 1)
	s.Progress = func(done float64) { reports = append(reports, done) }
	if _, ok := s.Par(); !ok || len(reports) < 20 || !slices.IsSorted(reports) || reports[0] < 0 || slices.Max(reports) < 0.9 || slices.Max(reports) > 1 {
		t.Errorf("got %v", reports)
	}
}
