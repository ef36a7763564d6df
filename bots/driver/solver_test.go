package driver_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quadrille/bots/driver"
	"quadrille/engine"
	"quadrille/engine/racetrack"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

func shelf() tracks.Shelf {
	entry, _ := catalog.Games().Find("racetrack")
	return entry.Boards
}

func corpusFile(t testing.TB, name string) []byte {
	dir := os.Getenv("QUADRILLE_CORPUS")
	if dir == "" {
		t.Skip("QUADRILLE_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(dir, "racetrack", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(data []byte) *racetrack.Track {
	return must(shelf().Read(tracks.File{Data: data})).(*racetrack.Track)
}

func open(id string) *racetrack.Track {
	return must(shelf().Open(engine.Setup{Board: id})).(*racetrack.Track)
}

func start(track *racetrack.Track, laps, cars int) *engine.Match {
	setup := engine.Setup{Game: "racetrack", Rules: 1, Seats: make([]engine.Seat, cars), Options: map[string]int{"laps": laps}}
	return must(engine.NewMatch(racetrack.Game{}, track, setup))
}

func same(a, b engine.Score) bool { return a.Valid() && b.Valid() && a.Num*b.Den == b.Num*a.Den }

// checkReplay drives a run that begins at rest through the rules.
func checkReplay(t *testing.T, track *racetrack.Track, laps int, run driver.Run) {
	t.Helper()
	layout := track.Layout()
	layout.Starts = []engine.Point{run.Start.Pos}
	match := start(must(racetrack.NewTrack(layout)), laps, 1)
	for _, move := range run.Moves {
		must(match.Play(move))
	}
	if got := match.State().Standings()[0].Score; !same(got, run.Time) {
		t.Errorf("the run claims %v and replays to %v", run.Time, got)
	}
}

// plainSearch is the reference: Dijkstra's algorithm over a hash map, with a
// list of states for each second.
func plainSearch(track *racetrack.Track, laps int, from ...racetrack.Motion) engine.Score {
	due := map[int][]racetrack.Motion{0: from}
	reached := map[racetrack.Motion]int{}
	for second := 0; ; second++ {
		var best engine.Score
		for _, m := range due[second] {
			if reached[m] < second && second > 0 {
				continue
			}
			for _, change := range racetrack.Changes() {
				o, then := track.Drive(m, change, laps), second+1
				if o.Crash {
					then += racetrack.CrashPenalty
				}
				if o.Finish {
					if !best.Valid() || o.Part.Float() < best.Float() {
						best = o.Part
					}
				} else if known, ok := reached[o.After]; o.Offered() && (!ok || then < known) {
					reached[o.After] = then
					due[then] = append(due[then], o.After)
				}
			}
		}
		if best.Valid() {
			return engine.Score{Num: int64(second)*best.Den + best.Num, Den: best.Den}
		}
		delete(due, second)
	}
}

func atRest(cells []engine.Point) (motions []racetrack.Motion) {
	for _, p := range cells {
		motions = append(motions, racetrack.Motion{Pos: p})
	}
	return motions
}

func TestCorpusTimes(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(corpusFile(t, "expected.tsv"))), "\n")[1:]
	for _, row := range rows {
		fields := strings.Fields(row)
		track, laps := read(corpusFile(t, fields[0])), must(strconv.Atoi(fields[1]))
		par := must(driver.Par(t.Context(), track, laps, driver.Limits{}))
		if got := fmt.Sprintf("%.4f", par.Time.Float()); got != fields[2] {
			t.Errorf("%s: got %s", row, got)
		}
		checkReplay(t, track, laps, par)
		solver := must(driver.NewSolver(t.Context(), track, laps, driver.Limits{}))
		if line, _ := solver.Line(par.Start); !same(line.Time, par.Time) {
			t.Errorf("%s: the table has %v", row, line.Time)
		}
	}
}

// scatter returns a small circuit or sprint strewn with walls and sand.
func scatter(r *engine.Rand) *racetrack.Track {
	for {
		cells := engine.NewGrid[racetrack.Cell](r.Between(7, 14), r.Between(6, 10))
		for i := range cells.Cells {
			cells.Cells[i] = []racetrack.Cell{racetrack.Wall, racetrack.Sand, racetrack.Road}[min(r.IntN(7), 2)]
		}
		if r.IntN(3) == 0 {
			cells.Cells[len(cells.Cells)-1] = racetrack.Goal
		} else {
			for y, cell := range []racetrack.Cell{racetrack.Finish, racetrack.Finish, racetrack.Wall} {
				cells.Set(engine.Point{X: 3, Y: y}, cell)
			}
		}
		layout := racetrack.Layout{Cells: cells, Direction: engine.East, Starts: []engine.Point{{X: 4}, {X: 4, Y: 1}}}
		if track, err := racetrack.NewTrack(layout); err == nil {
			return track
		}
	}
}

// strew adds a few cells of up to three checkpoints to a track.
func strew(r *engine.Rand, plain *racetrack.Track) *racetrack.Track {
	for {
		layout := plain.Layout()
		for range r.Between(1, 6) {
			layout.SetMark(layout.Cells.Point(r.IntN(len(layout.Cells.Cells))), racetrack.Mark("abe"[r.IntN(3)]))
		}
		if track, err := racetrack.NewTrack(layout); err == nil {
			return track
		}
	}
}

