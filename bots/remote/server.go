package remote

import (
	"fmt"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
)

// A Job is work that a worker does on a match, which it must not change. It
// may reply any number of times, and should at least every few seconds.
type Job func(m *engine.Match, arguments string, reply func(string)) error

// A Server answers a [Client]'s requests. Set its fields before the first.
type Server struct {
	Games roster.Roster
	Jobs  map[string]Job // by name; thinking and reviewing are built in

	// Steps, if positive, replaces every budget of time, for repeatable games.
	Steps int

	match *engine.Match
	bots  map[int]bots.Bot // of match, by seat

	steady [engine.MaxSeats]steadyBot
}

// NewServer returns a server for the built-in games and bots.
func NewServer() *Server {
	return &Server{Games: roster.Games(), Jobs: map[string]Job{}}
}

// Handle does what a message asks, and posts the replies as they arise.
func (s *Server) Handle(message string, post func(string)) {
	if err := s.handle(message, func(text string) { post(string(replyPart) + text) }); err != nil {
		post(string(replyFailed) + writeFailure(err))
		return
	}
	post(string(replyDone))
}

func (s *Server) handle(message string, reply func(string)) error {
	r, err := parseRequest(message)
	if err != nil {
		return err
	}
	if err := s.catchUp(r); err != nil || r.job == noJob {
		return err
	}
	switch r.job {
	case thinkJob:
		return s.think(r.arguments, reply)
	case steadyJob:
		return s.thinkSteadily(r.arguments, reply)
	case reviewJob:
		return s.review(r.arguments, reply)
	}
	job, ok := s.Jobs[r.job]
	if !ok {
		return fmt.Errorf("the worker has no job %q", r.job)
	}
	return job(s.match, r.arguments, reply)
}

// catchUp makes the server's match the one that a request is about.
func (s *Server) catchUp(r request) error {
	if r.start != "" {
		var err error
		if s.match, err = readStart(r.start, s.Games); err != nil {
			return err
		}
		s.bots = map[int]bots.Bot{}
	}
	if s.match == nil || r.keep > s.match.Len() {
		return errGarbled
	}
	if r.keep < s.match.Len() {
		s.match.Rewind(r.keep)
	}
	for _, entry := range r.entries {
		if _, err := s.match.Append(entry); err != nil {
			return err
		}
	}
	return nil
}
