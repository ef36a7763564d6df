package room

import (
	"slices"
	"time"

	"quadrille/app/internal/platform/host"
)

// beat is how often a card is said again, which makes good any that was lost. A
// connection that has not brought it back by the next beat is dead.
const beat = 4 * time.Second

// A pulse is how a room's cards come back from the relay.
type pulse struct {
	sent    time.Time // when the oldest card that has not come back was said; zero if none
	awaited int64     // its revision
	trips   []time.Duration
}

func (r *Room) will() host.Message {
	r.me.Line = r.nextRev()
	return r.veil.close(r.id+goneTopic, r.me.Line)
}

// opened says something that means nothing. It comes back after all that the relay
// has kept, so the device then knows the room before it says anything of its own.
func (r *Room) opened() {
	r.sent = r.host.Now()
	r.conn.Publish(r.veil.close(r.id+goneTopic, 0))
	r.after(beat, r.redial)
}

func (r *Room) closed() {
	r.sent = time.Time{}
	for _, m := range r.members {
		m.here = false
	}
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
	r.publish(r.me)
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

// nextRev returns a number above all that this member has used, in any tab.
func (r *Room) nextRev() int64 {
	r.rev = max(r.rev+1, r.host.Now().UnixMilli())
	return r.rev
}
