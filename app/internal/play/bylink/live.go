package bylink

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/engine/link/seal"
	"quadrille/tracks/catalog"
)

// FirstLink returns the payload that begins a game in a room. Its people have
// their seats already, by their claims.
func FirstLink(games catalog.Catalog, id link.ID, setup engine.Setup, claims []link.Claim, room link.Room) (string, error) {
	v, err := firstVersion(games, id, setup, DefaultPlan, room)
	if err != nil {
		return "", err
	}
	v.post.Claims = claims
	return v.payload()
}

// Room is where the game is played live. It is zero for a game by hand only.
func (g *Game) Room() link.Room { return g.current.post.Room }

// Secret is that of the player's seat, or "".
func (g *Game) Secret() string { return g.saved.Secret }

// Claims has an element for each seat. It is for reading only.
func (g *Game) Claims() []link.Claim { return g.current.post.Claims }

// Sit takes the seat that has been claimed for a secret, if there is one and the
// device has no other.
func (g *Game) Sit(secret string) error {
	seat := slices.Index(g.Claims(), seal.Claim(secret))
	if g.Seat() != Nobody || seat < 0 {
		return nil
	}
	return g.atomically(func() error {
		g.saved.player, g.saved.Watching = player{Seat: seat, Secret: secret, Invited: true, Announced: true}, false
		return g.advance(g.current)
	})
}

// Unsent reports whether the others may lack something that this device has.
func (g *Game) Unsent() bool { return g.saved.Owed || g.saved.Link != g.saved.Public }

// Relayed notes that the link has gone to the relay. Unless that is enough, it is
// still to be sent by hand.
func (g *Game) Relayed(enough bool) {
	g.Sent()
	g.saved.Owed = !enough
}

// MovesGiven counts the player's moves, played or in their queue.
func (g *Game) MovesGiven() int { return g.current.movesGiven(g.Seat()) }

// Ordered reports whether anyone has given an order for the coming stretch.
func (g *Game) Ordered() bool { return g.current.orders() > 0 }

// mayOrderEarly reports whether the player has an order to give in a live game,
// where nobody waits for the link to come round.
func (g *Game) mayOrderEarly() bool {
	return g.current.live() && slices.Contains(g.current.ring(), g.Seat()) && !g.HasOrder(g.Seat())
}

// HasBots reports whether a bot is due in a game in which all move at once. It
// makes no plans, so such a game goes a turn at a time.
func (g *Game) HasBots() bool { return slices.ContainsFunc(g.Match().State().Due(), g.current.isBot) }

// Awaited lists the people whose devices must act before the game can go on.
func (g *Game) Awaited() []int {
	v := g.current
	first := v.progress(v.waitsFor())
	return slices.DeleteFunc(v.ring(), func(seat int) bool { return v.progress(seat) != first || first == opened })
}

// Planning reports whether orders of several turns are under way.
func (g *Game) Planning() bool { return g.Ordered() && g.current.stretch().turns > 1 }

// Command seals the player's move for the coming turn of a live game, and makes
// the stretch that short for everyone.
func (g *Game) Command(move engine.Move) error {
	if !g.mayOrderEarly() {
		return errNotNow
	}
	return g.atomically(func() error {
		g.current.post.Brief, g.saved.Draft, g.draft = true, nil, nil
		if err := g.Play(g.Seat(), move); err != nil {
			return err
		}
		return g.Seal()
	})
}
