package shell

import (
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/cycles"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/games/racetrack"
	"quadrille/app/internal/games/robots"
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
	"quadrille/app/internal/screens/home"
	"quadrille/app/internal/screens/lab"
	"quadrille/app/internal/screens/library"
	"quadrille/app/internal/screens/match"
	"quadrille/app/internal/screens/school"
	"quadrille/app/internal/screens/settings"
	"quadrille/app/internal/screens/setup"
	"quadrille/app/internal/screens/today"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/pybot"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// Kits returns the built-in games.
func Kits() games.List {
	makers := map[string]func(catalog.Entry) *games.Kit{
		"racetrack": racetrack.Kit,
		"cycles":    cycles.Kit,
		"robots":    robots.Kit,
	}
	var kits games.List
	for _, entry := range catalog.Games().Remembering() {
		id := entry.Game.Info().ID
		kit := makers[id](entry)
		kit.Guide = func() pybot.Guide {
			guide, _ := pybot.GuideFor(id) // a test holds that each game has one
			return guide
		}
		kits = append(kits, kit)
	}
	return kits
}

// largePayload is the length from which a game can be slow to set out and draw. That
// cannot be done in slices, so its progress is shown from the start.
const largePayload = 8 << 10

// prepare does the long part of opening a fragment: it replays the game, or packs the
// board for Play. Both are remembered, so that the screen then opens at once. That
// screen also says what is wrong with them.
func (s *Shell) prepare(fragment string, then func()) {
	payload, first := fragment, firstSlice
	if key, ok := strings.CutPrefix(fragment, screens.GameAddress("")); ok {
		item, _ := s.store.Load(store.Game, key)
		payload = item.Payload
	} else if id, ok := strings.CutPrefix(fragment, "/play/"); ok && s.kits.Find(id) != nil {
		screens.WithBoard(s, s.setup().QuickBoard(s.kits.Find(id)), then)
		return
	}
	if len(payload) >= largePayload {
		first = 0
	}
	s.wait(first, func(progress link.Progress) {
		var board float64 // the share of the work that was the board's
		record, err := link.DecodeWith(payload, func(done float64) error {
			board = done / 2
			return progress(board)
		})
		if err == nil && progress(board) == nil {
			_, _ = s.kits.Catalog().OpenWith(record, func(done float64) error { return progress(board + (1-board)*done) })
		}
	}, then)
}

// route returns the screen of a fragment. Those without a game start with /.
func (s *Shell) route(fragment string) screens.Screen {
	path, isPath := strings.CutPrefix(fragment, "/")
	if !isPath && fragment != "" {
		return s.routeLink(fragment)
	}
	name, rest, _ := strings.Cut(path, "/")
	gameID, boardKey, _ := strings.Cut(rest, "/")
	switch kit := s.kits.Find(gameID); {
	case name == "":
		return home.New(home.Needs{
			Window: s, Host: s.host, Kits: s.kits, Games: s.games,
			Fetcher: s.friends().Fetcher(), Describe: s.describeGame, Start: s.startHere, Painted: func() bool { return s.painted },
		})
	case name == "today":
		return today.New(today.Needs{Window: s, Clock: s.host, Kits: s.kits.Daily(), Book: s.games.Book, Start: s.startHere, Share: s.match().ShareDay}, rest)
	case name == "games":
		return library.Games(library.Needs{
			Opener: s.opener(), DescribeGame: s.describeGame, DeleteGame: s.games.Delete, DescribeGroup: group.Describe,
			Bests: s.games.Book.Items, DescribeBest: s.match().DescribeBest, RaceBest: s.match().RaceBest,
		})
	case name == "open":
		return library.OpenLink(s.opener())
	case name == "settings":
		return &settings.Screen{Device: s.host, Languages: s.host, Prefs: s.prefs, Kits: s.kits, Relay: s.host.SiteRelay(), Status: &s.status}
	case name == "play" && kit != nil:
		return s.match().Play(s.setup().Quick(kit))
	case name == "setup" && kit != nil:
		return s.setup().Here(kit, boardKey)
	case name == "friends" && kit != nil:
		return s.setup().ByLink(kit, boardKey)
	case name == "together" && kit != nil:
		return s.setup().Together(kit, boardKey)
	case name == "organise":
		return group.Organise(s.group(), kit)
	case name == "group":
		return group.Resume(s.group(), gameID, boardKey)
	case name == "room":
		if record, err := link.Decode(rest); err == nil && record.Kind == link.Invitation {
			return friends.Lobby(s.friends(), record, true)
		}
	case name == "school" && kit != nil && kit.Lessons() != nil:
		if l := kit.Lesson(tracks.LessonBoard(boardKey)); l != nil {
			return s.match().Play(l.Setup, 1)
		}
		return &school.Screen{Kit: kit, Kits: s.kits, Book: s.games.Book}
	case name == "editor":
		return s.editor.Open(rest)
	case name == "lab":
		return s.lab.Open(rest)
	case name == "game":
		return s.routeGame(rest)
	}
	return screens.Problem(messages.Say("shell.noPage"), messages.Say("shell.noPage.advice"))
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

func (s *Shell) builtInBots() source.Source { return source.Bots{Thinker: s.worker, Clock: s.host} }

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
			s.testDriven = back
		},
	}
}

