package screens

import (
	"reflect"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/bots/remote"
	"quadrille/engine"
)

// An Appraisal is a game's line, such as its par, about a setup that keeps
// changing.
type Appraisal struct {
	Kit    *games.Kit
	Solver *remote.Client
	Clock  host.Clock
	Text   string // empty until the answer has come

	asked  engine.Setup
	cancel func()
}

// Update asks about a match, unless only its players have changed. With nil it
// gives up any question that is open.
func (a *Appraisal) Update(m *engine.Match) {
	var setup engine.Setup
	if m != nil {
		setup = Nameless(m.Setup())
	}
	if a.Kit.Appraise == nil || reflect.DeepEqual(setup, a.asked) {
		return
	}
	if a.cancel != nil {
		a.cancel()
	}
	if a.Text, a.asked, a.cancel = "", setup, nil; m != nil {
		a.cancel = a.Kit.Appraise(a.Solver, m, func(text string) {
			a.Text = text
			a.Clock.Redraw()
		})
	}
}
