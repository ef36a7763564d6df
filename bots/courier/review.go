package courier

import (
	"math"
	"slices"

	"quadrille/bots"
	"quadrille/bots/courier/internal/champion"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// A review glances at every turn, and takes a closer look at those that seem to
// have cost a point. Without rivals that is cheap enough for all.
var glance, closerLook = bots.Budget{Steps: 500}, bots.Budget{Steps: 4000}

// Review is a [bots.Reviewer]. Its charts have the points and the money, and costs
// are in points.
//
// A command is weighed by playing its turn again with Champion's in its place and
// the rivals' as they were, and comparing what Champion expects to score after each.
func Review(m *engine.Match, seat int, progress func(entry int)) bots.Review {
	seats, final := len(m.Setup().Seats), m.State().(*robots.State).Robots()[seat].Score
	state, bot := m.At(0).(*robots.State), champion.New(bots.Seed(m.Setup(), seat))
	points, money := make(bots.Chart, seats), make(bots.Chart, seats)
	review := bots.Review{Charts: []bots.Chart{points, money}, Decisive: -1}
	note := func() {
		all := state.Robots()
		points.Note(func(seat int) int { return int(all[seat].Score) })
		money.Note(func(seat int) int { return all[seat].Money })
	}
	for i, entry := range m.Log() {
		progress(i)
		if note(); entry.Kind == engine.Play && entry.Moves[seat] != "" {
			var v bots.Verdict
			if seats == 1 {
				v = judge(bot, state, entry.Moves, seat, closerLook)
				// Alone, what was scored from here on proves what the move was worth at least.
				v.Cost = min(v.Cost, max(v.Stake-int(final-state.Robots()[seat].Score), 0))
			} else if v = judge(bot, state, entry.Moves, seat, glance); v.Cost > 0 {
				v = judge(bot, state, entry.Moves, seat, closerLook)
			}
			v.Entry = i
			review.Verdicts = append(review.Verdicts, v)
		}
		_, _ = entry.ApplyTo(state) // it is from the log
	}
	note()
	return review
}

func judge(bot *champion.Bot, state *robots.State, moves []engine.Move, seat int, budget bots.Budget) bots.Verdict {
	best := bot.Move(state.View(seat), budget)
	if best == moves[seat] {
		return bots.Verdict{Best: best}
	}
	prospect := func(move engine.Move) float64 {
		after, turn := state.Clone().(*robots.State), slices.Clone(moves)
		turn[seat] = move
		_, _ = after.Apply(turn) // any command is legal
		gain := float64(after.Robots()[seat].Score - state.Robots()[seat].Score)
		if slices.Contains(after.Due(), seat) {
			// With hindsight, or the mere sight of a pile would seem to be a gain.
			view := after.View(seat).(*robots.View)
			view.Open, view.Parcels = true, after.Parcels()
			gain += bot.Expect(view, budget)
		}
		return gain
	}
	stake := prospect(best)
	return bots.Verdict{Best: best, Cost: int(max(stake-prospect(moves[seat]), 0) + 0.25), Stake: int(math.Round(stake))}
}
