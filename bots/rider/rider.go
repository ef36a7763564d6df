// Package rider holds the bots of LightCycles.
//
// It imports engine, bots and the standard library.
package rider

import "quadrille/bots"

// New returns the bot of one of [bots.Levels]. Its views are *cycles.View.
func New(level string, seed uint64) bots.Bot { return classic{} }
