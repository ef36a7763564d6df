//go:build unix

package relaytest

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"quadrille/app/internal/platform/host"
)

// A device is a connection whose events can be awaited.
type device struct {
	t      *testing.T
	loop   sync.Mutex
	conn   host.Connection
	events chan string
}

func connect(t *testing.T, url, name string) *device {
	d := &device{t: t, events: make(chan string, 1000)}
	d.conn = Client{Do: d.do}.Connect(host.Dial{
		URL: url, Topics: "room/#", Will: Message{Topic: "gone/" + name},
		Opened:   func() { d.events <- "opened" },
		Received: func(m Message) { d.events <- fmt.Sprint(m.Topic, " ", len(m.Data), " ", m.Kept) },
		Lost:     func() { d.events <- "lost" },
	})
	t.Cleanup(func() { d.do(d.conn.Close) })
	return d
}

func (d *device) do(do func()) {
	d.loop.Lock()
	defer d.loop.Unlock()
	do()
}

func (d *device) publish(topic string, size int, kept bool) {
	d.do(func() { d.conn.Publish(Message{Topic: topic, Data: make([]byte, size), Kept: kept}) })
}

func (d *device) want(events ...string) {
	d.t.Helper()
	for _, want := range events {
		got := "nothing"
		select {
		case got = <-d.events:
		case <-time.After(patience):
		}
		if got != want {
			d.t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestKeptMessagesOutliveARestart(t *testing.T) {
	relay := Start(t)
	d := connect(t, relay.URL, "a")
	d.want("opened")
	d.publish("room/a", host.MaxMessage, true)
	d.want("room/a 65536 false")
	relay.Stop()
	d.want("lost")
	connect(t, relay.URL, "b").want("lost")
	relay.Restart()
	relay.Kill()
	relay.Restart()
	connect(t, relay.URL, "c").want("opened", "room/a 65536 true")
}

func TestTheRelayPassesOnNoMessageThatIsTooLong(t *testing.T) {
	relay := Start(t)
	d := connect(t, relay.URL, "a")
	d.want("opened")
	d.publish("room/a", 1, true)
	d.publish("room/a", host.MaxMessage+1, true)
	d.publish("room/after", 1, false)
	d.want("room/a 1 false", "room/after 1 false")
	connect(t, relay.URL, "b").want("opened", "room/a 1 true")
}

func TestAProxyKeepsTheOrderAndCanBeCut(t *testing.T) {
	relay := Start(t)
	proxy, stranger := relay.Proxy(10*time.Millisecond, 10*time.Millisecond), relay.Stranger()
	d := connect(t, proxy.URL, "a")
	d.want("opened")
	for size := range 100 {
		d.publish("room/a", size, false)
	}
	for size := range 100 {
		d.want(fmt.Sprint("room/a ", size, " false"))
	}
	proxy.Cut()
	d.want("lost")
	stranger.Await("gone/a")
	connect(t, proxy.URL, "b").want("lost")

	proxy.Restore()
	d = connect(t, proxy.URL, "c")
	d.want("opened")
	d.publish("last/c", 1, false)
	d.do(d.conn.Close)
	stranger.Await("last/c")
	stranger.Await("gone/c")
}
