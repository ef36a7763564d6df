package league

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"quadrille/engine"
)

func fixtures(t *testing.T, p Plan) []Fixture {
	t.Helper()
	list, err := p.Fixtures(1 << 20)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func TestTwoSeatsPlayEveryPairingFromBoth(t *testing.T) {
	for bots := 2; bots <= MaxBots; bots++ {
		list, seen := fixtures(t, Plan{bots, 2, 2, 2}), map[[4]int]bool{}
		for _, f := range list {
			seen[[4]int{f.Board, f.Seed, f.Bots[0], f.Bots[1]}] = true
		}
		if want := 4 * bots * (bots - 1); len(list) != want || len(seen) != want {
			t.Errorf("%d bots play %d games, of which %d differ; want %d", bots, len(list), len(seen), want)
		}
	}
}

func TestGroupsAreBalanced(t *testing.T) {
	const seeds = 5
	for seats := 3; seats <= engine.MaxSeats; seats++ {
		for bots := seats; bots <= MaxBots; bots++ {
			list := fixtures(t, Plan{bots, seats, 1, seeds})
			sat, met := map[[2]int]int{}, map[[2]int]int{}
			for _, f := range list {
				for seat, bot := range f.Bots {
					sat[[2]int{bot, seat}]++
					for _, other := range f.Bots[:seat] {
						met[[2]int{min(bot, other), max(bot, other)}]++
					}
				}
			}
			least, most := len(list), 0
			for _, n := range met {
				least, most = min(least, n), max(most, n)
			}
			if len(met) != bots*(bots-1)/2 || least < 2*seeds || most > least+3 {
				t.Errorf("%d bots in %d seats: %d pairs meet %d to %d times", bots, seats, len(met), least, most)
			}
			for chair, n := range sat {
				if n*bots != len(list) {
					t.Fatalf("%d bots in %d seats: %v has %d of %d games", bots, seats, chair, n, len(list))
				}
			}
			if fewer := fixtures(t, Plan{bots, seats, 1, 2}); !reflect.DeepEqual(fewer, list[:len(fewer)]) {
				t.Errorf("%d bots in %d seats: more seeds change the first games", bots, seats)
			}
		}
	}
}

func TestTooManyGamesAreRefused(t *testing.T) {
	if _, err := (Plan{2, 2, 1, 200_000_000}).Fixtures(10); err == nil || err.Error() != "a league has at most 10 games" {
		t.Errorf("got %v", err)
	}
}

// game returns a result in which the bots, from 0, have places. A negative one is
// that of a bot that forfeited.
func game(places ...int) Result {
	var standings []engine.Standing
	var r Result
	for bot, place := range places {
		standings = append(standings, engine.Standing{Place: max(place, -place)})
		r = append(r, Finish{Bot: bot, Forfeit: place < 0})
	}
	r.Place(standings)
	return r
}

func TestTable(t *testing.T) {
	for _, c := range []struct {
		name    string
		results []Result
		want    string // rank, bot, points and mean place
	}{
		{"a draw is half", []Result{game(2, 1), game(1, 1)}, "[1 1 1.5 1][2 0 0.5 1.5]"},
		{"equals share a rank", []Result{game(2, 1), game(1, 2)}, "[1 0 1 1.5][1 1 1 1.5]"},
		{"a forfeit loses", []Result{game(-1, 2)}, "[1 1 1 1][2 0 0 2]"},
		{"two forfeits both lose", []Result{game(-1, -2, 3)}, "[1 2 1 1][2 0 0 3][2 1 0 3]"},
		{"second is better than third", []Result{game(3, 2, 1)}, "[1 2 1 1][2 1 0.5 2][3 0 0 3]"},
	} {
		got, n := "", len(c.results[0])
		for _, row := range (Plan{Bots: n, Seats: n}).Table(c.results) {
			got += fmt.Sprint([]any{row.Rank, row.Bot, row.Points, row.MeanPlace})
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWhatTheGamesCanTell(t *testing.T) {
	for _, c := range []struct {
		wins, losses int
		apart        bool
	}{{0, 0, false}, {2, 0, false}, {10, 0, true}, {12, 8, false}, {70, 30, true}, {50_000, 0, true}} {
		results := append(slices.Repeat([]Result{game(1, 2)}, c.wins), slices.Repeat([]Result{game(2, 1)}, c.losses)...)
		top := Plan{Bots: 2, Seats: 2}.Table(results)[0]
		if apart := top.Close == nil; apart != c.apart || !(top.Margin > 0 && top.Rating < 3000) {
			t.Errorf("%d to %d gives %+v", c.wins, c.losses, top)
		}
	}
}

// Bots of known strength play many leagues, in which Gumbel noise decides.
func TestIntervalsHoldTheTruth(t *testing.T) {
	truth, rand := []float64{1300, 1400, 1500, 1500, 1600, 1700}, engine.NewRand(1)
	for _, seats := range []int{2, 4, 6} {
		plan, held, all := Plan{len(truth), seats, 1, 8}, 0, 0
		for range 100 {
			var results []Result
			for _, f := range fixtures(t, plan) {
				var form []float64
				for _, bot := range f.Bots {
					form = append(form, truth[bot]/eloPerUnit-math.Log(-math.Log(float64(rand.Between(1, 1e6-1))/1e6)))
				}
				var r Result
				for seat, place := range engine.Places(seats, func(a, b int) int { return int(1e6 * (form[b] - form[a])) }) {
					r = append(r, Finish{Bot: f.Bots[seat], Place: place})
				}
				results = append(results, r)
			}
			for _, row := range plan.Table(results) {
				if all++; math.Abs(row.Rating-truth[row.Bot]) <= row.Margin {
					held++
				}
			}
		}
		if percent := 100 * held / all; percent < 92 || percent > 98 {
			t.Errorf("with %d seats, %d%% of the intervals hold", seats, percent)
		}
	}
}
