package room

import (
	"slices"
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

const (
	// beat is how often a card is said again, which makes good any that was lost. A
	// line that has not brought it back by the next beat is dead.
	beat = 4 * time.Second

	// goneTopic follows a member's own. Its message is the number of a line that has
	// ended. Lines count from 1, so 0 serves to try one out.
	goneTopic = "/gone"
)

// A line is a device's connection to the relay, kept up for as long as it is wanted.
type line struct {
	conn    host.Connection // nil between attempts
	retry   time.Duration
	cancel  func()    // the next attempt or beat
	sent    time.Time // when the oldest card that has not come back was said; zero if none
	awaited int64     // its revision
	trips   []time.Duration
	budget  budget
}

func (r *Room) after(d time.Duration, do func()) {
	r.cancel()
	r.cancel = r.host.After(d, do)
}

func (r *Room) dial() {
	r.me.Line = r.nextRev()
	r.conn = r.host.Connect(host.Dial{
		URL: r.url, Topics: r.veil.prefix + "#", Will: r.veil.close(r.id+goneTopic, r.me.Line),
		Opened: r.probe, Received: r.receive, Lost: r.redial,
	})
}

// probe says something that means nothing. It comes back after all that the relay
// has kept, so the device then knows the room before it says anything of its own.
func (r *Room) probe() {
	r.sent = r.host.Now()
	r.conn.Publish(r.veil.close(r.id+goneTopic, 0))
	r.after(beat, r.redial)
}

// hangUp ends the line, which the relay tells the others.
func (r *Room) hangUp(status Status) {
	if r.cancel(); r.conn != nil {
		r.conn.Close()
	}
	r.conn, r.status, r.sent = nil, status, time.Time{}
	for _, m := range r.members {
		m.here = false
	}
}

// backOff returns the wait before an attempt to connect, after that before the last.
func backOff(last time.Duration) time.Duration {
	return min(max(2*last, 250*time.Millisecond), 8*time.Second)
}

func (r *Room) redial() {
	r.hangUp(Unreachable)
	r.retry = backOff(r.retry)
	r.after(r.retry, r.dial)
}

// say publishes the device's card, if it is online.
func (r *Room) say() {
	if r.status != Online {
		return
	}
	r.me.Rev = r.nextRev()
	if r.sent.IsZero() {
		r.sent, r.awaited = r.host.Now(), r.me.Rev
	}
	m := r.veil.close(r.id, r.me)
	m.Kept = true
	r.conn.Publish(m)
}

func (r *Room) heartbeat() {
	if !r.sent.IsZero() && r.host.Now().Sub(r.sent) >= beat {
		r.redial()
		return
	}
	if r.cancel(); r.me.Tab != 0 { // a device that only looks in has nothing to repeat
		r.say()
		r.after(beat, r.heartbeat)
	}
}

// echoed notes that something has come back from the relay. The median of the last
// few round trips is not thrown by a moment in which the page was busy.
func (r *Room) echoed() {
	const samples = 7
	r.trips = append(r.trips[max(len(r.trips)+1-samples, 0):], r.host.Now().Sub(r.sent))
	r.me.Trip, r.sent = int(slices.Sorted(slices.Values(r.trips))[(len(r.trips)-1)/2].Milliseconds()), time.Time{}
}

// affords reports whether a message is worth opening. Each member has a share, and
// all other topics one between them, so a flood holds up only those in whose name it comes.
func (r *Room) affords(id string, m host.Message) bool {
	const share = 128
	if r.members[id] == nil && id != r.id {
		id = ""
	}
	return r.budget.affords(r.host.Now(), id, share, m)
}

func (r *Room) receive(m host.Message) {
	id, gone := strings.CutSuffix(strings.TrimPrefix(m.Topic, r.veil.prefix), goneTopic)
	var c card
	var ended int64
	switch {
	case !r.affords(id, m):
	case gone && r.veil.open(m, &ended):
		r.hearGone(id, ended)
	case gone || !r.veil.open(m, &c) || !c.valid():
	case id == r.id:
		r.hearSelf(c, !m.Kept)
	default:
		r.hear(id, c, !m.Kept)
	}
}

func (r *Room) hearGone(id string, line int64) {
	if m := r.members[id]; m != nil && m.here && m.Line == line {
		m.here = false
		r.host.Redraw()
	}
	if id == r.id && line == 0 && r.status != Online && !r.sent.IsZero() {
		r.echoed()
		r.status, r.retry = Online, 0
		r.heartbeat()
		r.host.Redraw()
	}
}

// nextRev returns a number above all that this member has used, in any tab.
func (r *Room) nextRev() int64 {
	r.rev = max(r.rev+1, r.host.Now().UnixMilli())
	return r.rev
}
