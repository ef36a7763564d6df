package host

import "time"

// Relays reach MQTT 5 brokers over WebSocket. Nothing is fetched from anywhere,
// not even the client's own code, until Connect is called.
type Relays interface {
	// SiteRelay is the address of the relay that the site was built with, or "".
	SiteRelay() string
	// Connect makes one attempt, and never a second by itself.
	Connect(Dial) Connection
}

// A Dial says where to connect and what to listen to. None of its functions is
// called before Connect returns, or after Lost or [Connection.Close].
type Dial struct {
	URL    string
	Topics string // an MQTT filter; the connection's own messages come back too

	// Will, if it has a topic, is published by the relay when the connection ends,
	// however it ends.
	Will Message

	// Opened follows the subscription, and comes before any message.
	Opened func()
	// Received is not followed by a redraw.
	Received func(Message)
	// Lost follows a failure to connect, or the end of the connection.
	Lost func()
}

// A Message is delivered at most once.
type Message struct {
	Topic string
	Data  []byte
	// Kept asks the relay to hold the message for [KeptFor], in place of the topic's
	// last. It is set in one that is received only if that comes out of such keeping.
	Kept bool
}

// KeptFor is how long a relay holds a kept message.
const KeptFor = 30 * 24 * time.Hour

// MaxMessage is the most bytes of data in a message. A longer one never arrives.
const MaxMessage = 64 << 10

// A Connection is the line to a relay.
type Connection interface {
	// Publish does nothing unless the connection is open.
	Publish(Message)
	Close()
}
