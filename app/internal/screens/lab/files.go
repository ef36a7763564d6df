package lab

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/tracks"
)

// IsBot reports whether a file is meant as a Python bot.
func IsBot(file tracks.File) bool {
	return strings.HasSuffix(strings.ToLower(file.Name), ".py") || bytes.Contains(file.Data, []byte("def get_move"))
}

// Import makes a file a new bot, for the game of the one last opened.
func (l *Lab) Import(file tracks.File) {
	if code, why := readCode(file); why != "" {
		l.Window.Toast(why)
	} else {
		l.Window.Go(address(l.create(l.last().Game, nameOf(file), code).Key))
	}
}

// ForLeague reports whether files that came together are entries to a league.
func (l *Lab) ForLeague(files []tracks.File) bool {
	first := slices.IndexFunc(files, IsBot)
	return first >= 0 && (l.Host.Fragment() == leagueAddress || slices.ContainsFunc(files[first+1:], IsBot))
}

// Enter makes files bots, and shows the league with them ticked. A file that is
// a saved bot already adds none. err is of a file that could not be read.
func (l *Lab) Enter(files []tracks.File, err error) {
	if l.Host.Fragment() != leagueAddress {
		l.goToLeague(l.last().Game)
	}
	var troubles, ids []string
	if err != nil {
		troubles = append(troubles, messages.Explain(err))
	}
	s := l.openLeague()
	for _, file := range files {
		code, why := readCode(file)
		if why == "" && !IsBot(file) {
			why = messages.Say("lab.notPython")
		}
		if why != "" {
			troubles = append(troubles, messages.Say("lab.badFile", "name", file.Name, "why", why))
			continue
		}
		own, name := l.bots(), nameOf(file)
		i := slices.IndexFunc(own, func(bot store.Item) bool {
			return bot.Game == s.kit.Info().ID && bot.Private == code && namedAfter(bot.Name, name) && !slices.Contains(ids, ownbot.Seat(bot).Bot)
		})
		if i < 0 {
			i, own = len(own), append(own, l.create(s.kit.Info().ID, name, code))
			s.unplayed = append(s.unplayed, own[i].Key)
		}
		ids = append(ids, ownbot.Seat(own[i]).Bot)
	}
	s.players.tick(l.Prefs, append(s.players.ticked(l.Prefs), ids...))
	l.Window.Toast(messages.Sentences(troubles[:min(len(troubles), 2)]...))
}

// readCode returns a file's text with plain line ends, or why it is no code.
func readCode(file tracks.File) (code, why string) {
	switch code = strings.TrimPrefix(string(file.Data), "\ufeff"); {
	case len(file.Data) > tracks.MaxFileSize:
		return "", messages.Say("reason.file.tooLarge", "most", tracks.MaxFileSize>>20)
	case !utf8.ValidString(code) || strings.Contains(code, "\x00"):
		return "", messages.Say("reason.file.notText")
	case strings.TrimSpace(code) == "":
		return "", messages.Say("reason.file.empty")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(code), ""
}

// nameOf returns what a file's name says of its bot, which may be nothing.
func nameOf(file tracks.File) string {
	name := cut(strings.TrimSuffix(file.Name, path.Ext(file.Name)), engine.MaxNameLen)
	if name == "main" || engine.CheckName(name) != nil {
		return ""
	}
	return name
}

func cut(name string, length int) string {
	letters := []rune(name)
	return strings.TrimSpace(string(letters[:min(len(letters), length)]))
}

// stem is the part of a name that stays when it gets a number.
func stem(name string) string {
	return cut(cmp.Or(name, messages.Say("lab.newName")), engine.MaxNameLen-len(" 999"))
}

// namedAfter reports whether create may have given a name when asked for another.
func namedAfter(given, asked string) bool {
	return given == asked || strings.TrimRight(given, "0123456789 ") == strings.TrimRight(stem(asked), "0123456789 ")
}

// create stores a new bot under a name that no other has, which starts from the
// one asked for, if any.
func (l *Lab) create(gameID, name, code string) store.Item {
	item := l.Store.Create(store.Bot)
	item.Game, item.Name, item.Private = gameID, cmp.Or(name, messages.Say("lab.newName")), code
	for n, list := 2, l.bots(); nameTaken(list, item.Name, item.Key) || builtInName(item.Name); n++ {
		item.Name = messages.Say("lab.numbered", "name", stem(name), "number", n)
	}
	l.Store.Save(&item)
	return item
}

// nameTaken reports whether another bot than the one with a key has a name.
func nameTaken(list ownbot.List, name, key string) bool {
	return slices.ContainsFunc(list, func(bot store.Item) bool { return bot.Name == name && bot.Key != key })
}

func builtInName(name string) bool { return slices.Contains(bots.Levels(), strings.ToLower(name)) }
