package duel

import (
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
)

// A table remembers searched positions, from one pass to the next and from one
// tick to the next. A newer position replaces an older one in its slot.
type table [1 << 15]entry

type entry struct {
	key   uint64
	score int32
	depth int8
	bound bound
	best  choice
}

// A choice is the moves that did best in a position, to be tried first.
type choice struct {
	move    engine.Dir
	replies uint8 // two bits for each of our moves
}

func (c choice) reply(to engine.Dir) engine.Dir { return engine.Dir(c.replies >> (2 * to) & 3) }

func (c *choice) setReply(to, reply engine.Dir) {
	c.replies = c.replies&^(3<<(2*to)) | uint8(reply)<<(2*to)
}

// A bound says how an entry's score relates to the true one.
type bound uint8

const (
	exact bound = iota
	atLeast
	atMost
)

func (t *table) slot(key uint64) *entry { return &t[key%uint64(len(t))] }

// settles reports whether the entry makes a search needless.
func (e *entry) settles(depth, alpha, beta int) bool {
	score := int(e.score)
	return int(e.depth) >= depth &&
		(e.bound == exact || e.bound == atLeast && score >= beta || e.bound == atMost && score <= alpha)
}

// The roles that a cell can have in the key of a position.
const (
	freeCell = iota
	myHead
	rivalHead
	bystanderHead
	rootHead
)

// keyOf is a cell's part in the key of a position, which is the exclusive or of
// all parts.
func keyOf(c bitboard.Cell, role uint64) uint64 {
	r := engine.NewRand(uint64(c)<<3 | role)
	return r.Uint64()
}
