package room

import (
	"cmp"
	"slices"

	"quadrille/app/internal/play/bylink"
	"quadrille/engine"
	"quadrille/engine/link"
)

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
	if name == "" && !watching {
		return bylink.ErrNoName
	}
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
