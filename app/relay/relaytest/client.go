//go:build unix

package relaytest

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/coder/websocket"
	"github.com/eclipse/paho.golang/packets"
	"github.com/eclipse/paho.golang/paho"

	"quadrille/app/internal/platform/host"
)

// A Client fulfils [host.Relays] without a browser.
type Client struct {
	URL string // the site's relay

	// Do is the loop: it runs functions one at a time, in order, and is called from
	// other goroutines. Connect and a connection's methods must be called on it.
	Do func(func())
}

// SiteRelay implements [host.Relays].
func (c Client) SiteRelay() string { return c.URL }

// Connect implements [host.Relays].
func (c Client) Connect(dial host.Dial) host.Connection {
	ctx, cancel := context.WithCancel(context.Background())
	conn := &connection{dial: dial, ctx: ctx, cancel: cancel}
	conn.do = func(do func()) {
		c.Do(func() {
			if ctx.Err() == nil {
				do()
			}
		})
	}
	go func() {
		conn.run()
		conn.do(func() {
			cancel()
			dial.Lost()
		})
	}()
	return conn
}

type connection struct {
	dial   host.Dial
	ctx    context.Context // done once it is closed or lost
	cancel func()
	do     func(func()) // on the loop, unless ctx is done by then

	// These belong to the loop.
	open  *paho.Client
	early []host.Message
}

// run returns when the connection has failed or ended.
func (c *connection) run() {
	starting, started := context.WithTimeout(c.ctx, 10*time.Second)
	defer started()
	socket, _, err := websocket.Dial(starting, c.dial.URL, &websocket.DialOptions{Subprotocols: []string{"mqtt"}})
	if err != nil {
		return
	}
	defer socket.CloseNow() // with no farewell, so that the will follows
	client := paho.NewClient(paho.ClientConfig{
		Conn:              packets.NewThreadSafeConn(websocket.NetConn(context.Background(), socket, websocket.MessageBinary)),
		OnPublishReceived: []func(paho.PublishReceived) (bool, error){c.hear},
	})
	hello := &paho.Connect{ClientID: rand.Text(), KeepAlive: 10, CleanStart: true}
	if will := c.dial.Will; will.Topic != "" {
		hello.WillMessage = &paho.WillMessage{Topic: will.Topic, Payload: will.Data, Retain: will.Kept}
		hello.WillProperties = &paho.WillProperties{MessageExpiry: expiry(will)}
	}
	if _, err := client.Connect(starting, hello); err != nil {
		return
	}
	if _, err := client.Subscribe(starting, &paho.Subscribe{Subscriptions: []paho.SubscribeOptions{{Topic: c.dial.Topics}}}); err != nil {
		return
	}
	c.do(func() {
		c.open = client
		c.dial.Opened()
		for _, m := range c.early {
			c.receive(m)
		}
	})
	select {
	case <-client.Done():
	case <-c.ctx.Done():
	}
}

func expiry(m host.Message) *uint32 {
	if !m.Kept {
		return nil
	}
	return new(uint32(host.KeptFor / time.Second))
}

func (c *connection) hear(r paho.PublishReceived) (bool, error) {
	if len(r.Packet.Payload) <= host.MaxMessage {
		c.do(func() { c.receive(host.Message{Topic: r.Packet.Topic, Data: r.Packet.Payload, Kept: r.Packet.Retain}) })
	}
	return true, nil
}

func (c *connection) receive(m host.Message) {
	if c.open == nil {
		c.early = append(c.early, m)
	} else if c.ctx.Err() == nil {
		c.dial.Received(m)
	}
}

// Publish passes on even a message that is too long, for a relay to refuse.
func (c *connection) Publish(m host.Message) {
	if c.open != nil && c.ctx.Err() == nil {
		// A failure ends the connection, which run reports.
		c.open.Publish(c.ctx, &paho.Publish{
			Topic: m.Topic, Payload: m.Data, Retain: m.Kept, Properties: &paho.PublishProperties{MessageExpiry: expiry(m)},
		})
	}
}

func (c *connection) Close() { c.cancel() }
