//go:build unix

// Package relaytest gives tests and benchmarks a real relay on loopback, a poor
// network in front of it, and a native client. It is no promised API: it stands
// outside internal/ only because tests in both app and web use it.
package relaytest

import (
	"errors"
	"net/netip"
	"os"
	"sync"
	"syscall"
	"testing"
	"time"

	"quadrille/app/relay/mosquitto"
)

// patience is how long a test waits for what must come.
const patience = time.Minute

// A Relay is a Mosquitto that lasts as long as a test.
type Relay struct {
	URL string

	t      testing.TB
	dir    string
	port   int
	broker *mosquitto.Broker
}

var reportSkipped = sync.OnceFunc(func() { println("SKIPPED the tests with a relay:", mosquitto.ErrMissing.Error()) })

// shareFileLimit lets Mosquitto have as many connections as a test can. Go raises its
// own limit, but gives a child the old one unless the program has set it.
var shareFileLimit = sync.OnceFunc(func() {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) == nil {
		syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit)
	}
})

// Start starts a relay. The test is skipped under -short, and where Mosquitto is not
// installed unless the environment variable QUADRILLE_ALL_ENGINES is set.
func Start(t testing.TB) *Relay {
	t.Helper()
	if testing.Short() {
		t.Skip("needs a relay")
	}
	shareFileLimit()
	r := &Relay{t: t, dir: t.TempDir()}
	r.start()
	r.URL, r.port = "ws://"+r.broker.Addr, int(netip.MustParseAddrPort(r.broker.Addr).Port())
	return r
}

func (r *Relay) start() {
	r.t.Helper()
	broker, err := mosquitto.Start(r.dir, r.port)
	if errors.Is(err, mosquitto.ErrMissing) && os.Getenv("QUADRILLE_ALL_ENGINES") == "" {
		reportSkipped()
		r.t.Skip(err)
	} else if err != nil {
		r.t.Fatal(err)
	}
	r.broker = broker
	r.t.Cleanup(broker.Kill)
}

// Stop ends the relay in good order, with its kept messages saved.
func (r *Relay) Stop() { r.broker.Stop() }

// Kill ends the relay at once. It loses what it has kept in the last half minute.
func (r *Relay) Kill() { r.broker.Kill() }

// Restart stops the relay if it runs, and starts it at the same address with
// what it had saved.
func (r *Relay) Restart() {
	r.t.Helper()
	r.Stop()
	r.start()
}
