package bylink

import (
	"slices"

	"quadrille/engine"
)

func (v *version) queue(seat int) []engine.Move { return v.post.Queues[seat] }

// movesGiven counts a seat's moves in the log and in its queue.
func (v *version) movesGiven(seat int) int { return len(movesOf(v.log(), seat)) + len(v.queue(seat)) }

// queued returns the next move in a due seat's queue. Its seat was bound to that
// like any other, so one that makes no sense stands for the default.
func (v *version) queued(seat int) engine.Move {
	view := v.match.State().View(seat)
	if queue := v.queue(seat); len(queue) > 0 {
		if move, err := view.Read(string(queue[0])); err == nil {
			return move
		}
	}
	return view.Default()
}

// play logs a move for each due seat.
func (v *version) play(moves ...engine.Move) error {
	defer v.spendQueues(v.match.Len())
	_, err := v.match.Play(moves...)
	return err
}

// append logs an entry.
func (v *version) append(e engine.Entry) error {
	defer v.spendQueues(v.match.Len())
	_, err := v.match.Append(e)
	return err
}

// spendQueues brings the queues up to date with the log, which had n entries.
func (v *version) spendQueues(n int) { v.post.Queues = leftOver(v.post.Queues, v.match, n) }

// playQueues plays on for as long as every due seat has a move in its queue. An
// order holds them back, so that no turn is played in two ways.
func (v *version) playQueues() error {
	for v.spendQueues(v.match.Len()); !v.match.Over() && v.orders() == 0; {
		due := v.match.State().Due()
		if slices.ContainsFunc(due, func(seat int) bool { return len(v.queue(seat)) == 0 }) {
			break
		}
		var moves []engine.Move
		for _, seat := range due {
			moves = append(moves, v.queued(seat))
		}
		if err := v.play(moves...); err != nil {
			return err
		}
	}
	return nil
}

// requeue returns v, unless it has played on from a resignation that crossed with
// another version's play. Queues make that common, and it is nobody's fault. So the
// resignation waits, and the moves that people made after it go back into their queues.
func (v *version) requeue(other *version) *version {
	n := engine.SharedPrefix(v.log(), other.log())
	_, solo := v.match.State().(engine.Soloist)
	_, draws := v.match.State().(engine.Reseeder)
	ticks := v.live() && v.simultaneous() && !draws && slices.Equal(v.post.Keys, other.post.Keys)
	if n >= min(v.played(), other.played()) || !solo && !ticks {
		return v
	}
	ours, theirs := v.log()[n:], other.log()[n:]
	if ours[0].Kind != engine.Resign || isRetirement(ours[0]) || theirs[0].Kind == engine.Resign && precedence(ours[:1], theirs[:1]) > 0 {
		return v
	}
	back := v.upTo(n)
	for _, seat := range v.people() {
		back.post.Queues[seat] = append(movesOf(ours, seat), v.queue(seat)...)
	}
	for _, e := range ours {
		if e.Kind == engine.Resign {
			_, _ = back.match.Append(e) // it is refused only once the game is over
		}
	}
	return back
}

// leftOver returns what is left of queues that stood after n entries of a match's
// log. A queue is dropped whole as soon as things go otherwise than its seat
// foresaw. That follows from the log alone, so all devices agree on it. That of a
// seat that is out stays, as a record of what it had given when it resigned.
func leftOver(queues [][]engine.Move, m *engine.Match, n int) [][]engine.Move {
	left := make([][]engine.Move, len(queues))
	for seat, queue := range queues {
		for i := n; i < m.Len() && len(queue) > 0; i++ {
			queue = afterEntry(queue, seat, m, i)
		}
		if len(queue) > 0 && !hindered(m.State(), seat, queue[0]) {
			left[seat] = slices.Clip(queue)
		}
	}
	return left
}

// afterEntry returns what entry i of a match's log leaves of a seat's queue.
func afterEntry(queue []engine.Move, seat int, m *engine.Match, i int) []engine.Move {
	rules, solo := m.State().(engine.Soloist)
	if solo && slices.ContainsFunc(m.Events(i), func(e engine.Event) bool { return e.Seat == seat && rules.Derails(e) }) {
		return nil
	}
	switch e := m.Log()[i]; {
	case e.Kind != engine.Play || e.Moves[seat] == "":
		return queue
	case e.Moves[seat] != queue[0] || solo && hindered(m.At(i), seat, queue[0]):
		return nil
	}
	return queue[1:]
}

// hindered reports whether a seat is due, and a rival is in the way of its move.
func hindered(state engine.State, seat int, move engine.Move) bool {
	rules, solo := state.(engine.Soloist)
	return solo && slices.Contains(state.Due(), seat) && rules.Hindered(move)
}
