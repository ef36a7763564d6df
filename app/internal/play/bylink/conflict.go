package bylink

import (
	"slices"

	"quadrille/engine"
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

// checks are the ways in which two versions can contradict each other. Each
// relies on those before it having found nothing.
var checks = []func(pair) *Conflict{pair.twoPlayers, pair.forkedLog, pair.lateMove, pair.changedOrder, pair.changedResult, pair.changedQueue}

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
