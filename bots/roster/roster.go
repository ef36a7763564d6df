// Package roster is the list of built-in bots.
package roster

import (
	"fmt"
	"slices"
	"strings"

	"quadrille/bots"
	"quadrille/bots/courier"
	"quadrille/bots/driver"
	"quadrille/bots/rider"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/engine/racetrack"
	"quadrille/engine/robots"
)

// An Entry is a game with its bots.
type Entry struct {
	Game engine.Game
	// NewBot returns the bot of one of the [bots.Levels].
	NewBot func(level string, seed uint64) bots.Bot
	// Review, if set, gives Champion's opinion of a game.
	Review bots.Reviewer

	// A steady bot, which moves alike on every device, spends SteadySteps on a
	// move and is made anew every SteadySpan moves. Zero counts as one.
	SteadySteps, SteadySpan int
}

// A Roster holds games by their id.
type Roster map[string]Entry

// Games returns the built-in games.
func Games() Roster {
	return Roster{
		"racetrack": {Game: racetrack.Game{}, NewBot: driver.New},
		"cycles":    {Game: cycles.Game{}, NewBot: rider.New, Review: rider.Review, SteadySteps: 200, SteadySpan: 16},
		"robots":    {Game: robots.Game{}, NewBot: courier.New, Review: courier.Review, SteadySteps: 3000, SteadySpan: 48},
	}
}

// New returns the built-in bot for a seat of a setup.
func New(setup engine.Setup, seat int) (bots.Bot, error) { return Games().New(setup, seat) }

// New returns the bot for a seat of a setup.
func (r Roster) New(setup engine.Setup, seat int) (bots.Bot, error) {
	level := setup.Seats[seat].Bot
	if !slices.Contains(bots.Levels(), level) {
		return nil, fmt.Errorf("there is no bot %q", level)
	}
	entry, ok := r[setup.Game]
	if !ok {
		return nil, fmt.Errorf("there are no bots for %q", setup.Game)
	}
	return entry.NewBot(level, bots.Seed(setup, seat)), nil
}

// Name is what to call whoever has a seat: the name in the setup, or else a
// bot's style or level, or else the seat's number.
//
// It shares no table with Games, so that a program that only shows names links
// no search code.
func Name(setup engine.Setup, seat int) string {
	switch who := setup.Seats[seat]; {
	case who.Name != "":
		return who.Name
	case who.Bot == "":
		return fmt.Sprintf("Player %d", seat+1)
	case !slices.Contains(bots.Levels(), who.Bot):
		return "Bot"
	case setup.Game == "racetrack":
		return driver.Name(who.Bot, bots.Seed(setup, seat))
	default:
		return strings.ToUpper(who.Bot[:1]) + who.Bot[1:] + " bot"
	}
}
