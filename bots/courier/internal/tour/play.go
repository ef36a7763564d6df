package tour

import "math/bits"

// A stop is one call of a route.
type stop struct {
	place uint8

	// skip has a bit for each of the first packages that would be loaded
	// here. Passing one over may leave room for a better fit.
	skip uint8
}

// A call is what the robot does at a stop.
type call struct {
	place      int
	turn       int // the turns gone on arrival
	drop, pick set
	look       bool
}

// An outcome is what a route comes to.
type outcome struct {
	worth float64
	done  set // the jobs that it delivers
	turns int
}

// The weights of the evaluation, in mean packages.
const (
	// turnCost makes the shorter of two routes that deliver the same win.
	turnCost = 0.002
	// lookWorth is the gain from looking at an unexplored home base. It is
	// more with an empty robot, which can take what it finds. It is more again
	// in the next few turns, so that piles nearby are seen before loading.
	lookWorth      = 1.0
	lookEmptyWorth = 25 * turnCost
	lookNowWorth   = 20 * turnCost
	lookNowTurns   = 10.0
	// Among rivals, the guessed pile is the reason to go to a base. A mere
	// look only beats doing nothing.
	lookRacingWorth = 0.02
)

// Among rivals, a delivery counts half if it is some way off. That is raceSpans
// spans in choosing a route, since every turn lost leaves rivals more to take,
// and expectedTurns in saying what the route will bring.
const (
	raceSpans     = 2
	expectedTurns = 150
)

// play follows a route for as long as the money lasts, and passes each useful
// call to report, if that is set.
func (p *problem) play(route []stop, report func(i int, c call)) outcome {
	var (
		load, ground, looked = p.load, p.ground, set(0)
		room, turn           = p.room, 0
		chance               [setSize]float64 // that a job was still there to pick
		from                 *place
		worth                float64
		done                 set
	)
	for i, s := range route {
		here := &p.places[s.place]
		if from == nil {
			turn += here.field.Steps(p.view.At())
		} else {
			turn += from.steps[s.place]
		}
		if from = here; turn >= p.turns {
			break
		}
		c := call{place: int(s.place), turn: turn, drop: load & here.bound}
		if c.drop != 0 {
			turn++
			for j := range c.drop.all() {
				if p.load.has(j) {
					chance[j] = 1
				}
				worth += float64(p.jobs[j].weight) * chance[j] * p.haste(turn)
				room += p.jobs[j].weight
			}
			load, done = load&^c.drop, done|c.drop
		}
		if c.look = here.unknown > 0 && !looked.has(c.place); c.look {
			looked |= 1 << c.place
			worth += p.meanWeight * here.unknown * p.lookValue(turn, load == 0)
		}
		if pile := ground & here.lying; pile != 0 {
			c.pick, room = p.choose(pile, room, s, route[i+1:])
		}
		if c.pick != 0 {
			for j := range c.pick.all() {
				chance[j] = here.left(turn)
			}
			load, ground = load|c.pick, ground&^c.pick
			turn++
		}
		if report != nil && (c.look || c.drop|c.pick != 0) {
			report(i, c)
		}
	}
	turn = min(turn, p.turns)
	length := float64(len(route)) / 16
	if p.alone() { // else haste prices the turns
		length += float64(turn)
	}
	return outcome{worth - p.meanWeight*turnCost*length, done, turn}
}

// choose loads from a pile for the stops ahead, in their order and heaviest
// first, up to the next call at the same place.
func (p *problem) choose(pile set, room int, at stop, ahead []stop) (pick set, roomLeft int) {
	skip := at.skip
	for _, s := range ahead {
		for fits := pile & p.places[s.place].bound; fits != 0; fits &= fits - 1 {
			j := bits.TrailingZeros64(uint64(fits))
			if pile &^= 1 << j; p.jobs[j].weight > room {
				continue
			}
			if skip&1 == 0 {
				pick, room = pick|1<<j, room-p.jobs[j].weight
			}
			skip >>= 1
		}
		if pile == 0 || s.place == at.place {
			break
		}
	}
	return pick, room
}

// haste discounts a delivery among rivals, who may yet rob or drown the robot.
func (p *problem) haste(turn int) float64 {
	if p.alone() {
		return 1
	}
	return p.halfWorth / (p.halfWorth + float64(turn))
}

func (p *problem) lookValue(turn int, empty bool) float64 {
	if !p.alone() {
		return lookRacingWorth * p.haste(turn)
	}
	worth := lookWorth + lookNowWorth*lookNowTurns/(lookNowTurns+float64(turn))
	if empty {
		worth += lookEmptyWorth
	}
	return worth
}
