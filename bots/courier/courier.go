// Package courier holds the bots for Robots, and explains the cell costs by
// which the Classic bot finds its way.
//
// It imports only engine, bots and the standard library.
package courier

import (
	"quadrille/bots"
	"quadrille/bots/courier/internal/champion"
	"quadrille/bots/courier/internal/classic"
)

// New returns the bot of a level, which is one of [bots.Levels]. The bot takes
// a *robots.View.
func New(level string, seed uint64) bots.Bot {
	switch level {
	case bots.Rookie:
		return classic.NewRookie(seed)
	case bots.Classic:
		return classic.New(seed)
	default:
		return champion.New(seed)
	}
}
