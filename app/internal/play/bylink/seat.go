package bylink

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/engine/link/seal"
)

// ErrOtherSeat refuses a Seat link on a device that plays another seat of the
// same game.
var ErrOtherSeat = engine.Because("bylink.otherSeat", "")

// ErrNoName refuses to let someone play who has given no name.
var ErrNoName = engine.Because("bylink.noName", "")

var errUnsent = engine.Because("bylink.unsent", "")

// Seat is the seat of this device's player, or Nobody.
func (g *Game) Seat() int { return g.saved.Seat }

// Claimed reports whether anyone is known to have taken a seat.
func (g *Game) Claimed(seat int) bool { return g.current.post.Claims[seat] != 0 }

// HasDecided reports whether this device's player has moved, sealed or resigned.
func (g *Game) HasDecided() bool { return g.Seat() != Nobody && g.current.hasDecided(g.Seat()) }

// Announced reports whether others may know of this device's claim.
func (g *Game) Announced() bool { return g.saved.Announced }

// FreeSeats lists the seats that a person may still take.
func (g *Game) FreeSeats() []int {
	return slices.DeleteFunc(g.current.people(), func(seat int) bool {
		return g.Claimed(seat) || g.current.out(seat) || g.Match().Over()
	})
}

// holds reports whether this device's claim is the one in v.
func (g *Game) holds(v *version) bool {
	seat, claims := g.Seat(), v.post.Claims
	return seat >= 0 && seat < len(claims) && claims[seat] == seal.Claim(g.saved.Secret)
}

// Claim takes a free seat. An open seat needs a name, unless it is the host's;
// any other keeps its own.
func (g *Game) Claim(seat int, name string) error {
	if g.Seat() != Nobody {
		return errNotNow
	}
	if !slices.Contains(g.FreeSeats(), seat) {
		return engine.Because("bylink.taken", "")
	}
	s, given := &g.saved, g.current.seats()[seat].Name
	if name = cmp.Or(given, strings.TrimSpace(name)); name == "" && !s.Host {
		return ErrNoName
	}
	if err := engine.CheckName(name); err != nil {
		return err
	}
	return g.atomically(func() error {
		s.Seat, s.Secret, s.Named, s.Watching = seat, seal.NewSecret(), given == "", false
		return g.setPlayer(seat, name, seal.Claim(s.Secret))
	})
}

// setPlayer changes a seat of a game that has nothing unsent. A claim is no
// move: it travels with the next link, and is never a reason to send one.
func (g *Game) setPlayer(seat int, name string, claim link.Claim) error {
	err := g.advance(g.current.withPlayer(seat, name, claim))
	g.saved.Public = g.saved.Link
	return err
}

// CanRelease reports whether the player may still pick another seat: nobody
// else knows of the claim, and nothing was decided with it.
func (g *Game) CanRelease() bool {
	return g.Seat() != Nobody && !g.saved.Host && !g.saved.Announced && !g.HasDecided()
}

// Release gives up a seat that was picked by mistake.
func (g *Game) Release() error {
	if !g.CanRelease() {
		return errNotNow
	}
	return g.atomically(func() error {
		seat, name := g.Seat(), g.current.seats()[g.Seat()].Name
		if g.saved.Named {
			name = ""
		}
		g.unseat()
		return g.setPlayer(seat, name, 0)
	})
}

func (g *Game) unseat() { g.saved.player, g.draft = player{Seat: Nobody}, nil }

// Watch says whether the player follows the game without wanting a seat.
func (g *Game) Watch(only bool) { g.saved.Watching = only }

// SeatLink returns the private payload that gives this seat to another device.
// From now on, moves that the seat makes elsewhere are no surprise. It is
// refused while a move is unsent, which the other device would make again.
func (g *Game) SeatLink() (string, error) {
	if g.Seat() == Nobody {
		return "", errNotNow
	}
	r, err := link.Decode(g.saved.Public)
	if err != nil {
		return "", err
	}
	public, err := openVersion(g.games, r)
	if err != nil {
		return "", err
	}
	if decidesMore(g.current, public, g.Seat()) {
		return "", errUnsent
	}
	r.Kind, r.Seat, r.Secret = link.Seat, g.Seat(), g.saved.Secret
	payload, err := link.Encode(r)
	if err == nil {
		g.saved.Roams, g.saved.Announced = true, true
	}
	return payload, err
}

// takeSeat accepts the seat that a Seat link hands over.
func (g *Game) takeSeat(r link.Record) error {
	if r.Post.Claims[r.Seat] != seal.Claim(r.Secret) {
		return fmt.Errorf("%w: its secret is not that of its seat", link.ErrAltered)
	}
	if g.CanRelease() {
		if err := g.Release(); err != nil {
			return err
		}
	}
	s := &g.saved
	if s.Seat != Nobody && s.Secret != r.Secret {
		return ErrOtherSeat
	}
	s.Seat, s.Secret, s.Roams, s.Announced, s.Watching = r.Seat, r.Secret, true, true, false
	return nil
}
