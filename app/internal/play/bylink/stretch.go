package bylink

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/engine/link/seal"
)

// A stretch is the turns that a version's orders cover. It starts from the
// position before any late resignations, so that those spoil no sealed order.
type stretch struct {
	*version
	start         engine.Planner
	turns         int
	horizon, bits int // the most turns that a plan may have, and the room in its seal
}

func (v *version) stretch() stretch {
	s := stretch{version: v, start: v.match.At(v.played()).(engine.Planner)}
	s.horizon, s.bits = s.start.Horizon(v.post.Plan)
	// A bot makes no plans.
	if s.turns = s.horizon; v.post.Brief || slices.ContainsFunc(s.start.(engine.State).Due(), v.isBot) {
		s.turns = 1
	}
	return s
}

func (v *version) place(seat int) seal.Place {
	return seal.Place{Game: v.id, Seat: seat, Turn: v.match.State().Turn()}
}

// A resumedGame is a game that starts from a given position.
type resumedGame struct {
	engine.Game
	from engine.State
}

func (g resumedGame) Start(engine.Board, engine.Setup) (engine.State, error) {
	return g.from.Clone(), nil
}

// matchFrom returns an empty match that starts from a position of v's game.
func (v *version) matchFrom(position engine.State) *engine.Match {
	return must(engine.NewMatch(resumedGame{v.match.Game(), position}, v.match.Board(), v.match.Setup()))
}

// plan returns the moves of an opened order. Its seat was bound to it like any
// other, so one that makes no sense is no fault in the link: it has no moves.
func (s stretch) plan(seat int, order link.Order) []engine.Move {
	m := s.matchFrom(s.start.Sketch(seat))
	if order.Plan.Turns() > s.horizon || order.Plan.Replay(m) != nil {
		return nil
	}
	return movesOf(m.Log(), seat)
}

// playOut plays all seats' plans together into m, and uses them up.
func (s stretch) playOut(m *engine.Match, plans [][]engine.Move, seed uint64) error {
	if _, ok := m.State().(engine.Reseeder); ok {
		must(m.Append(engine.Entry{Kind: engine.Reseed, Seed: seed}))
	}
	for turn := 0; turn < s.turns && !m.Over(); turn++ {
		var moves []engine.Move
		for _, seat := range m.State().Due() {
			if turn < len(plans[seat]) {
				moves = append(moves, plans[seat][turn])
			} else {
				moves = append(moves, m.State().View(seat).Default())
			}
		}
		events, err := m.Play(moves...)
		if err != nil {
			return err
		}
		for _, e := range events {
			if m.State().(engine.Planner).Derails(e) {
				plans[e.Seat] = nil
			}
		}
	}
	return nil
}

// playOrders plays the coming stretch into the log, if every order is open.
func (v *version) playOrders() error {
	if v.progress(v.waitsFor()) != opened {
		return nil
	}
	s, ring, seats := v.stretch(), v.ring(), len(v.seats())
	plans, keys := make([][]engine.Move, seats), make([]string, seats)
	for _, seat := range v.match.State().Due() {
		plans[seat] = []engine.Move{v.queued(seat)}
	}
	for _, seat := range ring {
		plans[seat], keys[seat] = s.plan(seat, v.post.Orders[seat]), v.post.Orders[seat].Key
	}
	// The last seat of the ring opens its order as it gives it, so the one
	// before is the last to open. It sees the result first and plans first,
	// which saves a link.
	v.post.Lead, v.post.Orders, v.post.Brief = ring[max(len(ring)-2, 0)], make([]link.Order, seats), false
	// A sole survivor plays on without sending. The keys of its last contest
	// must stay, for the losers to check.
	if len(ring) > 1 {
		v.post.Keys = keys
	}
	defer v.spendQueues(v.match.Len())
	if err := s.playOut(v.match, plans, seal.Seed(keys)); err != nil {
		return err
	}
	v.playEnding()
	return nil
}
