package bylink

import (
	"slices"

	"quadrille/engine"
)

var errNotNow = engine.Because("bylink.notNow", "")

// Play makes a seat's move, if that is up to this device: the player's, in their
// turn or ahead of it, the next of their draft, or a bot's.
func (g *Game) Play(seat int, move engine.Move) error {
	switch step, mine := g.Next().Step, seat == g.Seat(); {
	case mine && step == Plan:
		return g.extendDraft(move)
	case mine && step == Move:
		return g.decide(func() error { return g.current.play(move) })
	case mine:
		return g.Queue(move)
	case !slices.Contains(g.Bots(), seat):
		return errNotNow
	}
	return g.atomically(func() error {
		g.saved.Undo = nil // the player sees the bot's answer
		if !g.Simultaneous() {
			if err := g.current.play(move); err != nil {
				return err
			}
		} else {
			g.current.post.Queues[seat] = []engine.Move{move}
		}
		return g.advance(g.current)
	})
}

// Bots lists the bots whose moves the game needs now. Any device with a seat may
// work those out, and so all must come to the same.
func (g *Game) Bots() []int {
	if g.Seat() == Nobody || g.saved.Asking {
		return nil
	}
	return g.current.idleBots()
}

// CanRetire reports whether the player may take a seat out of the game: their
// own, which is to resign, or that of a person who has gone silent.
func (g *Game) CanRetire(seat int) bool {
	return g.Seat() != Nobody && !g.saved.Asking && !g.Match().Over() &&
		slices.Contains(g.current.people(), seat) && !g.current.out(seat)
}

// Alone reports whether the player is the last one in a game that goes on by
// plans. Retiring their seat then ends it.
func (g *Game) Alone() bool {
	return g.Simultaneous() && slices.Equal(g.Match().State().Due(), []int{g.Seat()})
}

// Retire takes a seat out of the game. The log says who did it.
func (g *Game) Retire(seat int) error {
	if !g.CanRetire(seat) {
		return errNotNow
	}
	return g.decide(func() error {
		g.draft = nil // it has the seat in play
		return g.current.append(engine.Entry{Kind: engine.Resign, Seat: seat, By: g.Seat()})
	})
}

// decide changes the current version. The player may take that back, unless it
// lets a stretch or a queue be played, and so brings to light what was hidden.
func (g *Game) decide(change func() error) error {
	return g.atomically(func() error {
		g.saved.Undo = append(g.saved.Undo, g.saved.Link)
		if err := change(); err != nil {
			return err
		}
		played := g.current.played()
		err := g.advance(g.current)
		if g.current.played() > played {
			g.saved.Undo, g.saved.Draft, g.draft = nil, nil, nil
		}
		return err
	})
}

// advance makes v the current version, and does there all that needs no
// decision: it opens this seat's seal in its turn, and plays opened orders and
// queues. Every new version, made here or received, passes through it.
func (g *Game) advance(v *version) (err error) {
	g.current = v
	if v.waitsFor() == g.Seat() || v.live() {
		g.openSeal()
	}
	if err = v.playOrders(); err == nil {
		err = v.playQueues()
	}
	if err == nil {
		g.followLine()
		g.saved.Link, err = v.payload()
	}
	return err
}

// CanTakeBack reports whether there is a move of the draft, or an unsent
// decision, to take back.
func (g *Game) CanTakeBack() bool {
	return g.Drawn() > 0 || len(g.saved.Undo) > 0 && !g.saved.Asking
}

// TakeBack undoes the last addition to the draft, or else the last unsent
// decision. A sealed plan becomes a draft again.
func (g *Game) TakeBack() error {
	if !g.CanTakeBack() {
		return errNotNow
	}
	if drawn := g.Drawn(); drawn > 0 {
		keep := g.draft.beforeFill
		if keep < 0 {
			keep = drawn - 1
		}
		g.RewindDraft(keep)
		return nil
	}
	last := len(g.saved.Undo) - 1
	v, err := parseVersion(g.games, g.saved.Undo[last])
	if err == nil {
		g.current, g.saved.Link, g.saved.Undo = v, g.saved.Undo[last], g.saved.Undo[:last]
		g.saved.Seen, g.draft = g.Seen(), nil
		g.saved.Line = g.line()
	}
	return err
}

// Sent notes that the link has left the device. Nothing in it can be taken back.
func (g *Game) Sent() {
	s := &g.saved
	s.Public, s.Owed, s.Undo = s.Link, false, nil
	s.Invited, s.Announced = true, g.Seat() != Nobody
}
