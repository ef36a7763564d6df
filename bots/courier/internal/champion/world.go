package champion

import (
	"quadrille/bots/courier/internal/scene"
	"quadrille/bots/courier/internal/tour"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// A robot that is stuck by giveUpAt visits stops pushing a rival into a wall.
const giveUpAt = 2

// A world is a map as the bot takes it to be, and its plans there.
type world struct {
	land    *scene.Land
	atlas   *scene.Atlas
	planner *tour.Planner
}

func newWorld(v *robots.View) *world {
	w := &world{land: scene.Survey(v), atlas: scene.NewAtlas(v.Cells)}
	w.planner = tour.NewPlanner(w.land, w.atlas)
	return w
}

// A blockade is a rival that stays where no push can shift it, and the world in
// which its cell is a wall.
type blockade struct {
	at    engine.Point
	world *world
}

// worldFor returns the world to plan in: the true one, or that of a blockade
// for as long as the rival keeps it up.
func (b *Bot) worldFor(v *robots.View, stuck int) *world {
	if b.world == nil {
		b.world = newWorld(v)
	}
	if old := b.blockade; old != nil && scene.RivalAt(v, old.at) && old.world.land.At(v.At()) {
		return old.world
	}
	b.blockade = nil
	for _, d := range engine.Dirs() {
		at := v.At().Add(d.Step())
		if stuck >= giveUpAt && scene.RivalAt(v, at) && scene.Beyond(v, v.At(), d) == robots.Wall {
			walled := *v
			walled.Cells = v.Cells.Clone()
			walled.Cells.Set(at, robots.Wall)
			b.blockade = &blockade{at, newWorld(&walled)}
			return b.blockade.world
		}
	}
	return b.world
}
