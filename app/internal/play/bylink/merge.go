package bylink

import (
	"cmp"
	"maps"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
)

// A Conflict says how two versions of a game contradict each other.
type Conflict struct {
	Cause Cause
	Turn  int // the first round, tick or turn that is in dispute, from 1
	Seat  int // the seat concerned, or Nobody
}

// A Cause is a way for two versions to contradict each other.
type Cause string

// The causes.
const (
	Fork        Cause = "fork"         // Seat did one thing in this version and another in that
	LateMove    Cause = "late move"    // Seat was retired in one version and played on in the other
	TwoPlayers  Cause = "two players"  // two people have moved for Seat
	BrokenSeal  Cause = "broken seal"  // Seat's order is not the one that it was bound to
	WrongResult Cause = "wrong result" // the orders do not lead to what the log says
	Elsewhere   Cause = "elsewhere"    // this device's Seat has moved, but not on this device
	OtherSetup  Cause = "other setup"  // the code is the same and the setup is not
)

// conflict returns a conflict that begins at an entry of v's log.
func (v *version) conflict(cause Cause, entry, seat int) *Conflict {
	return &Conflict{Cause: cause, Turn: v.match.At(entry).Turn() + 1, Seat: seat}
}

// A pair is two versions of one game.
type pair struct {
	ahead, behind *version // by [version.played], or if that is level by [precedence]
	shared        int      // the length of the log that they agree on
}

func (p pair) level() bool { return p.ahead.played() == p.behind.played() }

// checks are the ways in which two versions can contradict each other. Each
// relies on those before it having found nothing.
var checks = []func(pair) *Conflict{pair.twoPlayers, pair.forkedLog, pair.lateMove, pair.changedOrder, pair.changedResult, pair.changedQueue}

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
	for seat := range merged.seats() {
		if p.level() && p.behind.progress(seat) > p.ahead.progress(seat) {
			merged.post.Orders[seat] = p.behind.post.Orders[seat]
		}
	}
	merged.post.Brief = merged.post.Brief || p.level() && p.behind.post.Brief
	for seat, queue := range p.olderQueues() {
		if len(queue) > len(merged.queue(seat)) {
			merged.post.Queues[seat] = queue
		}
	}
	// A resignation that crossed with a move takes effect after it. append
	// refuses only one that no longer matters: the seat is out, or the game over.
	for _, e := range p.behind.late() {
		_ = merged.append(e)
	}
	return merged, nil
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

// twoPlayers finds a seat for which two people have decided something.
func (p pair) twoPlayers() *Conflict {
	for seat, a := range p.ahead.post.Claims {
		if b := p.behind.post.Claims[seat]; a != b && a != 0 && b != 0 && p.ahead.hasDecided(seat) && p.behind.hasDecided(seat) {
			return p.ahead.conflict(TwoPlayers, p.shared, seat)
		}
	}
	return nil
}

// forkedLog finds logs that both play on from where they part.
func (p pair) forkedLog() *Conflict {
	if p.shared >= p.behind.played() {
		return nil
	}
	a, b := p.ahead.log()[p.shared], p.behind.log()[p.shared]
	if a.Kind != engine.Resign {
		a, b = b, a
	}
	switch {
	case isRetirement(a):
		return p.ahead.conflict(LateMove, p.shared, a.Seat)
	case a.Kind == engine.Resign:
		return p.ahead.conflict(Fork, p.shared, a.Seat)
	}
	return p.ahead.conflict(Fork, p.shared, differingSeat(a, b))
}

// lateMove finds a seat that one version retires while it plays on in the other.
func (p pair) lateMove() *Conflict {
	for _, versions := range [][2]*version{{p.ahead, p.behind}, {p.behind, p.ahead}} {
		v, other := versions[0], versions[1]
		for _, e := range v.log()[p.shared:] {
			if !isRetirement(e) {
				continue
			}
			playsOn := len(movesOf(other.log()[p.shared:], e.Seat)) > 0 || p.level() && other.progress(e.Seat) > v.progress(e.Seat)
			if playsOn && !other.resigned(e.Seat) {
				return v.conflict(LateMove, p.shared, e.Seat)
			}
		}
	}
	return nil
}

// changedOrder finds a seat with two different orders for the coming stretch.
func (p pair) changedOrder() *Conflict {
	for seat := range p.ahead.seats() {
		early, late := p.behind, p.ahead
		if early.progress(seat) > late.progress(seat) {
			early, late = late, early
		}
		if !p.level() || early.progress(seat) == notGiven {
			continue
		}
		if order := late.post.Orders[seat]; order != early.post.Orders[seat] && order != early.unlock(seat, order.Key) {
			return p.ahead.conflict(BrokenSeal, p.shared, seat)
		}
	}
	return nil
}

// changedResult finds a stretch that was not played as its orders said. A live
// game may have gone on from queues instead, unless everyone had given an order.
func (p pair) changedResult() *Conflict {
	v := p.behind
	if p.level() || !v.simultaneous() || v.live() && v.orders() < max(len(v.ring()), 1) {
		return nil
	}
	return v.stretch().audit(v.withoutEnding(p.ahead))
}

// olderQueues is what is left of the queues of the version that is behind.
func (p pair) olderQueues() [][]engine.Move {
	return leftOver(p.behind.post.Queues, p.ahead.match, p.behind.played())
}

// changedQueue finds a seat with two queues, of which neither continues the other.
func (p pair) changedQueue() *Conflict {
	for seat, older := range p.olderQueues() {
		newer := p.ahead.queue(seat)
		if n := min(len(older), len(newer)); !slices.Equal(older[:n], newer[:n]) {
			return p.ahead.conflict(Fork, p.shared, seat)
		}
	}
	return nil
}

// isRetirement reports whether an entry takes out a seat on another's word.
func isRetirement(e engine.Entry) bool { return e.Kind == engine.Resign && e.By != e.Seat }

// differingSeat is the first seat whose moves differ in two entries, or Nobody.
func differingSeat(a, b engine.Entry) int {
	for seat := range min(len(a.Moves), len(b.Moves)) {
		if a.Moves[seat] != b.Moves[seat] {
			return seat
		}
	}
	return Nobody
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
	}
	// The order in w accounts for one stretch of moves, and any ending.
	return v.played() > w.played() && (extra > w.stretch().turns && w.withoutEnding(v) == v || v.progress(seat) != notGiven)
}
