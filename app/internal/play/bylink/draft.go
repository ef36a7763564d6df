package bylink

import (
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/engine/link/seal"
)

// A Draft is the player's plan for the coming stretch. It is for reading only.
type Draft struct {
	Match *engine.Match // the plan so far, with rivals standing still
	Turns int           // the length of the stretch
	Far   bool          // that is more than the setup asks, as no rival is near

	bits       int // the room in its seal
	beforeFill int // its length before it was filled, or -1 if it has changed since
	packer     link.Packer
}

// complete reports whether the plan covers the stretch, or ends the seat's game.
func (d *Draft) complete() bool { return d.Match.Len() == d.Turns || d.Match.Over() }

// Simultaneous reports whether the game is played with sealed plans.
func (g *Game) Simultaneous() bool { return g.current.simultaneous() }

// HasOrder reports whether a seat has given its order for the coming stretch.
func (g *Game) HasOrder(seat int) bool { return g.current.progress(seat) != notGiven }

// Draft returns the player's plan, before and after it is sealed, or nil.
func (g *Game) Draft() *Draft {
	seat, step := g.Seat(), g.Next().Step
	given := seat != Nobody && g.HasOrder(seat) && len(g.saved.Draft) > 0 && !g.Match().Over() && !g.current.out(seat)
	if step == Choose || step != Plan && !given {
		return nil
	}
	if g.draft == nil {
		// Unlike the stretch, the draft starts after any late resignations.
		s, now := g.current.stretch(), g.Match().State().(engine.Planner)
		g.draft = &Draft{Match: s.matchFrom(now.Sketch(seat)), Turns: s.turns, Far: s.turns > s.post.Plan, bits: s.bits, beforeFill: -1}
		for _, move := range g.saved.Draft[:min(len(g.saved.Draft), s.turns)] {
			if _, err := g.draft.Match.Play(move); err != nil {
				break
			}
		}
	}
	return g.draft
}

// drawing reports whether the player is drawing a plan, which is then in g.draft.
func (g *Game) drawing() bool { return g.Next().Step == Plan && g.Draft() != nil }

// Drawn counts the moves of the plan that is being drawn, if there is one.
func (g *Game) Drawn() int {
	if len(g.saved.Draft) == 0 || !g.drawing() {
		return 0
	}
	return g.draft.Match.Len()
}

// ReadyToSeal reports whether the draft is complete, or filled as far as it can be.
func (g *Game) ReadyToSeal() bool {
	return g.drawing() && (g.draft.complete() || g.draft.beforeFill >= 0)
}

func (g *Game) extendDraft(move engine.Move) error {
	d := g.Draft()
	if d.complete() {
		return engine.Because("bylink.planComplete", "")
	}
	if _, err := d.Match.Play(move); err != nil {
		return err
	}
	plan, err := d.packer.Pack(d.Match)
	if err == nil && !seal.Fits(plan, d.bits) {
		err = seal.ErrFull
	}
	if err != nil {
		d.Match.Rewind(d.Match.Len() - 1)
	}
	g.noteDraft()
	return err
}

// noteDraft saves the draft's moves, and ends the chance to take back a filling.
func (g *Game) noteDraft() {
	g.saved.Draft, g.draft.beforeFill = movesOf(g.draft.Match.Log(), g.Seat()), -1
}

// FillDraft completes the draft with the game's harmless moves, as far as its
// seal has room for them. They are taken back together.
func (g *Game) FillDraft() {
	if !g.drawing() {
		return
	}
	d, drawn := g.draft, g.Drawn()
	for err := error(nil); err == nil && !d.complete(); {
		err = g.extendDraft(d.Match.State().(engine.Planner).Filler(g.Seat()))
	}
	d.beforeFill = drawn
}

// RewindDraft keeps only the first n moves of the draft.
func (g *Game) RewindDraft(n int) {
	if g.drawing() && n <= g.Drawn() {
		g.draft.Match.Rewind(n)
		g.noteDraft()
	}
}

// Seal gives the draft as the seat's order. Turns that it leaves open get the
// game's default move.
func (g *Game) Seal() error {
	if !g.drawing() {
		return errNotNow
	}
	d, v, seat := g.draft, g.current, g.Seat()
	g.noteDraft()
	return g.decide(func() error {
		plan, err := d.packer.Pack(d.Match)
		if err == nil {
			v.post.Orders[seat], err = seal.Close(g.saved.Secret, v.place(seat), plan, d.bits)
			g.openSeal() // the last to give an order has nobody left to hide from
		}
		return err
	})
}

// openSeal opens this seat's order once every rival has given one. A seal that
// is not this seat's work is removed, so that the player plans afresh.
func (g *Game) openSeal() {
	v, seat := g.current, g.Seat()
	if seat == Nobody || v.progress(seat) != sealed || v.progress(v.waitsFor()) == notGiven {
		return
	}
	order, err := seal.Open(g.saved.Secret, v.place(seat), v.post.Orders[seat])
	if err != nil {
		order = link.Order{}
	}
	v.post.Orders[seat] = order
}
