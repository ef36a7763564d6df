// Package tally counts a player's wins, draws and losses, and says how far to
// trust them. It imports only engine and the standard library.
package tally

import (
	"fmt"
	"math"

	"quadrille/engine"
)

// A Tally is one player's results. The zero value has no games.
type Tally struct {
	Wins   int // first place alone
	Draws  int // first place shared
	Losses int // any other place
}

// Add counts the result of a seat in a finished game.
func (t *Tally) Add(standings []engine.Standing, seat int) {
	firsts := 0
	for _, s := range standings {
		if s.Place == 1 {
			firsts++
		}
	}
	switch {
	case standings[seat].Place != 1:
		t.Losses++
	case firsts > 1:
		t.Draws++
	default:
		t.Wins++
	}
}

// Games is the number of games counted.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Points is the share of the points taken, from 0 to 1, where a draw is worth
// half a win. It is 0 before the first game.
func (t Tally) Points() float64 {
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(max(t.Games(), 1))
}

// z95 is the number of standard deviations that hold 95% of a normal
// distribution.
const z95 = 1.959964

// Interval is the 95% Wilson score interval of Points. Unlike the usual "plus
// or minus", it stays honest after a clean sweep. Draws vary less than it
// assumes, so with many of them it errs on the wide side.
func (t Tally) Interval() (low, high float64) {
	n, p := float64(t.Games()), t.Points()
	centre := n*p + z95*z95/2
	radius := z95 * math.Sqrt(n*p*(1-p)+z95*z95/4)
	scale := n + z95*z95
	return max((centre-radius)/scale, 0), min((centre+radius)/scale, 1)
}

// String gives the points with their interval: "75.0% (53.1–88.8%)".
func (t Tally) String() string {
	low, high := t.Interval()
	return fmt.Sprintf("%.1f%% (%.1f–%.1f%%)", 100*t.Points(), 100*low, 100*high)
}
