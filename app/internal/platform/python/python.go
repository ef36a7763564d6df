// Package python runs people's own Python bots. Each has an interpreter of its
// own, inside a [Sandbox], and is treated as hostile: what it says is checked,
// and one that falls silent is killed.
package python

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/bots/pybot"
	"quadrille/engine"
)

// A Sandbox runs Python where it can reach nothing, and has an editor for it. Its
// callbacks come on the app's loop, and all but those of Start redraw the page.
type Sandbox interface {
	// Fetch gets the files that Start and Edit need, unless it has them already.
	Fetch(done func(error))
	// Percent says how far Fetch has come.
	Percent() int
	// Start starts an interpreter. It sends a [pybot.Reply] as JSON when it is
	// ready, and one for each call. A message that starts with ! is its last.
	Start(receive func(string)) Conn
	// Edit returns an editor that reports what is typed.
	Edit(text string, changed func(string)) Editor
}

// A Conn is the page's end of an interpreter.
type Conn interface {
	// Call sends the name of a function of [pybot.Runner], and its arguments.
	Call(message ...any)
	// Close kills the interpreter, whatever it is doing.
	Close()
}

// An Editor is a box in which Python is written. It keeps its text and what can
// be undone while it is off the page.
type Editor interface {
	// Attach puts it into the element with an id.
	Attach(id string)
	// SetText replaces the text, in a step that can be undone and is not reported.
	SetText(text string)
	// ShowLine selects a line, counted from 1.
	ShowLine(number int)
	Close()
}

// How long an interpreter may take before it is killed.
const (
	startPatience = 3 * time.Minute
	loadPatience  = 20 * time.Second // a module may import a good deal
	movePatience  = 2 * time.Second
)

// maxIdle is how many interpreters are kept for later games: enough for a
// full table of a league.
const maxIdle = engine.MaxSeats

// Why an interpreter is dead. They are in English, like Python's own messages.
var (
	errSilent = errors.New("it did not answer in time, and was stopped")
	errBroken = errors.New("it broke its runner, and was stopped")
)

// A Pool keeps interpreters between games, since they take seconds to start.
// One is only ever used again for the same bot.
type Pool struct {
	Sandbox Sandbox
	Clock   host.Clock

	idle []*Interpreter
}

// An Interpreter answers one call at a time. After an error it is dead.
type Interpreter struct {
	clock host.Clock
	owner string // the key of the bot
	conn  Conn
	death error

	waiting  func(pybot.Reply, error) // for the next message; nil if none is due
	stopWait func()
}

// Take calls done with an interpreter for a bot, once one is ready.
func (p *Pool) Take(owner string, done func(*Interpreter, error)) {
	if i := slices.IndexFunc(p.idle, func(in *Interpreter) bool { return in.owner == owner && in.death == nil }); i >= 0 {
		in := p.idle[i]
		p.idle = slices.Delete(p.idle, i, i+1)
		done(in, nil)
		return
	}
	p.Sandbox.Fetch(func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		in := &Interpreter{clock: p.Clock, owner: owner}
		in.expect(startPatience, func(_ pybot.Reply, err error) { done(in, err) })
		in.conn = p.Sandbox.Start(in.receive)
	})
}

// Give takes an interpreter back. One that is still at work comes back when
// it has finished, if it does.
func (p *Pool) Give(in *Interpreter) {
	if in.waiting != nil {
		in.waiting = func(pybot.Reply, error) { p.Give(in) }
	} else if in.death == nil {
		p.idle = append(p.idle, in)
	}
	if len(p.idle) > maxIdle {
		p.idle[0].conn.Close()
		p.idle = p.idle[1:]
	}
}

// Load starts a game with a fresh module.
func (in *Interpreter) Load(source string, seed uint64, done func(pybot.Reply, error)) {
	in.call(loadPatience, done, "load", source, strconv.FormatUint(seed, 10))
}

// Answer asks the module for a move, given an observation as JSON.
func (in *Interpreter) Answer(obs string, done func(pybot.Reply, error)) {
	in.call(movePatience, done, "answer", obs)
}

func (in *Interpreter) call(patience time.Duration, done func(pybot.Reply, error), message ...any) {
	if in.death != nil {
		done(pybot.Reply{}, in.death)
		return
	}
	in.expect(patience, done)
	in.conn.Call(message...)
}

func (in *Interpreter) expect(patience time.Duration, done func(pybot.Reply, error)) {
	in.waiting = done
	in.stopWait = in.clock.After(patience, func() { in.settle(pybot.Reply{}, errSilent) })
}

func (in *Interpreter) receive(message string) {
	var reply pybot.Reply
	if reason, last := strings.CutPrefix(message, "!"); last {
		in.settle(reply, errors.New("its Python stopped: "+FirstLine(reason)))
	} else if in.waiting == nil || json.Unmarshal([]byte(message), &reply) != nil {
		in.settle(pybot.Reply{}, errBroken)
	} else {
		in.settle(reply, nil)
	}
}

// settle ends the wait for a message. An error kills the interpreter.
func (in *Interpreter) settle(reply pybot.Reply, err error) {
	if in.stopWait(); err != nil && in.death == nil {
		in.death = err
		in.conn.Close()
	}
	if done := in.waiting; done != nil {
		in.waiting = nil
		done(reply, err)
	}
}

// FirstLine cuts what a bot has said to one short line.
func FirstLine(text string) string {
	const most = 200
	line, _, _ := strings.Cut(text, "\n")
	return strings.ToValidUTF8(line[:min(len(line), most)], "")
}
