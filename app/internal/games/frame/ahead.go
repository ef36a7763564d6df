package frame

import (
	"quadrille/app/internal/play/perspective"
	"quadrille/engine"
)

// An aside is the sight of a match beside the frame's own. It stays the same value
// for as long as the match does, so that controllers can tell when it has changed.
type aside struct {
	match *engine.Match
	sight *perspective.Sight
}

func (a *aside) see(f *Frame, m *engine.Match) *perspective.Sight {
	if m != a.match {
		if *a = (aside{match: m}); m != nil {
			a.sight = new(f.seeEnd(perspective.Perspective(f.config.Own[0]), m))
		}
	}
	return a.sight
}

// lookAhead shows the moves that are given in advance, and leaves the controls with
// the person who may give more.
func (f *Frame) lookAhead() {
	s, ahead := f.Scene, f.config.Ahead
	if s.Lead, s.Broken = nil, nil; ahead == nil || !s.Live || len(s.Playing) == 0 {
		return
	}
	s.Lead, s.Broken = f.lead.see(f, ahead.Lead()), f.broken.see(f, ahead.Broken())
	if ahead.Give != nil && s.Lead != nil && len(s.Lead.Due) > 0 && ahead.Open() {
		s.Acting = s.Playing[0]
	}
}
