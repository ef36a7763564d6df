package catalog

import (
	"maps"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
)

// Remembering returns a catalog that keeps the last few games that it has opened
// or packed. Another version of one of those, such as the game a move later or
// with other players, then costs only as much as differs. That catalog and its
// entries are not safe for concurrent use.
func (c Catalog) Remembering() Catalog {
	c = slices.Clone(c)
	for i := range c {
		c[i].memory = new(memory)
	}
	return c
}

// Pack returns the log of a match of one of the catalog's games. It fails past
// the limits of a link, or with an error from progress.
func (c Catalog) Pack(m *engine.Match, progress link.Progress) (link.Log, error) {
	e, err := c.Find(m.Setup().Game)
	if err != nil {
		return "", err
	}
	t := e.memory.borrow(m, 0, 1)
	defer e.memory.giveBack(t)
	return t.Record(m.Log(), progress)
}

// A memory is the tapes of one game, the last used first. nil keeps none.
type memory struct{ tapes []tape }

type tape struct {
	*link.Tape
	attempt int // tells apart the logs of a challenge, which share a setup
}

// borrow takes out the tape for a match's setup, so that nothing else uses it
// while a report of progress is under way. A new tape makes room for itself, but
// spares the others of a record that has so many logs.
func (mem *memory) borrow(m *engine.Match, attempt, logs int) tape {
	if mem != nil {
		fits := func(t tape) bool { return t.attempt == attempt && sameStart(t.Match().Setup(), m.Setup()) }
		if i := slices.IndexFunc(mem.tapes, fits); i >= 0 {
			t := mem.tapes[i]
			mem.tapes = slices.Delete(mem.tapes, i, i+1)
			return t
		}
		mem.tapes = slices.Delete(mem.tapes, min(logs, len(mem.tapes)), len(mem.tapes))
	}
	return tape{link.NewTape(m.Fork(0, m.Setup().Seats)), attempt}
}

// board returns that of a setup, if a tape has it.
func (mem *memory) board(setup engine.Setup) engine.Board {
	if mem != nil {
		for _, t := range mem.tapes {
			if sameStart(t.Match().Setup(), setup) {
				return t.Match().Board()
			}
		}
	}
	return nil
}

func (mem *memory) giveBack(t tape) {
	if mem != nil {
		mem.tapes = slices.Insert(mem.tapes, 0, t)
	}
}

// sameStart reports whether two setups of a game differ only in who has the seats.
func sameStart(a, b engine.Setup) bool {
	return a.Rules == b.Rules && a.Board == b.Board && a.BoardText == b.BoardText && a.Seed == b.Seed &&
		len(a.Seats) == len(b.Seats) && maps.Equal(a.Options, b.Options)
}
