package link

import (
	"fmt"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link/internal/pack"
)

// A Progress hears now and then what share of some long work is done. An error
// from it ends the work. It may be nil.
type Progress func(done float64) error

// Report calls p, if there is one.
func (p Progress) Report(done float64) error {
	if p == nil {
		return nil
	}
	return p(done)
}

// A Tape turns the entries of a match into a [Log] and back. It holds the last
// log that passed through it, so the next costs only as much as differs.
type Tape struct {
	match *engine.Match
	marks []mark // in order, from one at the start
	head  *mark  // at the end of the match; nil unless Record left it there
}

// A mark is all that is needed to go on packing or reading after some entries.
type mark struct {
	entries int
	writer  *pack.Coder
	model   *logModel
}

func (m mark) clone() mark { return mark{m.entries, m.writer.Fork(), m.model.clone()} }

// Marks are dense near the end of a log, where an undo leads, and thin out from there.
const (
	leastMarkGap = 16
	mostMarkGap  = 1024
)

// worthMarking reports whether a log that ends at end has a mark after n entries.
func worthMarking(n, end int) bool {
	return n%mostMarkGap == 0 || n%leastMarkGap == 0 && end-n <= 2*(n&-n)
}

// NewTape returns a tape that takes over a match that has not begun.
func NewTape(m *engine.Match) *Tape {
	return &Tape{match: m, marks: []mark{{writer: pack.NewWriter(), model: newLogModel(len(m.Setup().Seats))}}}
}

// Match has the entries that were last recorded or played. It is for reading only.
func (t *Tape) Match() *engine.Match { return t.match }

// rewind goes back to the last mark within n entries, and returns a copy of it.
func (t *Tape) rewind(n int) mark {
	t.marks = slices.DeleteFunc(t.marks, func(m mark) bool { return m.entries > n })
	last := t.marks[len(t.marks)-1]
	if last.entries < t.match.Len() {
		t.match.Rewind(last.entries)
	}
	return last.clone()
}

// append plays an entry that at has just coded, in a log that will end at about end.
func (t *Tape) append(at *mark, entry engine.Entry, end int) error {
	if _, err := t.match.Append(entry); err != nil {
		return err
	}
	if at.entries++; worthMarking(at.entries, end) {
		t.marks = append(slices.DeleteFunc(t.marks, func(m mark) bool { return !worthMarking(m.entries, end) }), at.clone())
	}
	return nil
}

// Record packs entries. It fails past the limits of a link.
func (t *Tape) Record(entries []engine.Entry, progress Progress) (Log, error) {
	if err := CheckBoard(t.match.Board()); err != nil {
		return "", err
	}
	at := t.head
	if shared := engine.SharedPrefix(t.match.Log(), entries); at == nil || shared < at.entries {
		at = new(t.rewind(shared))
	}
	t.head = nil
	rest := entries[at.entries:]
	for i, entry := range rest {
		if err := progress.Report(float64(i) / float64(len(rest))); err != nil {
			return "", err
		}
		if at.model.code(at.writer, t.match.State(), entry, true); at.writer.Err() != nil {
			return "", at.writer.Err()
		}
		if err := t.append(at, entry, len(entries)); err != nil {
			return "", err
		}
	}
	if t.head = at; at.model.turns > MaxTurns {
		return "", errTurnLimit
	}
	end := at.writer.Fork()
	end.Weighted(endOfLog, at.model.kindWeights)
	return Log(count(at.model.turns) + end.Finish()), nil
}

// Play replays a log through the rules, into [Tape.Match].
func (t *Tape) Play(l Log, progress Progress) error {
	turns, digits, ok := cutCount(string(l))
	if !ok {
		return ErrAltered
	}
	if turns > MaxTurns {
		return errTurnLimit
	}
	at, reader := t.seek(digits)
	if reader == nil {
		return fmt.Errorf("%w: %w", ErrAltered, pack.ErrCorrupt)
	}
	for m := t.match; ; {
		entry, more := at.model.code(reader, m.State(), engine.Entry{}, false)
		if err := readError(reader); err != nil {
			return err
		}
		if at.model.turns > turns || !more && at.model.turns < turns {
			return fmt.Errorf("%w: its count of turns is wrong", ErrAltered)
		}
		if !more {
			return nil
		}
		// Other entries are bounded by the turns and the seats.
		if n := m.Len(); entry.Kind == engine.Reseed && n > 0 && m.Log()[n-1].Kind == engine.Reseed {
			return fmt.Errorf("%w: it has two seeds in a row", ErrAltered)
		}
		if err := t.append(&at, entry, m.Len()+1+turns-at.model.turns); err != nil {
			return fmt.Errorf("%w: move %d breaks the rules: %w", ErrAltered, m.Len()+1, err)
		}
		if err := progress.Report(float64(at.model.turns) / float64(max(turns, 1))); err != nil {
			return err
		}
	}
}

// seek rewinds to the last mark that some digits lead through, and returns their
// reader from there. That is nil if they cannot be read at all.
func (t *Tape) seek(digits string) (mark, *pack.Coder) {
	t.head = nil
	for _, m := range slices.Backward(t.marks) {
		if _, ok := m.writer.Resume(digits); ok {
			at := t.rewind(m.entries)
			reader, _ := at.writer.Resume(digits)
			return at, reader
		}
	}
	return mark{}, nil
}
