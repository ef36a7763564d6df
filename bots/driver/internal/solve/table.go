package solve

import (
	"cmp"
	"context"
	"math"
	"sort"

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
	times [][]Ticks // by stage and by state; 0 if unknown

	// With checkpoints there are many stages, so only the states that occur have a
	// place in each. All others have slot 0.
	slots []int32
}

// NewTable solves a race of so many laps.
func NewTable(ctx context.Context, track *racetrack.Track, laps int, job Job) (*Table, error) {
	t := &Table{space: newSpace(track), laps: laps}
	if track.Checkpoints() != 0 {
		if err := t.solveStages(ctx, job); err != nil {
			return nil, err
		}
		return t, nil
	}
	levels := 1
	if track.MaxLaps() > 1 {
		levels = laps + backwardLaps
	}
	fixed := t.bytes() + t.size()*(graphBytes+4*levels)
	if err := job.afford(fixed); err != nil {
		return nil, err
	}
	g, err := explore(ctx, t.space, job)
	if err != nil {
		return nil, err
	}
	for range levels {
		t.times = append(t.times, make([]Ticks, t.size()))
	}
	if err := t.fill(ctx, g, job, fixed+bytesOf(g.stack)); err != nil {
		return nil, err
	}
	return t, nil
}

// A lead is a shot whose best time is known.
type lead struct {
	shot, level int32
	time        Ticks
}

// byTime sorts leads.
type byTime struct{ *list[lead] }

func (l byTime) Len() int           { return l.len }
func (l byTime) Less(i, j int) bool { return l.at(i).time < l.at(j).time }
func (l byTime) Swap(i, j int)      { *l.at(i), *l.at(j) = *l.at(j), *l.at(i) }

// fill is Dijkstra's algorithm, backwards. Moves take whole seconds, so it goes
// a second at a time and needs order only within one. spent is the memory that
// has been taken so far.
func (t *Table) fill(ctx context.Context, g *graph, job Job, spent int) error {
	var driven list[lead]
	var crashed [crashSeconds]list[lead]
	now := &g.endings
	sort.Sort(byTime{now})

	settled, all := 0, g.reached.count()*len(t.times)
	for second, idle := 0, 0; idle < crashSeconds; second++ {
		if idle++; now.len > 0 {
			idle = 0
		}
		wrecks := &crashed[second%crashSeconds]
		for i := range now.len {
			l := *now.at(i)
			times := t.times[l.level]
			for _, offset := range &t.near {
				// A number off its cell's box falls on a rim, where no state is.
				state := int(l.shot) - offset
				if uint(state) >= uint(len(times)) || times[state] != 0 || !g.reached.has(state) {
					continue
				}
				times[state] = l.time
				if settled++; settled%reportEvery == 0 {
					bytes := spent + bytesOf(*now, driven) + bytesOf(crashed[:]...)
					if err := cmp.Or(job.afford(bytes), job.report(ctx, 0.5+0.5*float64(settled)/float64(all))); err != nil {
						return err
					}
				}
				for shot := g.first[state]; shot != 0; shot = g.next[shot] {
					switch level := l.level + int32(g.gain[shot]); {
					case uint(level) >= uint(len(t.times)):
					case g.crashes.has(int(shot)):
						wrecks.add(lead{shot, level, l.time + crashSeconds*Second})
					default:
						driven.add(lead{shot, level, l.time + Second})
					}
				}
			}
		}
		merge(now, &driven, &crashed[(second+1)%crashSeconds])
	}
	return job.report(ctx, 1)
}

// merge empties two lists that are in order of time into out, keeping that order.
func merge(out, a, b *list[lead]) {
	out.len = 0
	for i, j := 0, 0; i < a.len || j < b.len; {
		if j == b.len || i < a.len && a.at(i).time <= b.at(j).time {
			out.add(*a.at(i))
			i++
		} else {
			out.add(*b.at(j))
			j++
		}
	}
	a.len, b.len = 0, 0
}

// Covers reports whether the table was made for a car with this count.
func (t *Table) Covers(count int) bool {
	// The deepest level serves only to back over the line and return.
	return len(t.times) == 1 || t.laps-count < len(t.times)
}

// Time is the best time from the start of a move, or Never.
func (t *Table) Time(m racetrack.Motion) Ticks {
	level := t.stage(m)
	tooFast := max(m.Vel.X, -m.Vel.X) > t.top.X || max(m.Vel.Y, -m.Vel.Y) > t.top.Y
	if uint(level) >= uint(len(t.times)) || t.times[level] == nil || tooFast || t.track.At(m.Pos) == racetrack.Wall {
		return Never
	}
	slot := t.number(m.Pos, m.Vel)
	if t.slots != nil {
		slot = int(t.slots[slot])
	}
	return cmp.Or(t.times[level][slot], Never)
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
