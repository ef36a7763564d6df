package source

import (
	"slices"

	"quadrille/engine"
)

// A Keeper holds a game that other devices play too.
type Keeper interface {
	// Match continues the runner's.
	Match() *engine.Match
	// Here returns the source on this device of a due seat, and the match to ask it
	// about, or nil if the game needs nothing of that seat from here.
	Here(seat int) (Source, *engine.Match)
	// Give binds a seat to its next move.
	Give(seat int, move engine.Move)
}

// Shared is the source of all seats in a game that a [Keeper] holds. What is decided
// on this device goes to the keeper, and is played when it comes back in its log.
type Shared struct {
	Keeper Keeper

	asked *Question
	open  []*inquiry
}

// An inquiry is the question to one seat's source on this device.
type inquiry struct {
	seat int
	move engine.Move
	end  func(played bool) // nil while the source is being asked, and once it has ended
}

// Ask implements [Source].
func (s *Shared) Ask(q Question) func(bool) {
	s.asked, s.open = &q, nil
	s.Refresh()
	return func(played bool) {
		s.asked = nil
		for _, in := range s.open {
			s.finish(in, played && q.Timed)
		}
	}
}

// Refresh follows a change to the keeper's game.
func (s *Shared) Refresh() {
	q := s.asked
	if q == nil {
		return
	}
	for _, seat := range q.Seats {
		if s.asked == q && !slices.ContainsFunc(s.open, func(in *inquiry) bool { return in.seat == seat }) {
			s.inquire(q, seat)
		}
	}
	kept, n := s.Keeper.Match(), q.Match.Len()
	if s.asked != q || kept.Len() <= n {
		return
	}
	// Moves in turn are shown as they are made, and only a run of them is paced.
	// Moves at once keep their pace, unless the screen has fallen far behind.
	const farBehind = 8
	if behind := kept.Len() - n; len(q.Seats) == 1 && behind <= len(kept.Setup().Seats) || len(q.Seats) > 1 && behind > farBehind {
		q.Urgent()
	}
	q.Settle(kept.Log()[n])
}

// inquire asks a seat's source, if it is here. Its move is given at once, unless
// a clock runs and it is a person's, who may change their mind until the tick.
func (s *Shared) inquire(outer *Question, seat int) {
	from, about := s.Keeper.Here(seat)
	if from == nil {
		return
	}
	in, q := &inquiry{seat: seat}, *outer
	s.open = append(s.open, in)
	conclude := func() {
		if _, person := from.(*People); in.move != "" && in.end != nil && !(person && q.Timed) {
			s.finish(in, true)
			s.Refresh()
		}
	}
	q.Match, q.Seats = about, []int{seat}
	q.Offer = func(_ int, move engine.Move) {
		in.move = move
		conclude()
	}
	q.Ready = func(err error) {
		if err != nil {
			outer.Ready(err)
		}
	}
	in.end = from.Ask(q)
	conclude()
}

// finish ends an inquiry, and gives its move if that is to be taken.
func (s *Shared) finish(in *inquiry, taken bool) {
	if end := in.end; end != nil {
		in.end, taken = nil, taken && in.move != ""
		if end(taken); taken {
			s.Keeper.Give(in.seat, in.move)
		}
	}
}
