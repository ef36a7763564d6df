// Package remote lets a page use bots and solvers that run in a Web Worker.
//
// A [Client] on the page sends jobs about a match to a [Server] in the worker,
// which keeps its own copy of the match. Both are plain Go; the messages are
// text, private to one build.
package remote

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"quadrille/bots/roster"
	"quadrille/engine"
)

// Ready is the first message of a worker, once it can take requests.
const Ready = "ready"

// A request asks for a job on a match. To keep it small it says only how the
// match differs from that of the request before.
type request struct {
	job, arguments string
	start          string // the match's start; empty if unchanged
	keep           int    // entries that the two logs share
	entries        []engine.Entry
}

// noJob is the job of a request that only brings the match further.
const noJob = ""

// The first byte of a reply.
const (
	replyPart   = '+'
	replyDone   = '.'
	replyFailed = '!'
)

var errGarbled = errors.New("the worker got a garbled request")

// String gives the job and its arguments a line each, so that a person can read them.
func (r request) String() string {
	return strings.Join([]string{r.job, r.arguments, r.start, encode(r.keep, r.entries)}, "\n")
}

func parseRequest(message string) (request, error) {
	lines := strings.Split(message, "\n")
	if len(lines) != 4 {
		return request{}, errGarbled
	}
	r := request{job: lines[0], arguments: lines[1], start: lines[2]}
	d := newDecoder(lines[3])
	d.read(&r.keep)
	d.read(&r.entries)
	return r, d.err
}

// writeFailure returns an error's text, after the id by which the page can put it
// into another language. Arguments are not sent, so a reason with some has no id.
func writeFailure(err error) string {
	var id string
	if reason, ok := errors.AsType[*engine.Reason](err); ok && len(reason.Args) == 0 {
		id = reason.ID
	}
	return id + "\n" + err.Error()
}

// readFailure is the inverse of writeFailure.
func readFailure(message string) error {
	id, text, _ := strings.Cut(message, "\n")
	if id == "" {
		return errors.New(text)
	}
	return engine.Because(id, text)
}

// writeStart returns the start of a match as one line, with its board ready
// made. A link would do too, but then the worker would have to carry every file
// reader and generator, which is an eighth of its download.
func writeStart(m *engine.Match) (string, error) {
	packer, ok := m.Game().(engine.BoardPacker)
	if !ok {
		return "", fmt.Errorf("%s cannot send its boards to the worker", m.Setup().Game)
	}
	return encode(m.Setup(), packer.Pack(m.Board())), nil
}

// readStart is the inverse of writeStart.
func readStart(line string, games roster.Roster) (*engine.Match, error) {
	var setup engine.Setup
	d := newDecoder(line)
	d.read(&setup)
	game := games[setup.Game].Game
	packer, ok := game.(engine.BoardPacker)
	if !ok {
		return nil, fmt.Errorf("the worker does not know %q", setup.Game)
	}
	board, err := packer.Unpack(d.read)
	if err := cmp.Or(d.err, err); err != nil {
		return nil, err
	}
	return engine.NewMatch(game, board, setup)
}
