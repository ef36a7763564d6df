package field

import (
	"math/bits"
	"slices"

	"quadrille/engine"
)

// The daily rooms follow from these searches, so what they find may not change.

// A cellSet has a bit for each cell of a room of up to 7×8, a byte to a row. The
// spare bit of a row is the wall on both sides.
type cellSet uint64

const blackCells cellSet = 0xaa55aa55aa55aa55

func cellAt(p engine.Point) cellSet { return 1 << (8*p.Y + p.X) }

func (s cellSet) len() int { return bits.OnesCount64(uint64(s)) }

func (s cellSet) step(d engine.Dir) cellSet {
	return [...]cellSet{engine.North: s >> 8, engine.East: s << 1, engine.South: s << 8, engine.West: s >> 1}[d]
}

// reach returns the cells of the set that a rider at head can get to.
func (s cellSet) reach(head cellSet) cellSet {
	for before := cellSet(0); head != before; {
		before, head = head, head|(head>>8|head<<1|head<<8|head>>1)&s
	}
	return head & s
}

// limit is a length that no ride from head exceeds: it can end in only one of the
// cells that have a single way in, and changes colour with every step.
func (s cellSet) limit(head cellSet) int {
	s = s.reach(head)
	all := s | head
	n, e, south, w := all<<8, all>>1, all>>8, all<<1
	through := s & (n&e | south&w | (n|e)&(south|w))
	own, other := (through & blackCells).len(), (through &^ blackCells).len()
	if head&blackCells == 0 {
		own, other = other, own
	}
	return min(2*other, 2*own+1) + min((s&^through).len(), 1)
}

// longestRide tries every ride from head that could be the longest. It gives up on
// a room that would keep a slow phone waiting.
func longestRide(free, head cellSet) (longest []engine.Dir, proved bool) {
	effort := 20_000
	var try func(free, head cellSet, ride []engine.Dir)
	try = func(free, head cellSet, ride []engine.Dir) {
		if len(ride) > len(longest) {
			longest = slices.Clone(ride)
		}
		if effort--; effort < 0 || len(ride)+free.limit(head) <= len(longest) {
			return
		}
		for _, d := range engine.Dirs() {
			if next := head.step(d) & free; next != 0 {
				try(free&^next, next, append(ride, d))
			}
		}
	}
	try(free, head, make([]engine.Dir, 0, free.len()))
	return longest, effort >= 0
}

// bestHabit is the longest ride of those who look no further than to the room that
// each step leaves, and otherwise keep straight on, to the left or to the right.
func bestHabit(room, door cellSet) (longest int) {
	const straight, right, left = 0, 1, 3 // in quarter turns
	for _, habit := range [...][3]engine.Dir{{straight, left, right}, {left, straight, right}, {right, straight, left}} {
		free, head, heading := room, door, engine.North
		for free.reach(head) != 0 {
			most, from := -1, heading
			for _, turn := range habit {
				d := (from + turn) % 4
				if next := head.step(d) & free; next != 0 && free.reach(next).len() > most {
					most, heading = free.reach(next).len(), d
				}
			}
			head = head.step(heading)
			free &^= head
		}
		longest = max(longest, room.len()-free.len())
	}
	return longest
}
