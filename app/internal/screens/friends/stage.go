package friends

import (
	"slices"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/source"
	"quadrille/engine"
)

// A staging is a way in which the frame shows the game.
type staging int

const (
	// still shows the game, or a branch, in which nothing moves until a link comes.
	still staging = iota
	// drafting shows the player's plan, as they draw it and once it is sealed.
	drafting
	// following shows the game move by move, as its log grows.
	following
	// inLockstep is following by a clock.
	inLockstep
)

// stagingNow returns how the game is to be shown.
func (s *screen) stagingNow() staging {
	g := s.game
	switch {
	case s.asking():
		return still
	case !g.Simultaneous():
		return following
	case !s.byHand() && s.Kit.Ticks != nil && !g.Ordered():
		return inLockstep
	case s.room != nil && !g.Planning() && (!s.byHand() || g.HasBots()):
		return following
	case g.Draft() != nil && !s.catchingUp && !s.inviting():
		return drafting
	}
	return still
}

// stage keeps the frame in step with the game.
func (s *screen) stage() {
	staging, m, decided := s.stagingNow(), s.game.Match(), s.decided
	if staging == drafting {
		m = s.game.Draft().Match
	} else if staging == still && s.branch != nil {
		m = s.branch
	}
	s.decided = false
	if staging != s.staging || s.seat != s.game.Seat() || !s.shows(m) {
		s.show(staging, m)
	} else if decided && s.Runner.Live() && staging != inLockstep {
		s.Runner.Refresh()
	} else if s.shared != nil {
		s.shared.Refresh()
	}
}

// shows reports whether the frame has a match, or is on its way to its end.
func (s *screen) shows(m *engine.Match) bool {
	if s.shared == nil || s.shown == nil {
		return m == s.shown && m.Len() == s.Scene.End.At
	}
	const mostLag = 20 // ticks; a clock never makes up for any
	if lag := m.Len() - s.shown.Len(); s.staging == inLockstep && (lag > mostLag || lag > 0 && m.Over() && !s.Runner.Running()) {
		return false
	}
	return engine.SharedPrefix(s.shown.Log(), m.Log()) == s.shown.Len() && slices.Equal(s.shown.Setup().Seats, m.Setup().Seats)
}

func (s *screen) show(staging staging, m *engine.Match) {
	g := s.game
	config := frame.Config{Match: m, Stepwise: true, Named: true}
	if s.staging, s.seat, s.shared = staging, g.Seat(), nil; s.seat != bylink.Nobody {
		config.Own = []int{s.seat}
	}
	switch staging {
	case drafting:
		config.Source, config.Append, config.Retract = s.planner, s.draw, s.rewindDraft
		config.Instant, config.Over = true, g.Match().Over
	case following, inLockstep:
		s.shared = &source.Shared{Keeper: keeper{s}}
		config.Match, config.Source = m.Fork(m.Len(), m.Setup().Seats), func(int) source.Source { return s.shared }
	}
	if staging == inLockstep {
		config.Stepwise, config.Ahead = false, &frame.Ahead{Lead: s.lead, Broken: func() *engine.Match { return nil }}
		config.Lockstep, s.take = &frame.Lockstep{Speed: s.speed(), Held: s.held}, noTake
	} else if staging == following && s.soloist() {
		config.Ahead = &frame.Ahead{Lead: s.lead, Broken: func() *engine.Match { return s.game.Broken() }, Open: s.mayMove, Give: s.drive}
	}
	s.shown = config.Match
	s.Show(config)
}

// lagging reports whether the frame has yet to show moves that the game has.
func (s *screen) lagging() bool {
	return s.shared != nil && s.shown != nil && s.shown.Len() < s.game.Match().Len()
}

// planner is the source of the one seat that is due in a draft.
func (s *screen) planner(int) source.Source {
	if s.game.Next().Step == bylink.Plan && !s.game.ReadyToSeal() {
		return s.People
	}
	return source.Away{}
}

// draw adds a move from the board to the draft.
func (s *screen) draw(e engine.Entry) error {
	err := s.apply(func() error {
		s.notice = ""
		return s.game.Play(s.game.Seat(), e.Moves[s.game.Seat()])
	})
	if err != nil {
		s.shown = nil
	}
	return err
}
