package remote

import (
	"slices"
	"testing"
	"time"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/bots/tally"
	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks/catalog"
)

// A device is a client with a worker of its own.
type device struct {
	bench
	client *Client
}

func newDevice() *device {
	d := new(device)
	d.client = NewClient(d)
	return d
}

// steadyMoves has an element for every seat.
func (d *device) steadyMoves(t testing.TB, m *engine.Match, seats ...int) []engine.Move {
	t.Helper()
	moves := make([]engine.Move, len(m.Setup().Seats))
	d.client.Steady().Think(m, seats, 0, func(seat int, move engine.Move) {
		if moves[seat] != "" {
			t.Errorf("seat %d offers %q and then %q", seat, moves[seat], move)
		}
		moves[seat] = move
	}, func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	})
	d.run()
	return moves
}

func botMatch(t testing.TB, entry catalog.Entry, board string, seed uint64, levels ...string) *engine.Match {
	t.Helper()
	setup := entry.Setup()
	setup.Board, setup.Seed = board, seed
	for _, level := range levels {
		setup.Seats = append(setup.Seats, engine.Seat{Bot: level})
	}
	m, err := catalog.Games().Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func appendTo(t testing.TB, m *engine.Match, e engine.Entry) {
	t.Helper()
	if _, err := m.Append(e); err != nil {
		t.Fatal(err)
	}
}

func TestSteadyMovesFollowFromTheLogAlone(t *testing.T) {
	// These two last through all games. One is asked about every position.
	always, sometimes := newDevice(), newDevice()
	levels := append(bots.Levels(), bots.Champion)
	renamed := make([]engine.Seat, len(levels))
	for seat, level := range levels {
		renamed[seat] = engine.Seat{Name: "Ann", Bot: level}
	}
	for _, entry := range catalog.Games() {
		for seed := range uint64(3) {
			m, dice := botMatch(t, entry, entry.Setup().Board, seed, levels...), engine.NewRand(seed)
			_, reseeds := m.State().(engine.Reseeder)
			for step := 0; step < 130 && !m.Over(); step++ {
				due := m.State().Due()
				moves := always.steadyMoves(t, m, due...)
				agrees := func(who string, d *device, m *engine.Match) {
					seat := due[dice.IntN(len(due))]
					if got := d.steadyMoves(t, m, seat)[seat]; got != moves[seat] {
						t.Fatalf("%s, seed %d, step %d, %s: %s gives %q, not %q", m.Setup().Game, seed, step, levels[seat], who, got, moves[seat])
					}
				}
				switch dice.IntN(8) {
				case 0:
					agrees("a fresh worker", newDevice(), m)
				case 1, 2:
					agrees("a worker that missed some", sometimes, m.Fork(m.Len(), renamed))
				case 3:
					always.client.Think(m, due, 0, func(int, engine.Move) {}, func(error) {})
					agrees("asking again", always, m)
				case 4:
					if reseeds {
						appendTo(t, m, engine.Entry{Kind: engine.Reseed, Seed: dice.Uint64()})
						agrees("a new seed", sometimes, m)
					}
				}
				switch roll := dice.IntN(40); {
				case roll < 2:
					m.Rewind(max(m.Len()-dice.Between(1, 6), 0))
				case roll == 2 && step > 40 && !m.State().Standings()[3].Out:
					appendTo(t, m, engine.Entry{Kind: engine.Resign, Seat: 3, By: 3})
				case roll < 6: // the log need not hold what the bot said
					moves[due[0]] = m.State().Moves(due[0])[0]
					fallthrough
				default:
					appendTo(t, m, engine.Entry{Moves: moves})
				}
			}
		}
	}
}

// playSteadily plays a match out, and returns how long each of a seat's moves took.
func playSteadily(t testing.TB, m *engine.Match, timed int) (times []time.Duration) {
	for d := newDevice(); !m.Over(); {
		if slices.Contains(m.State().Due(), timed) {
			start := time.Now()
			d.steadyMoves(t, m, timed)
			times = append(times, time.Since(start))
		}
		appendTo(t, m, engine.Entry{Moves: d.steadyMoves(t, m, m.State().Due()...)})
	}
	return times
}

func TestSteadyCouriersGetOutOfEachOthersWay(t *testing.T) {
	entry, _ := catalog.Games().Find(robots.ID)
	for _, board := range entry.Boards.List() {
		for seed := range uint64(4) {
			setup := entry.Setup(slices.Repeat([]engine.Seat{{Bot: bots.Classic}}, 2+2*int(seed%2))...)
			setup.Board, setup.Seed, setup.Options["money"], setup.Options["open"] = board.ID, seed, 1000, int(seed/2)
			m, err := catalog.Games().Start(setup)
			if err != nil {
				t.Fatal(err)
			}
			if playSteadily(t, m, 0); m.Len() > 600 && len(m.State().(*robots.State).Parcels()) > 0 {
				t.Errorf("%s, seed %d: packages are left after %d turns", board.ID, seed, m.Len())
			}
		}
	}
}

// BenchmarkSteadyLevels plays each level against the one below, on every
// built-in board from both seats.
func BenchmarkSteadyLevels(b *testing.B) {
	for _, entry := range catalog.Games() {
		for _, pair := range [][2]string{{bots.Classic, bots.Rookie}, {bots.Champion, bots.Classic}} {
			b.Run(entry.Setup().Game+"/"+pair[0], func(b *testing.B) {
				var results tally.Tally
				for seed := uint64(1000); b.Loop(); seed++ {
					for _, board := range entry.Boards.List() {
						for seat := range 2 {
							m := botMatch(b, entry, board.ID, seed, pair[seat], pair[1-seat])
							playSteadily(b, m, seat)
							results.Add(m.State().Standings(), seat)
						}
					}
				}
				b.Logf("%d wins, %d draws, %d losses: %v", results.Wins, results.Draws, results.Losses, results)
			})
		}
	}
}

// BenchmarkSteadyMove times Champion against three Classics on each game's usual
// board, and a fresh worker that is asked about the last position of a span.
func BenchmarkSteadyMove(b *testing.B) {
	for _, entry := range catalog.Games() {
		b.Run(entry.Setup().Game, func(b *testing.B) {
			var times []time.Duration
			var catchUp time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				m := botMatch(b, entry, entry.Setup().Board, seed, bots.Champion, bots.Classic, bots.Classic, bots.Classic)
				times = append(times, playSteadily(b, m, 0)...)
				if m.Rewind(max(roster.Games()[m.Setup().Game].SteadySpan-1, 0)); slices.Contains(m.State().Due(), 0) {
					start := time.Now()
					newDevice().steadyMoves(b, m, 0)
					catchUp = max(catchUp, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "ms-p95")
			b.ReportMetric(catchUp.Seconds()*1000, "ms-catch-up")
		})
	}
}
