// Package driver is the bots of Racetrack, and the exact solver behind
// Champion, par and the coach. It imports bots, engine and racetrack.
package driver

import "quadrille/bots"

// New returns a bot of one of the [bots.Levels], or nil for any other level.
// The seed decides its style and its whims.
func New(level string, seed uint64) bots.Bot {
	switch level {
	case bots.Rookie:
		return rookie{seed}
	case bots.Classic:
		return classic{seed, drawStyle(seed)}
	case bots.Champion:
		return champion{}
	}
	return nil
}

// Name is what to call the bot that [New] returns. Classic is named for its
// style. A program that calls only Name links no search code.
func Name(level string, seed uint64) string {
	switch level {
	case bots.Rookie:
		return "Rookie bot"
	case bots.Classic:
		return drawStyle(seed).adjective() + " bot"
	case bots.Champion:
		return "Champion bot"
	}
	return "Bot"
}
