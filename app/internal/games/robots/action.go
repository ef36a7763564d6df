package robots

import (
	"slices"
	"strconv"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// An action is what the main button and the Enter key do. Left to itself it gets
// on with the nearest job and keeps the robot dry. It never picks a fight.
type action struct {
	label string
	do    func() // nil when there is nothing to do
	fatal bool   // only the button does it
}

// plannedGoal is where the main button leads, or nil if there is work on the spot.
func (c *controller) plannedGoal() *engine.Point {
	switch p := c.now; {
	case c.goal != nil && p.stepsTo(*c.goal) > 0:
		return c.goal
	case !c.deciding() || len(c.errands) == 0 || len(c.aboutToPick()) > 0 || len(p.boundFor(p.At())) > 0:
		return nil
	}
	return &c.errands[0]
}

func (c *controller) mainAction() action {
	p, goal, next := c.now, c.plannedGoal(), c.next
	step := func(d engine.Dir) func() { return func() { c.give(rules.Command{Verb: rules.Move, Dir: d}) } }
	handle := func(id string, verb rules.Verb, packages []rules.Package) action {
		command := rules.Command{Verb: verb}
		for _, k := range packages {
			command.IDs = append(command.IDs, k.ID)
		}
		return action{label: messages.Say(id, "weight", weigh(packages)), do: func() { c.give(command) }}
	}
	switch due := p.boundFor(p.At()); {
	case c.travelling() && c.private():
		return action{label: messages.Say("robots.do.stop"), do: c.halt}
	case !c.deciding():
	case c.goal != nil && p.At().Steps(*c.goal) == 1 && p.Cells.At(*c.goal) == rules.Water:
		return action{messages.Say("robots.do.drown"), step(p.towards(*c.goal)), true}
	case len(c.chosen) > 0:
		return handle("robots.do.pick", rules.Pick, c.chosen)
	case goal == nil && len(due) > 0:
		return handle("robots.do.deliver", rules.Drop, due)
	case c.clash.stake == threatened && p.At().Add(p.escape(next).Step()) != next:
		return action{label: messages.Say("robots.do.escape"), do: step(p.escape(next))}
	case goal != nil:
		return action{label: p.sayPlace("robots.do.go", *goal), do: func() { c.travel(*goal) }}
	case len(c.heaviest) > 0:
		return handle("robots.do.heaviest", rules.Pick, c.heaviest)
	case !p.sketch:
		return action{label: messages.Say("robots.do.finish"), do: c.finish}
	}
	return action{label: messages.Say("robots.do.nothing")}
}

func (c *controller) mainButton() *ui.Node {
	a := c.mainAction()
	if c.deciding() && (c.bid() != 1 || c.clash.stake != calm) {
		a.label = messages.Dotted(a.label, dollars(c.bid()))
	}
	// The key takes the focus off a button that has turned fatal.
	return ui.Primary(a.label, func() {
		if a.do != nil {
			a.do()
		}
	}).Class("do").ClassIf(a.fatal, "fatal").Key(strconv.FormatBool(a.fatal)).Flag("aria-disabled", a.do == nil).Test("do")
}

// finish lets the robot wait for the end of the game.
func (c *controller) finish() { c.setOff(c.now.At()) }

// decided reports whether nothing that the robot could still do would change its
// score or its place.
func (c *controller) decided() bool {
	p := c.now
	if p.sketch || len(c.errands) > 0 || len(c.heaviest) > 0 || len(p.boundFor(p.At())) > 0 {
		return false
	}
	own := p.robots[p.Seat]
	return !slices.ContainsFunc(p.robots, func(r robot) bool {
		gap := max(r.Score-own.Score, own.Score-r.Score)
		return r.At != own.At && r.Fate == rules.Alive && (!p.Open || gap <= p.weightLeft())
	})
}
