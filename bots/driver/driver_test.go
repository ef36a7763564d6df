package driver_test

import (
	"slices"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/driver"
	"quadrille/bots/tally"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// race plays the levels against each other.
func race(track *racetrack.Track, laps int, seed uint64, levels ...string) *engine.Match {
	match := start(track, laps, len(levels))
	drivers := make([]bots.Bot, len(levels))
	for seat, level := range levels {
		drivers[seat] = driver.New(level, bots.Seed(engine.Setup{Seed: seed}, seat))
	}
	for !match.Over() {
		seat := match.State().Due()[0]
		must(match.Play(drivers[seat].Move(match.State().View(seat), bots.Budget{Steps: 1})))
	}
	return match
}

func allFinish(match *engine.Match) bool {
	return !slices.ContainsFunc(match.State().Standings(), func(s engine.Standing) bool { return !s.Score.Valid() })
}

func TestEveryLevelFinishes(t *testing.T) {
	levels := slices.Repeat(bots.Levels(), 3)[:engine.MaxSeats]
	for i, id := range builtinIDs() {
		if match := race(open(id), 1, uint64(i), levels...); !allFinish(match) {
			t.Errorf("%s: %+v", id, match.State().Standings())
		}
	}
}

func TestEveryLevelFindsAnOrder(t *testing.T) {
	r := engine.NewRand(3)
	for seed := range uint64(40) {
		track := strew(&r, scatter(&r))
		for _, level := range bots.Levels() {
			if !allFinish(race(track, min(2, track.MaxLaps()), seed, level)) {
				t.Errorf("%s does not finish on\n%s", level, shelf().Write(track))
			}
		}
	}
}

func TestClassicDoesNotPutOffItsStart(t *testing.T) {
	track := read([]byte("laps: 2\n..e>1..:..\n:..>2#...a\n...#.b#:.#\n....#....#\n.....:.:#.\n.a.:...#a.\n"))
	for seed := range uint64(10) {
		if !allFinish(race(track, 2, seed, bots.Classic)) {
			t.Errorf("seed %d does not finish", seed)
		}
	}
}

func TestChampionAloneDrivesPar(t *testing.T) {
	r := engine.NewRand(2)
	for range 60 {
		track := scatter(&r)
		laps := min(2, track.MaxLaps())
		want := plainSearch(track, laps, atRest(track.Starts()[:1])...)
		if got := race(track, laps, 0, bots.Champion).State().Standings()[0].Score; !same(got, want) {
			t.Fatalf("Champion takes %v, want %v on\n%s", got, want, shelf().Write(track))
		}
	}
}

func TestChampionComesNearParAmongCheckpoints(t *testing.T) {
	for _, id := range []string{"eight", "clover", "town", "islands"} {
		track := open(id)
		best, _ := must(driver.NewSolver(t.Context(), track, 1, driver.Limits{})).Line(atRest(track.Starts())[0])
		if got := race(track, 1, 0, bots.Champion).State().Standings()[0].Score; !(got.Float() < 1.07*best.Time.Float()) {
			t.Errorf("%s: Champion takes %.1f s, and the best is %.1f s", id, got.Float(), best.Time.Float())
		}
	}
}

func TestChampionBlocks(t *testing.T) {
	// Every move east is as fast for the first car, and one of them ends on
	// the only cell on which its rival, in the lane above, can gain speed.
	v := racetrack.View{
		Track: read([]byte("S...####F\n........F\n###.....F\n###.....F")), Laps: 1, Round: 1,
		Cars: []racetrack.Car{
			{Motion: racetrack.Motion{Pos: engine.Point{X: 3, Y: 2}}},
			{Motion: racetrack.Motion{Pos: engine.Point{X: 1, Y: 1}, Vel: engine.Point{X: 2}}},
		},
	}
	if move := driver.New(bots.Champion, 0).Move(v, bots.Budget{}); move != "NE" {
		t.Errorf("Champion plays %s", move)
	}
}

func TestChampionWithoutATable(t *testing.T) {
	row := strings.Repeat(".", 200) + "\n"
	track := read([]byte("S" + row + strings.Repeat(row, 150) + ".F"))
	if _, err := driver.NewSolver(t.Context(), track, 1, driver.Limits{}); err == nil {
		t.Fatal("the track is not too large")
	}
	if car := race(track, 1, 0, bots.Champion).State().(*racetrack.State).Race().Cars[0]; !car.Time.Valid() || car.Crashes > 0 {
		t.Errorf("Champion ends as %+v", car)
	}
}

func TestNamesShowStyle(t *testing.T) {
	names := map[string]bool{}
	for seed := range uint64(200) {
		names[driver.Name(bots.Classic, seed)] = true
	}
	if len(names) != 8 || !names["Bold bot"] || !names["Careful bot"] {
		t.Errorf("Classic goes by %v", names)
	}
}

// BenchmarkFinishing drives one seeded race an iteration.
func BenchmarkFinishing(b *testing.B) {
	fields := map[string][]string{
		"classic": {bots.Classic}, "classic8": slices.Repeat([]string{bots.Classic}, 8), "rookie": {bots.Rookie},
		"champion": {bots.Champion}, "mixed8": slices.Repeat(bots.Levels(), 3)[:8],
	}
	for _, id := range builtinIDs() {
		for _, field := range []string{"classic", "classic8", "rookie", "champion", "mixed8"} {
			b.Run(id+"/"+field, func(b *testing.B) {
				track := open(id)
				par := must(driver.Par(b.Context(), track, 1, driver.Limits{})).Time.Float()
				var finished, moves, seconds, crashes float64
				for seed := uint64(0); b.Loop(); seed++ {
					match := race(track, 1, seed, fields[field]...)
					moves += float64(match.Len())
					if allFinish(match) {
						car := match.State().(*racetrack.State).Race().Cars[0]
						finished, seconds, crashes = finished+1, seconds+car.Time.Float(), crashes+float64(car.Crashes)
					}
				}
				b.ReportMetric(finished, "finished")
				b.ReportMetric(seconds/finished/par, "×par")
				b.ReportMetric(crashes/finished, "crashes")
				b.ReportMetric(b.Elapsed().Seconds()*1000/moves, "ms/move")
			})
		}
	}
}

// BenchmarkLevels races each level against the one below: 100 races of one lap
// on each built-in track, with seats swapped, on seeds that no bot was tuned on.
// It reports the share of the points, and that on the upper level's worst track.
func BenchmarkLevels(b *testing.B) {
	const firstSeed, races = 1000, 100
	for i, upper := range bots.Levels()[1:] {
		lower := bots.Levels()[i]
		b.Run(upper+"-"+lower, func(b *testing.B) {
			for b.Loop() {
				all, worst := tally.Tally{}, 1.0
				for _, id := range builtinIDs() {
					track, here := open(id), tally.Tally{}
					for n := range races {
						levels := [][]string{{upper, lower}, {lower, upper}}[n%2]
						standings := race(track, 1, uint64(firstSeed+n/2), levels...).State().Standings()
						here.Add(standings, n%2)
						all.Add(standings, n%2)
					}
					worst = min(worst, here.Points())
				}
				b.ReportMetric(100*worst, "%worst-track")
				b.Logf("%d wins, %d draws, %d losses: %v", all.Wins, all.Draws, all.Losses, all)
			}
		})
	}
}
