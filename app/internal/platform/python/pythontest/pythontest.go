// Package pythontest is a sandbox and a code editor for native tests.
package pythontest

import (
	"cmp"
	"strings"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/python"
)

// A Sandbox runs no Python. Its bots answer what their code has after the last
// "return '", up to the closing quote. Tests read and set its fields freely.
type Sandbox struct {
	Clock host.Clock

	Offline      error         // what Fetch fails with
	Reply        string        // if set, what every move is answered with instead
	Load         string        // if set, what loading is answered with
	Boot, Answer time.Duration // how long starting takes, and each move

	Started, Killed int
	Editor          *Editor // the latest
}

func (s *Sandbox) Fetch(done func(error)) { done(s.Offline) }
func (s *Sandbox) Percent() int           { return 0 }

func (s *Sandbox) Start(receive func(string)) python.Conn {
	s.Started++
	s.Clock.After(s.Boot, func() { receive("{}") })
	return &conn{sandbox: s, receive: receive}
}

type conn struct {
	sandbox *Sandbox
	receive func(string)
	answer  string
}

func (c *conn) Close() { c.sandbox.Killed++ }

func (c *conn) Call(message ...any) {
	delay, reply := c.sandbox.Answer, cmp.Or(c.sandbox.Reply, `{"answer": "`+c.answer+`"}`)
	if message[0] == "load" {
		delay, reply, c.answer = 0, cmp.Or(c.sandbox.Load, "{}"), ""
		if pieces := strings.Split(message[1].(string), "return '"); len(pieces) > 1 {
			c.answer, _, _ = strings.Cut(pieces[len(pieces)-1], "'")
		}
	}
	c.sandbox.Clock.After(delay, func() { c.receive(reply) })
}

func (s *Sandbox) Edit(text string, changed func(string)) python.Editor {
	s.Editor = &Editor{Text: text, changed: changed}
	return s.Editor
}

// An Editor fulfils [python.Editor].
type Editor struct {
	Text    string
	Line    int // the one last shown
	Closed  bool
	changed func(string)
}

// Type replaces the text as a person would.
func (e *Editor) Type(text string) {
	e.Text = text
	e.changed(text)
}

func (e *Editor) Attach(string)       {}
func (e *Editor) SetText(text string) { e.Text = text }
func (e *Editor) ShowLine(number int) { e.Line = number }
func (e *Editor) Close()              { e.Closed = true }
