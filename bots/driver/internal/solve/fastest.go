package solve

import (
	"context"
	"errors"
	"slices"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// A Run is a way to the finish.
type Run struct {
	Start racetrack.Motion
	Moves []engine.Move
	Time  engine.Score // in seconds
}

// A node is a state that the forward search has reached, and how.
type node struct {
	state  int32
	parent int32 // in forward.nodes; -1 at a start
	needed uint8 // crossings of the line still to make
	change uint8 // of the move from the parent
}

// changes is indexed by node.change.
var changes = racetrack.Changes()

// forward is a breadth-first search, a second at a time.
type forward struct {
	*space
	deepest int        // the most crossings that a node may need
	tried   bitset     // shots, for each number of crossings needed
	wrecked bitset     // likewise the states that a crash has led to
	nodes   list[node] // in order of time
	waiting [crashSeconds]list[node]

	last     node // the best finishing move so far
	lastPart engine.Score
}

// Fastest returns the best run of a race over all start cells.
func Fastest(ctx context.Context, track *racetrack.Track, laps int, job Job) (Run, error) {
	if track.Checkpoints() != 0 {
		return fastestByTable(ctx, track, laps, job)
	}
	f := forward{space: newSpace(track), deepest: laps}
	if track.MaxLaps() > 1 {
		f.deepest += backwardLaps
	}
	bits := f.size() * f.deepest
	if err := job.afford(f.bytes()); err != nil {
		return Run{}, err
	}
	f.tried, f.wrecked = newBitset(bits), newBitset(bits)
	for _, p := range track.Starts() {
		f.nodes.add(node{state: int32(f.number(p, engine.Point{})), parent: -1, needed: uint8(laps)})
	}

	// The car nearest the finish is the measure of progress.
	whole := track.Remaining(racetrack.Motion{Pos: track.Starts()[0]}, laps)
	nearest := whole
	for second, next := 0, 0; ; second++ {
		wrecks := &f.waiting[second%crashSeconds]
		for i := range wrecks.len {
			f.nodes.add(*wrecks.at(i))
		}
		wrecks.len = 0
		for end := f.nodes.len; next < end; next++ {
			if next%reportEvery == 0 {
				pos, _ := f.pair(int(f.nodes.at(next).state))
				nearest = min(nearest, track.Remaining(racetrack.Motion{Pos: pos}, int(f.nodes.at(next).needed)))
				if err := errors.Join(job.afford(f.bytes()), job.report(ctx, 1-float64(nearest)/float64(whole))); err != nil {
					return Run{}, err
				}
			}
			f.expand(next, wrecks)
		}
		// Every start has a way to the finish, so this comes true.
		if f.lastPart.Valid() {
			return f.run(second), nil
		}
	}
}

// bytes is the memory that the search takes.
func (f *forward) bytes() int {
	return f.space.bytes() + 2*f.size()*f.deepest/8 + bytesOf(f.nodes) + bytesOf(f.waiting[:]...)
}

// expand tries the new shots of a node. Those that crash join wrecks.
func (f *forward) expand(index int, wrecks *list[node]) {
	n := *f.nodes.at(index)
	needed := int(n.needed)
	pos, vel := f.pair(int(n.state))
	shots := (needed-1)*f.size() + int(n.state)
	for i, offset := range &f.near {
		if !f.tried.add(shots + offset) {
			continue
		}
		child := node{parent: int32(index), needed: n.needed, change: uint8(i)}
		shot := vel.Add(changes[i])
		if !f.offered(pos, shot) {
			continue
		}
		if state, ok := f.plain(pos, shot); ok {
			child.state = int32(state)
			f.nodes.add(child)
			continue
		}
		switch o := f.shoot(pos, shot, needed); {
		case o.Finish:
			if !f.lastPart.Valid() || o.Part.Num*f.lastPart.Den < f.lastPart.Num*o.Part.Den {
				f.last, f.lastPart = child, o.Part
			}
		case needed-o.After.Count <= f.deepest:
			child.state, child.needed = int32(f.number(o.After.Pos, o.After.Vel)), uint8(needed-o.After.Count)
			if !o.Crash {
				f.nodes.add(child)
			} else if f.wrecked.add(int(child.needed-1)*f.size() + int(child.state)) {
				wrecks.add(child)
			}
		}
	}
}

// run follows the finishing move, made after so many seconds, back to its start.
func (f *forward) run(seconds int) Run {
	run := Run{Time: after(seconds, f.lastPart)}
	n := f.last
	for ; n.parent >= 0; n = *f.nodes.at(int(n.parent)) {
		run.Moves = append(run.Moves, racetrack.MoveOf(changes[n.change]))
	}
	slices.Reverse(run.Moves)
	run.Start.Pos, _ = f.pair(int(n.state))
	return run
}

func after(seconds int, part engine.Score) engine.Score {
	return engine.Score{Num: int64(seconds)*part.Den + part.Num, Den: part.Den}
}
