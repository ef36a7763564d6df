package hosttest

import (
	"maps"
	"slices"
	"strings"
	"time"

	"quadrille/app/internal/platform/host"
)

// A Relay is a broker for test hosts. Their clocks move together in [Relay.Wait].
type Relay struct {
	// Delays returns when each copy of a message reaches a device: never for one that is
	// lost, and more than once for one that is repeated. Without it, all take 20 ms.
	Delays func() []time.Duration
	// Heard is all that was published.
	Heard []host.Message

	hosts []*Host
	lines []*relayLine
	kept  map[string]host.Message
	down  bool
	cut   map[*Host]bool
}

// NewRelay returns one that is up.
func NewRelay() *Relay {
	return &Relay{
		Delays: func() []time.Duration { return []time.Duration{20 * time.Millisecond} },
		kept:   map[string]host.Message{}, cut: map[*Host]bool{},
	}
}

// Serve makes the relay that of a host's site, and sets the host's clock by the others'.
func (r *Relay) Serve(h *Host) *Host {
	if len(r.hosts) > 0 {
		h.now = r.hosts[0].now
	}
	r.hosts, h.RelayURL = append(r.hosts, h), "wss://relay.example.org/"
	h.Dial = func(dial host.Dial) host.Connection { return r.connect(h, dial) }
	return h
}

// Drop takes a host away, as when its tab is closed.
func (r *Relay) Drop(h *Host) {
	r.hosts = slices.DeleteFunc(r.hosts, func(other *Host) bool { return other == h })
	r.Cut(h, true)
}

// Cut takes a host's network away, or gives it back. The host is not told.
func (r *Relay) Cut(h *Host, cut bool) {
	for _, l := range slices.Clone(r.lines) {
		if l.host == h && cut {
			l.end()
		}
	}
	r.cut[h] = cut
}

// SetDown kills the relay, which forgets all that it kept, or starts it again.
func (r *Relay) SetDown(down bool) {
	if r.down = down; down {
		for _, l := range r.lines {
			l.later(0, false, l.lose)
		}
		r.lines, r.kept = nil, map[string]host.Message{}
	}
}

// Connections counts those that are open.
func (r *Relay) Connections() int { return len(r.lines) }

// Wait moves all clocks on.
func (r *Relay) Wait(d time.Duration) {
	const step = 5 * time.Millisecond
	for ; d > 0; d -= step {
		for _, h := range r.hosts {
			h.Wait(min(d, step))
		}
	}
}

// Publish is what a stranger on the relay can do.
func (r *Relay) Publish(m host.Message) {
	if r.Heard = append(r.Heard, m); m.Kept {
		r.kept[m.Topic] = m
	}
	m.Kept = false
	for _, l := range r.lines {
		l.deliver(m, r.Delays()...)
	}
}

type relayLine struct {
	relay  *Relay
	host   *Host
	dial   host.Dial
	closed bool // as far as its host knows
}

func (r *Relay) connect(h *Host, dial host.Dial) host.Connection {
	l := &relayLine{relay: r, host: h, dial: dial}
	l.later(10*time.Millisecond, false, func() {
		if r.down || r.cut[h] {
			l.lose()
			return
		}
		r.lines = append(r.lines, l)
		for _, topic := range slices.Sorted(maps.Keys(r.kept)) {
			l.deliver(r.kept[topic], 0)
		}
		dial.Opened()
	})
	return l
}

func (l *relayLine) later(d time.Duration, quiet bool, do func()) {
	l.host.schedule(d, func() {
		if !l.closed {
			do()
		}
	}, quiet)
}

func (l *relayLine) lose() {
	l.closed = true
	l.dial.Lost()
}

func (l *relayLine) deliver(m host.Message, delays ...time.Duration) {
	for _, delay := range delays {
		if strings.HasPrefix(m.Topic, strings.TrimSuffix(l.dial.Topics, "#")) && len(m.Data) <= host.MaxMessage {
			l.later(delay, true, func() { l.dial.Received(m) })
		}
	}
}

func (l *relayLine) Publish(m host.Message) {
	if slices.Contains(l.relay.lines, l) {
		l.relay.Publish(m)
	}
}

func (l *relayLine) Close() {
	l.closed = true
	l.end()
}

// end is the relay's side of a connection that is gone.
func (l *relayLine) end() {
	if i := slices.Index(l.relay.lines, l); i >= 0 {
		l.relay.lines = slices.Delete(l.relay.lines, i, i+1)
		l.relay.Publish(l.dial.Will)
	}
}
