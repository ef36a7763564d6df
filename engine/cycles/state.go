package cycles

import (
	"cmp"
	"fmt"
	"math"

	"quadrille/engine"
)

// A State is a game of LightCycles at one tick.
//
// It reports three kinds of event. In all of them From is the rider's head
// before the event.
//
//   - [engine.Moved]: To is the new head.
//   - [engine.Crashed] and [engine.Resigned]: To, Other and Value are the At,
//     Other and Cause of the rider's [Fate].
type State struct {
	Position
	names  []string // by seat, from the setup
	sketch []int    // in a sketch of a plan, the one seat that rides; nil in a real game
}

// Due lists the living riders, until one is left or the tick cap is reached.
func (s *State) Due() []int {
	if s.sketch != nil {
		if s.riders[s.sketch[0]].Alive() && s.tick < s.maxTicks {
			return s.sketch
		}
		return nil
	}
	due := make([]int, 0, len(s.riders))
	for seat, r := range s.riders {
		if r.Alive() {
			due = append(due, seat)
		}
	}
	if len(due) < MinSeats || s.tick >= s.maxTicks {
		return nil
	}
	return due
}

// A step is what one rider attempts in a tick.
type step struct {
	seat     int
	heading  engine.Dir
	from, to engine.Point
}

// Apply plays one tick. A reversal counts as straight on.
func (s *State) Apply(moves []engine.Move) ([]engine.Event, error) {
	steps, err := s.steps(moves)
	if err != nil {
		return nil, err
	}
	s.tick++

	// All crashes are judged before anyone moves, so the order of the seats
	// does not matter.
	var fates [engine.MaxSeats]Fate
	for _, st := range steps {
		if cause, other := s.collision(st, steps); cause != 0 {
			fates[st.seat] = Fate{cause, s.tick, st.to, other}
		}
	}

	events := make([]engine.Event, len(steps))
	for i, st := range steps {
		r := &s.riders[st.seat]
		r.Heading, r.Fate = st.heading, fates[st.seat]
		if !r.Alive() {
			events[i] = s.exit(engine.Crashed, st.seat)
			continue
		}
		r.Trail = append(r.Trail, st.to)
		s.cells.Set(st.to, Cell(st.seat))
		events[i] = engine.Event{Kind: engine.Moved, Seat: st.seat, From: st.from, To: st.to}
	}
	return events, nil
}

// steps reads the moves of the due seats.
func (s *State) steps(moves []engine.Move) ([]step, error) {
	due := s.Due()
	if len(due) == 0 {
		return nil, engine.ErrOver
	}
	if len(moves) != len(s.riders) {
		return nil, fmt.Errorf("%d moves for %d seats", len(moves), len(s.riders))
	}
	steps := make([]step, len(due))
	for i, seat := range due {
		d, ok := engine.ParseDir(string(moves[seat]))
		if !ok {
			return nil, fmt.Errorf("seat %d: %w", seat+1, notAMove(string(moves[seat])))
		}
		r := s.riders[seat]
		d = r.steer(d)
		steps[i] = step{seat, d, r.Head(), r.Head().Add(d.Step())}
	}
	return steps, nil
}

// collision says what a step runs into, and whose that is. The cause is 0 if
// the step is safe.
func (s *State) collision(st step, all []step) (cause Cause, other int) {
	cell := s.At(st.to)
	for _, o := range all {
		sameCell := cell == Empty && o.to == st.to
		swap := o.from == st.to && o.to == st.from
		if o.seat != st.seat && (sameCell || swap) {
			return HeadOn, o.seat
		}
	}
	switch cell {
	case Empty:
		return 0, Nobody
	case Wall:
		return HitWall, Nobody
	case Rock:
		return HitRock, Nobody
	case Cell(st.seat):
		return HitOwnTrail, Nobody
	}
	return HitTrail, int(cell)
}

// Resign takes a rider out as if it crashed in the coming tick.
func (s *State) Resign(seat int) []engine.Event {
	r := &s.riders[seat]
	r.Fate = Fate{Resigned, s.tick + 1, r.Head(), Nobody}
	return []engine.Event{s.exit(engine.Resigned, seat)}
}

// exit is the event for a rider whose fate is set.
func (s *State) exit(kind engine.EventKind, seat int) engine.Event {
	r := s.riders[seat]
	return engine.Event{Kind: kind, Seat: seat, From: r.Head(), To: r.Fate.At, Other: r.Fate.Other, Value: int64(r.Fate.Cause)}
}

// Standings ranks the riders by how long they lasted. The score is the number
// of cells in a trail.
func (s *State) Standings() []engine.Standing {
	lasted := func(seat int) int {
		if r := s.riders[seat]; !r.Alive() {
			return r.Fate.Tick
		}
		return math.MaxInt
	}
	places := engine.Places(len(s.riders), func(a, b int) int { return cmp.Compare(lasted(b), lasted(a)) })
	over := len(s.Due()) == 0

	standings := make([]engine.Standing, len(s.riders))
	for seat, r := range s.riders {
		result := fmt.Sprintf("%d cells", len(r.Trail))
		if len(r.Trail) == 1 {
			result = "1 cell"
		}
		status := r.Fate.Describe(s.name)
		if over && r.Alive() {
			status = "survived"
		}
		standings[seat] = engine.Standing{
			Place:  places[seat],
			Out:    !r.Alive(),
			Score:  engine.Points(int64(len(r.Trail))),
			Result: result,
			Status: status,
		}
	}
	return standings
}

func (s *State) name(seat int) string {
	return cmp.Or(s.names[seat], fmt.Sprintf("rider %d", seat+1))
}

// View returns a *[View].
func (s *State) View(seat int) engine.View { return &View{s.clone(), seat} }

// Clone returns a *State that can be played on independently.
func (s *State) Clone() engine.State { return &State{s.clone(), s.names, s.sketch} }
