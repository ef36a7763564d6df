package room

import (
	"cmp"

	"quadrille/app/internal/platform/host"
)

// affords reports whether a message is worth opening. Each member has a share, and
// all other topics one between them, so a flood holds up only those in whose name it comes.
func (r *Room) affords(id string, m host.Message) bool {
	const share = 128
	if r.members[id] == nil && id != r.id {
		id = ""
	}
	return r.budget.affords(r.host.Now(), id, share, m)
}

func (r *Room) receive(id string, gone bool, m host.Message) {
	var c card
	var ended int64
	switch {
	case !r.affords(id, m):
	case gone && r.veil.open(m, &ended):
		r.hearGone(id, ended)
	case gone || !r.veil.open(m, &c) || !c.valid():
	case id != r.id:
		r.hear(id, c, !m.Kept)
	case c.Line == r.me.Line:
		r.hearEcho(c)
	default:
		r.hearOtherTab(c, !m.Kept)
	}
}

func (r *Room) hearGone(id string, line int64) {
	if m := r.members[id]; m != nil && m.here && m.Line == line {
		m.here = false
		r.tell()
	}
	if id == r.id && line == 0 && r.status != Online && !r.sent.IsZero() {
		r.echoed()
		r.goOnline()
		r.heartbeat()
		r.tell()
	}
}

// hear takes another member's card. It is fresh unless the relay had kept it.
func (r *Room) hear(id string, c card, fresh bool) {
	m := r.members[id]
	if m == nil {
		if m = r.admit(id); m == nil {
			return
		}
	}
	if c.Rev <= m.Rev {
		return
	}
	before := *m
	m.card, m.here = c, fresh && c.Tab != 0
	changed := r.learn(id, c, before.Link)
	if r.me.Tab != 0 && (m.here && c.Line > m.greeted || changed) {
		m.greeted = max(m.greeted, c.Line)
		r.say()
	}
	if changed || m.Member() != before.Member() || c.Link != before.Link || c.Take != before.Take || c.Ready != before.Ready {
		r.tell()
	}
}

// admit makes room for a newcomer, if need be by forgetting someone who is away.
func (r *Room) admit(id string) *peer {
	for other, m := range r.members {
		if len(r.members) >= MaxMembers-1 && !m.here {
			delete(r.members, other)
			delete(r.inbox, other)
		}
	}
	if len(r.members) < MaxMembers-1 {
		r.members[id] = new(peer)
	}
	return r.members[id]
}

// learn takes what a card says of the game, and reports whether this device's own
// has changed by that.
func (r *Room) learn(id string, c card, lastLink string) (changed bool) {
	if c.Link != lastLink {
		r.inbox[id] = c.Link
	}
	if c.Table.after(r.me.Table) {
		r.setTable(c.Table)
		changed = true
	}
	if c.Take > r.me.Take {
		r.me.Take, changed = c.Take, changed || r.me.Ready
	}
	return changed
}

// hearEcho takes a card that this device has said on its present connection.
func (r *Room) hearEcho(c card) {
	if c.Rev >= r.awaited && !r.sent.IsZero() {
		r.echoed()
	}
	announced := r.Announced()
	if c.Rev > r.echo.Rev {
		r.echo = c
	}
	if announced != r.Announced() {
		r.tell()
	}
}

// hearOtherTab takes a card of this member from another tab, or from an earlier visit.
// Of two tabs that are open, the later has the room.
func (r *Room) hearOtherTab(c card, fresh bool) {
	defer r.tell()
	if fresh && c.Tab > r.me.Tab {
		r.hangUp(Displaced)
		return
	}
	r.rev = max(r.rev, c.Rev)
	r.learn(r.id, c, "")
	if r.me.Rev == 0 { // it has said nothing yet, and goes on from its last visit
		r.me.Since, r.me.Name, r.me.Watching = c.Since, cmp.Or(c.Name, r.me.Name), c.Watching
		if c.Table.Game == r.Playing() && r.me.Link == "" {
			r.me.Link = c.Link
		}
	} else if fresh && c.Tab < r.me.Tab {
		r.say()
	}
}
