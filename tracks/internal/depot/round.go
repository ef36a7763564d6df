package depot

import (
	"iter"
	"math"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// A round is the work of one robot alone. The daily maps follow from its searches,
// so what they find may not change.
type round struct {
	stops    [startStop + 1]stop // the bases, the flags and the start
	packages []robots.Package    // by id
	weights  []int               // by set of packages
}

const startStop = roundBases + roundFlags

type stop struct {
	at          engine.Point
	steps       engine.Grid[int] // to get here
	pile, bound parcels          // those that start here, and those that end here
}

// parcels has a bit for each package of a round.
type parcels uint8

// A call is a robot that has just picked or dropped at a stop.
type call struct {
	stop          uint8
	load, waiting parcels
}

func (c call) key() uint32 { return uint32(c.stop)<<16 | uint32(c.load)<<8 | uint32(c.waiting) }

func (c call) last() bool { return c.load|c.waiting == 0 }

func (r *round) first() call { return call{stop: startStop, waiting: 1<<len(r.packages) - 1} }

func (r *round) each(set parcels) (ids []int) {
	for id := range r.packages {
		if set&(1<<id) != 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// weigh returns the weight of every set of packages.
func (r *round) weigh() []int {
	weights := []int{0}
	for _, p := range r.packages {
		for _, without := range weights {
			weights = append(weights, without+p.Weight)
		}
	}
	return weights
}

// full reports whether no package of a pile fits on a load.
func (r *round) full(load, pile parcels) bool {
	for ; pile != 0; pile &= pile - 1 {
		if r.weights[load|pile&-pile] <= roundCapacity {
			return false
		}
	}
	return true
}

// options yields the calls that can follow one. A greedy robot leaves no package
// behind that would fit.
func (r *round) options(from call, greedy bool) iter.Seq[call] {
	return func(yield func(call) bool) {
		for i := range uint8(startStop) {
			s := &r.stops[i]
			if from.load&s.bound != 0 && !yield(call{i, from.load &^ s.bound, from.waiting}) {
				return
			}
			pile := from.waiting & s.pile
			for pick := pile; pick != 0 && i != from.stop; pick = (pick - 1) & pile {
				load := from.load | pick
				if r.weights[load] <= roundCapacity && (!greedy || r.full(load, pile&^pick)) && !yield(call{i, load, from.waiting &^ pick}) {
					return
				}
			}
		}
	}
}

// shortest tries every order of calls and every load.
func (r *round) shortest(greedy bool) (calls []call, turns int) {
	type way struct {
		next  call
		turns int
	}
	ways := map[uint32]way{}
	var finish func(call) int
	finish = func(from call) int {
		best, known := ways[from.key()]
		if known || from.last() {
			return best.turns
		}
		best.turns = math.MaxInt
		for next := range r.options(from, greedy) {
			if turns := r.stops[next.stop].steps.At(r.stops[from.stop].at) + 1 + finish(next); turns < best.turns {
				best = way{next, turns}
			}
		}
		ways[from.key()] = best
		return best.turns
	}
	turns = finish(r.first())
	for c := r.first(); !c.last(); c = ways[c.key()].next {
		calls = append(calls, ways[c.key()].next)
	}
	return calls, turns
}

// moves spells out some calls.
func (r *round) moves(calls []call) (moves []engine.Move) {
	at, load := r.stops[startStop].at, parcels(0)
	for _, c := range calls {
		s := r.stops[c.stop]
		for d := engine.North; at != s.at; d = d.Right() {
			if next := at.Add(d.Step()); next == s.at || s.steps.At(next) > 0 && s.steps.At(next) < s.steps.At(at) {
				moves, at = append(moves, robots.Command{Bid: 1, Verb: robots.Move, Dir: d}.Move()), next
			}
		}
		verb := robots.Drop
		if c.stop < roundBases {
			verb = robots.Pick
		}
		moves, load = append(moves, robots.Command{Bid: 1, Verb: verb, IDs: r.each(load ^ c.load)}.Move()), c.load
	}
	return moves
}
