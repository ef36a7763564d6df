package racetrack

import (
	"cmp"
	"math"
	"slices"

	"quadrille/app/internal/play/perspective"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// A leg is one move of a car. A penalty has none.
type leg struct {
	from, to      engine.Point
	velocity      engine.Point      // more than the way from one to the other, in a crash
	heading       float64           // of the car afterwards; see [draw.Swing]
	count         int               // of crossings of the line, afterwards
	held          rules.Checkpoints // afterwards
	crash, finish bool
	second        int // of the race, from 1
	entry         int // in the log
}

// ends is the last second that a leg and its penalty take.
func (l leg) ends() int {
	if l.crash {
		return l.second + rules.CrashPenalty
	}
	return l.second
}

// legsOf returns each seat's legs up to a sight.
func legsOf(s perspective.Sight) [][]leg { return addLegs(make([][]leg, len(s.Standings)), s, 0) }

// addLegs adds to each seat's legs those from an entry up to a sight.
func addLegs(legs [][]leg, s perspective.Sight, from int) [][]leg {
	track := s.Position.(*rules.State).Race().Track
	for entry := from; entry < s.At; entry++ {
		for _, e := range s.Events(entry) {
			switch own := legs[e.Seat]; e.Kind {
			case engine.Moved, rules.Blocked:
				velocity := e.To.Sub(e.From)
				legs[e.Seat] = append(own, leg{
					from: e.From, to: e.To, velocity: velocity, heading: draw.Swing(heading(track, e.From, own), velocity),
					count: last(own).count, held: last(own).held, second: last(own).ends() + 1, entry: entry,
				})
			case rules.Lap, rules.WrongWay:
				own[len(own)-1].count, own[len(own)-1].held = int(e.Value), 0
			case rules.Collected:
				own[len(own)-1].held |= rules.Checkpoints(e.Value)
			case engine.Crashed:
				l := &own[len(own)-1]
				l.crash, l.velocity = true, e.To.Sub(l.from)
				l.heading = draw.Swing(heading(track, l.from, own[:len(own)-1]), l.velocity)
			case engine.Finished:
				own[len(own)-1].finish = true
			}
		}
	}
	return legs
}

// last is the latest leg, or the zero one.
func last(legs []leg) leg {
	if len(legs) == 0 {
		return leg{}
	}
	return legs[len(legs)-1]
}

// within returns the legs that were driven in the first seconds.
func within(seconds int, legs []leg) []leg {
	n, _ := slices.BinarySearchFunc(legs, seconds+1, func(l leg, second int) int { return l.second - second })
	return legs[:n]
}

// reached is where a car is after some legs.
func reached(start engine.Point, legs []leg) engine.Point {
	if len(legs) == 0 {
		return start
	}
	return last(legs).to
}

// A ranking is the seats from first to last after the latest whole round, and a
// round before. Within a round, whoever had just moved would seem to gain places.
type ranking struct{ now, before []int }

// rank ranks a race after some seconds. Cars that are level keep the order that they had.
func rank(race rules.View, legs [][]leg, seconds int) ranking {
	const getaway = 2 // seconds, in which a change of order is no overtake
	starts := race.Track.Positions()
	remaining := func(seat, second int) int {
		switch run := within(second, legs[seat]); {
		case race.Cars[seat].Retired:
			return math.MaxInt
		case last(run).finish:
			return -1
		default:
			return race.Track.Remaining(rules.Motion{Pos: reached(starts[seat], run), Count: last(run).count, Held: last(run).held}, race.Laps)
		}
	}
	after := func(seconds int) []int {
		return slices.SortedFunc(slices.Values(race.Order()), func(a, b int) int {
			for second := seconds; second >= 0; second-- {
				if lead := cmp.Compare(remaining(a, second), remaining(b, second)); lead != 0 {
					return lead
				}
			}
			return a - b
		})
	}
	r := ranking{now: after(seconds)}
	if seconds > getaway {
		r.before = after(seconds - 1)
	}
	return r
}

// place counts from 1.
func (r ranking) place(seat int) int { return slices.Index(r.now, seat) + 1 }

// passed lists the seats that one has overtaken in the latest round, if it has
// gained a place by that.
func (r ranking) passed(seat int) []int {
	was := slices.Index(r.before, seat) + 1
	if was <= r.place(seat) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.before[:was]), func(rival int) bool { return r.place(rival) <= r.place(seat) })
}
