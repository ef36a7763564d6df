package source

import "quadrille/tracks"

// Scripted is the source of seats that follow a script for as long as the whole
// game does, and otherwise another source.
type Scripted struct {
	Script    *tracks.Script
	Otherwise Source
}

// Ask implements [Source].
func (s Scripted) Ask(q Question) func(bool) {
	moves, ok := s.Script.Next(q.Match, q.Seats)
	if !ok {
		return s.Otherwise.Ask(q)
	}
	for i, seat := range q.Seats {
		q.Offer(seat, moves[i])
	}
	q.Ready(nil)
	return func(bool) {}
}
