package bylink

import (
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/engine/link/seal"
)

// audit checks that a later version has played the stretch as its orders said.
// It unlocks the seals with the later version's keys, plays the plans out again
// and compares the logs. A plan that it cannot know is taken from the later log.
func (s stretch) audit(later *version) *Conflict {
	begin := s.played()
	for later.log()[begin].Kind == engine.Resign {
		begin++
	}
	log, replay := later.log()[begin:], s.matchFrom(later.match.At(begin))
	due := replay.State().Due()
	// Keys stay in the link for one stretch. That is enough for every seat that
	// is still in play, since the next stretch cannot end without it.
	hasKeys := len(due)-count(due, s.isBot) > 1 && count(log, isContested) <= s.turns

	plans, keys := make([][]engine.Move, len(s.seats())), make([]string, len(s.seats()))
	for _, seat := range due {
		plans[seat], keys[seat] = movesOf(log, seat), later.post.Keys[seat]
		order := s.post.Orders[seat]
		if hasKeys && order.Given() {
			if order = s.unlock(seat, keys[seat]); !order.Opened() {
				return later.conflict(BrokenSeal, begin, seat)
			}
		}
		if order.Opened() {
			plans[seat] = s.plan(seat, order)
		}
	}
	seed := log[0].Seed
	if hasKeys {
		seed = seal.Seed(keys)
	}

	err := s.playOut(replay, plans, seed)
	want := replay.Log()
	switch same := engine.SharedPrefix(want, log); {
	case err != nil:
		return later.conflict(WrongResult, begin, Nobody)
	case same == len(want):
		return nil
	case same < len(log) && differingSeat(want[same], log[same]) != Nobody:
		return later.conflict(BrokenSeal, begin+same, differingSeat(want[same], log[same]))
	default:
		return later.conflict(WrongResult, begin+same, Nobody)
	}
}

// unlock returns a seat's order opened, or no order if key is not its key.
func (v *version) unlock(seat int, key string) link.Order {
	order := v.post.Orders[seat]
	if v.progress(seat) == sealed {
		order, _ = seal.Unlock(key, v.place(seat), order) // no order, if the key is wrong
	}
	if order.Key != key {
		return link.Order{}
	}
	return order
}

// isContested reports whether more than one seat moves in an entry.
func isContested(e engine.Entry) bool {
	return count(e.Moves, func(m engine.Move) bool { return m != "" }) > 1
}
