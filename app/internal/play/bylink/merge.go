package bylink

import (
	"cmp"
	"maps"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
)

// A pair is two versions of one game.
type pair struct {
	ahead, behind *version // by [version.played], or if that is level by [precedence]
	shared        int      // the length of the log that they agree on
}

func (p pair) level() bool { return p.ahead.played() == p.behind.played() }

// merge returns the version that holds all that two versions say, or how they
// contradict each other. yielding is a seat where our claim gives way, or Nobody.
func merge(ours, theirs *version, yielding int) (*version, *Conflict) {
	if !sameSetup(ours, theirs) {
		return nil, ours.conflict(OtherSetup, 0, Nobody)
	}
	ours, theirs = ours.requeue(theirs), theirs.requeue(ours)
	p := pair{ours, theirs, engine.SharedPrefix(ours.log(), theirs.log())}
	if cmp.Or(theirs.played()-ours.played(), precedence(theirs.late(), ours.late())) > 0 {
		p.ahead, p.behind = theirs, ours
	}
	for _, check := range checks {
		if conflict := check(p); conflict != nil {
			return nil, conflict
		}
	}
	merged := p.ahead.withPlayers(mergePlayers(ours, theirs, yielding))
	p.addOrders(merged)
	p.addQueues(merged)
	p.addResignations(merged)
	return merged, nil
}

// addOrders gives a copy of the version that is ahead what the other knows better of
// the coming stretch, if that is the same one.
func (p pair) addOrders(merged *version) {
	if !p.level() {
		return
	}
	for seat := range merged.seats() {
		if p.behind.progress(seat) > p.ahead.progress(seat) {
			merged.post.Orders[seat] = p.behind.post.Orders[seat]
		}
	}
	merged.post.Brief = merged.post.Brief || p.behind.post.Brief
}

// addQueues gives it the longer of each seat's two queues.
func (p pair) addQueues(merged *version) {
	for seat, queue := range p.olderQueues() {
		if len(queue) > len(merged.queue(seat)) {
			merged.post.Queues[seat] = queue
		}
	}
}

// addResignations lets those that crossed with a move take effect after it.
func (p pair) addResignations(merged *version) {
	for _, e := range p.behind.late() {
		_ = merged.append(e) // it is refused only if the seat is out, or the game over
	}
}

// precedence is positive if the resignations a go before b, which they have
// crossed, so that every device logs them in one order. Where the two differ,
// the lower seat goes first; if one continues the other, it stands.
func precedence(a, b []engine.Entry) int {
	n := engine.SharedPrefix(a, b)
	if n == len(a) || n == len(b) {
		return len(a) - len(b)
	}
	return cmp.Or(b[n].Seat-a[n].Seat, b[n].By-a[n].By)
}

// mergePlayers settles who has each seat. A name goes with its claim. Of two
// claims, the one whose player has decided something stands. Otherwise it is
// the lower, so that every device picks the same, unless ours is yielding.
func mergePlayers(ours, theirs *version, yielding int) ([]engine.Seat, []link.Claim) {
	seats, claims := slices.Clone(ours.seats()), slices.Clone(ours.post.Claims)
	for seat, claim := range theirs.post.Claims {
		if claim == 0 || claim == claims[seat] {
			continue
		}
		if claims[seat] == 0 || theirs.hasDecided(seat) || !ours.hasDecided(seat) && (seat == yielding || claim < claims[seat]) {
			seats[seat], claims[seat] = theirs.seats()[seat], claim
		}
	}
	return seats, claims
}

// olderQueues is what is left of the queues of the version that is behind.
func (p pair) olderQueues() [][]engine.Move {
	return leftOver(p.behind.post.Queues, p.ahead.match, p.behind.played())
}

func sameSetup(v, w *version) bool {
	a, b := v.match.Setup(), w.match.Setup()
	return v.id == w.id && v.post.Plan == w.post.Plan && v.post.Room == w.post.Room && a.Game == b.Game && a.Rules == b.Rules &&
		a.Board == b.Board && a.BoardText == b.BoardText && a.Seed == b.Seed && maps.Equal(a.Options, b.Options) &&
		slices.EqualFunc(a.Seats, b.Seats, func(x, y engine.Seat) bool { return x.Bot == y.Bot })
}

// samePlay reports whether two versions have the same log, orders and queues.
func samePlay(v, w *version) bool {
	return slices.EqualFunc(v.log(), w.log(), engine.Entry.Equal) && slices.Equal(v.post.Orders, w.post.Orders) &&
		slices.EqualFunc(v.post.Queues, w.post.Queues, slices.Equal)
}

// includes reports whether v has all the play of w, and does not contradict it.
func includes(v, w *version) bool {
	merged, conflict := merge(v, w, Nobody)
	return conflict == nil && samePlay(merged, v)
}

// decidesMore reports whether v has a decision of a seat's player that w, which
// it does not contradict, lacks.
func decidesMore(v, w *version, seat int) bool {
	extra := v.movesGiven(seat) - w.movesGiven(seat)
	switch {
	case v.resignationsBy(seat) > w.resignationsBy(seat):
		return true
	case !v.simultaneous() || v.played() < w.played():
		return extra > 0
	case w.progress(seat) == notGiven:
		return extra > 0 || v.progress(seat) != notGiven
	case v.played() == w.played(): // both have the same order
		return false
	}
	orderedAgain := v.progress(seat) != notGiven
	// The order in w accounts for one stretch of moves, and any ending.
	return orderedAgain || extra > w.stretch().turns && w.withoutEnding(v) == v
}
