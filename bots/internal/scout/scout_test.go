package scout

import (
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
