package rider_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"quadrille/bots"
	"quadrille/bots/rider"
	"quadrille/bots/tally"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/tracks/catalog"
)

// The generator's options for a board that is quick to play out.
var small = map[string]int{"width": 16, "height": 14}

// play is a whole game between levels on a generated board.
func play(t testing.TB, seed uint64, options map[string]int, budget bots.Budget, levels ...string) *engine.Match {
	t.Helper()
	setup := engine.Setup{Game: cycles.ID, Rules: 1, Board: "random", Seed: seed, Options: options}
	var riders []bots.Bot
	for seat, level := range levels {
		setup.Seats = append(setup.Seats, engine.Seat{Bot: level})
		riders = append(riders, rider.New(level, bots.Seed(setup, seat)))
	}
	match, err := catalog.Games().Start(setup)
	for err == nil && !match.Over() {
		var moves []engine.Move
		for _, seat := range match.State().Due() {
			moves = append(moves, riders[seat].Move(match.State().View(seat), budget))
		}
		_, err = match.Play(moves...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// A pairing is one level against one or more riders of another.
type pairing struct {
	name         string
	level, other string
	seats        int
	target       float64 // the share of the points that level must take
}

var pairings = []pairing{
	{"ClassicRookie", bots.Classic, bots.Rookie, 2, 0.75},
	{"ChampionClassic", bots.Champion, bots.Classic, 2, 0.9},
	{"ChampionThreeClassics", bots.Champion, bots.Classic, 4, 0.7},
}

// add plays game n of a series in which each seed is played from every seat.
func (p pairing) add(t testing.TB, results *tally.Tally, n int) {
	levels := slices.Repeat([]string{p.other}, p.seats)
	levels[n%p.seats] = p.level
	match := play(t, uint64(n/p.seats), map[string]int{"width": 24, "height": 18}, bots.Budget{Steps: 100}, levels...)
	results.Add(match.State().Standings(), n%p.seats)
}

func TestLevelsAreApart(t *testing.T) {
	for _, p := range pairings {
		var results tally.Tally
		for n := range 40 {
			p.add(t, &results, n)
		}
		if results.Points() < p.target {
			t.Errorf("%s: %v of the points, want %v", p.name, results, p.target)
		}
	}
}

// BenchmarkSearch reports how many positions Champion weighs in a millisecond,
// over the first 200 ticks of a game.
func BenchmarkSearch(b *testing.B) {
	const ticks, steps = 200, 500
	match := play(b, 0, map[string]int{"ticks": ticks}, bots.Budget{Steps: 50}, bots.Champion, bots.Champion)
	var views []engine.View
	for n := range match.Len() {
		if state := match.At(n); len(state.Moves(0)) > 1 {
			views = append(views, state.View(0))
		}
	}
	for b.Loop() {
		bot := rider.New(bots.Champion, 0)
		for _, view := range views {
			bot.Move(view, bots.Budget{Steps: steps})
		}
	}
	b.ReportMetric(float64(b.N*len(views)*steps)/float64(b.Elapsed().Milliseconds()), "steps/ms")
}

// BenchmarkOverrun asks Champion about each position of a game in turn, and
// reports by how much it exceeds a budget of 2 ms.
func BenchmarkOverrun(b *testing.B) {
	match := play(b, 0, nil, bots.Budget{Steps: 20}, bots.Champion, bots.Champion)
	bot, budget := rider.New(bots.Champion, 0), bots.Budget{Time: 2 * time.Millisecond}
	var late []time.Duration
	for n := 0; b.Loop(); n++ {
		view := match.At(n % match.Len()).View(0)
		start := time.Now()
		bot.Move(view, budget)
		late = append(late, max(time.Since(start)-budget.Time, 0))
	}
	slices.Sort(late)
	for _, percent := range []int{75, 99} {
		b.ReportMetric(float64(late[len(late)*percent/100].Microseconds()), fmt.Sprintf("µs-late-p%d", percent))
	}
}
