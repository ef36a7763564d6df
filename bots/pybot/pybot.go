// Package pybot is what the arena and the browser's lab share to run a Python
// bot: the runner that calls get_move(obs), the meaning of its replies, and a
// starter bot and reference for each game.
//
// It starts no interpreter, and imports only engine and the standard library.
package pybot

import (
	_ "embed"
	"fmt"
	"time"

	"quadrille/engine"
)

//go:embed runner.py
var runner string

// Runner returns the source of a Python module with two functions, each of
// which returns a [Reply] as JSON text:
//
//	load(source, seed, filename="main.py")  starts a game with a fresh module
//	answer(obs)                             asks it for a move
//
// The seed is [quadrille/bots.Seed] of the bot's seat, and obs is the JSON of
// [engine.View.Observation]. Stopping a bot that never returns is the caller's
// job.
func Runner() string { return runner }

// A Reply is what came of loading a bot or of asking it for a move.
type Reply struct {
	Answer  string  `json:"answer"`  // what get_move returned; its repr, if not a string
	Printed string  `json:"printed"` // standard output and error, cut at 8,000 bytes
	MS      float64 `json:"ms"`      // the time spent in the bot's code

	Error     string `json:"error"`     // the exception in one line, or ""
	Line      int    `json:"line"`      // where in the bot's source it arose, from 1, or 0
	Traceback string `json:"traceback"` // the exception as Python prints it

	// Unplayable, after load, says that the source does not compile or has no
	// get_move, so that no other game would go better.
	Unplayable bool `json:"unplayable"`
}

// A Fault is why a bot's answer did not count.
type Fault string

// The faults that a reply can show.
const (
	Late    Fault = "late"    // it came after the time limit
	Failed  Fault = "error"   // the bot raised an exception
	Invalid Fault = "invalid" // it is not a legal move
)

// Took is the time spent in the bot's code.
func (r Reply) Took() time.Duration { return time.Duration(r.MS * float64(time.Millisecond)) }

// Problem is the exception with its line, or "" if there was none.
func (r Reply) Problem() string {
	if r.Line == 0 {
		return r.Error
	}
	return fmt.Sprintf("line %d: %s", r.Line, r.Error)
}

// Judge returns the move that a reply makes. If there is a fault, that is the
// view's default, and why explains it in one line.
func (r Reply) Judge(view engine.View, limit time.Duration) (move engine.Move, fault Fault, why string) {
	if r.Error != "" {
		return view.Default(), Failed, r.Problem()
	}
	if r.Took() > limit {
		return view.Default(), Late, fmt.Sprintf("took %.1f ms; the limit is %v", r.MS, limit)
	}
	move, err := view.Read(r.Answer)
	if err != nil {
		return view.Default(), Invalid, err.Error()
	}
	return move, "", ""
}
