package field

import (
	"slices"
	"time"

	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/tracks"
	"quadrille/tracks/internal/day"
)

// Daily implements [tracks.Daily]: a room to fill, while a rival rides round it in
// a lane that leaves it no choice. The lane is a cell shorter than the longest ride
// in the room, so only such a ride wins, and none can score more.
func (Shelf) Daily(date time.Time) engine.Setup {
	return engine.Setup{
		Game: cycles.ID, Rules: 1, Board: tracks.DailyBoard, Seed: day.Seed(date),
		Seats: []engine.Seat{{}, {Bot: "classic"}}, Options: map[string]int{},
	}
}

// DailyPar implements [tracks.Daily]: a trail that is one cell longer than the lane.
func (Shelf) DailyPar(board engine.Board) engine.Score {
	b := board.(*cycles.Board)
	lane := slices.IndexFunc(rim(b.Size()), func(p engine.Point) bool { return b.At(p) == cycles.Rock })
	return engine.Points(int64(lane + 1))
}

// roomPlans is by difficulty. lead is how far the longest ride must be ahead of any
// that a habit finds.
var roomPlans = [...]struct{ w, h, rocks, lead int }{{6, 7, 6, 2}, {7, 7, 8, 3}, {7, 8, 11, 4}}

const (
	roomMargin = 2 // the wall around a room, and the lane around that
	mostWaste  = 5 // the cells that the longest ride may leave out
)

// DailyRoom returns the board of a day's seed, and a ride that wins on it. Links
// depend on every draw and every test here, so nothing may change.
func DailyRoom(seed uint64) (*cycles.Board, []engine.Dir, error) {
	const salt = 0x726f6f6d
	rand, plan := engine.NewRand(seed, salt), roomPlans[day.Difficulty(seed)]
	rocks := engine.NewGrid[bool](plan.w+2*roomMargin, plan.h+2*roomMargin)
	lane := rim(rocks.W, rocks.H)
	for {
		var free cellSet
		for p := range engine.NewGrid[bool](plan.w, plan.h).All() {
			free |= cellAt(p)
		}
		door := engine.Point{X: rand.IntN(plan.w), Y: plan.h - 1}
		for free &^= cellAt(door); free.len() >= plan.w*plan.h-plan.rocks; {
			free &^= cellAt(engine.Point{X: rand.IntN(plan.w), Y: rand.IntN(plan.h)})
		}
		ride, proved := longestRide(free, cellAt(door))
		if !proved || free.reach(cellAt(door)) != free || free.len()-len(ride) > mostWaste || len(ride) >= len(lane) ||
			len(ride) < bestHabit(free, cellAt(door))+plan.lead {
			continue
		}

		corner := engine.Point{X: roomMargin, Y: roomMargin}
		for p := range rocks.All() {
			inRoom := p.X >= corner.X && p.Y >= corner.Y && p.X-corner.X < plan.w && (free|cellAt(door))&cellAt(p.Sub(corner)) != 0
			rocks.Set(p, !inRoom && !slices.Contains(lane[:len(ride)], p))
		}
		board, err := newBoard("", rocks, []cycles.Spawn{{At: door.Add(corner), Heading: engine.North}, {At: lane[0], Heading: engine.East}})
		return board, ride, err
	}
}

// rim lists the outermost cells of a board, clockwise from the top left.
func rim(w, h int) (cells []engine.Point) {
	var at engine.Point
	for d, side := engine.East, 0; side < 4; d, side = d.Right(), side+1 {
		for range [...]int{w, h}[side%2] - 1 {
			cells, at = append(cells, at), at.Add(d.Step())
		}
	}
	return cells
}
