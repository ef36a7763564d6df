package fill

import (
	"math/bits"
	"slices"

	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
)

// A loom weaves into a ride the cells that it misses, its holes.
//
// It sees a ride as links between neighbours: one at the head, one at the tail
// and two at every other cell. To give a hole a link, it links it to a
// neighbour, which drops one of its own links; the cell that lost that link
// takes a new one in turn, and so on, until the chain reaches a cell that wants
// a link too. This is the augmenting path of bipartite matching, and it can pair
// holes at opposite ends of a region.
//
// Afterwards every cell has the right number of links, but some may have closed
// into loops. Those are spliced back into the ride where they run beside it.
type loom struct {
	region *bitboard.Set
	rand   *engine.Rand
	head   bitboard.Cell

	links [bitboard.Cells]uint8 // a bit for each direction
	flips []link                // the changes since the last good ride

	ends   []bitboard.Cell // once for each link that a cell lacks; first the tail
	onRide bitboard.Set
	work   int // cells visited for the last hole

	// Scratch space.
	back               [bitboard.Cells]engine.Dir // whence the search came
	queue, holes, loop []bitboard.Cell
}

// A link joins a cell to its neighbour in a direction.
type link struct {
	from bitboard.Cell
	dir  engine.Dir
}

// maxChains bounds the chains spent on one hole. Each may end in another hole,
// which then wants a chain of its own.
const maxChains = 12

// cellsPerStep is how many cells the loom visits in the time of a budget's step.
const cellsPerStep = 512

// weave returns a ride from the same head that is at least as long. It reuses
// the memory of the one that it is given.
func (l *loom) weave(ride []bitboard.Cell, region *bitboard.Set, rand *engine.Rand, meter *bots.Meter) []bitboard.Cell {
	l.region, l.rand, l.head = region, rand, ride[0]
	if len(ride) == 1 {
		return ride
	}
	clear(l.links[:])
	l.flips = l.flips[:0]
	missed := *region
	for i, c := range ride[1:] {
		l.toggle(c, c.Toward(ride[i]))
		missed.Remove(c)
	}
	l.widen(&missed)
	l.holes = slices.AppendSeq(l.holes[:0], missed.All())
	rand.Shuffle(len(l.holes), func(i, j int) { l.holes[i], l.holes[j] = l.holes[j], l.holes[i] })

	tail := ride[len(ride)-1]
	for _, hole := range l.holes {
		if l.links[hole] != 0 {
			continue
		}
		if !meter.Spend(1 + l.work/cellsPerStep) {
			break
		}
		l.flips, l.work = l.flips[:0], 0
		if l.attach(hole, tail) && l.spliceLoops() {
			tail = l.ends[0]
			continue
		}
		for _, f := range l.flips {
			l.toggle(f.from, f.dir)
		}
	}
	return l.follow(l.head, ride[:0])
}

// widen makes the easy gains, which need no search: wherever two holes lie
// beside a link, the ride bulges out through them.
func (l *loom) widen(holes *bitboard.Set) {
	for a, behind := l.head, uint8(0); l.links[a] != behind; {
		along := engine.Dir(bits.TrailingZeros8(l.links[a] &^ behind))
		b := a.Next(along)
		across := along.Left()
		if !holes.Has(a.Next(across)) || !holes.Has(b.Next(across)) {
			across = along.Right()
		}
		if c, d := a.Next(across), b.Next(across); holes.Has(c) && holes.Has(d) {
			l.turnSquare(a, along, across)
			holes.Remove(c)
			holes.Remove(d)
		} else {
			a, behind = b, 1<<along.Opposite()
		}
	}
}

// turnSquare flips the four sides of the square that has a corner at c.
func (l *loom) turnSquare(c bitboard.Cell, along, across engine.Dir) {
	l.flip(c, along)
	l.flip(c, across)
	l.flip(c.Next(across), along)
	l.flip(c.Next(along), across)
}

// attach adds chains until the hole is linked and only one loose end is left,
// and reports whether that worked.
func (l *loom) attach(hole, tail bitboard.Cell) bool {
	l.ends = append(l.ends[:0], tail, hole, hole)
	// Moving the tail gains a single cell where no pair of holes can be had,
	// but may pull it out of the one chamber that it must end in. Try both.
	fixed := l.rand.IntN(2)
	for range maxChains {
		from := l.ends[len(l.ends)-1]
		l.ends = l.ends[:len(l.ends)-1]
		to, ok := l.chain(from, l.ends[fixed:])
		if !ok {
			return false
		}
		if i := slices.Index(l.ends[fixed:], to); i >= 0 {
			l.ends = slices.Delete(l.ends, fixed+i, fixed+i+1)
		} else {
			l.ends = append(l.ends, to)
		}
		if len(l.ends) == 1 {
			return true
		}
	}
	return false
}

