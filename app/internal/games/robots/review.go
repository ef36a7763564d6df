package robots

import (
	"cmp"
	"slices"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// followed is the seat from whose place the position is seen.
func (c *controller) followed() int {
	if c.review.Open {
		return c.review.Seat
	}
	return c.Followed
}

// named returns those of some packages that a command names.
func named(command rules.Command, packages []rules.Package) []rules.Package {
	return slices.DeleteFunc(slices.Clone(packages), func(k rules.Package) bool { return !slices.Contains(command.IDs, k.ID) })
}

func (c *controller) sayBest(move engine.Move) string   { return c.sayCommand("robots.best.", move) }
func (c *controller) sayTaught(move engine.Move) string { return c.sayCommand("robots.taught.", move) }

// sayCommand puts a command of Champion's, or of a lesson's, into a family of messages.
func (c *controller) sayCommand(family string, move engine.Move) string {
	command, _ := rules.ParseCommand(string(move)) // their moves parse
	p, bid := c.now, dollars(command.Bid)
	switch {
	case command.Verb == rules.Move:
		return messages.Say(family+"move", "context", command.Dir.String(), "bid", bid)
	case len(command.IDs) == 0:
		return messages.Say(family+"wait", "bid", bid)
	case command.Verb == rules.Drop:
		return messages.Say(family+"deliver", "bid", bid)
	}
	var packages []string
	for _, k := range named(command, p.here()) {
		packages = append(packages, messages.Say("robots.best.package", "weight", k.Weight, "flag", p.names[k.Dest]))
	}
	return messages.Say(family+"pick", "packages", messages.List(packages...), "bid", bid)
}

// takeHint sets the main button to a hint, for the person to press or not.
func (c *controller) takeHint(move engine.Move) {
	command, _ := rules.ParseCommand(string(move))
	c.forget()
	c.chosen = nil
	c.setBid(command.Bid)
	switch command.Verb {
	case rules.Move:
		c.selectCell(c.now.At().Add(command.Dir.Step()), false)
	case rules.Pick:
		c.chosen = named(command, c.now.here())
	}
}

// drawBest points out where Champion would step, or that it would stay.
func (c *controller) drawBest() *ui.Node {
	command, err := rules.ParseCommand(string(cmp.Or(c.hint.Move(), c.review.Best())))
	if err != nil {
		return nil
	}
	mark := draw.Circle("", 0.56)
	if command.Verb == rules.Move {
		mark = draw.Shape("", "M0-.55V-1.25M-.25-1L0-1.25l.25.25").Facing(command.Dir)
	}
	return draw.At(draw.Centre(c.now.At()), "counselled", mark).Test("best")
}
