//go:build js

package browser

import (
	"syscall/js"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/pwa"
)

// connectPatience covers fetching the client, connecting and subscribing.
const connectPatience = 10 * time.Second

func (h *Host) SiteRelay() string { return pwa.Relay() }

func (h *Host) Connect(dial host.Dial) host.Connection {
	c := &connection{h: h, dial: dial}
	c.stopWaiting = h.After(connectPatience, c.lose)
	h.load("relay", func(connect js.Value) {
		if c.closed {
			return
		}
		c.listener = js.FuncOf(c.hear)
		if !connect.Truthy() || try(func() {
			c.client = connect.Invoke(dial.URL, dial.Topics, host.MaxMessage, host.KeptFor.Seconds(), c.listener,
				dial.Will.Topic, bytesOf(dial.Will.Data), dial.Will.Kept)
		}) != nil {
			c.lose()
		}
	})
	return c
}

// A connection is Go's end of web/on-demand/relay.js.
type connection struct {
	h            *Host
	dial         host.Dial
	client       js.Value
	listener     js.Func
	stopWaiting  func()
	open, closed bool
	early        []host.Message // a relay may send these before it confirms the subscription
}

// mostEarly is more messages than a room or a wall keeps.
const mostEarly = 1024

func (c *connection) hear(_ js.Value, args []js.Value) any {
	switch args[0].String() {
	case "opened":
		c.h.loop.Do(true, c.opened)
	case "received":
		m := host.Message{Topic: args[1].String(), Data: make([]byte, args[2].Length()), Kept: args[3].Bool()}
		js.CopyBytesToGo(m.Data, args[2])
		c.h.loop.Do(false, func() { c.receive(m) })
	default:
		c.h.loop.Do(true, c.lose)
	}
	return nil
}

func (c *connection) opened() {
	if c.closed {
		return
	}
	c.stopWaiting()
	c.open = true
	c.dial.Opened()
	for _, m := range c.early {
		c.receive(m)
	}
	c.early = nil
}

func (c *connection) receive(m host.Message) {
	if c.open {
		c.dial.Received(m)
	} else if len(c.early) < mostEarly {
		c.early = append(c.early, m)
	}
}

func (c *connection) lose() {
	if !c.closed {
		c.Close()
		c.dial.Lost()
	}
}

func (c *connection) Publish(m host.Message) {
	// A relay would hang up at a message that is too long.
	if c.open && len(m.Data) <= host.MaxMessage {
		c.client.Call("publish", m.Topic, bytesOf(m.Data), m.Kept)
	}
}

func (c *connection) Close() {
	if c.closed {
		return
	}
	c.open, c.closed = false, true
	c.stopWaiting()
	if c.client.Truthy() {
		c.client.Call("close")
	}
	c.listener.Release()
}
