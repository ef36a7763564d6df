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
)

// New returns the bot for a seat of a setup.
func New(setup engine.Setup, seat int) (bots.Bot, error) {
	level := setup.Seats[seat].Bot
	if !slices.Contains(bots.Levels(), level) {
		return nil, fmt.Errorf("there is no bot %q", level)
	}
	switch seed := bots.Seed(setup, seat); setup.Game {
	case "racetrack":
		return driver.New(level, seed), nil
	case "cycles":
		return rider.New(level, seed), nil
	case "robots":
		return courier.New(level, seed), nil
	}
	return nil, fmt.Errorf("there are no bots for %q", setup.Game)
}

// Name is what to call whoever has a seat: the name in the setup, or else a
// bot's style or level, or else the seat's number.
//
// It shares no table with New, so that a program that only shows names links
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
