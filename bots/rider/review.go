package rider

import (
	"cmp"
	"slices"

	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

const (
	// A review has this work for each tick: while a rival is in reach, and alone in
	// a room whose longest ride is worth looking for.
	duelSteps, fillSteps = 100, 2000
	smallRoom            = 48 // moves

	// duelDepth is how many ticks ahead two moves are compared.
	duelDepth = 2
	// On open ground, a cost of under one in so many cells is a matter of taste.
	taste = 12
)

// Review is a [bots.Reviewer]. Its chart has the cells that each rider could reach
// first, and costs are in cells.
func Review(m *engine.Match, seat int, progress func(entry int)) bots.Review {
	var (
		r        = new(reviewer)
		state    = m.At(0).(*cycles.State)
		rooms    = make(bots.Chart, len(m.Setup().Seats))
		review   = bots.Review{Charts: []bots.Chart{rooms}, Decisive: -1}
		favoured []int // by verdict: the sign of the seat's lead before that move, if it is clear
	)
	for i, entry := range m.Log() {
		progress(i)
		room := roomsOf(state)
		rooms.Note(func(seat int) int { return room[seat] })
		if entry.Kind == engine.Play && entry.Moves[seat] != "" {
			verdict, lead := r.judge(state.View(seat), entry.Moves[seat], room)
			verdict.Entry = i
			review.Verdicts, favoured = append(review.Verdicts, verdict), append(favoured, lead)
		}
		_, _ = entry.ApplyTo(state) // it is from the log
	}
	room := roomsOf(state)
	rooms.Note(func(seat int) int { return room[seat] })

	// The decisive move is the last one before which the result was not the likely one.
	for i, lead := range slices.Backward(favoured) {
		if result := resultOf(state, seat); lead != result || result == 0 {
			review.Decisive = review.Verdicts[i].Entry
			break
		}
	}
	return review
}

func roomsOf(state *cycles.State) (room [engine.MaxSeats]int) {
	for _, owner := range state.Territory().Cells {
		if owner != cycles.Nobody {
			room[owner]++
		}
	}
	return room
}

// resultOf is 1 for a seat that has won, 0 for one that has drawn, and otherwise -1.
func resultOf(state *cycles.State, seat int) int {
	standings := state.Standings()
	if standings[seat].Place > 1 {
		return -1
	}
	if slices.ContainsFunc(slices.Delete(standings, seat, seat+1), func(s engine.Standing) bool { return s.Place == 1 }) {
		return 0
	}
	return 1
}

type reviewer struct {
	champion
	chambers space.Chambers
}

// judge weighs a move, and says who was clearly ahead before it: 1 for the view's
// seat, -1 for a rival, and 0 for nobody.
func (r *reviewer) judge(view engine.View, played engine.Move, room [engine.MaxSeats]int) (v bots.Verdict, lead int) {
	s, seat := sceneOf(view), view.(*cycles.View).Seat()
	played, _ = view.Read(string(played)) // a reversal is straight on
	taken, _ := engine.ParseDir(string(played))
	s.free.Remove(s.head.Next(s.heading.Opposite()))
	near := s.rivalsInReach()
	if len(near) == 0 {
		v = r.judgeAlone(s, taken)
		return v, cmp.Compare(v.Stake, r.rivalsLimit(s))
	}

	v = bots.Verdict{Best: r.Move(view, bots.Budget{Steps: duelSteps}), Stake: room[seat]}
	if best, _ := engine.ParseDir(string(v.Best)); best != taken {
		p := s.duelWith(near)
		if v.Cost = min(r.searcher.Regret(&p, best, taken, duelDepth), v.Stake); taste*v.Cost < v.Stake {
			v.Cost = 0
		}
	}
	return v, clearLead(v.Stake, slices.Max(slices.Delete(room[:], seat, seat+1)))
}

// clearLead is 1 or -1 if one room is over a third larger than the other, and else 0.
func clearLead(mine, theirs int) int {
	if 3*max(mine, theirs) > 4*min(mine, theirs) {
		return cmp.Compare(mine, theirs)
	}
	return 0
}

// rivalsLimit is the most moves that any rival can have left.
func (r *reviewer) rivalsLimit(s *scene) (moves int) {
	for _, rival := range s.rivals {
		moves = max(moves, r.chambers.Limit(&s.free, rival))
	}
	return moves
}

// judgeAlone weighs a step by the ride that it leaves: the longest that can be
// found in a small room, and the limit of rides in any other.
func (r *reviewer) judgeAlone(s *scene, taken engine.Dir) bots.Verdict {
	small := r.chambers.Limit(&s.free, s.head) <= smallRoom
	var rides [4]int
	for _, d := range s.moves {
		free, to := s.free, s.head.Next(d)
		free.Remove(to)
		rides[d] = 1 + r.chambers.Limit(&free, to)
	}
	best := taken
	if small {
		plan := r.longestRide(&s.free, s.head)
		if len(plan) > 0 {
			best = s.head.Toward(plan[0])
			rides[best] = len(plan)
		}
		if to := s.head.Next(taken); best != taken && s.free.Has(to) {
			free := s.free
			free.Remove(to)
			rides[taken] = 1 + len(r.longestRide(&free, to))
		}
	} else if longest := slices.Max(rides[:]); rides[taken] < longest {
		best = engine.Dir(slices.Index(rides[:], longest))
	}
	if rides[taken] >= rides[best] {
		best = taken
	}
	return bots.Verdict{Best: cycles.Move(best), Cost: rides[best] - rides[taken], Stake: rides[best]}
}

func (r *reviewer) longestRide(free *bitboard.Set, head bitboard.Cell) []bitboard.Cell {
	return r.planner.Plan(free, head, bots.Budget{Steps: fillSteps}.Start(), func(engine.Dir) {})
}