func TestSolverAgreesWithPlainSearch(t *testing.T) {
	r := engine.NewRand(1)
	for i := range 160 {
		track := scatter(&r)
		if i >= 80 {
			track = strew(&r, track)
		}
		laps := min(r.Between(1, 2), track.MaxLaps())
		par := must(driver.Par(t.Context(), track, laps, driver.Limits{}))
		if want := plainSearch(track, laps, atRest(track.Starts())...); !same(par.Time, want) {
			t.Fatalf("par is %v, want %v on\n%s", par.Time, want, shelf().Write(track))
		}
		checkReplay(t, track, laps, par)

		solver := must(driver.NewSolver(t.Context(), track, laps, driver.Limits{}))
		first, _ := solver.Line(par.Start)
		checkReplay(t, track, laps, first)
		for m, moves := par.Start, 0; moves < 6 && m.Count < laps && m.Count >= -1; moves++ {
			if line, _ := solver.Line(m); !same(line.Time, plainSearch(track, laps, m)) {
				t.Fatalf("from %v the table has %v on\n%s", m, line.Time, shelf().Write(track))
			}
			if o := track.Drive(m, racetrack.Changes()[r.IntN(9)], laps); o.Offered() {
				m = o.After
			}
		}
	}
}

func TestSolverLimits(t *testing.T) {
	track := open("oval")
	both := func(ctx context.Context, limits driver.Limits, want error) {
		t.Helper()
		_, parErr := driver.Par(ctx, track, 3, limits)
		_, tableErr := driver.NewSolver(ctx, track, 3, limits)
		if !errors.Is(parErr, want) || !errors.Is(tableErr, want) {
			t.Errorf("got %v and %v, want %v", parErr, tableErr, want)
		}
	}
	both(t.Context(), driver.Limits{Memory: 1 << 10}, driver.ErrTooLarge)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	both(ctx, driver.Limits{Progress: func(float64) { cancel() }}, context.Canceled)
}

// wideRing is an empty square with a short wall in the middle, and a line from there to the edge.
func wideRing(side int) *racetrack.Track {
	rows := slices.Repeat([]string{strings.Repeat(".", side)}, side)
	for y := side / 2; y < side; y++ {
		rows[y] = rows[y][:side/2] + ">" + rows[y][side/2+1:]
	}
	rows[side/2] = strings.Replace(rows[side/2], ">", "#", 1)
	rows[side-1] = strings.Replace(rows[side-1], ">.", ">1", 1)
	return read([]byte("laps: 3\n\n" + strings.Join(rows, "\n")))
}

// spent is all that a search allocates, as a share of its limit. Its peak is no higher.
func spent(limit int, search func(driver.Limits) error) (share float64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err = search(driver.Limits{Memory: limit})
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc-before.TotalAlloc) / float64(limit), err
}

func TestTheSolverKeepsWithinATenthOfItsMemory(t *testing.T) {
	share, err := spent(32<<20, func(limits driver.Limits) error {
		_, err := driver.Par(t.Context(), wideRing(100), 3, limits)
		return err
	})
	if !errors.Is(err, driver.ErrTooLarge) || share < 0.9 || share > 1.1 {
		t.Errorf("par took %.2f times its limit: %v", share, err)
	}
	// The least limit that a table accepts is the one that it comes nearest to.
	for _, track := range []*racetrack.Track{wideRing(40), open("oval"), read([]byte("1" + strings.Repeat(strings.Repeat(".", 50)+"F\n", 50)))} {
		for limit, err := 1<<20, driver.ErrTooLarge; errors.Is(err, driver.ErrTooLarge); limit += limit / 20 {
			share, err = spent(limit, func(limits driver.Limits) error {
				_, err := driver.NewSolver(t.Context(), track, track.Laps(), limits)
				return err
			})
			if share > 1.1 {
				t.Fatalf("a table took %.2f times its limit of %d", share, limit)
			}
		}
	}
}

func BenchmarkSolverMemory(b *testing.B) {
	track := wideRing(racetrack.MaxSide)
	share, _ := spent(1<<30, func(limits driver.Limits) error {
		_, err := driver.Par(b.Context(), track, 3, limits)
		return err
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(share, "of-limit")
}

func TestDoomed(t *testing.T) {
	track := read([]byte("F1.......\n"))
	for vx, want := range map[int]bool{4: false, 5: true, -5: false} {
		m := racetrack.Motion{Pos: engine.Point{X: 2}, Vel: engine.Point{X: vx}}
		if got := driver.Doomed(track, 1, m); got != want || driver.PlainlyDoomed(track, 1, m) != want {
			t.Errorf("at speed %d: doomed is %v", vx, got)
		}
	}
	open := read([]byte("F1\n" + strings.Repeat(strings.Repeat(".", 60)+"\n", 60)))
	if m := (racetrack.Motion{Pos: engine.Point{X: 5, Y: 30}, Vel: engine.Point{X: 11}}); !driver.Doomed(open, 1, m) || driver.PlainlyDoomed(open, 1, m) {
		t.Error("a fast car on open ground is doomed, but not plainly")
	}
}

func BenchmarkPar(b *testing.B) {
	for _, name := range []string{"course-track_05.t", "course-track_03.t", "mdplib-square-4.track"} {
		track := read(corpusFile(b, name))
		b.Run(name+"/solver", func(b *testing.B) {
			for b.Loop() {
				must(driver.Par(b.Context(), track, 1, driver.Limits{}))
			}
		})
		b.Run(name+"/plain", func(b *testing.B) {
			for b.Loop() {
				plainSearch(track, 1, atRest(track.Starts())...)
			}
		})
	}
}
