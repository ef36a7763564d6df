package scout

import (
	"math"
	"slices"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// A car is a state that the search has reached, and how.
type car struct {
	racetrack.Motion
	step
}

// A step leads from a car that has been driven to another.
type step struct {
	parent int32 // in beam.driven
	change uint8 // in the order of Changes
}

var changes = racetrack.Changes()

const crashSeconds = 1 + racetrack.CrashPenalty

// A beam is one search under way.
type beam struct {
	Effort
	track *racetrack.Track
	laps  int

	starts []racetrack.Motion
	driven []step          // first one for each of the starts
	tried  map[uint64]bool // the kinds of car that have been driven

	second int                     // of the cars that are being driven
	coming [crashSeconds + 1]field // by second, in a ring

	// The best move so far: that of the most promising car, until one finishes
	// within some part of its move.
	best    step
	promise int
	part    engine.Score
}

// A field is the cars that are due at one second.
type field struct {
	cars  []car
	ranks []int64 // for each car, its promise above its index
}

const indexBits = 20

// mostTried bounds the memory of a long search. Older kinds are far behind by then.
const mostTried = 1 << 16

func newBeam(track *racetrack.Track, laps int, effort Effort, starts ...racetrack.Motion) *beam {
	return &beam{
		Effort: effort, track: track, laps: laps, promise: math.MaxInt,
		starts: starts, driven: make([]step, len(starts)), tried: map[uint64]bool{},
	}
}

func (b *beam) finished() bool { return b.part.Valid() }

// advance drives the best cars of the next second. It reports false if there are no more.
func (b *beam) advance() bool {
	if b.second++; len(b.tried) > mostTried {
		clear(b.tried)
	}
	now := &b.coming[b.second%len(b.coming)]
	slices.Sort(now.ranks)
	var kept [racetrack.MaxSide]int // by speed
	for _, rank := range now.ranks {
		c := &now.cars[rank&(1<<indexBits-1)]
		speed := max(c.Vel.X, -c.Vel.X, c.Vel.Y, -c.Vel.Y)
		if kept[speed] == b.width {
			continue
		}
		// A block is no wider than a move, so that no car is taken for its own parent.
		if kind := c.kind(min(b.block, max(speed, 1))); !b.tried[kind] {
			b.tried[kind] = true
			kept[speed]++
			b.driven = append(b.driven, c.step)
			b.drive(len(b.driven)-1, c.Motion)
		}
	}
	now.cars, now.ranks = now.cars[:0], now.ranks[:0]
	return slices.ContainsFunc(b.coming[:], func(f field) bool { return len(f.cars) > 0 })
}

// kind is the same for cars that differ only by their place within a square block.
// The first of them is enough, and leaves room for cars that try something else.
func (c *car) kind(block int) (key uint64) {
	for _, n := range [...]int{c.Pos.X / block, c.Pos.Y / block, c.Vel.X, c.Vel.Y, c.Count} {
		key = key<<8 | uint64(uint8(n))
	}
	return key<<16 | uint64(c.Held)
}

// drive tries every move of a car that is alone.
func (b *beam) drive(index int, m racetrack.Motion) {
	for i, change := range &changes {
		o := b.track.Drive(m, change, b.laps)
		b.follow(step{int32(index), uint8(i)}, &o)
	}
}

// follow takes in the outcome of a step.
func (b *beam) follow(s step, o *racetrack.Outcome) {
	switch {
	case !o.Offered():
	case o.Finish:
		if !b.finished() || o.Part.Num*b.part.Den < b.part.Num*o.Part.Den {
			b.best, b.part = s, o.Part
		}
	case !b.finished():
		f, promise := &b.coming[(b.second+seconds(o))%len(b.coming)], b.promiseOf(o.After)
		f.cars, f.ranks = append(f.cars, car{o.After, s}), append(f.ranks, int64(promise)<<indexBits|int64(len(f.cars)))
		if promise < b.promise {
			b.best, b.promise = s, promise
		}
	}
}

// seconds is what a move takes that does not finish.
func seconds(o *racetrack.Outcome) int {
	if o.Crash {
		return crashSeconds
	}
	return 1
}

// promiseOf is the lower the better. It adds how far a car is from the finish to how
// far it would be after coasting, so that it counts where the car is heading.
func (b *beam) promiseOf(m racetrack.Motion) int {
	const wallAhead, mostSetback = 4, 8 // in cells
	here := b.track.Remaining(m, b.laps)
	if m.Pos = m.Pos.Add(m.Vel); b.track.At(m.Pos) == racetrack.Wall {
		return 2*here + wallAhead
	}
	return here + min(b.track.Remaining(m, b.laps), here+mostSetback)
}

// way returns the changes of velocity up to the best move, and where they start.
func (b *beam) way() (start racetrack.Motion, way []engine.Point) {
	for s := b.best; ; s = b.driven[s.parent] {
		if way = append(way, changes[s.change]); int(s.parent) < len(b.starts) {
			slices.Reverse(way)
			return b.starts[s.parent], way
		}
	}
}