// startHere begins a game at this device, or a series, and goes to it.
func (s *Shell) startHere(game engine.Setup, length int) { s.match().Start(game, length) }

func (s *Shell) match() *match.Screens {
	return &match.Screens{
		Needs: s.frame(), Kits: s.kits, Games: s.games, Groups: s.groups, Steady: source.Bots{Thinker: s.worker.Steady(), Clock: s.host},
		Cast: s.lab.Cast, KnownBots: func(game engine.Setup) engine.Setup { return ownbot.Stored(s.store).Known(game) },
	}
}

// createByLink begins a game with friends, and goes to it.
func (s *Shell) createByLink(game engine.Setup, host, plan int) {
	screens.WithBoard(s, game.BoardText, func() { friends.Create(s.friends(), game, host, plan) })
}

func (s *Shell) frame() frame.Needs {
	return frame.Needs{Window: s, Host: s.host, Prefs: s.prefs, Solver: s.solver}
}

func (s *Shell) friends() friends.Needs {
	return friends.Needs{
		Needs: s.frame(), Store: s.store, Kits: s.kits,
		Bots: source.Bots{Thinker: s.worker.Steady(), Clock: s.host}, Rooms: s.rooms, SetUp: s.setup().ForRoom,
	}
}

func (s *Shell) group() group.Needs {
	return group.Needs{Needs: s.frame(), Kits: s.kits, Groups: s.groups, Start: s.match().StartInGroup, SetUp: s.setup().ForGroup}
}

// describeGame words a stored game for a list.
func (s *Shell) describeGame(item store.Item) (screens.Row, bool) {
	if kit := s.kits.Find(item.Game); kit != nil && item.Friends {
		return friends.Describe(kit, item)
	}
	return s.match().DescribeGame(item)
}

func (s *Shell) routeGame(key string) screens.Screen {
	item, ok := s.store.Load(store.Game, key)
	switch {
	case !ok:
		return screens.Problem(messages.Say("shell.noGame"), messages.Say("shell.noGame.advice"))
	case item.Friends:
		return friends.Resume(s.friends(), item)
	}
	return s.match().Resume(item)
}

func (s *Shell) routeLink(payload string) screens.Screen {
	record, err := link.Decode(payload)
	if err != nil {
		return screens.LinkProblem(err)
	}
	switch record.Kind {
	case link.Friends, link.Seat:
		_, more, _ := strings.Cut(payload, "#") // see [screens.Paste]
		others, _ := screens.MergedLinks(more, nil)
		return friends.Open(s.friends(), append([]link.Record{record}, others...))
	case link.Group:
		return group.Open(s.group(), record, payload)
	case link.Invitation:
		return friends.Lobby(s.friends(), record, false)
	case link.Board:
		return s.editor.Shared(record)
	case link.Challenge:
		return s.match().Challenge(payload)
	}
	return s.match().Watch(record)
}

func (s *Shell) opener() library.Opener {
	return library.Opener{Window: s, Host: s.host, Store: s.store, Kits: s.kits, Other: s.importFile}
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
				return bylink.Rules(s.kits.Catalog()).Merge(stored, other)
			}
			return s.games.Merge(stored, other)
		}, Summarize: func(item store.Item) any {
			if item.Friends {
				return bylink.Rules(s.kits.Catalog()).Summarize(item)
			}
			return s.games.Summarize(item)
		}},
		store.Board:   {Summarize: editor.Summarize(s.kits)},
		store.Attempt: {Merge: func(stored, other store.Item) (store.Item, bool) { return s.games.Book.Merge(stored, other) }},
		store.Group:   {Merge: func(stored, other store.Item) (store.Item, bool) { return s.groups.Merge(stored, other) }},
		store.Marks:   {Merge: trial.MergeMarks},
	}
}
