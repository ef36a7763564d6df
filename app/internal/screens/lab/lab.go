// Package lab is where people write Python bots and run them against the field.
// It serves every game.
package lab

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/platform/python"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/ownbot"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui/input"
	"quadrille/app/internal/ui/messages"
)

// A Lab is what lasts from one of its screens to the next. It fetches nothing
// until a bot is edited or plays.
type Lab struct {
	frame.Needs
	Store     *store.Store
	Kits      games.List
	Python    python.Pool
	BuiltIn   source.Source // of the built-in bots
	FirstGame string        // the id of the game of a person's first bot

	bench   *bench // of the bot last opened, whose editor keeps what can be undone
	round   round
	league  leagueScreen
	playing *season // the latest, of the round or the league
	watched *played // the game at gameAddress
	origin  string  // the address from which it was opened
}

const (
	home          = "/lab"
	gameAddress   = home + "/game"
	leagueAddress = home + "/league"
	lastKey       = "lab/bot" // the preference that has the key of the bot last opened
)

func address(key string) string { return home + "/" + key }

var (
	timeLimit = prefs.Setting{Key: "lab/limit", Message: "lab.limit", Choices: 3, Default: 1}
	limits    = []time.Duration{100 * time.Millisecond, 300 * time.Millisecond, time.Second}
)

func (l *Lab) cast(own ownbot.List) *ownbot.Cast {
	return &ownbot.Cast{Own: own, BuiltIn: l.BuiltIn, Pool: &l.Python, Limit: limits[l.Prefs.Int(timeLimit)]}
}

// Cast returns the bots for games outside the lab, where a fault is a toast.
func (l *Lab) Cast() *ownbot.Cast {
	cast := l.cast(ownbot.Stored(l.Store))
	cast.Faulted = func(j *ownbot.Journal, note ownbot.Note) {
		l.Window.Toast(messages.Say("lab.faulted", "name", j.Bot.Name, "why", note.Why, "faults", countFaults(ownbot.Faults(j))))
	}
	return cast
}

// Open returns the screen for what follows /lab/ in an address.
func (l *Lab) Open(key string) screens.Screen {
	if address(key) == gameAddress && l.watched != nil {
		return newGameScreen(l, l.watched)
	}
	if address(key) == leagueAddress {
		return l.openLeague()
	}
	item, ok := l.Store.Load(store.Bot, key)
	if !ok {
		item = l.last()
	}
	if item.Key == "" {
		item = l.create(l.FirstGame, "", l.Kits.Find(l.FirstGame).Guide().Starter)
	}
	if !l.opens(item) {
		l.playing.stop()
		return screens.Problem(messages.Say("lab.unopenable"), screens.ExplainFault(item))
	}
	if l.bench == nil || l.bench.item.Key != item.Key {
		if l.bench != nil && l.bench.editor != nil {
			l.bench.editor.Close()
		}
		l.bench = &bench{Lab: l, item: item}
	}
	l.bench.open()
	return l.bench
}

func (l *Lab) opens(bot store.Item) bool { return l.Kits.Find(bot.Game) != nil }

// bots lists by name the bots that can be opened.
func (l *Lab) bots() ownbot.List {
	return slices.DeleteFunc(ownbot.Stored(l.Store), func(bot store.Item) bool { return !l.opens(bot) })
}

// last returns the bot that was last opened, or else the first, or an empty item.
func (l *Lab) last() store.Item {
	list, key := append(l.bots(), store.Item{Game: l.FirstGame}), l.Prefs.Text(lastKey)
	return list[max(slices.IndexFunc(list, func(bot store.Item) bool { return bot.Key == key && key != "" }), 0)]
}

// Mode makes the screens that embed the lab [screens.Modal]: Stop takes the place of Run.
func (l *Lab) Mode() input.Mode { return input.Mode{Name: strconv.FormatBool(l.playing.running())} }

// left stops a round or a league if the person has gone elsewhere in the app.
func (l *Lab) left() {
	if !strings.HasPrefix(l.Host.Fragment(), home) {
		l.playing.stop()
	}
}

// show opens a game, from which a button leads back to the present screen.
func (l *Lab) show(g *played) {
	l.watched, l.origin = g, l.Host.Fragment()
	l.Window.Go(gameAddress)
}
