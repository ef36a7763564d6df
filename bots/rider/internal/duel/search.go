package duel

import (
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
)

const (
	maxDepth    = 60 // in ticks
	screenDepth = 3  // the least depth at which late moves are screened

	// won is beyond any lead in space. A win or loss in n ticks scores n less
	// than that, so the search hurries to one and puts off the other.
	won      = 1 << 24
	decided  = won - 2*maxDepth
	infinite = 2 * won

	// contempt is what a draw costs for each free cell. The more ground is
	// left, the larger the deficit that can still be made up.
	contempt = space.Unit / 25
)

// What work costs, in parts of a step. All of it must count: near the end of a
// game a search may weigh nothing, because every line ends in a crash.
const (
	weighing  = 48 // a whole step
	bounding  = weighing / 3
	expanding = weighing / 16
)

// deepen is alpha-beta, one tick deeper with each pass, until the budget ends. The
// rival chooses after seeing our move, so a score is one that we can hold whatever
// it guesses. Both moves are then made together, and a head-on is judged as the rules do.
func (s *Searcher) deepen(offer func(engine.Dir)) engine.Dir {
	var root choice
	for depth := 1; depth <= maxDepth; depth++ {
		best, score := s.choose(depth, -infinite, infinite, root)
		// If all is lost against perfect play, the move that looked best
		// before is the likeliest to escape a lesser rival.
		if depth > 1 && score < -decided && !s.stopped {
			break
		}
		if depth == 1 || best.move != root.move {
			offer(best.move)
		}
		root = best
		if !s.meter.Spend(1) || score > decided {
			break
		}
	}
	return root.move
}

// value is the score of the present position, looking depth ticks ahead. As in
// any alpha-beta search, a score outside the window is only a bound. Once the
// search has stopped, scores mean nothing.
func (s *Searcher) value(depth, alpha, beta int) int {
	if score, over := s.outcome(); over {
		return score
	}
	key := s.ground ^ keyOf(s.me, myHead) ^ keyOf(s.rival, rivalHead)
	e := s.table.slot(key)
	hint := s.killers[s.ply]
	if e.key == key {
		if e.settles(depth, alpha, beta) {
			return int(e.score)
		}
		if e.depth > 0 {
			hint = e.best
		}
	}
	if depth == 0 {
		score, final := s.weigh()
		*e = entry{key: key, score: int32(score)}
		if final {
			e.depth = maxDepth
		}
		return score
	}

	s.spend(expanding)
	best, score := s.choose(depth, alpha, beta, hint)
	if s.stopped {
		return 0
	}
	s.killers[s.ply] = best
	*e = entry{key, int32(score), int8(depth), exact, best}
	if score <= alpha {
		e.bound = atMost
	} else if score >= beta {
		e.bound = atLeast
	}
	return score
}

// choose finds our best move. If the search stops, that is the best of those
// that it has finished, unless they all lose.
func (s *Searcher) choose(depth, alpha, beta int, hint choice) (best choice, score int) {
	best, score = hint, -infinite
	moves, n := s.moves(s.me, hint.move)
	for i, move := range moves[:n] {
		floor := max(alpha, score)
		reply, v := hint.reply(move), infinite
		if s.screens(i, depth) {
			reply, v = s.answer(move, depth-1, floor, floor+1, reply)
		}
		if v > floor {
			reply, v = s.answer(move, depth, floor, beta, hint.reply(move))
		}
		if s.stopped {
			if score < -decided {
				best.move = move
			}
			break
		}
		best.setReply(move, reply)
		if v > floor {
			best.move = move
		}
		if score = max(score, v); score >= beta {
			break
		}
	}
	return best, score
}

// answer finds the rival's best reply to our move.
func (s *Searcher) answer(move engine.Dir, depth, alpha, beta int, hint engine.Dir) (best engine.Dir, score int) {
	to := s.me.Next(move)
	if s.crowded && s.ply == 0 && s.claims[1].Has(to) {
		return hint, s.headOn()
	}
	replies, n := s.moves(s.rival, hint)
	if n == 0 { // in a crowd, the game goes on without the rival
		return hint, s.after(to, s.rival, depth, alpha, beta)
	}
	best, score = hint, infinite
	for i, reply := range replies[:n] {
		ceiling, v := min(beta, score), -infinite
		if s.screens(i, depth) {
			v = s.after(to, s.rival.Next(reply), depth-1, ceiling-1, ceiling)
		}
		if v < ceiling {
			v = s.after(to, s.rival.Next(reply), depth, alpha, ceiling)
		}
		if v < ceiling {
			best = reply
		}
		if score = min(score, v); score <= alpha || s.stopped {
			break
		}
	}
	return best, score
}

// screens reports whether the ith move to be tried must first show promise in a
// search that is one tick shallower. The first is usually the best, so this
// late-move reduction buys depth where it matters.
func (s *Searcher) screens(i, depth int) bool { return i > 0 && depth >= screenDepth && s.ply > 0 }

// after is the value once both riders have stepped to the given cells.
func (s *Searcher) after(me, rival bitboard.Cell, depth, alpha, beta int) int {
	if me == rival {
		return s.headOn()
	}
	oldMe, oldRival, oldGround := s.me, s.rival, s.ground
	s.free.Remove(me)
	s.free.Remove(rival)
	s.me, s.rival = me, rival
	s.ground ^= keyOf(me, freeCell) ^ keyOf(rival, freeCell)
	s.ply++

	score := s.value(depth-1, alpha, beta)

	s.ply--
	s.me, s.rival, s.ground = oldMe, oldRival, oldGround
	s.free.Add(me)
	if rival != oldRival {
		s.free.Add(rival)
	}
	return score
}

// moves lists the steps from a head to free cells, clockwise from first.
func (s *Searcher) moves(head bitboard.Cell, first engine.Dir) (list [4]engine.Dir, n int) {
	for range list {
		if s.free.Has(head.Next(first)) {
			list[n] = first
			n++
		}
		first = first.Right()
	}
	return list, n
}

// outcome scores a position in which the next tick ends our game.
func (s *Searcher) outcome() (score int, over bool) {
	stuck := s.free.Exits(s.me) == 0
	rivalStuck := !s.crowded && s.free.Exits(s.rival) == 0
	switch {
	case stuck && rivalStuck:
		return s.drawn, true
	case stuck:
		return s.ply - won, true
	case rivalStuck:
		return won - s.ply, true
	}
	return 0, false
}

// headOn is the score of meeting a rival in one cell.
//
// In a crowd it is no draw, but the rival seldom wants it either: it counts as
// having no room left, which is still better than a certain crash.
func (s *Searcher) headOn() int {
	if s.crowded {
		return 0
	}
	return s.drawn
}

// weigh scores a position without looking ahead, and reports whether looking
// ahead could not change much.
func (s *Searcher) weigh() (score int, final bool) {
	s.spend(weighing)
	if s.crowded {
		rivals := s.claims[min(s.ply, headStart)]
		rivals.Add(s.rival)
		return s.ply*space.Unit + s.judge.Share(&s.free, s.me, &rivals), false
	}
	score, apart := s.judge.Lead(&s.free, s.me, s.rival)
	if apart && max(score, -score) < closeEnding && s.judge.Largest() <= smallEnding {
		return s.ending(), true
	}
	return score, apart && max(score, -score) > space.Certain
}

// spend counts work, and stops the search when the budget ends. The first pass
// always finishes.
func (s *Searcher) spend(work int) {
	s.work += work
	if !s.meter.Spend(s.work/weighing) && s.ply > 1 {
		s.stopped = true
	}
	s.work %= weighing
}
