package space

import (
	"math"
	"math/bits"

	"quadrille/bots/rider/internal/bitboard"
)

// traits are the counts by which a [Network] knows one side of a duel. After a
// change to them it must be trained again.
type traits [traitCount]int

const (
	// The ground.
	ownCells     = iota // that the rider reaches first
	claimedCells        // the same with those that both reach at once
	outline             // sides of own cells that face no other of them
	walls               // those of the sides that face a wall or a trail
	narrows             // cells whose loss might cut the ground in two
	deadEnds            // cells with one way in
	safeRide            // see [Chambers.prospect]
	rushRide            // likewise
	bestRide            // the longer of the two

	// The front, where the claims touch.
	frontCells
	frontWalls   // sides of its cells that face a wall or a trail
	frontPieces  // a rider cannot defend two at once
	behindTwo    // cells more than two steps from the rival's claim
	behindFour   // and more than four
	firstMeeting // see [division]; these three are the same for both sides
	lastMeeting
	meetings

	// The rider's place.
	exits        // free cells next to the head
	elbowRoom    // free cells within three steps, whoever claims them
	inDoorway    // 1 if the head parts the free cells round it
	reach        // steps to the farthest cell
	meanDistance // and to the average one, in eighths
	within       // the first of the cells claimed within each of the radii

	always     = within + len(radii) // 1, which gives a neuron its bias
	traitCount = always + 1
)

// compare surveys both sides of the present division.
func (j *Judge) compare(free *bitboard.Set, me, rival bitboard.Cell) (in Inputs) {
	mine, theirs := j.survey(free, &j.mine, me), j.survey(free, &j.theirs, rival)
	for i := range traitCount {
		m, t := float32(math.Sqrt(float64(mine[i]))), float32(math.Sqrt(float64(theirs[i])))
		in.Differences[i], in.Sums[i] = m-t, m+t
	}
	return in
}

func (j *Judge) survey(free *bitboard.Set, t *territory, head bitboard.Cell) (v traits) {
	j.surveyGround(&v, free, t, head)
	j.surveyFront(&v, free, t)
	j.surveyPlace(&v, free, t, head)
	v[always] = 1
	return v
}

func (j *Judge) surveyGround(v *traits, free *bitboard.Set, t *territory, head bitboard.Cell) {
	v[claimedCells] = t.area
	v[ownCells], v[outline] = j.measure(&t.cells)
	for y := j.first; y <= j.last; y++ {
		if row := t.cells[y]; row != 0 {
			n, e, s, w := t.claim[y-1], t.claim[y]>>1, t.claim[y+1], t.claim[y]<<1
			v[walls] += wallsOf(free, y, row)
			v[narrows] += bits.OnesCount64(row & t.cells.Narrows(y))
			v[deadEnds] += bits.OnesCount64(row &^ (n&e | s&w | (n|e)&(s|w)))
		}
	}
	v[safeRide], v[rushRide] = j.chambers.prospect(&t.claim, head, &t.front, j.first, j.last)
	v[bestRide] = max(v[safeRide], v[rushRide])
}

func (j *Judge) surveyFront(v *traits, free *bitboard.Set, t *territory) {
	var exposed bitboard.Set
	pieces := 0
	for y := j.first; y <= j.last; y++ {
		row, above := t.claim[y]&t.front[y], exposed[y-1]
		exposed[y] = row
		v[frontCells] += bits.OnesCount64(row)
		v[frontWalls] += wallsOf(free, y, row)
		pieces += runs(row|above) - runs(above) // Euler's number, so a hole counts as -1
	}
	v[frontPieces] = max(pieces, 0)

	exposed.SpreadRows(&t.claim, j.first, j.last)
	v[behindTwo] = t.area - j.count(&exposed)
	exposed.SpreadRows(&t.claim, j.first, j.last)
	exposed.SpreadRows(&t.claim, j.first, j.last)
	v[behindFour] = t.area - j.count(&exposed)
	v[firstMeeting], v[lastMeeting], v[meetings] = j.firstMeeting, j.lastMeeting, j.meetings
}

func (j *Judge) surveyPlace(v *traits, free *bitboard.Set, t *territory, head bitboard.Cell) {
	var near bitboard.Set
	near.Add(head)
	for steps := 1; steps <= 3; steps++ {
		near.SpreadRows(free, max(head.Row()-steps, j.first), min(head.Row()+steps, j.last))
	}
	v[exits], v[elbowRoom] = free.Exits(head), j.count(&near)-1
	if free.Narrow(head) {
		v[inDoorway] = 1
	}
	v[reach], v[meanDistance] = t.reach, 8*t.distance/(t.area+1)
	copy(v[within:], t.within[:])
}

// wallsOf counts the sides of some cells in row y that face no free cell.
func wallsOf(free *bitboard.Set, y int, row uint64) int {
	return bits.OnesCount64(row&^free[y-1]) + bits.OnesCount64(row&^free[y+1]) +
		bits.OnesCount64(row&^(free[y]<<1)) + bits.OnesCount64(row&^(free[y]>>1))
}

// runs counts the unbroken runs of cells in a row.
func runs(row uint64) int { return bits.OnesCount64(row &^ (row << 1)) }
