// Package classic is the Classic bot, which follows the path of lowest cell
// cost, and the Rookie, which runs the same errands less well.
//
// It imports only engine, bots and its sibling packages.
package classic

import (
	"quadrille/bots"
	"quadrille/bots/courier/internal/cost"
	"quadrille/bots/courier/internal/scene"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// maxBid is the most that Classic pays to move first.
const maxBid = 4

// A Bot is the Classic bot.
type Bot struct {
	seed    uint64
	errands errands
}

// New returns a Classic bot.
func New(seed uint64) *Bot { return &Bot{seed: seed} }

// Move takes the same time whatever the budget.
func (b *Bot) Move(view engine.View, _ bots.Budget) engine.Move {
	v := view.(*robots.View)
	rand := engine.NewRand(b.seed, uint64(v.Turn))
	c := b.errands.decide(v, v.Capacity, &rand)
	return mindWater(v, c, &rand).Move()
}

// Path returns the cells that Classic would walk from a view.
func Path(v *robots.View, finder *cost.Finder) []engine.Point {
	e := errands{finder: finder}
	if e.next(v, v.Capacity).Verb != robots.Move {
		return nil
	}
	path, at := make([]engine.Point, len(e.route)), v.At()
	for i, d := range e.route {
		at = at.Add(d.Step())
		path[i] = at
	}
	return path
}

// mindWater changes a command where a push could drown the robot or a rival.
func mindWater(v *robots.View, c robots.Command, rand *engine.Rand) robots.Command {
	high := min(rand.Between(2, maxBid), v.Money)
	for _, d := range engine.Dirs() {
		if scene.RivalAt(v, v.At().Add(d.Step())) && scene.Beyond(v, v.At(), d) == robots.Water {
			// Should the rival get away first, this step ends on dry land.
			return robots.Command{Bid: high, Verb: robots.Move, Dir: d}
		}
	}
	safe := func(d engine.Dir) bool { return !scene.Exposed(v, v.At().Add(d.Step())) }
	if scene.Exposed(v, v.At()) {
		if c.Verb != robots.Move || !safe(c.Dir) {
			for _, d := range engine.Dirs() {
				if v.Cells.At(v.At().Add(d.Step())).Floor() && safe(d) {
					c = scene.Go(d)
				}
			}
		}
		c.Bid = high
	} else if c.Verb == robots.Move && !safe(c.Dir) {
		c.Bid = -1 // arrive after the rival has moved
	}
	return c
}

// Load returns the ids of the packages that Classic would pick where it stands.
func Load(v *robots.View) []int {
	e := errands{land: scene.Survey(v)}
	return e.chooseLoad(v, scene.Room(v), v.Capacity)
}
