package tracks

import "quadrille/engine"

// A Goal is one thing that a medal asks of a result.
type Goal struct {
	Kind  GoalKind
	Limit int64 // of the kinds that measure something
}

// A GoalKind is what a goal looks at, as a lesson's file spells it.
type GoalKind string

// The kinds of goal.
const (
	FinishGoal GoalKind = "finish" // any score at all
	WinGoal    GoalKind = "win"    // a first place that is not shared
	TimeGoal   GoalKind = "time"   // a score of at most Limit tenths, as it is shown
	ScoreGoal  GoalKind = "score"  // a score of at least Limit
	TurnsGoal  GoalKind = "turns"  // at most Limit turns
)

// A Result is what goals ask about a seat's game.
type Result struct {
	Score engine.Score
	Won   bool
	Turns int // up to its last move
}

// metBy reports whether a result meets the goal.
func (g Goal) metBy(r Result) bool { return r.Score.Valid() && g.Gap(r) <= 0 }

// Gap is how far a result with a score falls short, in the unit of the limit. A
// win that is missing counts as one.
func (g Goal) Gap(r Result) int64 {
	switch s := r.Score; {
	case g.Kind == TimeGoal:
		return (20*s.Num+s.Den)/(2*s.Den) - g.Limit
	case g.Kind == ScoreGoal:
		return g.Limit - s.Num/s.Den
	case g.Kind == TurnsGoal:
		return int64(r.Turns) - g.Limit
	case g.Kind == WinGoal && !r.Won:
		return 1
	}
	return 0
}

// ResultOf returns that of the only person in a match, who has a seat.
func ResultOf(m *engine.Match, seat int) Result {
	standings := m.State().Standings()
	r := Result{Score: standings[seat].Score, Won: true}
	for other, standing := range standings {
		r.Won = r.Won && (other == seat || standing.Place > standings[seat].Place)
	}
	if last := m.LastDecision(); last >= 0 {
		r.Turns = m.At(last).Turn() + 1
	}
	return r
}
