//go:build unix

package relaytest

import (
	"slices"
	"sync"
	"testing"
	"time"

	"quadrille/app/internal/platform/host"
)

// A Message is the page's own type, for tests that cannot import it.
type Message = host.Message

// A Stranger is a client that hears every topic and can write to any. It does not
// outlive a restart of the relay.
type Stranger struct {
	t    testing.TB
	conn host.Connection

	mu    sync.Mutex // the client's loop
	open  bool
	heard []Message
}

// Stranger returns one that is listening.
func (r *Relay) Stranger() *Stranger {
	r.t.Helper()
	return StrangerAt(r.t, r.URL)
}

// StrangerAt is [Relay.Stranger] for a relay that the test has started in another way.
func StrangerAt(t testing.TB, url string) *Stranger {
	t.Helper()
	s := &Stranger{t: t}
	s.do(func() {
		s.conn = Client{Do: s.do}.Connect(host.Dial{
			URL: url, Topics: "#",
			Opened:   func() { s.open = true },
			Received: func(m Message) { s.heard = append(s.heard, m) },
			Lost:     func() {},
		})
	})
	t.Cleanup(func() { s.do(s.conn.Close) })
	s.wait("its connection", func() bool { return s.open })
	return s
}

func (s *Stranger) do(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *Stranger) wait(what string, holds func() bool) {
	s.t.Helper()
	for deadline, done := time.Now().Add(patience), false; ; time.Sleep(5 * time.Millisecond) {
		if s.do(func() { done = holds() }); done {
			return
		} else if time.Now().After(deadline) {
			s.t.Fatalf("the stranger waited in vain for %s", what)
		}
	}
}

// Publish sends a message.
func (s *Stranger) Publish(m Message) { s.do(func() { s.conn.Publish(m) }) }

// Heard returns all that has come so far.
func (s *Stranger) Heard() (heard []Message) {
	s.do(func() { heard = slices.Clone(s.heard) })
	return heard
}

// Await returns the first message on a topic, and waits for it if need be.
func (s *Stranger) Await(topic string) (first Message) {
	s.t.Helper()
	s.wait(topic, func() bool {
		i := slices.IndexFunc(s.heard, func(m Message) bool { return m.Topic == topic })
		if i >= 0 {
			first = s.heard[i]
		}
		return i >= 0
	})
	return first
}