// chain gives from one more link, by the shortest chain to one of the loose
// ends or, failing that, to a hole. It returns that cell, which gains a link too.
func (l *loom) chain(from bitboard.Cell, ends []bitboard.Cell) (to bitboard.Cell, ok bool) {
	// A chain always ends on the other colour.
	wantEnd := slices.ContainsFunc(ends, func(c bitboard.Cell) bool { return c.Colour() != from.Colour() })
	unseen := *l.region
	unseen.Add(l.head)
	unseen.Remove(from)
	turn := engine.Dir(l.rand.IntN(4))
	l.queue = append(l.queue[:0], from)
search:
	for i := 0; i < len(l.queue); i++ {
		taker := l.queue[i]
		for d := range engine.Dir(4) {
			d = (d + turn) % 4
			giver := taker.Next(d)
			if l.linked(taker, d) || !unseen.Has(giver) {
				continue
			}
			unseen.Remove(giver)
			l.back[giver] = d.Opposite()
			links := l.links[giver]
			if links&(links-1) == 0 && slices.Contains(ends, giver) {
				to, ok = giver, true
				break search
			}
			if links == 0 && !ok && l.region.Exits(giver) > 1 {
				if to, ok = giver, true; !wantEnd {
					break search
				}
			}
			for ; links != 0; links &= links - 1 {
				d := engine.Dir(bits.TrailingZeros8(links))
				if loser := giver.Next(d); unseen.Has(loser) {
					unseen.Remove(loser)
					l.back[loser] = d.Opposite()
					l.queue = append(l.queue, loser)
				}
			}
		}
	}
	l.work += 4 * len(l.queue)
	for c := to; ok && c != from; c = c.Next(l.back[c]) {
		l.flip(c, l.back[c])
	}
	return to, ok
}

// spliceLoops joins every loop to the ride, and reports whether it could.
func (l *loom) spliceLoops() bool {
	l.loop = l.follow(l.head, l.loop[:0])
	l.onRide = bitboard.Of(l.loop...)
	for {
		spliced, left := false, false
		// A loop is new, so it passes through a link that was flipped.
		for _, f := range l.flips {
			if l.onRide.Has(f.from) {
				continue
			}
			l.loop = l.follow(f.from, l.loop[:0])
			if l.splice(l.loop) {
				spliced = true
			} else {
				left = true
			}
		}
		if !left || !spliced {
			return !left
		}
	}
}

// splice looks for a link of the loop that runs beside a link of the ride, and
// replaces the two with the other two sides of their square.
func (l *loom) splice(loop []bitboard.Cell) bool {
	for i, a := range loop {
		along := a.Toward(loop[(i+1)%len(loop)])
		for _, across := range [...]engine.Dir{along.Left(), along.Right()} {
			if c := a.Next(across); l.onRide.Has(c) && l.linked(c, along) {
				l.turnSquare(a, along, across)
				for _, cell := range loop {
					l.onRide.Add(cell)
				}
				return true
			}
		}
	}
	return false
}

// follow appends the cells along the links from start, up to a loose end or
// once round a loop.
func (l *loom) follow(start bitboard.Cell, list []bitboard.Cell) []bitboard.Cell {
	list = append(list, start)
	for c, links := start, l.links[start]; links != 0; {
		d := engine.Dir(bits.TrailingZeros8(links))
		if c = c.Next(d); c == start {
			break
		}
		list = append(list, c)
		links = l.links[c] &^ (1 << d.Opposite())
	}
	l.work += len(list)
	return list
}

func (l *loom) linked(c bitboard.Cell, d engine.Dir) bool { return l.links[c]>>d&1 != 0 }

// flip makes or breaks a link, and notes that for undoing.
func (l *loom) flip(c bitboard.Cell, d engine.Dir) {
	l.toggle(c, d)
	l.flips = append(l.flips, link{c, d})
}

func (l *loom) toggle(c bitboard.Cell, d engine.Dir) {
	l.links[c] ^= 1 << d
	l.links[c.Next(d)] ^= 1 << d.Opposite()
}
