package circuit

import (
	"time"

	"quadrille/engine"
	"quadrille/tracks/internal/day"
)

// Daily implements [tracks.Daily]: one lap alone on a generated track.
func (Shelf) Daily(date time.Time) engine.Setup {
	seed := day.Seed(date)
	return engine.Setup{
		Game: "racetrack", Rules: 1, Board: "random", Seed: seed, Seats: []engine.Seat{{}},
		Options: map[string]int{"size": 1, "difficulty": day.Difficulty(seed), "laps": 1},
	}
}

// DailyPar implements [tracks.Daily]. A track's par takes the solver.
func (Shelf) DailyPar(engine.Board) engine.Score { return engine.Score{} }
