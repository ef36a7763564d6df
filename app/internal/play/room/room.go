// Package room keeps the devices of a live game in touch through a relay.
//
// Each device says one thing, again and again: its card, with its player's name,
// the latest that it knows of the table, and its latest link. Nothing is asked or
// acknowledged, so a message that is lost, late or repeated does no harm. Links
// are merged by package bylink, like those that come by hand. docs/protocols.md has
// the keys and topics.
package room

import (
	"cmp"
	"slices"

	"quadrille/app/internal/play/bylink"
	"quadrille/engine"
	"quadrille/engine/link"
)

// MaxMembers bounds the devices that one keeps track of, watchers included.
const MaxMembers = 32

// A card is all that a device says. Times are in Unix milliseconds by its own
// clock, and serve only to put things in order.
type card struct {
	Rev  int64 `json:"rev"`
	Line int64 `json:"line"` // numbers its connection
	Tab  int64 `json:"tab"`  // when this tab entered; 0 if it only looks in

	Since    int64      `json:"since"` // when the member first came
	Name     string     `json:"name,omitempty"`
	Watching bool       `json:"watching,omitempty"`
	Claim    link.Claim `json:"claim"`

	Trip  int  `json:"trip"` // to the relay and back, in milliseconds
	Take  int  `json:"take"` // see [Room.Take]
	Ready bool `json:"ready,omitempty"`

	Table table  `json:"table"`
	Link  string `json:"link,omitempty"`
}

func (c card) valid() bool { return engine.CheckName(c.Name) == nil && c.Claim != 0 }

// A peer is another member, as last heard.
type peer struct {
	card
	here    bool
	greeted int64 // its newest line that has been answered
}

// A Room is one device's place in a room.
type Room struct {
	// Address is what an invitation holds.
	Address link.Room
	// ByHand says that the player carries links until all are in the room again.
	ByHand bool

	host   Host
	url    string
	veil   veil
	secret string // of the member's seat in every game here
	id     string // the member's, which is its topic

	users, present int // the screens that use the room, and those of them that are in it

	line
	status  Status
	rev     int64
	me      card
	echo    card // the latest of its own that has come back
	given   int  // the player's moves in the link that was last said
	members map[string]*peer
	inbox   map[string]string // the links that are not yet merged, by member
}

// Status says how the device stands with the relay.
func (r *Room) Status() Status { return r.status }

// Relay is the address of the relay.
func (r *Room) Relay() string { return r.url }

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
		r.host.Redraw()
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

// hearSelf takes a card of this member: an echo, or that of another tab or visit.
func (r *Room) hearSelf(c card, fresh bool) {
	switch {
	case c.Line == r.me.Line:
		if c.Rev >= r.awaited && !r.sent.IsZero() {
			r.echoed()
		}
		announced := r.Announced()
		if c.Rev > r.echo.Rev {
			r.echo = c
		}
		if announced == r.Announced() {
			return
		}
	case fresh && c.Tab > r.me.Tab:
		r.hangUp(Displaced)
	default:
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
	r.host.Redraw()
}

// A Member is someone who is or has been in the room.
type Member struct {
	Name     string // "" until they have given one
	Claim    link.Claim
	Here     bool
	Watching bool // they want no seat
	Me       bool

	since int64
}

// Member returns what a screen may know of a peer.
func (p peer) Member() Member {
	return Member{Name: p.Name, Claim: p.Claim, Here: p.here, Watching: p.Watching, since: p.Since}
}

// Me returns the member at this device.
func (r *Room) Me() Member {
	me := peer{card: r.me, here: true}.Member()
	me.Me = true
	return me
}

// Members lists those who are here, in the order in which they came.
func (r *Room) Members() []Member {
	members := []Member{r.Me()}
	for _, m := range r.members {
		if m.here {
			members = append(members, m.Member())
		}
	}
	slices.SortFunc(members, func(a, b Member) int { return cmp.Or(cmp.Compare(a.since, b.since), cmp.Compare(a.Claim, b.Claim)) })
	return members
}

// peer returns the member who has a claim and is here, or nil.
func (r *Room) peer(claim link.Claim) *peer {
	for _, m := range r.members {
		if m.Claim == claim && m.here {
			return m
		}
	}
	return nil
}

// Here reports whether the player with a claim is in the room now.
func (r *Room) Here(claim link.Claim) bool { return claim == r.me.Claim || r.peer(claim) != nil }

// Introduce gives the player's name, and says whether they only watch.
func (r *Room) Introduce(name string, watching bool) error {
	err := engine.CheckName(name)
	if err == nil {
		r.me.Name, r.me.Watching = name, watching
		r.say()
	}
	return err
}

// Away lists the seats of the people who are still in a game, and not in the room.
func (r *Room) Away(g *bylink.Game) (seats []int) {
	for seat, standing := range g.Match().State().Standings() {
		if claim := g.Claims()[seat]; claim != 0 && !standing.Out && !r.Here(claim) {
			seats = append(seats, seat)
		}
	}
	return seats
}
