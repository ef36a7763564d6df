// Package room keeps the devices of a live game in touch through a relay.
//
// Each device says one thing, again and again: its card, with its player's name,
// the latest that it knows of the table, and its latest link. Nothing is asked or
// acknowledged, so a message that is lost, late or repeated does no harm. Links
// are merged by package bylink, like those that come by hand. docs/protocols.md has
// the keys and topics.
package room

import (
	"math"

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

func (c card) valid() bool {
	return engine.CheckName(c.Name) == nil && c.Claim != 0 && c.Table.Played >= 0 && c.Table.Played < math.MaxInt32
}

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

	line
	pulse
	secret  string // of the member's seat in every game here
	present int    // those of the line's users that are in the room

	news    int
	rev     int64
	me      card
	echo    card // the latest of its own that has come back
	given   int  // the player's moves in the link that was last said
	members map[string]*peer
	inbox   map[string]string // the links that are not yet merged, by member
}

// News counts the messages that have changed anything.
func (r *Room) News() int { return r.news }

func (r *Room) tell() {
	r.news++
	r.host.Redraw()
}

// Rejoin connects at once, and takes over from any other tab of the same member.
func (r *Room) Rejoin() {
	if r.me.Tab != 0 {
		r.me.Tab = r.nextRev()
	}
	r.reconnect()
}
