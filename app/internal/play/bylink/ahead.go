package bylink

import (
	"slices"

	"quadrille/engine"
)

// A Line is a seat's queue as it stood after some entries of the log.
type Line struct {
	From  int           `json:"from"`
	Moves []engine.Move `json:"moves"`
}

// line is the player's queue now.
func (g *Game) line() Line {
	if g.Queued() == 0 {
		return Line{}
	}
	return Line{g.current.played(), g.current.queue(g.Seat())}
}

// Queued counts the moves that the player has given in advance.
func (g *Game) Queued() int {
	if g.Seat() == Nobody {
		return 0
	}
	return len(g.current.queue(g.Seat()))
}

// alone returns a match in which only the player moves, from a position.
func (g *Game) alone(from engine.State, moves []engine.Move) *engine.Match {
	switch rules := from.(type) {
	case engine.Soloist:
		from = rules.Solo(g.Seat())
	case engine.Planner:
		from = rules.Sketch(g.Seat())
	default:
		return nil
	}
	m := g.current.matchFrom(from)
	for _, move := range moves {
		if _, err := m.Play(move); err != nil {
			break
		}
	}
	return m
}

// MayQueue reports whether the player may give moves in advance: while it is not
// their turn in a game that allows it, or in a live game in which all move at once.
func (g *Game) MayQueue() bool {
	v, seat := g.current, g.Seat()
	if seat == Nobody || g.saved.Asking || v.match.Over() || v.out(seat) {
		return false
	}
	_, solo := v.match.State().(engine.Soloist)
	return solo && v.waitsFor() != seat || v.simultaneous() && v.live() && v.orders() == 0
}

// Ahead returns a match in which the player, without rivals, has made all the moves
// that they have given beyond those of shown. It is nil if the game's log is shorter.
func (g *Game) Ahead(shown *engine.Match) *engine.Match {
	if shown.Len() > g.Match().Len() || g.Seat() == Nobody {
		return nil
	}
	if key := (position{g.saved.Link, shown.Len()}); key != g.aheadOf {
		moves := append(movesOf(g.current.log()[shown.Len():], g.Seat()), g.current.queue(g.Seat())...)
		g.aheadOf, g.ahead = key, g.alone(shown.State(), moves)
	}
	return g.ahead
}

// A position is a point in the log of one version.
type position struct {
	link    string
	entries int
}

// Queue gives the player's next move in advance.
func (g *Game) Queue(move engine.Move) error {
	if !g.MayQueue() {
		return errNotNow
	}
	v, seat := g.current, g.Seat()
	if _, err := g.alone(v.match.State(), v.queue(seat)).Play(move); err != nil {
		return err
	}
	return g.decide(func() error {
		v.post.Queues[seat] = append(slices.Clip(v.queue(seat)), move)
		return nil
	})
}

// owes reports whether the player has given fewer moves than a line had.
func (g *Game) owes(line Line) bool {
	log := g.current.log()
	return line.Moves != nil && line.From >= 0 && line.From <= len(log) && len(movesOf(log[line.From:], g.Seat()))+g.Queued() < len(line.Moves)
}

// revives reports whether all that v has more of the player than w is their broken
// line. A rival who resigns elsewhere can clear its way after all.
func (g *Game) revives(v, w *version) bool {
	line, seat := g.saved.Broken, g.Seat()
	all := append(movesOf(v.log(), seat), v.queue(seat)...)
	extra := all[min(w.movesGiven(seat), len(all)):]
	for i := range line.Moves {
		if rest := line.Moves[i:]; len(extra) > 0 && len(extra) <= len(rest) && slices.Equal(extra, rest[:len(extra)]) {
			return v.resignationsBy(seat) <= w.resignationsBy(seat)
		}
	}
	return false
}

// followLine notes what has become of the player's queue.
func (g *Game) followLine() {
	s := &g.saved
	if !g.Simultaneous() && g.owes(s.Line) {
		s.Broken, g.broken = s.Line, nil
	}
	s.Line = g.line()
}

// Broken returns the line that the player had driven ahead when a rival got in
// its way, or nil once they have given as many moves again.
func (g *Game) Broken() *engine.Match {
	line := g.saved.Broken
	if !g.owes(line) || g.Match().Over() || g.current.out(g.Seat()) {
		return nil
	}
	if g.broken == nil {
		g.broken = g.alone(g.Match().At(line.From), line.Moves)
	}
	return g.broken
}
