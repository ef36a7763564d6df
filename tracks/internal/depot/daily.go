package depot

import (
	"time"

	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks"
	"quadrille/tracks/internal/day"
)

// Daily implements [tracks.Daily]: a round of deliveries alone. The money is enough
// to deliver every package, but not for a robot that always loads all that fits.
func (Shelf) Daily(date time.Time) engine.Setup {
	return engine.Setup{
		Game: robots.ID, Rules: 1, Board: tracks.DailyBoard, Seed: day.Seed(date),
		Seats: []engine.Seat{{}}, Options: map[string]int{"open": 1},
	}
}

// DailyPar implements [tracks.Daily]: the weight of all packages.
func (Shelf) DailyPar(board engine.Board) engine.Score {
	weight := 0
	for _, p := range board.(*robots.Board).Packages {
		weight += p.Weight
	}
	return engine.Points(int64(weight))
}

// roundPlans is by difficulty. spare is the money beyond what the best round takes.
var roundPlans = [...]struct{ packages, spare int }{{6, 2}, {6, 0}, {7, 0}}

const (
	roundSide, roundCapacity = 9, 15
	roundBases, roundFlags   = 2, 4
)

// DailyRound returns the map of a day's seed, and moves that deliver all on it.
// Links depend on every draw and every test here, so nothing may change.
func DailyRound(seed uint64) (*robots.Board, []engine.Move) {
	const salt = 0x726f756e64
	s, plan := site{rand: engine.NewRand(seed, salt), cells: engine.NewGrid[robots.Cell](roundSide, roundSide)}, roundPlans[day.Difficulty(seed)]
	s.landscape()
	for {
		r := s.newRound(plan.packages)
		calls, turns := r.shortest(false)
		_, greedyTurns := r.shortest(true)
		if money := turns + plan.spare; money < greedyTurns {
			for _, base := range r.stops[:roundBases] {
				s.cells.Set(base.at, robots.Base)
			}
			board := &robots.Board{Cells: s.cells, Starts: []engine.Point{r.stops[startStop].at}, Packages: r.packages, Capacity: roundCapacity, Money: money}
			return board, r.moves(calls)
		}
	}
}

// newRound scatters stops on the site, which stays as it is, and packages among them.
func (s *site) newRound(packages int) *round {
	r := new(round)
	for placed := 0; placed < len(r.stops); {
		at := s.anywhere()
		free := s.cells.At(at) == robots.Open
		for _, other := range r.stops[:placed] {
			free = free && other.at.Steps(at) > 1
		}
		if free {
			s.cells.Set(at, robots.Base)
			r.stops[placed] = stop{at: at, steps: s.stepsFromBases()}
			s.cells.Set(at, robots.Open)
			placed++
		}
	}
	for id := range packages {
		flag := id // every flag gets one
		if id >= roundFlags {
			flag = s.rand.IntN(roundFlags)
		}
		from, to := &r.stops[id%roundBases], &r.stops[roundBases+flag]
		from.pile, to.bound = from.pile|1<<id, to.bound|1<<id
		r.packages = append(r.packages, robots.Package{ID: id, Weight: s.rand.Between(3, 9), At: from.at, Dest: to.at})
	}
	r.weights = r.weigh()
	return r
}
