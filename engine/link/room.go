package link

import (
	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// Limits on a [Room].
const (
	RoomKeyLen  = 22  // in digits, which is 130 bits
	MaxRelayLen = 200 // in characters
)

// A Room is where the devices of a live game meet. Whoever has the key can read
// and write all that is said there.
type Room struct {
	Key   string
	Relay string // its address, or "" for that of the site
}

// NewInvitation returns the record that leads to a room, where a game is about to be set up.
func NewInvitation(game engine.Info, room Room) Record {
	return Record{Kind: Invitation, Setup: engine.Setup{Game: game.ID, Rules: game.Rules}, Post: Post{Room: room}}
}

// digits returns those of the room's section.
func (r Room) digits() string {
	if r.Relay == "" {
		return r.Key
	}
	c := pack.NewWriter()
	c.Short(r.Relay, MaxRelayLen)
	return r.Key + c.Finish()
}

func (r *Room) read(digits string) error {
	if len(digits) < RoomKeyLen {
		return ErrAltered
	}
	if r.Key, digits = digits[:RoomKeyLen], digits[RoomKeyLen:]; digits == "" {
		return nil
	}
	c := pack.NewReader(digits)
	r.Relay = c.Short("", MaxRelayLen)
	return readError(c)
}
