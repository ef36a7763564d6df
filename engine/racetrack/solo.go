package racetrack

import "quadrille/engine"

// Solo implements [engine.Soloist]. It returns a *State in which the rivals have
// retired, so the rounds and the finishing time are those of the real race.
func (s *State) Solo(seat int) engine.State {
	solo := s.Clone().(*State)
	for rival, car := range solo.now.Cars {
		if rival != seat && car.Racing() {
			solo.retire(rival)
		}
	}
	if seat != solo.now.Seat {
		solo.passTurn(nil)
	}
	return solo
}

// Hindered implements [engine.Soloist]. A rival can stand on the target, or on the
// cell where a crash would have ended.
func (s *State) Hindered(move engine.Move) bool {
	o, err := s.now.outcome(move)
	car := s.now.Cars[s.now.Seat]
	return err != nil || o != s.now.Track.Drive(car.Motion, o.Target.Sub(car.Pos).Sub(car.Vel), s.now.Laps)
}

// Derails implements [engine.Soloist]: a car that was blocked has lost its speed.
func (s *State) Derails(e engine.Event) bool { return e.Kind == Blocked }
