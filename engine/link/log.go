package link

import (
	"slices"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// A Log is a game's entries, packed against the states they were played in: a
// count of turns and then digits. Only replaying it tells what it says.
type Log string

var errTurnLimit = tooLarge(engine.Because("link.tooManyTurns", "the limit is {{count}} turns", "count", MaxTurns))

// Turns is the number of entries with moves that the log claims to hold.
func (l Log) Turns() int {
	n, _, _ := cutCount(string(l))
	return n
}

// Replay plays the log into a match that has not begun.
func (l Log) Replay(m *engine.Match) error { return NewTape(m).Play(l, nil) }

// A Packer packs the log of a match. It remembers its work, so packing after
// every move or undo costs little more than packing once. The zero value is ready.
type Packer struct {
	match *engine.Match
	tape  *Tape
}

// Pack returns the match's log. It fails past the limits of a link.
func (p *Packer) Pack(m *engine.Match) (Log, error) {
	if p.match != m {
		p.match, p.tape = m, NewTape(m.Fork(0, m.Setup().Seats))
	}
	return p.tape.Record(m.Log(), nil)
}

// endOfLog follows the kinds of entry in logModel.kindWeights.
const endOfLog = int(engine.Reseed) + 1

// A logModel predicts the entries of one log from those before.
type logModel struct {
	seats, turns int
	kindWeights  []uint64
	moves        *moveModel
}

func newLogModel(seats int) *logModel {
	return &logModel{
		seats:       seats,
		kindWeights: []uint64{engine.Play: 30, engine.Resign: 1, engine.Reseed: 1, endOfLog: 8},
		moves:       newMoveModel(seats),
	}
}

func (m *logModel) clone() *logModel {
	return &logModel{m.seats, m.turns, slices.Clone(m.kindWeights), m.moves.clone()}
}

// code writes or reads the entry that follows a state, or the end of the log.
func (m *logModel) code(c *pack.Coder, state engine.State, in engine.Entry, more bool) (engine.Entry, bool) {
	kind := endOfLog
	if more {
		kind = int(in.Kind)
	}
	if kind = c.Weighted(kind, m.kindWeights); kind == endOfLog {
		return engine.Entry{}, false
	}
	m.kindWeights[kind] += 16

	out, seats := engine.Entry{Kind: engine.EntryKind(kind)}, m.seats
	switch out.Kind {
	case engine.Play:
		m.turns++
		out.Moves = make([]engine.Move, seats)
		copy(out.Moves, in.Moves)
		for _, seat := range state.Due() {
			out.Moves[seat] = m.moves.code(c, seat, state.Moves(seat), out.Moves[seat])
		}
	case engine.Resign:
		out.Seat = int(c.Below(uint64(in.Seat), uint64(seats)))
		out.By = int(c.Below(uint64(in.By), uint64(seats)))
	case engine.Reseed:
		out.Seed = c.Number(in.Seed)
	}
	return out, true
}
