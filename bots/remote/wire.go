// Package remote lets a page use bots and solvers that run in a Web Worker.
//
// A [Client] on the page sends jobs about a match to a [Server] in the worker,
// which keeps its own copy of the match. Both are plain Go; the messages are
// text, private to one build.
package remote

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"quadrille/engine"
)

// Ready is the first message of a worker, once it can take requests.
const Ready = "ready"

// A request asks for a job on a match. To keep it small it says only how the
// match differs from that of the request before.
type request struct {
	job, arguments string
	setup          string // the match's start; empty if unchanged
	keep           int    // entries that the two logs share
	entries        []engine.Entry
}

// The first byte of a reply.
const (
	replyPart   = '+'
	replyDone   = '.'
	replyFailed = '!'
)

var errGarbled = errors.New("the worker got a garbled request")

func (r request) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n%s\n%s\n%d", r.job, r.arguments, r.setup, r.keep)
	for _, e := range r.entries {
		fmt.Fprintf(&b, "\n%d\t%d\t%d\t%d", e.Kind, e.Seat, e.By, e.Seed)
		for _, move := range e.Moves {
			b.WriteString("\t" + string(move))
		}
	}
	return b.String()
}

func parseRequest(message string) (r request, err error) {
	number := func(s string) uint64 {
		n, bad := strconv.ParseUint(s, 10, 64)
		if bad != nil {
			err = errGarbled
		}
		return n
	}
	lines := strings.Split(message, "\n")
	if len(lines) < 4 {
		return r, errGarbled
	}
	r = request{job: lines[0], arguments: lines[1], setup: lines[2], keep: int(number(lines[3]))}
	for _, line := range lines[4:] {
		f := strings.Split(line, "\t")
		if len(f) < 4 {
			return r, errGarbled
		}
		e := engine.Entry{Kind: engine.EntryKind(number(f[0])), Seat: int(number(f[1])), By: int(number(f[2])), Seed: number(f[3])}
		for _, move := range f[4:] {
			e.Moves = append(e.Moves, engine.Move(move))
		}
		r.entries = append(r.entries, e)
	}
	return r, err
}
