package room

import (
	"maps"
	"slices"

	"quadrille/app/internal/play/bylink"
	"quadrille/engine/link"
)

// links decodes those of some payloads that are of one of the room's games.
func (r *Room) links(code string, payloads []string) (records []link.Record) {
	for _, payload := range payloads {
		if record, err := link.Decode(payload); err == nil && record.Kind == link.Friends && record.ID.String() == code && record.Post.Room == r.Address {
			records = append(records, record)
		}
	}
	return records
}

// Links returns the latest that each member has said of a game.
func (r *Room) Links(code string) []link.Record {
	payloads := []string{r.me.Link, r.me.Table.Last, r.inbox[r.id]}
	for _, id := range slices.Sorted(maps.Keys(r.members)) {
		payloads = append(payloads, r.members[id].Link)
	}
	return r.links(code, payloads)
}

// Fetch merges into a game the links that have come, and reports whether that may
// have changed it. first says to take those too that have been fetched before. A
// link that the rules refuse is dropped.
func (r *Room) Fetch(g *bylink.Game, first bool) (changed bool) {
	var records []link.Record
	if first {
		records = r.Links(g.ID().String())
	} else {
		var payloads []string
		for _, id := range slices.Sorted(maps.Keys(r.inbox)) {
			payloads = append(payloads, r.inbox[id])
		}
		records = r.links(g.ID().String(), slices.DeleteFunc(payloads, func(payload string) bool { return payload == g.Link() }))
	}
	clear(r.inbox)
	for _, record := range records {
		_, err := g.Receive(record)
		changed = changed || err == nil
	}
	// Only now, so that the seat's own earlier moves are no surprise.
	if g.Seat() == bylink.Nobody && g.Sit(r.secret) == nil && g.Seat() != bylink.Nobody {
		changed = true
	}
	return changed
}

// Carry makes a game's link the one that this device says. Call it before the game
// is stored, and what it returns after that, so that the others are never told of a
// move that a reload would forget.
func (r *Room) Carry(g *bylink.Game) (send func()) {
	send = func() {}
	if r.status != Online || r.Playing() != g.ID().String() || g.Seat() == bylink.Nobody {
		return send
	}
	// Under a clock the next tick passes on what has come from others.
	if r.me.Link != g.Link() && (!r.me.Ready || r.given != g.MovesGiven()) {
		send, r.given = r.say, g.MovesGiven()
	}
	if r.me.Link = g.Link(); g.Unsent() {
		g.Relayed(!r.ByHand)
	}
	return send
}
