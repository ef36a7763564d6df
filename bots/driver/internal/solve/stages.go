package solve

import (
	"cmp"
	"context"
	"math/bits"
	"sort"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// A race with checkpoints goes through stages: a lap, and the set held in it. No
// move leads back to an earlier stage, so a table is filled a stage at a time,
// from the last.

// A gate is a shot that may take a car to another stage.
type gate struct {
	shot, state int32                 // state is where it leads, unless it finishes
	touches     racetrack.Checkpoints // all of them, if it ends a lap by itself
	closes      bool                  // it ends the lap of a car that holds all
}

// noteGate records a shot as a gate, if it is one. o is its outcome for a car that
// holds nothing.
func (g *graph) noteGate(shot, state int, o racetrack.Outcome) {
	pos, vel := g.pair(shot)
	all := g.track.Checkpoints()
	closes := g.track.Drive(racetrack.Motion{Pos: pos, Vel: vel, Held: all}, engine.Point{}, 1).Finish
	if o.After.Count > 0 {
		o.After.Held = all
	}
	if closes || o.After.Held != 0 {
		g.gates.add(gate{int32(shot), int32(state), o.After.Held, closes})
	}
}

// stage is the index in t.times for a car. Later stages of a lap have higher ones.
func (t *Table) stage(m racetrack.Motion) int {
	return (t.laps-m.Count-1)*(int(t.track.Checkpoints())+1) + int(m.Held)
}

// solveStages fills the table of a race with checkpoints.
func (t *Table) solveStages(ctx context.Context, job Job) error {
	const fewestStates = 9 // of a cell, for a refusal before any work is done
	all := t.track.Checkpoints()
	stages := t.laps << bits.OnesCount16(uint16(all))
	spent := t.bytes() + t.size()*(graphBytes+4)
	if err := job.afford(spent + 4*stages*fewestStates*len(t.cells)); err != nil {
		return err
	}
	g, err := explore(ctx, t.space, job)
	if err != nil {
		return err
	}
	states := 1 + g.reached.count()
	spent += 4*stages*states + bytesOf(g.stack) + bytesOf(g.gates)
	if err := job.afford(spent); err != nil {
		return err
	}
	t.slots = make([]int32, t.size())
	for state, slot := 0, int32(1); state < t.size(); state++ {
		if g.reached.has(state) {
			t.slots[state] = slot
			slot++
		}
	}

	t.times = make([][]Ticks, t.laps*(int(all)+1))
	f, done := stageFill{Table: t, graph: g, leaves: newBitset(t.size())}, 0
	for count := t.laps - 1; count >= 0; count-- {
		for needed := range all + 1 {
			if needed&^all != 0 {
				continue
			}
			car, times := racetrack.Motion{Count: count, Held: all &^ needed}, make([]Ticks, states)
			times[0], t.times[t.stage(car)] = Never, times
			f.findExits(car)
			f.spread(times)
			done++
			if err := cmp.Or(job.afford(spent+bytesOf(f.queues[:]...)), job.report(ctx, 0.5+0.5*float64(done)/float64(stages))); err != nil {
				return err
			}
		}
	}
	return nil
}

// A stageFill is Dijkstra's algorithm, backwards, within one stage.
type stageFill struct {
	*Table
	graph  *graph
	leaves bitset        // the shots that lead out of the stage
	queues [3]list[lead] // each in order of time
}

// The queues.
const (
	exitQueue = iota
	drivenQueue
	crashedQueue
)

// findExits queues the shots that take a car out of its stage.
func (f *stageFill) findExits(car racetrack.Motion) {
	clear(f.leaves)
	for i := range f.queues {
		f.queues[i].len = 0
	}
	for i := range f.graph.gates.len {
		g, time := f.graph.gates.at(i), Never
		switch held := car.Held | g.touches; {
		case g.closes && held == f.track.Checkpoints():
			car.Pos, car.Vel = f.pair(int(g.shot))
			time = f.Via(f.track.Drive(car, engine.Point{}, f.laps))
		case held != car.Held:
			rest := f.times[f.stage(racetrack.Motion{Count: car.Count, Held: held})][f.slots[g.state]]
			if rest != 0 && f.graph.crashes.has(int(g.shot)) {
				time = rest + crashSeconds*Second
			} else if rest != 0 {
				time = rest + Second
			}
		default:
			continue
		}
		if f.leaves.add(int(g.shot)); time != Never {
			f.queues[exitQueue].add(lead{shot: g.shot, time: time})
		}
	}
	sort.Sort(byTime{&f.queues[exitQueue]})
}

// spread gives every state of the stage its time.
func (f *stageFill) spread(times []Ticks) {
	var taken [len(f.queues)]int
	for {
		next, from := lead{time: Never}, 0
		for i := range f.queues {
			if q := &f.queues[i]; taken[i] < q.len && q.at(taken[i]).time < next.time {
				next, from = *q.at(taken[i]), i
			}
		}
		if next.time == Never {
			return
		}
		taken[from]++
		for _, offset := range &f.near {
			state := int(next.shot) - offset
			if uint(state) >= uint(len(f.slots)) || times[f.slots[state]] != 0 {
				continue
			}
			times[f.slots[state]] = next.time
			for shot := f.graph.first[state]; shot != 0; shot = f.graph.next[shot] {
				switch {
				case f.leaves.has(int(shot)):
				case f.graph.crashes.has(int(shot)):
					f.queues[crashedQueue].add(lead{shot: shot, time: next.time + crashSeconds*Second})
				default:
					f.queues[drivenQueue].add(lead{shot: shot, time: next.time + Second})
				}
			}
		}
	}
}

// fastestByTable is [Fastest] for a track with checkpoints, where a forward search
// would keep more of each state than a table does.
func fastestByTable(ctx context.Context, track *racetrack.Track, laps int, job Job) (Run, error) {
	t, err := NewTable(ctx, track, laps, job)
	if err != nil {
		return Run{}, err
	}
	best := racetrack.Motion{Pos: track.Starts()[0]}
	for _, p := range track.Starts() {
		if m := (racetrack.Motion{Pos: p}); t.Time(m) < t.Time(best) {
			best = m
		}
	}
	run, _ := t.Line(best)
	return run, nil
}
