package racetrack

import (
	"fmt"
	"slices"
	"strings"

	"quadrille/engine"
)

// Every move begins with an [engine.Moved] event from the car's cell to where
// it ends: the stopping cell of a crash, or else the target. Then may follow,
// with the same From and To unless said otherwise:
//
//   - [Lap] or [WrongWay], unless the move finishes;
//   - [Collected];
//   - [engine.Crashed], From the stopping cell To the target, with the penalty
//     as its Value;
//   - [InSand];
//   - [engine.Finished].
//
// [Blocked] and [engine.Resigned] have the car's cell as both From and To.
const (
	Lap      engine.EventKind = "lap"       // crossed the line; Value is the new count
	WrongWay engine.EventKind = "wrong way" // crossed it backwards; Value is the new count
	InSand   engine.EventKind = "sand"      // ended a move on sand
	Blocked  engine.EventKind = "blocked"   // had no move on offer, and stopped

	Collected engine.EventKind = "collected" // Value is the [Checkpoints] gained; see [Motion.Gained]
)

// A State is a position of a race. It asks only cars that have a choice to
// make: one that sits out or has no move on offer is never due.
type State struct {
	now  View // Seat is the one due
	slot int  // of that seat, in the round's order
	over bool
}

// Race returns the position as the due seat sees it. Once the race is over,
// the view's Seat has no meaning.
func (s *State) Race() View { return s.view(s.now.Seat) }

// View implements [engine.State]. It returns a [View].
func (s *State) View(seat int) engine.View { return s.view(seat) }

func (s *State) view(seat int) View {
	v := s.now
	v.Seat, v.Cars = seat, slices.Clone(v.Cars)
	return v
}

// Clone implements [engine.State].
func (s *State) Clone() engine.State { return &State{s.Race(), s.slot, s.over} }

// Due implements [engine.State].
func (s *State) Due() []int {
	if s.over {
		return nil
	}
	return []int{s.now.Seat}
}

// Turn implements [engine.State].
func (s *State) Turn() int {
	if s.over {
		return s.now.Round
	}
	return s.now.Round - 1
}

// Moves implements [engine.State]: all on offer, in the order of [Changes].
func (s *State) Moves(seat int) []engine.Move {
	v := s.now
	v.Seat = seat
	offered := make([]engine.Move, 0, len(moves))
	for _, o := range v.Outcomes() {
		if o.Offered() {
			offered = append(offered, o.Move)
		}
	}
	return offered
}

// Apply implements [engine.State].
func (s *State) Apply(moves []engine.Move) ([]engine.Event, error) {
	if s.over {
		return nil, engine.ErrOver
	}
	if len(moves) != len(s.now.Cars) {
		return nil, fmt.Errorf("%d moves for %d cars", len(moves), len(s.now.Cars))
	}
	o, err := s.now.outcome(moves[s.now.Seat])
	if err != nil {
		return nil, err
	}
	return s.passTurn(s.move(o)), nil
}

// move gives the due car the outcome of its move.
func (s *State) move(o Outcome) []engine.Event {
	seat := s.now.Seat
	car := &s.now.Cars[seat]
	before := car.Motion
	car.Motion = o.After

	var events []engine.Event
	tell := func(kind engine.EventKind, value int) {
		events = append(events, engine.Event{Kind: kind, Seat: seat, From: before.Pos, To: car.Pos, Value: int64(value)})
	}
	tell(engine.Moved, 0)
	switch {
	case o.Finish:
		car.Time = engine.Score{Num: int64(s.now.Round-1)*o.Part.Den + o.Part.Num, Den: o.Part.Den}
		tell(engine.Finished, 0)
	case car.Count > before.Count:
		tell(Lap, car.Count)
	case car.Count < before.Count:
		tell(WrongWay, car.Count)
	}
	if gained := car.Gained(before); gained != 0 {
		tell(Collected, int(gained))
	}
	if o.Crash {
		car.Crashes++
		car.Penalty = CrashPenalty
		events = append(events, engine.Event{Kind: engine.Crashed, Seat: seat, From: car.Pos, To: o.Target, Value: CrashPenalty})
	}
	if o.Sand {
		tell(InSand, 0)
	}
	return events
}

// passTurn goes on to the next car that has a choice, or ends the race, and
// adds what happens on the way to events.
func (s *State) passTurn(events []engine.Event) []engine.Event {
	for slices.ContainsFunc(s.now.Cars, Car.Racing) {
		if s.slot++; s.slot == len(s.now.Cars) {
			if s.now.Round == MaxRounds {
				events = append(events, s.retireAll()...)
				break
			}
			s.now.Round++
			s.slot = 0
		}
		s.now.Seat = s.now.seatIn(s.slot)
		switch car := &s.now.Cars[s.now.Seat]; {
		case !car.Racing():
		case car.Penalty > 0:
			car.Penalty--
		case len(s.Moves(s.now.Seat)) == 0:
			car.Vel = engine.Point{}
			events = append(events, engine.Event{Kind: Blocked, Seat: s.now.Seat, From: car.Pos, To: car.Pos})
		default:
			return events
		}
	}
	s.over = true
	return events
}

// Resign implements [engine.State]: the car retires.
func (s *State) Resign(seat int) []engine.Event {
	events := []engine.Event{s.retire(seat)}
	if seat == s.now.Seat {
		return s.passTurn(events)
	}
	return events
}

func (s *State) retire(seat int) engine.Event {
	car := &s.now.Cars[seat]
	car.Retired, car.Penalty = true, 0
	return engine.Event{Kind: engine.Resigned, Seat: seat, From: car.Pos, To: car.Pos}
}

func (s *State) retireAll() (events []engine.Event) {
	for seat, car := range s.now.Cars {
		if car.Racing() {
			events = append(events, s.retire(seat))
		}
	}
	return events
}

// String draws the track, with each racing car as its seat's number from 1.
func (s *State) String() string {
	rows := s.now.Track.MarkedRows()
	for seat, car := range s.now.Cars {
		if car.Racing() {
			row := []byte(rows[car.Pos.Y])
			row[car.Pos.X] = byte('1' + seat)
			rows[car.Pos.Y] = string(row)
		}
	}
	return strings.Join(rows, "\n") + "\n"
}
