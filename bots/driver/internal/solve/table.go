package solve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// Ticks is a time, rounded down so finely that any two times that can occur
// keep their order: a move's parts have denominators below 64.
type Ticks uint32

// Some times.
const (
	Second Ticks = 64 * 64
	Never  Ticks = math.MaxUint32
)

func ticksOf(part engine.Score) Ticks { return Ticks(part.Num * int64(Second) / part.Den) }

// A Table knows the best time from every state of a race. It never changes.
type Table struct {
	*space
	laps  int
	times [][]Ticks // by crossings needed, less one, and by state; 0 if unknown
}

// NewTable solves a race of so many laps.
func NewTable(ctx context.Context, track *racetrack.Track, laps int, job Job) (*Table, error) {
	t := &Table{space: newSpace(track), laps: laps}
	levels := 1
	if track.MaxLaps() > 1 {
		levels = laps + backwardLaps
	}
	if err := job.afford(t.size() * (graphBytes + 4*levels)); err != nil {
		return nil, err
	}
	g, err := explore(ctx, t.space, job)
	if err != nil {
		return nil, err
	}
	for range levels {
		t.times = append(t.times, make([]Ticks, t.size()))
	}
	if err := t.fill(ctx, g, job); err != nil {
		return nil, err
	}
	return t, nil
}

// A lead is a shot whose best time is known.
type lead struct {
	shot, level int32
	time        Ticks
}

// fill is Dijkstra's algorithm, backwards. Moves take whole seconds, so it goes
// a second at a time and needs order only within one.
func (t *Table) fill(ctx context.Context, g *graph, job Job) error {
	var now, driven []lead
	var crashed [crashSeconds][]lead
	for _, e := range g.endings {
		now = append(now, lead{shot: e.shot, time: e.time})
	}
	slices.SortFunc(now, func(a, b lead) int { return cmp.Compare(a.time, b.time) })

	settled, all := 0, g.reached.count()*len(t.times)
	for second, idle := 0, 0; idle < crashSeconds; second++ {
		if idle++; len(now) > 0 {
			idle = 0
		}
		wrecks := &crashed[second%crashSeconds]
		for _, l := range now {
			times := t.times[l.level]
			for _, offset := range &t.near {
				// A number off its cell's box falls on a rim, where no state is.
				state := int(l.shot) - offset
				if uint(state) >= uint(len(times)) || times[state] != 0 || !g.reached.has(state) {
					continue
				}
				times[state] = l.time
				if settled++; settled%reportEvery == 0 {
					if err := job.report(ctx, 0.5+0.5*float64(settled)/float64(all)); err != nil {
						return err
					}
				}
				for shot := g.first[state]; shot != 0; shot = g.next[shot] {
					switch level := l.level + int32(g.gain[shot]); {
					case uint(level) >= uint(len(t.times)):
					case g.crashes.has(int(shot)):
						*wrecks = append(*wrecks, lead{shot, level, l.time + crashSeconds*Second})
					default:
						driven = append(driven, lead{shot, level, l.time + Second})
					}
				}
			}
		}
		due := &crashed[(second+1)%crashSeconds]
		now = merge(now[:0], driven, *due)
		driven, *due = driven[:0], (*due)[:0]
	}
	return job.report(ctx, 1)
}

// merge appends two lists that are in order of time, keeping that order.
func merge(out, a, b []lead) []lead {
	for len(a) > 0 && len(b) > 0 {
		if b[0].time < a[0].time {
			a, b = b, a
		}
		out, a = append(out, a[0]), a[1:]
	}
	return append(append(out, a...), b...)
}

// Covers reports whether the table was made for a car with this count.
func (t *Table) Covers(count int) bool {
	// The deepest level serves only to back over the line and return.
	return len(t.times) == 1 || t.laps-count < len(t.times)
}

// Time is the best time from the start of a move, or Never.
func (t *Table) Time(m racetrack.Motion) Ticks {
	level := t.laps - m.Count - 1
	tooFast := max(m.Vel.X, -m.Vel.X) > t.top.X || max(m.Vel.Y, -m.Vel.Y) > t.top.Y
	if uint(level) >= uint(len(t.times)) || tooFast || t.track.At(m.Pos) == racetrack.Wall {
		return Never
	}
	return cmp.Or(t.times[level][t.number(m.Pos, m.Vel)], Never)
}

// Via is the best time of a car that begins with this move, or Never.
func (t *Table) Via(o racetrack.Outcome) Ticks {
	if o.Finish {
		return ticksOf(o.Part)
	}
	rest := t.Time(o.After)
	switch {
	case !o.Offered() || rest == Never:
		return Never
	case o.Crash:
		return rest + crashSeconds*Second
	}
	return rest + Second
}

// Line returns a best run from m. Of equal moves it takes one without a crash.
func (t *Table) Line(m racetrack.Motion) (run Run, ok bool) {
	run.Start = m
	for seconds := 0; ; seconds++ {
		var best racetrack.Outcome
		least := Never
		for _, change := range racetrack.Changes() {
			o := t.track.Drive(m, change, t.laps)
			if time := t.Via(o); time < least || time == least && best.Crash {
				best, least = o, time
			}
		}
		if least == Never {
			return Run{}, false
		}
		run.Moves = append(run.Moves, best.Move)
		if best.Finish {
			run.Time = after(seconds, best.Part)
			return run, true
		}
		if best.Crash {
			seconds += racetrack.CrashPenalty
		}
		m = best.After
	}
}
