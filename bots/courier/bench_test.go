package courier_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"quadrille/bots"
	"quadrille/bots/courier"
	"quadrille/bots/tally"
	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks/catalog"
)

// largeBoard is a square with a tenth of its cells wall or water.
func largeBoard(side, bases, packages int) *robots.Board {
	rand := engine.NewRand(1)
	b := &robots.Board{Cells: engine.NewGrid[robots.Cell](side, side), Capacity: 200, Money: 5000}
	for i := range b.Cells.Cells {
		if b.Cells.Cells[i] = robots.Open; rand.IntN(10) == 0 {
			b.Cells.Cells[i] = []robots.Cell{robots.Wall, robots.Wall, robots.Water}[rand.IntN(3)]
		}
	}
	free := func() engine.Point {
		for {
			if p := b.Cells.Point(rand.IntN(side * side)); b.Cells.At(p) == robots.Open {
				return p
			}
		}
	}
	homes := make([]engine.Point, bases)
	for i := range homes {
		homes[i] = free()
		b.Cells.Set(homes[i], robots.Base)
	}
	for id := range packages {
		b.Packages = append(b.Packages, robots.Package{ID: id, Weight: rand.Between(1, 50), At: homes[id%bases], Dest: free()})
	}
	b.Starts = []engine.Point{free(), free()}
	return b
}

// BenchmarkContestMaps reports what a bot delivers alone, and in how many turns.
func BenchmarkContestMaps(b *testing.B) {
	for _, name := range []string{"cross", "maze"} {
		for _, level := range []string{bots.Classic, bots.Champion} {
			b.Run(name+"/"+level, func(b *testing.B) {
				board := corpusBoard(b, name)
				for b.Loop() {
					m := must(engine.NewMatch(robots.Game{}, board, setupFor(0, 0, level)))
					b.ReportMetric(float64(finish(b, m, bots.Budget{Steps: 5000})[0].Score), "delivered")
					b.ReportMetric(float64(m.Len()), "turns")
				}
			})
		}
	}
}

// BenchmarkLevels plays each pair of levels with seats swapped: 10 seeds on each
// built-in map and 30 on generated ones. No bot was tuned on these seeds.
func BenchmarkLevels(b *testing.B) {
	const firstSeed = 1000
	for _, pair := range [][2]string{{bots.Classic, bots.Rookie}, {bots.Champion, bots.Classic}} {
		for open, manifests := range []string{"closed", "open"} {
			b.Run(pair[0]+"-"+pair[1]+"/"+manifests, func(b *testing.B) {
				var results tally.Tally
				for b.Loop() {
					results = tally.Tally{}
					for _, listing := range entry().Boards.List() {
						n := 20
						if listing.Generated {
							n = 60
						}
						for i := range n {
							seat := i % 2
							setup := setupFor(uint64(firstSeed+i/2), open, pair[seat], pair[1-seat])
							setup.Board = listing.ID
							m := must(catalog.Games().Start(setup))
							finish(b, m, quick)
							results.Add(m.State().Standings(), seat)
						}
					}
				}
				b.Logf("%d wins, %d draws, %d losses: %v", results.Wins, results.Draws, results.Losses, results)
			})
		}
	}
}

// timeMoves plays a match out, and reports the time that the bot in the first
// seat takes for a move, making its view included. Other seats go to rival.
func timeMoves(b *testing.B, m *engine.Match, budget bots.Budget, rival func(seat int) engine.Move) {
	bot := courier.New(m.Setup().Seats[0].Bot, 0)
	var total, longest time.Duration
	for slices.Contains(m.State().Due(), 0) {
		start := time.Now()
		moves := []engine.Move{bot.Move(m.State().View(0), budget)}
		took := time.Since(start)
		total, longest = total+took, max(longest, took)
		for _, seat := range m.State().Due()[1:] {
			moves = append(moves, rival(seat))
		}
		must(m.Play(moves...))
	}
	b.ReportMetric(total.Seconds()*1000/float64(m.Len()), "ms/move")
	b.ReportMetric(longest.Seconds()*1000, "ms/longest-move")
	b.ReportMetric(m.State().Standings()[0].Score.Float(), "delivered")
}

// BenchmarkLargestMap plays 5,000 turns at the contest's limits. Its memory is
// all that the process has taken from the system, the game's state included,
// so run it alone.
func BenchmarkLargestMap(b *testing.B) {
	for _, level := range []string{bots.Classic, bots.Champion} {
		b.Run(level, func(b *testing.B) {
			for b.Loop() {
				m := must(engine.NewMatch(robots.Game{}, largeBoard(robots.MaxSide, 20, robots.MaxPackages), setupFor(0, 0, level, idler)))
				timeMoves(b, m, bots.Budget{Time: 100 * time.Millisecond}, func(int) engine.Move { return robots.Wait })
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/(1<<20), "MB")
		})
	}
}

// BenchmarkChampionInACrowd shows how well Champion keeps to 50 ms among seven
// rivals on a small map, where it has most to weigh.
func BenchmarkChampionInACrowd(b *testing.B) {
	setup := setupFor(0, 1, append([]string{bots.Champion}, slices.Repeat([]string{bots.Rookie}, 7)...)...)
	setup.Board = "warehouse"
	for b.Loop() {
		m := must(catalog.Games().Start(setup))
		timeMoves(b, m, bots.Budget{Time: 50 * time.Millisecond}, func(seat int) engine.Move {
			return courier.New(bots.Rookie, uint64(seat)).Move(m.State().View(seat), quick)
		})
	}
}
