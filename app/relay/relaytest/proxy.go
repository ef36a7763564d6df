//go:build unix

package relaytest

import (
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"time"
)

// A Proxy is a slow network in front of a relay, which can fail.
type Proxy struct {
	URL string // to connect to, in place of the relay's

	delay, jitter time.Duration

	mu     sync.Mutex
	up     context.Context // done while the proxy is cut
	cut    context.CancelFunc
	silent bool
	era    int // how often it has fallen silent
}

// Proxy starts a proxy that holds everything for delay ± jitter in each direction,
// and keeps its order. A message from one client to another is held twice.
func (r *Relay) Proxy(delay, jitter time.Duration) *Proxy {
	r.t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		r.t.Fatal(err)
	}
	p := &Proxy{URL: "ws://" + listener.Addr().String(), delay: delay, jitter: jitter}
	p.Restore()
	r.t.Cleanup(func() {
		listener.Close()
		p.Cut()
	})
	go func(target string) {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.join(client, target)
		}
	}(r.broker.Addr)
	return p
}

// Cut closes every connection, and each new one until Restore.
func (p *Proxy) Cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut()
}

// Silence loses all that is sent and tells neither end, as when a phone leaves its
// network. Only connections that are made after Restore work again.
func (p *Proxy) Silence() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.silent = true
	p.era++
}

// Restore undoes Cut and Silence for new connections.
func (p *Proxy) Restore() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.silent = false
	if p.up == nil || p.up.Err() != nil {
		p.up, p.cut = context.WithCancel(context.Background())
	}
}

func (p *Proxy) join(client net.Conn, target string) {
	p.mu.Lock()
	up, era, silent := p.up, p.era, p.silent
	p.mu.Unlock()
	works := func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		return !silent && p.era == era
	}
	relay, err := new(net.Dialer).DialContext(up, "tcp", target)
	if err != nil {
		client.Close()
		return
	}
	context.AfterFunc(up, func() {
		client.Close()
		relay.Close()
	})
	go p.carry(client, relay, works)
	p.carry(relay, client, works)
}

// carry passes on what comes from one end, and at last that it has closed.
func (p *Proxy) carry(from, to net.Conn, works func() bool) {
	type chunk struct {
		data []byte
		due  time.Time
	}
	queue := make(chan chunk, 1024)
	go func() {
		defer close(queue)
		chance := rand.New(rand.NewPCG(1, 1))
		for buffer := make([]byte, 16<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			delay := p.delay - p.jitter + time.Duration(chance.Int64N(int64(2*p.jitter)+1))
			queue <- chunk{append([]byte(nil), buffer[:n]...), time.Now().Add(delay)}
		}
	}()
	for next := range queue {
		if time.Sleep(time.Until(next.due)); works() {
			to.Write(next.data) // the other direction notices a failure
		}
	}
	if works() {
		to.Close()
	}
}
