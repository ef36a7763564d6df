package cycles

import (
	"slices"

	"quadrille/engine"
)

// Ending implements [engine.Ender]. The places are beyond doubt once all riders
// are walled apart, and of any two one can surely ride for longer than the
// other possibly could, or both exactly as long. Each then rides by
// [State.Filler].
func (s *State) Ending() (entries []engine.Entry) {
	due := s.Due()
	most, apart := s.limits(due)
	if len(due) < MinSeats || !apart {
		return nil
	}
	// To outlast the second longest limit is to outlast everyone.
	enough := slices.Sorted(slices.Values(most))[len(most)-MinSeats] + 1
	rides := make([][]engine.Move, len(s.riders))
	for i, a := range due {
		rides[a] = s.ride(a, min(most[a], enough))
		for _, b := range due[:i] {
			sureA, sureB := len(rides[a]), len(rides[b])
			if sureA <= most[b] && sureB <= most[a] && (sureA < most[a] || sureB < most[b]) {
				return nil
			}
		}
	}
	for end := s.Clone(); len(end.Due()) > 0; {
		moves := make([]engine.Move, len(s.riders))
		for _, seat := range end.Due() {
			if moves[seat] = end.Moves(seat)[0]; len(entries) < len(rides[seat]) {
				moves[seat] = rides[seat][len(entries)]
			}
		}
		_, _ = end.Apply(moves) // any direction is a move
		entries = append(entries, engine.Entry{Moves: moves})
	}
	return entries
}

// limits has, by seat, a number of further ticks that no ride of that seat
// exceeds. apart is false, and there are no limits, if two can reach one cell.
func (s *State) limits(due []int) (most []int, apart bool) {
	most = make([]int, len(s.riders))
	owner := engine.NewGrid[int](s.cells.W, s.cells.H) // a seat, from 1
	for _, seat := range due {
		head := s.riders[seat].Head()
		for _, d := range engine.Dirs() {
			first := head.Add(d.Step())
			if s.At(first) != Empty {
				continue
			}
			// A ride stays in the room of its first cell, where it takes turns
			// between the two colours of a chequerboard.
			steps, _ := s.stepsFrom(first)
			var colours [2]int
			for at, n := range steps.All() {
				if n == 0 && at != first {
					continue
				}
				if other := owner.At(at); other != 0 && other != seat+1 {
					return nil, false
				}
				owner.Set(at, seat+1)
				colours[n%2]++
			}
			most[seat] = max(most[seat], min(2*colours[0], 2*colours[1]+1, s.maxTicks-s.tick))
		}
	}
	return most, true
}

// ride returns the moves that a rider survives by [State.Filler], up to a number.
func (s *State) ride(seat, most int) (ride []engine.Move) {
	sketch, moves := s.Sketch(seat).(*State), make([]engine.Move, len(s.riders))
	for len(ride) < most {
		moves[seat] = sketch.Filler(seat)
		if _, _ = sketch.Apply(moves); !sketch.riders[seat].Alive() {
			break
		}
		ride = append(ride, moves[seat])
	}
	return ride
}
