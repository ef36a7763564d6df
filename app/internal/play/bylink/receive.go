package bylink

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
)

// News is what an incoming link meant to this device.
type News struct {
	Age      Age
	Joined   []int // the other seats that have a new player
	LostSeat bool  // someone else's claim on this device's seat stands
	Dropped  bool  // the link overtook this device's unsent moves, which are gone
	TooLate  bool  // the player's resignation crossed with the end of the game, and is void
}

// plus returns what two links meant together.
func (n News) plus(m News) News {
	joined := slices.Concat(n.Joined, m.Joined)
	slices.Sort(joined)
	return News{max(n.Age, m.Age), slices.Compact(joined), n.LostSeat || m.LostSeat, n.Dropped || m.Dropped, n.TooLate || m.TooLate}
}

// An Age places a link in the history that a device knows.
type Age uint8

// The ages, from that which matters least.
const (
	Older    Age = iota // the device knew all that it says, and more
	Same                // it is the latest that the device had sent or received
	SetAside            // one of [Game.Branches] had all that it says
	Newer               // it said something new
	Contrary            // it contradicts the device's version, and is now the last of [Game.Branches]
)

// Receive merges Friends and Seat links of this game into what the device
// knows. Links may come twice, and in any order.
func (g *Game) Receive(records ...link.Record) (all News, err error) {
	err = g.atomically(func() error {
		for _, r := range records {
			news, err := g.receiveRecord(r)
			if err != nil {
				return err
			}
			all = all.plus(news)
		}
		return nil
	})
	return all, err
}

func (g *Game) receiveRecord(r link.Record) (News, error) {
	incoming, err := openVersion(g.games, r)
	if err == nil && r.Kind == link.Seat && sameSetup(g.current, incoming) {
		err = g.takeSeat(r)
	}
	if err != nil {
		return News{}, err
	}
	return g.receive(incoming)
}

// An arrival is an incoming version, and what it makes of the device's two.
type arrival struct{ incoming, current, public *version }

// receive merges a version into both the current and the public one. Only if it
// contradicts both is the player asked.
func (g *Game) receive(incoming *version) (News, error) {
	public, err := parseVersion(g.games, g.saved.Public)
	if err != nil {
		return News{}, err
	}
	current, conflict := g.mergeAsPlayer(g.current, incoming)
	public, publicConflict := g.mergeAsPlayer(public, incoming)
	contrary := conflict != nil && publicConflict != nil
	overtakesUnsent, hasUnsent := conflict != nil, publicConflict != nil
	switch {
	case contrary:
		return g.ask(incoming, *conflict)
	case overtakesUnsent:
		current = public
	case hasUnsent: // so that has left the device after all
		public = incoming
	}
	// Both have the same players, even where an unsent move decided a claim.
	a := arrival{incoming, current, public.withPlayers(current.seats(), current.post.Claims)}
	news := g.newsOf(a)
	news.Dropped = overtakesUnsent
	return news, g.accept(a, news)
}

// mergeAsPlayer is merge with what only this device knows: a claim that it has
// not announced gives way, and its seat decides nothing without it.
func (g *Game) mergeAsPlayer(ours, theirs *version) (*version, *Conflict) {
	yielding := Nobody
	if !g.saved.Announced && !g.saved.Host {
		yielding = g.Seat()
	}
	ours, theirs = ours.yieldEnding(theirs), theirs.yieldEnding(ours)
	merged, conflict := merge(ours, theirs, yielding)
	if conflict == nil && g.movedElsewhere(merged, ours) {
		return nil, ours.conflict(Elsewhere, engine.SharedPrefix(ours.log(), theirs.log()), g.Seat())
	}
	return merged, conflict
}

// movedElsewhere reports whether v has decisions of the player's seat that w lacks, and
// that no device known to have the seat can have made.
func (g *Game) movedElsewhere(v, w *version) bool {
	return !g.saved.Roams && g.holds(v) && decidesMore(v, w, g.Seat()) && !g.revives(v, w)
}

// newsOf says what an arrival is about to change.
func (g *Game) newsOf(a arrival) News {
	news := News{Age: Older, LostSeat: g.Seat() != Nobody && !g.holds(a.current)}
	news.TooLate = a.current.match.Over() && g.current.resigned(g.Seat()) && !a.current.resigned(g.Seat())
	for seat, claim := range a.current.post.Claims {
		if claim != g.current.post.Claims[seat] && seat != g.Seat() {
			news.Joined = append(news.Joined, seat)
		}
	}
	if !samePlay(a.current, g.current) || news.LostSeat || news.Joined != nil {
		news.Age = Newer
	} else if samePlay(a.incoming, a.public) {
		news.Age = Same
	}
	return news
}

// accept makes an arrival's versions the device's own.
func (g *Game) accept(a arrival, news News) error {
	public, err := a.public.payload()
	if err != nil {
		return err
	}
	s := &g.saved
	if news.Age == Newer || public != s.Public {
		s.Public, s.Undo = public, nil
	}
	// When two links have crossed, nobody else has what they say together.
	senderLacks, weLacked := !samePlay(a.current, a.incoming), !samePlay(a.current, g.current)
	s.Owed = senderLacks && (s.Owed || weLacked)
	s.Announced = s.Announced || g.holds(a.incoming)
	if news.LostSeat {
		g.unseat()
	}
	s.Invited = true
	return g.jumpTo(a.current)
}

// jumpTo advances to a version that was not made here from the current one, and
// forgets what held only for that.
func (g *Game) jumpTo(v *version) error {
	before, seat := g.current, g.Seat()
	err := g.advance(v)
	shared := engine.SharedPrefix(before.log(), v.log())
	samePosition := v.played() == before.played() && shared >= v.played()
	sealedElsewhere := seat != Nobody && sameSetup(before, v) && before.progress(seat) == notGiven && v.progress(seat) != notGiven
	if !samePosition || sealedElsewhere {
		g.saved.Draft = nil
	}
	g.draft, g.saved.Seen = nil, min(g.saved.Seen, shared)
	return err
}
