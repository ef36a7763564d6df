package shell

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/python"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/screens/editor"
	"quadrille/app/internal/screens/friends"
	"quadrille/app/internal/screens/group"
	"quadrille/app/internal/screens/lab"
	"quadrille/app/internal/screens/library"
	"quadrille/app/internal/screens/match"
	"quadrille/app/internal/screens/setup"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/tracks"
)

// This file hands each screen the services that it uses.

func (s *Shell) frame() frame.Needs {
	return frame.Needs{Window: s, Host: s.host, Prefs: s.prefs, Solver: s.solver}
}

func (s *Shell) setup() setup.Needs {
	needs := setup.Needs{
		Window: s, Host: s.host, Store: s.store, Prefs: s.prefs, Solver: s.solver, Book: s.games.Book,
		StartHere: s.startHere, CreateByLink: s.createByLink,
	}
	if s.rooms.Offered() {
		needs.OpenRoom = func(kit *games.Kit) { friends.OpenRoom(s.friends(), kit) }
	}
	return needs
}

func (s *Shell) match() *match.Screens {
	return &match.Screens{
		Needs: s.frame(), Kits: s.kits, Games: s.games, Groups: s.groups, Steady: s.steadyBots(),
		Cast: s.lab.Cast, KnownBots: func(game engine.Setup) engine.Setup { return ownbot.Stored(s.store).Known(game) },
	}
}

func (s *Shell) friends() friends.Needs {
	return friends.Needs{
		Needs: s.frame(), Store: s.store, Kits: s.kits,
		Bots: s.steadyBots(), Rooms: s.rooms, SetUp: s.setup().ForRoom,
	}
}

func (s *Shell) group() group.Needs {
	return group.Needs{
		Needs: s.frame(), Kits: s.kits, Groups: s.groups, Start: s.match().StartInGroup, SetUp: s.setup().ForGroup,
		Watch: func(payload string) {
			back := s.host.Fragment()
			s.Go(payload)
			s.origin = origin{back, messages.Say("group.compare.end")}
		},
	}
}

func (s *Shell) opener() library.Opener {
	return library.Opener{Window: s, Host: s.host, Store: s.store, Kits: s.kits, Other: s.importFile}
}

// newLab begins people on LightCycles, which CodeClash's bots are for.
func (s *Shell) newLab(sandbox python.Sandbox) *lab.Lab {
	return &lab.Lab{
		Needs: s.frame(), Store: s.store, Kits: s.kits, BuiltIn: s.builtInBots(), FirstGame: "cycles",
		Python: python.Pool{Sandbox: sandbox, Clock: s.host},
	}
}

func (s *Shell) newEditor() *editor.Editor {
	return &editor.Editor{
		Window: s, Host: s.host, Store: s.store, Kits: s.kits, Solver: s.solver,
		Pick: func() { s.opener().Pick() },
		Play: func(game engine.Setup, back string) {
			s.startHere(game, 1)
			s.origin = origin{back, messages.Say("editor.back")}
		},
	}
}

func (s *Shell) builtInBots() source.Source { return source.Bots{Thinker: s.worker, Clock: s.host} }

// steadyBots move alike on every device.
func (s *Shell) steadyBots() source.Source {
	return source.Bots{Thinker: s.worker.Steady(), Clock: s.host}
}

// startHere begins a game at this device, or a series, and goes to it.
func (s *Shell) startHere(game engine.Setup, length int) { s.match().Start(game, length) }

// createByLink begins a game with friends, and goes to it.
func (s *Shell) createByLink(game engine.Setup, host, plan int) {
	screens.WithBoard(s, game.BoardText, func() { friends.Create(s.friends(), game, host, plan) })
}

// describeGame words a stored game for a list.
func (s *Shell) describeGame(item store.Item) (screens.Row, bool) {
	if kit := s.kits.Find(item.Game); kit != nil && item.Friends {
		return friends.Describe(kit, item)
	}
	return s.match().DescribeGame(item)
}

// importFile takes in a bot or a board, and reports whether the file was one.
func (s *Shell) importFile(file tracks.File) bool {
	if lab.IsBot(file) {
		s.lab.Import(file)
		return true
	}
	return s.editor.Import(file)
}

// storeRules gives each kind of stored item to its owner.
func (s *Shell) storeRules() map[store.Kind]store.Rules {
	return map[store.Kind]store.Rules{
		store.Game: {Merge: func(stored, other store.Item) (store.Item, bool) {
			if stored.Friends || other.Friends {
				return bylink.Merge(s.kits.Catalog(), stored, other)
			}
			return s.games.Merge(stored, other)
		}, Summarize: func(item store.Item) any {
			if item.Friends {
				return bylink.Summarize(s.kits.Catalog(), item)
			}
			return s.games.Summarize(item)
		}},
		store.Board:   {Summarize: editor.Summarize(s.kits)},
		store.Attempt: {Merge: func(stored, other store.Item) (store.Item, bool) { return s.games.Book.Merge(stored, other) }},
		store.Group:   {Merge: func(stored, other store.Item) (store.Item, bool) { return s.groups.Merge(stored, other) }},
		store.Marks:   {Merge: trial.MergeMarks},
	}
}
