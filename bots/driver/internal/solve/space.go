// Package solve finds exact best times for a car that is alone on a track.
//
// Both searches rest on one fact: where a move leads depends only on the cell
// and the velocity after the change. Such a pair is a shot. Nine states share
// each shot, so tracing shots in place of moves does a ninth of the work.
// [Fastest] searches forwards from the start cells; a [Table] is filled
// backwards from the finish and answers for every state.
//
// The package imports only engine and racetrack.
package solve

import (
	"context"
	"fmt"
	"math/bits"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// ErrTooLarge is the error for a track that needs more memory than is allowed.
var ErrTooLarge error = engine.Because("solver.tooLarge", "the track is too large to solve")

// crashSeconds is what a move that crashes takes.
const crashSeconds = 1 + racetrack.CrashPenalty

// backwardLaps is how far below its present count a search lets a car fall. One
// covers backing over the line, and two a whole lap the wrong way besides.
const backwardLaps = 2

// A Job holds the limits of one search.
type Job struct {
	Memory   int                // in bytes
	Progress func(done float64) // may be nil
}

// reportEvery is the number of states between two reports of progress.
const reportEvery = 1 << 14

func (j Job) report(ctx context.Context, done float64) error {
	if j.Progress != nil {
		j.Progress(done)
	}
	return ctx.Err()
}

func (j Job) afford(bytes int) error {
	if bytes > j.Memory {
		return fmt.Errorf("%w in %d MB of memory", ErrTooLarge, j.Memory>>20)
	}
	return nil
}

// A space numbers the pairs of an open cell and a velocity, which serve both as
// states and as shots.
type space struct {
	track  *racetrack.Track
	cells  []engine.Point     // the open ones
	rest   engine.Grid[int]   // the number of each open cell at velocity (0,0)
	rough  engine.Grid[int32] // how many cells above and left of a corner are neither plain road nor sand
	top    engine.Point       // no state is faster than this, on each axis
	stride int                // between velocities that differ by (0,1)
	box    int                // velocities for each cell
	near   [9]int             // from a state to its shots, in the order of Changes
}

func newSpace(track *racetrack.Track) *space {
	w, h := track.Size()
	s := &space{
		track: track, top: engine.Point{X: topSpeed(w), Y: topSpeed(h)},
		rest: engine.NewGrid[int](w, h), rough: engine.NewGrid[int32](w+1, h+1),
	}
	// A shot may be one faster than any state.
	s.stride = 2*s.top.X + 3
	s.box = s.stride * (2*s.top.Y + 3)
	for i, change := range racetrack.Changes() {
		s.near[i] = change.Y*s.stride + change.X
	}
	for p := range s.rest.All() {
		cell := track.At(p)
		if cell != racetrack.Wall {
			s.rest.Set(p, len(s.cells)*s.box+s.box/2)
			s.cells = append(s.cells, p)
		}
		sums, i := s.rough.Cells, s.rough.Index(p)
		sums[i+w+2] = sums[i+1] + sums[i+w+1] - sums[i]
		if cell != racetrack.Road && cell != racetrack.Sand || track.CheckpointAt(p) != 0 {
			sums[i+w+2]++
		}
	}
	return s
}

// topSpeed is the most that a car can gather from rest within so many cells.
func topSpeed(cells int) int {
	speed := 0
	for (speed+1)*(speed+2)/2 < cells {
		speed++
	}
	return speed
}

func (s *space) size() int { return len(s.cells) * s.box }

// bytes is the memory that the numbering itself takes.
func (s *space) bytes() int { return 16*cap(s.cells) + 8*len(s.rest.Cells) + 4*len(s.rough.Cells) }

func (s *space) number(pos, vel engine.Point) int {
	return s.rest.Cells[s.rest.Index(pos)] + vel.Y*s.stride + vel.X
}

func (s *space) pair(number int) (pos, vel engine.Point) {
	// Dividing in 32 bits is much the faster.
	cell, v := uint32(number)/uint32(s.box), uint32(number)%uint32(s.box)
	return s.cells[cell], engine.Point{X: int(v%uint32(s.stride)) - s.top.X - 1, Y: int(v/uint32(s.stride)) - s.top.Y - 1}
}

// offered reports whether a shot may be made.
func (s *space) offered(from, vel engine.Point) bool { return vel == s.track.At(from).Slow(vel) }

// plain returns the state after a shot that has only road and sand anywhere
// near. ok is false for any other, which needs tracing.
func (s *space) plain(from, vel engine.Point) (state int, ok bool) {
	to := from.Add(vel)
	ground := s.track.At(to)
	if ground == racetrack.Wall {
		return 0, false
	}
	left, right := min(from.X, to.X), max(from.X, to.X)+1
	above, below := min(from.Y, to.Y)*s.rough.W, (max(from.Y, to.Y)+1)*s.rough.W
	sums := s.rough.Cells
	return s.number(to, ground.Slow(vel)), sums[below+right]-sums[below+left] == sums[above+right]-sums[above+left]
}

// shoot traces a shot for a car that needs so many more crossings of the line.
// The count after it is the number that it gains.
func (s *space) shoot(pos, vel engine.Point, needed int) racetrack.Outcome {
	return s.track.Drive(racetrack.Motion{Pos: pos, Vel: vel}, engine.Point{}, needed)
}

// A bitset is a set of small numbers.
type bitset []uint64

func newBitset(n int) bitset { return make(bitset, n/64+1) }

func (b bitset) has(i int) bool { return b[i>>6]&(1<<(i&63)) != 0 }

// add reports whether i is new.
func (b bitset) add(i int) bool {
	if b.has(i) {
		return false
	}
	b[i>>6] |= 1 << (i & 63)
	return true
}

func (b bitset) count() (n int) {
	for _, word := range b {
		n += bits.OnesCount64(word)
	}
	return n
}
