package room

import (
	"strings"
	"time"

	"quadrille/app/internal/platform/host"
)

// A Status says how a device stands with its room's relay.
type Status string

// The statuses.
const (
	Asking      Status = "asking"     // the player has yet to allow a relay that the site does not know
	Connecting  Status = "connecting" // for the first time
	Online      Status = "online"
	Unreachable Status = "unreachable" // and being tried again
	Displaced   Status = "displaced"   // a later tab of the same member has taken over
)

// goneTopic follows a member's own. Its message is the number of a connection that has
// ended. Those count from 1, so 0 serves to try one out.
const goneTopic = "/gone"

// A line is a device's connection to the topics of one key, kept up for as long as it is wanted.
type line struct {
	host    Host
	url     string
	veil    veil
	id      string // the member's, which is its topic
	speaker speaker
	users   int // the screens that want it

	status Status
	conn   host.Connection // nil between attempts
	retry  time.Duration   // the wait before the last attempt
	cancel func()          // the one timer
	budget budget
}

// A speaker is what goes on over a line: a [Room] or a [Wall].
type speaker interface {
	// will numbers a new connection, and returns what the relay is to say when that ends.
	will() host.Message
	opened()
	// receive takes a message under a member's topic, or with gone under its [goneTopic].
	receive(id string, gone bool, m host.Message)
	closed()
}

// Status says how the device stands with the relay.
func (l *line) Status() Status { return l.status }

// Relay is the address of the relay.
func (l *line) Relay() string { return l.url }

// after replaces the line's timer.
func (l *line) after(d time.Duration, do func()) {
	l.cancel()
	l.cancel = l.host.After(d, do)
}

func (l *line) dial() {
	l.conn = l.host.Connect(host.Dial{
		URL: l.url, Topics: l.veil.prefix + "#", Will: l.speaker.will(), Opened: l.speaker.opened, Lost: l.redial,
		Received: func(m host.Message) {
			id, gone := strings.CutSuffix(strings.TrimPrefix(m.Topic, l.veil.prefix), goneTopic)
			l.speaker.receive(id, gone, m)
		},
	})
}

// goOnline notes that the connection works.
func (l *line) goOnline() { l.status, l.retry = Online, 0 }

// publish replaces what the relay keeps under the member's topic.
func (l *line) publish(content any) {
	m := l.veil.close(l.id, content)
	m.Kept = true
	l.conn.Publish(m)
}

// hangUp ends the connection, which the relay tells the others.
func (l *line) hangUp(status Status) {
	if l.cancel(); l.conn != nil {
		l.conn.Close()
	}
	l.conn, l.status = nil, status
	l.speaker.closed()
}

// redial tries again, after a wait that doubles.
func (l *line) redial() {
	l.hangUp(Unreachable)
	l.retry = min(max(2*l.retry, 250*time.Millisecond), 8*time.Second)
	l.after(l.retry, l.dial)
}

// reconnect tries again at once.
func (l *line) reconnect() {
	l.hangUp(Connecting)
	l.dial()
}
