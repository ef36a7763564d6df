package shell

import (
	"strings"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/screens/friends"
	"quadrille/app/internal/screens/group"
	"quadrille/app/internal/screens/home"
	"quadrille/app/internal/screens/library"
	"quadrille/app/internal/screens/school"
	"quadrille/app/internal/screens/settings"
	"quadrille/app/internal/screens/today"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// route returns the screen of a fragment. Those without a game start with /.
func (s *Shell) route(fragment string) screens.Screen {
	path, isPath := strings.CutPrefix(fragment, "/")
	if !isPath && fragment != "" {
		return s.routeLink(fragment)
	}
	name, rest, _ := strings.Cut(path, "/")
	first, second, _ := strings.Cut(rest, "/")
	switch kit := s.kits.Find(first); {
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
		return &settings.Screen{Device: s.host, Language: s.language, Prefs: s.prefs, Kits: s.kits, Relay: s.host.SiteRelay(), Status: &s.status}
	case name == "play" && kit != nil:
		return s.match().Play(s.setup().Quick(kit))
	case name == "setup" && kit != nil:
		return s.setup().Here(kit, second)
	case name == "friends" && kit != nil:
		return s.setup().ByLink(kit, second)
	case name == "together" && kit != nil:
		return s.setup().Together(kit, second)
	case name == "organise":
		return group.Organise(s.group(), kit)
	case name == "group":
		return group.Resume(s.group(), first, second)
	case name == "room":
		if record, err := link.Decode(rest); err == nil && record.Kind == link.Invitation {
			return friends.Lobby(s.friends(), record, true)
		}
	case name == "school" && kit != nil && kit.Lessons() != nil:
		if l := kit.Lesson(tracks.LessonBoard(second)); l != nil {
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
