package tracks_test

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"quadrille/bots"
	"quadrille/bots/driver"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/engine/racetrack"
	"quadrille/engine/robots"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
	"quadrille/tracks/internal/depot"
	"quadrille/tracks/internal/field"
)

func startDay(t testing.TB, entry catalog.Entry, date time.Time) *engine.Match {
	m, err := catalog.Games().Start(entry.Boards.(tracks.Daily).Daily(date))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// solution returns moves that reach a day's par.
func solution(t testing.TB, m *engine.Match) (moves []engine.Move) {
	switch board := m.Board().(type) {
	case *racetrack.Track:
		solver, err := driver.NewSolver(context.Background(), board, 1, driver.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		run, _ := solver.Line(m.State().(*racetrack.State).Race().Cars[0].Motion)
		return run.Moves
	case *cycles.Board:
		_, ride, _ := field.DailyRoom(m.Setup().Seed)
		for _, d := range ride {
			moves = append(moves, cycles.Move(d))
		}
	case *robots.Board:
		_, moves = depot.DailyRound(m.Setup().Seed)
	}
	return moves
}

// playDay plays a copy of a match to its end: with some moves for the person, or
// without any as a bot of a level would. That bot also takes any other seat.
func playDay(t testing.TB, m *engine.Match, level string, moves []engine.Move) *engine.Match {
	m = m.Fork(0, m.Setup().Seats)
	bot := roster.Games()[m.Setup().Game].NewBot(level, 1)
	for !m.Over() {
		var turn []engine.Move
		for _, seat := range m.State().Due() {
			if seat == 0 && m.Len() < len(moves) {
				turn = append(turn, moves[m.Len()])
			} else {
				turn = append(turn, bot.Move(m.State().View(seat), bots.Budget{Steps: 100}))
			}
		}
		if _, err := m.Play(turn...); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func scoreOf(m *engine.Match) engine.Score { return m.State().Standings()[0].Score }

// fewestMoves is the length of the shortest game that is worth a visit.
const fewestMoves = 20

// checkDay holds that a day's solution wins with all that there is to score, and
// returns its length and the levels of bot that do as well.
func checkDay(t testing.TB, m *engine.Match) (length int, matchedBy []string) {
	moves := solution(t, m)
	best := playDay(t, m, bots.Classic, moves)
	standings := best.State().Standings()
	won := !slices.ContainsFunc(standings[1:], func(s engine.Standing) bool { return s.Place == 1 })
	state, isRobots := best.State().(*robots.State)
	if best.Len() != len(moves) || len(moves) < fewestMoves || !won || !scoreOf(best).Valid() || isRobots && len(state.Parcels()) > 0 {
		t.Errorf("%s, %d: %d moves leave %+v after %d", m.Setup().Game, m.Setup().Seed, len(moves), standings, best.Len())
	}
	entry, _ := catalog.Games().Find(m.Setup().Game)
	if par := entry.Boards.(tracks.Daily).DailyPar(m.Board()); m.Setup().Board == tracks.DailyBoard && par != scoreOf(best) {
		t.Errorf("%s, %d: par is %v, and the solution scores %v", m.Setup().Game, m.Setup().Seed, par, scoreOf(best))
	}
	for _, level := range []string{bots.Rookie, bots.Classic} {
		if score := scoreOf(playDay(t, m, level, nil)); score.Valid() && score.Float() == scoreOf(best).Float() {
			matchedBy = append(matchedBy, level)
		}
	}
	return len(moves), matchedBy
}

var monday = time.Date(2030, 5, 13, 0, 0, 0, 0, time.UTC)

func TestDaysAreSolvableAndNotTrivial(t *testing.T) {
	for _, entry := range catalog.Games() {
		for _, day := range []int{0, 1, 5} { // one of each difficulty
			m := startDay(t, entry, monday.AddDate(0, 0, day))
			if _, matchedBy := checkDay(t, m); matchedBy != nil {
				t.Errorf("%s, %d: %v reach par", m.Setup().Game, m.Setup().Seed, matchedBy)
			}
		}
	}
}

func TestTheDailyRivalHasNoChoice(t *testing.T) {
	entry, _ := catalog.Games().Find(cycles.ID)
	for day := range 14 {
		m := startDay(t, entry, monday.AddDate(0, 0, day))
		m = playDay(t, m, bots.Classic, solution(t, m))
		for n := range m.Len() {
			if moves := m.At(n).Moves(1); len(moves) != 1 {
				t.Fatalf("it can choose among %v in\n%s", moves, m.At(n))
			}
		}
	}
}

// On this day Champion would rather start another way.
func TestReviewFindsNoFaultWithAPerfectRound(t *testing.T) {
	entry, _ := catalog.Games().Find(robots.ID)
	m := startDay(t, entry, monday.AddDate(0, 0, 7))
	verdicts := roster.Games()[robots.ID].Review(playDay(t, m, bots.Classic, solution(t, m)), 0, func(int) {}).Verdicts
	if len(verdicts) == 0 || slices.ContainsFunc(verdicts, func(v bots.Verdict) bool { return v.Cost > 0 }) {
		t.Errorf("it finds %+v", verdicts)
	}
}

// Shared results depend on these, so the sums never change.
func TestDaysAreFrozen(t *testing.T) {
	want := map[string]uint32{"racetrack": 0x49411d3a, "cycles": 0xba8a6497, "robots": 0xbdac03b0}
	for _, entry := range catalog.Games() {
		sum := crc32.NewIEEE()
		for day := range 14 {
			m := startDay(t, entry, monday.AddDate(0, 0, day))
			fmt.Fprintln(sum, m.Setup(), entry.Boards.Write(m.Board()))
		}
		if game := entry.Game.Info().ID; sum.Sum32() != want[game] {
			t.Errorf("the days of %s have the sum %#x", game, sum.Sum32())
		}
	}
}

// BenchmarkDays solves the next 730 days of each game through the rules. A day is
// trivial if it is short, or if Rookie or Classic reaches its par.
func BenchmarkDays(b *testing.B) {
	for _, entry := range catalog.Games() {
		b.Run(entry.Game.Info().ID, func(b *testing.B) {
			var lengths []int
			var making []time.Duration
			for day := range 730 {
				began := time.Now()
				m := startDay(b, entry, time.Now().AddDate(0, 0, day))
				making = append(making, time.Since(began))
				length, matchedBy := checkDay(b, m)
				if lengths = append(lengths, length); matchedBy != nil {
					b.Errorf("%d is trivial: %v reach par", m.Setup().Seed, matchedBy)
				}
			}
			slices.Sort(making)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(slices.Min(lengths)), "fewest-moves")
			b.ReportMetric(float64(slices.Max(lengths)), "most-moves")
			b.ReportMetric(making[len(making)/2].Seconds()*1000, "ms-to-make-median")
			b.ReportMetric(slices.Max(making).Seconds()*1000, "ms-to-make-max")
		})
	}
}
