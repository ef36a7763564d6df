package friends

import (
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/input"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine"
)

// A screen shows one game with friends, whether its links go by hand or through a
// room. Each move goes to the game, and the frame shows what comes of it.
type screen struct {
	*frame.Frame
	Needs

	game *bylink.Game
	item store.Item
	live // zero unless the game has a room

	staging staging
	seat    int              // that the frame shows the game to
	shared  *source.Shared   // the source of all seats, while the frame follows the game
	shown   *engine.Match    // in the frame; nil to show it afresh
	branch  *engine.Match    // the contradicting version, while the player looks at that
	decided bool             // something was decided beside the board, so seats may have other sources
	offer   *share.Offer     // of the current link
	notice  string           // what the last link or change meant
	form    screens.NameForm // for an open seat
	problem string           // with what was pasted

	moveFirst  bool // the host moves before sending the invitation
	driving    bool // the player is giving moves in advance, and has not turned to sending them
	catchingUp bool // what is new is being played back
	since      int  // the length of the log before what is new

	// passive is set while another tab is playing the game. Were both to move
	// the bots, each would undo the other's work.
	passive bool
}

var errOtherTab = engine.Because("friends.otherTab", "")

func newScreen(n Needs, item store.Item, g *bylink.Game) *screen {
	s := &screen{Needs: n, game: g, item: item, form: screens.NameForm{Name: n.Prefs.Text(prefs.NameKey)}, since: g.Match().Len()}
	s.Frame = frame.New(n.Needs, n.Kits.Find(g.Match().Setup().Game), s.parts)
	if g.Room().Key != "" {
		s.enterRoom()
	}
	return s
}

// Update implements [screens.Updater].
func (s *screen) Update() {
	s.hear(s.Store.Follow(&s.item))
	if s.room != nil && !s.keepInTouch() {
		return
	}
	s.catchingUp = s.catchingUp && !s.Runner.Live()
	s.driving = s.driving || s.game.Next().Step == bylink.Move && !s.inviting()
	if s.stage(); s.room != nil {
		s.keepTime()
		s.watchOrder()
		s.callPlayer()
	}
	s.renewOffer()
	s.Frame.Update()
}

// hear takes over what another tab has stored, and reports whether there was any.
func (s *screen) hear(news store.News) bool {
	if news.Moved {
		s.Window.Readdress(screens.GameAddress(s.item.Key))
	}
	if !news.Changed {
		return false
	}
	if g, err := s.load(s.item); err == nil {
		s.game, s.notice, s.passive, s.catchingUp, s.branch = g, "", s.room == nil, false, nil
	}
	return true
}

// apply makes a change to the game and stores it, unless another tab was first.
func (s *screen) apply(change func() error) error {
	err := error(errOtherTab)
	if !s.hear(s.Store.Follow(&s.item)) {
		s.problem, s.passive = "", false
		err = change()
		s.save()
	}
	ui.Report(s.Window, err)
	return err
}

// try returns the action for a decision that the player makes beside the board.
func (s *screen) try(decide func() error) func() {
	return func() {
		s.notice, s.decided = "", true
		_ = s.apply(decide) // the player has been told
	}
}

// do is try for a decision that cannot fail.
func (s *screen) do(decide func()) func() {
	return s.try(func() error {
		decide()
		return nil
	})
}

// save stores the game, and starts to show what the player has not seen.
func (s *screen) save() {
	g := s.game
	unseen := g.Seen() < g.Match().Len() && !s.asking()
	if unseen {
		s.since = g.Seen()
		s.notice = messages.Sentences(s.notice, s.departures(s.since), s.earlyEnd())
		g.CatchUp()
	}
	if s.room != nil {
		defer s.room.Carry(g)()
	}
	if overtaken := s.hear(s.put(&s.item, g)); unseen && !overtaken && s.replaysNews() {
		s.replayFrom(s.since)
	}
}

// replaysNews reports whether what is new is to be played back. A frame that follows
// the game shows it anyway, and in real time there is no time for it.
func (s *screen) replaysNews() bool {
	return s.shared == nil && (s.room == nil || s.game.Seat() != bylink.Nobody && s.stagingNow() != inLockstep)
}

// replayFrom plays the game back from an entry of its log.
func (s *screen) replayFrom(n int) {
	s.catchingUp, s.shown = true, nil
	s.stage()
	s.Runner.Seek(n)
	s.Runner.Replay()
}

// asking reports whether the player must pick a seat or a version before all else.
func (s *screen) asking() bool {
	step := s.game.Next().Step
	return step == bylink.Pick || step == bylink.Choose
}

// inviting reports whether the screen shows the new game and its link.
func (s *screen) inviting() bool {
	next := s.game.Next()
	return next.Invitation && !s.moveFirst && s.game.Drawn() == 0 && !s.game.HasDecided() && next.Step != bylink.BotMoves
}

// canTakeBack is false in live play, where a move is on its way at once.
func (s *screen) canTakeBack() bool { return s.byHand() && s.game.CanTakeBack() || s.game.Drawn() > 0 }

func (s *screen) rewindDraft(n int) { s.do(func() { s.game.RewindDraft(n) })() }
func (s *screen) takeBack()         { s.try(s.game.TakeBack)() }

// Mode implements [screens.Modal].
func (s *screen) Mode() input.Mode {
	mode := s.Frame.Mode()
	if !s.atControls() {
		mode.Name += string(s.step())
	}
	if s.staging == drafting && s.game.ReadyToSeal() {
		mode.Name += "!"
	}
	return mode
}

// Key implements [screens.Keyboard].
func (s *screen) Key(k host.Key) bool {
	if k.Code == "Backspace" && s.canTakeBack() {
		s.takeBack()
		return true
	}
	return s.Frame.Key(k)
}

// Shortcuts implements [screens.Keyboard].
func (s *screen) Shortcuts() []ui.Shortcut {
	return append(s.Frame.Shortcuts(), ui.Shortcut{Keys: messages.Say("key.backspace"), Does: messages.Say("friends.keys.back")})
}

// Close implements [screens.Closer].
func (s *screen) Close() {
	if s.Frame.Close(); s.room != nil {
		s.leave()
	}
}
