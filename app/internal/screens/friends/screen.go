package friends

import (
	"slices"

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

// A screen shows one game by link. The frame runs the game's own match or that
// of the draft, and each move goes into it by way of the game.
type screen struct {
	*frame.Frame
	Needs

	game *bylink.Game
	item store.Item

	shown   *engine.Match // in the frame; nil to show it afresh
	branch  *engine.Match // the contradicting version, while the player looks at that
	decided bool          // something was decided beside the board, so seats may have other sources
	offer   *share.Offer  // of the current link
	notice  string        // what the last link or change meant
	name    string        // typed for an open seat
	problem string        // with what was typed or pasted

	moveFirst  bool // the host moves before sending the invitation
	catchingUp bool // what is new is being played back
	since      int  // the length of the log before what is new

	// passive is set while another tab is playing the game. Were both to move
	// the bots, each would undo the other's work.
	passive bool
}

var errOtherTab = engine.Because("friends.otherTab", "")

func newScreen(n Needs, item store.Item, g *bylink.Game) *screen {
	s := &screen{Needs: n, game: g, item: item, name: n.Prefs.Text(prefs.NameKey), since: g.Match().Len()}
	s.Frame = frame.New(n.Needs, n.Kits.Find(g.Match().Setup().Game), s.parts)
	return s
}

// Update implements [screens.Updater].
func (s *screen) Update() {
	s.hear(s.Store.Follow(&s.item))
	s.catchingUp = s.catchingUp && !s.Runner.Live()
	s.stage()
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
	if g, err := bylink.Load(s.Kits.Catalog(), s.item.Private); err == nil {
		s.game, s.notice, s.passive, s.catchingUp, s.branch = g, "", true, false, nil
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

// play takes a move from the board: the player's, one of their draft, or a bot's.
func (s *screen) play(e engine.Entry) error {
	seat := slices.IndexFunc(e.Moves, func(move engine.Move) bool { return move != "" })
	err := s.apply(func() error {
		defer s.game.CatchUp()
		if seat == s.game.Seat() {
			s.notice = ""
		}
		return s.game.Play(seat, e.Moves[seat])
	})
	if err != nil {
		s.shown = nil
	}
	return err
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
	if g.Text() != s.item.Private {
		g.Put(&s.item)
		unseen = !s.hear(s.Store.Save(&s.item)) && unseen
	}
	if unseen {
		s.replayFrom(s.since)
	}
}

// replayFrom plays the game back from an entry of its log.
func (s *screen) replayFrom(n int) {
	s.catchingUp = true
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

func (s *screen) showsDraft() bool { return s.shown != s.game.Match() && s.shown != s.branch }

// stage keeps the frame in step with what has been decided beside the board.
func (s *screen) stage() {
	g, m, decided := s.game, s.game.Match(), s.decided
	if g.Next().Step == bylink.Choose && s.branch != nil {
		m = s.branch
	} else if draft := g.Draft(); draft != nil && !s.catchingUp && !s.inviting() {
		m = draft.Match
	}
	if s.decided = false; m == s.shown && m.Len() == s.Scene.End.At {
		if decided && s.Runner.Live() {
			s.Runner.Refresh()
		}
		return
	}
	s.shown = m
	config := frame.Config{Match: m, Source: s.source, Append: s.play, Stepwise: true, Named: true}
	if g.Seat() != bylink.Nobody {
		config.Own = []int{g.Seat()}
	}
	if s.showsDraft() {
		config.Instant, config.Over, config.Retract = true, g.Match().Over, s.rewindDraft
	}
	s.Show(config)
}

// source says who moves for a seat now.
func (s *screen) source(seat int) source.Source {
	switch step, mine := s.game.Next().Step, seat == s.game.Seat(); {
	case step == bylink.BotMoves && !mine && !s.passive:
		return s.Bots
	case step == bylink.Move && mine && !s.inviting(), step == bylink.Plan && s.showsDraft() && !s.game.ReadyToSeal():
		return s.People
	}
	return source.Away{}
}

func (s *screen) rewindDraft(n int) { s.do(func() { s.game.RewindDraft(n) })() }
func (s *screen) takeBack()         { s.try(s.game.TakeBack)() }

// Mode implements [screens.Modal].
func (s *screen) Mode() input.Mode {
	mode := s.Frame.Mode()
	if mode.Name += string(s.step()); s.game.ReadyToSeal() {
		mode.Name += "!"
	}
	return mode
}

// Key implements [screens.Keyboard].
func (s *screen) Key(k host.Key) bool {
	if k.Code == "Backspace" && s.game.CanTakeBack() {
		s.takeBack()
		return true
	}
	return s.Frame.Key(k)
}

// Shortcuts implements [screens.Keyboard].
func (s *screen) Shortcuts() []ui.Shortcut {
	return append(s.Frame.Shortcuts(), ui.Shortcut{Keys: messages.Say("key.backspace"), Does: messages.Say("friends.keys.back")})
}
