package friends

import (
	"slices"

	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/source"
	"quadrille/engine"
)

// keeper implements [source.Keeper]: it says which moves the game needs from this
// device, and binds their seats to them.
type keeper struct{ *screen }

func (k keeper) Match() *engine.Match { return k.game.Match() }

func (k keeper) Here(seat int) (source.Source, *engine.Match) {
	switch g := k.game; {
	case seat == g.Seat() && k.staging == inLockstep:
		if lead := k.lead(); lead != nil && !lead.Over() && g.MayQueue() {
			return k.People, lead
		}
	case k.lagging():
	case seat == g.Seat():
		if step := g.Next().Step; k.mayMove() && (step == bylink.Move || step == bylink.Plan) {
			return k.People, k.shown
		}
	case !k.passive && slices.Contains(g.Bots(), seat):
		return k.Bots, k.shown
	}
	return nil, nil
}

func (k keeper) Give(seat int, move engine.Move) {
	_ = k.apply(func() error { // the player has been told
		switch g := k.game; {
		case seat != g.Seat() && (k.lagging() || !slices.Contains(g.Bots(), seat)):
			return nil // another device was first
		case seat != g.Seat():
			return g.Play(seat, move)
		case k.staging == inLockstep && !g.MayQueue():
			return nil // the game has ended, a tick ahead of the screen
		case k.staging == inLockstep:
			return g.Queue(move)
		case g.Simultaneous():
			k.notice = ""
			return g.Command(move)
		default:
			k.notice = ""
			return g.Play(seat, move)
		}
	})
}

// soloist reports whether the game is one in which players may move ahead of their turn.
func (s *screen) soloist() bool {
	_, ok := s.game.Match().State().(engine.Soloist)
	return ok
}

// mayMove reports whether the screen takes moves, whether or not the game does.
func (s *screen) mayMove() bool {
	return !s.asking() && !s.shutOut() && !s.inviting() && (s.driving || !s.byHand() || !s.game.MayQueue())
}

// lead returns where the player's moves in advance take them, or nil while they
// move from the position on the screen.
func (s *screen) lead() *engine.Match {
	if s.shown == nil {
		return nil
	}
	lead := s.game.Ahead(s.shown)
	if s.staging != inLockstep && lead != nil && lead.Len() == 0 && slices.Contains(s.shown.State().Due(), s.game.Seat()) {
		return nil
	}
	return lead
}

// mayDriveAhead reports whether the player has more moves to give in advance.
func (s *screen) mayDriveAhead() bool {
	if s.staging != following || !s.soloist() || s.game.Seat() == bylink.Nobody || s.Scene.Over {
		return false
	}
	lead := s.lead()
	return lead != nil && !lead.Over() && len(s.Scene.Playing) > 0
}

// drive takes moves from the board in a game that allows them in advance. Those
// after one that cannot be made are left for the player to mend.
func (s *screen) drive(moves []engine.Move) {
	_ = s.apply(func() error { // the player has been told
		s.notice = ""
		for i, move := range moves {
			if err := s.game.Play(s.game.Seat(), move); err != nil && i == 0 {
				return err
			} else if err != nil {
				break
			}
		}
		return nil
	})
	s.shared.Refresh()
}
