package racetrack

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// taughtKey remembers that a person needs no more tips.
const taughtKey = "racetrack/taught"

func (c *controller) learning() bool { return c.Prefs.Text(taughtKey) == "" }

// noteTaught ends the tips once a person here has finished without a crash.
func (c *controller) noteTaught() {
	clean := func(seat int) bool { return c.race.Cars[seat].Time.Valid() && c.race.Cars[seat].Crashes == 0 }
	if slices.ContainsFunc(c.Own, clean) && c.learning() {
		c.Prefs.SetText(taughtKey, "yes")
	}
}

// mustBrake reports whether the due car could go on in its direction, no slower,
// and then be unable to stop. Until it is, braking is sure to be in time.
func (c *choice) mustBrake(race rules.View) bool {
	v := race.Cars[race.Seat].Vel
	keepsUp := func(change, speed int) bool { return change == 0 || change*speed > 0 }
	for i, change := range rules.Changes() {
		if _, crash := brake(race, c.targets[i].Outcome); crash && keepsUp(change.X, v.X) && keepsUp(change.Y, v.Y) {
			return true
		}
	}
	return false
}

// slowest returns the slowest target that is not known to end in a crash, or none.
func (c *choice) slowest(from engine.Point) int {
	best := none
	for i, t := range c.targets {
		if t.Offered() && !t.Crash && !t.doomed && (best == none || speed(t.Target.Sub(from)) < speed(c.targets[best].Target.Sub(from))) {
			best = i
		}
	}
	return best
}

// teach returns the tip for a beginner's next move, and marks any target that it
// speaks of.
func (c *controller) teach() string {
	car, moves := c.from.Cars[c.Acting], len(c.legs[c.Acting])+len(c.ahead)
	switch {
	case c.mustBrake(c.from):
		i := c.slowest(car.Pos)
		if i == none {
			return messages.Say("racetrack.tip.late")
		}
		c.targets[i].advised = true
		return messages.Say("racetrack.tip.brake")
	case moves == 0 && c.Prefs.On(games.Confirm):
		return messages.Say("racetrack.tip.twice")
	case moves == 0 && c.Host.Touchscreen():
		return messages.Say("racetrack.tip.slide")
	case moves == 0:
		return messages.Say("racetrack.tip.click")
	case moves == 1:
		return messages.Say("racetrack.tip.momentum")
	case moves == 2:
		return messages.Say("racetrack.tip.change")
	case moves == 3 && c.Prefs.On(brakingAid) && car.Vel.Steps(engine.Point{}) > 1:
		return messages.Say("racetrack.tip.dotted")
	}
	return ""
}
