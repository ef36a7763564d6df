package group

import (
	"encoding/json"

	"quadrille/app/internal/play/room"
	"quadrille/engine/link"
)

// A note is what a device pins to the group's wall.
type note struct {
	Who     Person             `json:"who,omitzero"`
	Playing int                `json:"playing,omitempty"` // the number of a trial, from 1
	Link    string             `json:"link,omitempty"`    // with the entries of those who have played there
	Rulings map[link.ID]Ruling `json:"rulings,omitempty"` // from the organiser
}

// relay is a group's place on a relay.
type relay struct {
	wall  *room.Wall // nil until it is needed, and for a group without a room
	leave func()

	own     note
	changes int             // that the link in that is of
	read    map[string]note // the others', by their text
	present []Presence
}

// A Presence is someone whom the relay has told of.
type Presence struct {
	Person
	Playing int // an index of the trials, or Idle
	Here    bool
}

// Idle stands for no trial.
const Idle = -1

// Wall returns the group's once [Group.Announce] has been called, or nil if it has no room.
func (g *Group) Wall() *room.Wall { return g.relay.wall }

// Announce tells the others of this device's results, and which trial is being played
// here. It costs next to nothing, and so can follow every move.
func (g *Group) Announce(playing int) {
	if !g.inbox.unsaved {
		g.hear(g.groups.Store.Follow(&g.item))
	}
	r := &g.relay
	if address := g.invitation.Post.Room; address.Key == "" {
		return
	} else if r.wall == nil {
		r.wall, r.leave = g.groups.Rooms.Wall(address)
	}
	me, joined := g.Me()
	if r.changes == g.Changes && r.own.Playing == playing+1 || !joined && !g.Organiser() {
		return
	}
	r.changes, r.own = g.Changes, note{Who: me, Playing: playing + 1}
	if joined {
		r.own.Link, _ = g.Link(g.Own) // if that is too long, the screen offers a file
	}
	if g.Organiser() {
		r.own.Rulings = g.known.Rulings
	}
	text, _ := json.Marshal(r.own) // it is plain data
	r.wall.Pin(string(text))
}

// HandedIn reports whether the relay has all of this device's results.
func (g *Group) HandedIn() bool {
	var pinned note
	return g.relay.wall != nil && json.Unmarshal([]byte(g.relay.wall.Pinned()), &pinned) == nil && pinned.Link != "" && pinned.Link == g.relay.own.Link
}

// Update takes in what has come by hand, through the relay or from another tab. It
// works in slices, and asks for another update while runs are waiting.
func (g *Group) Update() {
	if g.Announce(Idle); g.relay.wall != nil {
		g.readWall()
	}
	g.checkWaiting()
}

func (g *Group) readWall() {
	r, read := &g.relay, map[string]note{}
	r.present = nil
	for _, pinned := range r.wall.Notes() {
		n, known := r.read[pinned.Text]
		if !known && json.Unmarshal([]byte(pinned.Text), &n) == nil {
			g.take(n)
		}
		if read[pinned.Text] = n; checkName(n.Who.Name) == nil && g.Listed(n.Who.ID) {
			r.present = append(r.present, Presence{Person{n.Who.ID, g.Name(n.Who)}, n.Playing - 1, pinned.Here})
		}
	}
	r.read = read
}

// take takes in another device's note. Anyone in the group could write rulings, so the
// organiser's own table heeds none.
func (g *Group) take(n note) {
	if record, err := link.Decode(n.Link); err == nil && g.has(record) {
		g.queue(record, false)
	}
	if !g.Organiser() && g.adopt(n.Rulings) {
		g.inbox.unsaved = true
	}
}

// Present lists the people at other devices, as of the last [Group.Update].
func (g *Group) Present() []Presence { return g.relay.present }

// Close stores what has been checked, and leaves the relay.
func (g *Group) Close() {
	if g.flush(); g.relay.wall != nil {
		g.relay.wall.Heard = nil
		g.relay.leave()
	}
}
