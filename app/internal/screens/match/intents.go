package match

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// undoable reports whether undo is on offer. Going back one tick of a clock would
// help nobody, and secrets that the end has shown cannot be hidden again.
func (s *screen) undoable() bool {
	return s.inPlay() && s.CanUndo() && !s.Runner.Clocked() && !(s.hides() && s.Scene.Over)
}

func (s *screen) undo() {
	if s.undoable() {
		s.Undo()
	}
}

func (s *screen) playHere() {
	s.elsewhere = false
	s.show(s.shown)
}

func (s *screen) backToGame() {
	if s.shown < s.last() {
		s.show(s.last())
	} else {
		s.Scene.Seek(s.game.Match().Len())
	}
}

// playFrom goes on from entry n of the match in the frame, as a new game. Whoever
// takes over the only person's seat in a link, or the first of a replay file, does
// not take over its name.
func (s *screen) playFrom(n int) {
	setup := s.KnownBots(s.game.Setup())
	if !s.stored() && (len(saved.People(setup.Seats)) == 1 || s.game.Setup().Seats[0].Bot == tracks.Recorded) {
		setup = s.alone(setup)
	}
	var g *saved.Game
	var err error
	s.Window.Patiently(func(progress link.Progress) { g, err = s.game.Branch(s.shown, n, setup.Seats, progress) }, func() {
		if !ui.Report(s.Window, err) {
			s.Window.Go(screens.GameAddress(g.Item.Key))
		}
	})
}

// retried reports whether a rematch keeps the seed, as for a challenge or today's game.
func (s *screen) retried() bool {
	return s.game.Challenge != "" && !s.game.Best || s.game.Trial.Day != ""
}

func (s *screen) rematch() {
	g, setup := s.game, s.game.Setup()
	if !s.retried() && s.group == nil {
		setup.Seed = games.NewSeed(s.Host)
	}
	s.start(setup, g.Length(), g.Target, s.Window.Swap)
}

func (s *screen) resign(seat int) {
	if slices.Contains(s.Scene.Playing, seat) && s.inPlay() {
		s.Runner.Resign(seat)
		s.Runner.Resume()
	}
}

// Key implements [screens.Keyboard].
func (s *screen) Key(k host.Key) bool {
	if s.Frame.Key(k) {
		return true
	}
	undo := k.Code == "Backspace" || k.Code == "KeyU" && !k.Command || k.Text == "z" && k.Command
	if undo {
		s.undo()
	}
	return undo
}

// Shortcuts implements [screens.Keyboard].
func (s *screen) Shortcuts() []ui.Shortcut {
	if !s.stored() {
		return s.Frame.Shortcuts()
	}
	return append(s.Frame.Shortcuts(),
		ui.Shortcut{Keys: messages.Say("match.keys.undo", "key", s.Host.KeyLabel("KeyU")), Does: messages.Say("match.undo")},
		ui.Shortcut{Keys: messages.Say("key.enter"), Does: s.Kit.Say("match.keys.enter")},
	)
}
