// Package seat puts players behind one interface: built-in bots, Python files,
// programs that speak the Tron protocol of 2010, and clients of the ICFP 2002
// protocol. It is the one part of a run that knows the games apart.
package seat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
)

// A Player has a seat in one game.
type Player interface {
	// Move returns a move that the rules accept. A player that misbehaves
	// still gives one, and notes the fault in its journal; an error ends the
	// whole run.
	Move(ctx context.Context, view engine.View) (engine.Move, error)

	// Leave releases all that the player holds.
	Leave()
}

// A Watcher is a Player that is told of each turn in which it moved.
type Watcher interface {
	// Watch is given the seats that moved, and what came of it.
	Watch(moved []int, events []engine.Event)
}

// A Chair is a player's place in a game that is about to begin.
type Chair struct {
	Setup   engine.Setup
	Seat    int
	View    engine.View // of the first position
	Journal *Journal
}

// An Entrant is a SEAT of the command line. It takes a chair in every game of
// a run, in several at once unless it is remote.
type Entrant struct {
	Name   string      // as typed
	Seat   engine.Seat // as a link records it
	Remote bool        // its player is a program that someone else started

	Sit func(context.Context, Chair) (Player, error)

	// Version reads the entrant's files, and returns a text that changes with
	// them and with its time to think.
	Version func() string
}

// Named returns the entrant under another name.
func (e Entrant) Named(name string) Entrant {
	e.Name, e.Seat.Name = name, shortName(name)
	return e
}

// Outside reports whether the entrant is not a built-in bot.
func (e Entrant) Outside() bool { return !slices.Contains(bots.Levels(), e.Seat.Bot) }

// A SpecError is a SEAT that cannot be right, whatever files there are.
type SpecError string

func (e SpecError) Error() string { return string(e) }

// A Lobby makes the entrants of a run, and holds the ports that they wait on.
type Lobby struct {
	Game   string
	Budget bots.Budget // of built-in bots
	Timing Timing      // of all others

	// Lenient makes a bot that cannot be run drop out of each of its games.
	// Otherwise it is an error.
	Lenient bool

	// Note tells the user what the run is waiting for.
	Note func(format string, args ...any)

	ports []*net.TCPListener
}

// Timing is how long an outside bot may take.
type Timing struct {
	// Limit is the time for a move. If it is zero, each kind of seat has the
	// limit of its own contest.
	Limit time.Duration

	// Start is the time to get ready, which no move is charged for.
	Start time.Duration

	// Overtime is how long a late process is waited for. After that it hangs.
	Overtime time.Duration
}

// DefaultTiming is the timing that docs/arena.md promises.
func DefaultTiming() Timing { return Timing{Start: 5 * time.Second, Overtime: 2 * time.Second} }

// or returns the timing with a contest's own limit, unless it has one already.
func (t Timing) or(limit time.Duration) Timing {
	t.Limit = cmp.Or(t.Limit, limit)
	return t
}

// Enter returns the entrant that a SEAT describes.
func (l *Lobby) Enter(spec string) (Entrant, error) {
	if slices.Contains(bots.Levels(), spec) {
		return Entrant{Name: spec, Seat: engine.Seat{Bot: spec}, Sit: l.sitBuiltIn, Version: l.builtInVersion}, nil
	}
	kind, arg, _ := strings.Cut(spec, ":")
	enter := map[string]func(string) (Entrant, error){"py": l.python, "tron": l.tron, "tcp": l.tcp}[kind]
	if enter == nil || strings.TrimSpace(arg) == "" {
		if strings.HasSuffix(spec, ".py") {
			return Entrant{}, SpecError(fmt.Sprintf("%q is not a seat; did you mean py:%s?", spec, spec))
		}
		return Entrant{}, SpecError(fmt.Sprintf("%q is not a seat; use %s, py:FILE, tron:COMMAND or tcp:PORT",
			spec, strings.Join(bots.Levels(), ", ")))
	}
	e, err := enter(arg)
	e.Seat.Bot = kind
	return e.Named(spec), err
}

// Close frees the ports.
func (l *Lobby) Close() error {
	var errs []error
	for _, port := range l.ports {
		errs = append(errs, port.Close())
	}
	return errors.Join(errs...)
}

// shortName fits a SEAT into a link. It keeps the end, where paths differ.
func shortName(spec string) string {
	name := []rune(spec)
	if len(name) > engine.MaxNameLen {
		name = append([]rune{'…'}, name[len(name)-engine.MaxNameLen+1:]...)
	}
	if engine.CheckName(string(name)) != nil {
		return ""
	}
	return string(name)
}

type builtIn struct {
	bot    bots.Bot
	budget bots.Budget
}

func (l *Lobby) sitBuiltIn(_ context.Context, chair Chair) (Player, error) {
	bot, err := roster.New(chair.Setup, chair.Seat)
	return builtIn{bot, l.Budget}, err
}

func (b builtIn) Move(_ context.Context, view engine.View) (engine.Move, error) {
	return b.bot.Move(view, b.budget), nil
}

func (builtIn) Leave() {}
