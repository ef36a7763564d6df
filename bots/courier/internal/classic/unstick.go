package classic

import (
	"slices"

	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

const (
	holdOdds   = 4 // once in so many times a robot does not turn back for a rival
	bargeTurns = 3
	sulkTurns  = 6
	giveUpAt   = 4 // visits too many
)

// A spell is a stretch of turns.
type spell struct{ after, turns int }

func (s spell) holds(v *robots.View) bool { return s.after < v.Turn && v.Turn <= s.after+s.turns }

// decide is next, with the means of getting out of loops.
func (e *errands) decide(v *robots.View, enough int, rand *engine.Rand) robots.Command {
	c := e.next(v, enough)
	// Robots that all turn back for each other would do so for ever. This much
	// needs no memory, so it works right after an undo or a reload.
	if c.Verb == robots.Move && c.Dir.Opposite().Step() == v.Robots[v.Seat].Step && rand.IntN(holdOdds) == 0 {
		c = e.next(alone(v), enough)
	}
	return e.unstick(v, c, rand)
}

// unstick breaks loops. Two robots that do the same can keep each other stuck,
// so a stuck one draws lots: it steps aside, or from the next turn barges on as
// if it were alone. If all that fails it tries other work for a while.
func (e *errands) unstick(v *robots.View, c robots.Command, rand *engine.Rand) robots.Command {
	stuck := e.patience.Stuck(v)
	switch {
	case stuck == 0 || e.barging.holds(v):
		return c
	case len(c.IDs) > 0:
		c.Bid = min(2, v.Money) // be done before the next push
		return c
	case c.Verb != robots.Move && !crowded(v):
		e.patience = scene.Patience{} // it is idle, and in nobody's way
		return c
	case c.Verb != robots.Move:
	case stuck >= giveUpAt && crowded(v) && !e.sulking.holds(v):
		e.shunned, e.sulking = e.goal, spell{v.Turn, sulkTurns}
	case rand.IntN(2) == 0:
		e.barging = spell{v.Turn, bargeTurns}
		return c
	}
	return wander(v, rand)
}

// alone returns a view without the rivals.
func alone(v *robots.View) *robots.View {
	solo := *v
	solo.Robots = make([]robots.Sighting, len(v.Robots))
	solo.Robots[v.Seat] = v.Robots[v.Seat]
	return &solo
}

// crowded reports whether a rival stands next to the robot.
func crowded(v *robots.View) bool {
	return slices.ContainsFunc(v.Robots, func(r robots.Sighting) bool { return r.Alive && r.At.Steps(v.At()) == 1 })
}

// wander takes any free step, or waits.
func wander(v *robots.View, rand *engine.Rand) robots.Command {
	steps := scene.Steps(v)
	if i := rand.IntN(len(steps) + 1); i < len(steps) {
		return scene.Go(steps[i])
	}
	return scene.Drop()
}
