package cycles

import (
	"slices"

	"quadrille/engine"
)

// planBitsPerTick is more than a choice among three moves needs.
const planBitsPerTick = 2

// Horizon implements [engine.Planner]. Plans last until two riders could first
// meet. Once no two can, they last until the game must be over.
func (s *State) Horizon(least int) (turns, bits int) {
	nearest := 0    // the fewest steps that any two riders need between them to share a cell
	var rooms []int // how many cells each rider can reach
	var reached []engine.Grid[int]
	for _, seat := range s.Due() {
		steps, room := s.stepsFrom(s.riders[seat].Head())
		for _, other := range reached {
			for i, mine := range steps.Cells {
				if sum := mine + other.Cells[i]; mine > 0 && sum > mine && (nearest == 0 || sum < nearest) {
					nearest = sum
				}
			}
		}
		reached, rooms = append(reached, steps), append(rooms, room)
	}
	turns = (nearest - 1) / 2
	if nearest == 0 && len(rooms) >= MinSeats {
		slices.Sort(rooms)
		turns = rooms[len(rooms)-MinSeats] + 1
	}
	turns = min(max(turns, least), s.maxTicks-s.tick)
	return turns, turns * planBitsPerTick
}

// stepsFrom counts the steps from a cell to each empty cell, with 0 for those
// out of reach, and the cells within reach.
func (p *Position) stepsFrom(start engine.Point) (steps engine.Grid[int], room int) {
	steps = engine.NewGrid[int](p.cells.W, p.cells.H)
	queue := []engine.Point{start}
	for next := 0; next < len(queue); next++ {
		from := queue[next]
		for _, d := range engine.Dirs() {
			if to := from.Add(d.Step()); to != start && p.At(to) == Empty && steps.At(to) == 0 {
				steps.Set(to, steps.At(from)+1)
				queue = append(queue, to)
			}
		}
	}
	return steps, len(queue) - 1
}

// Sketch implements [engine.Planner]. It returns a *State.
func (s *State) Sketch(seat int) engine.State {
	sketch := s.Clone().(*State)
	sketch.sketch = []int{seat}
	return sketch
}

// Sketched reports whether s is a sketch, and if so whose. That rider's trail
// is only planned from index since, where it really is.
func (s *State) Sketched() (seat, since int, ok bool) {
	if s.sketch == nil {
		return 0, 0, false
	}
	seat = s.sketch[0]
	// A rival that is still riding has the trail that this rider started with.
	for other, r := range s.riders {
		if other != seat {
			since = max(since, len(r.Trail)-1)
		}
	}
	return seat, since, true
}

// Derails implements [engine.Planner]. A rider follows its plan even into a crash.
func (s *State) Derails(engine.Event) bool { return false }

// Filler implements [engine.Planner]. It keeps the most room, and then hugs
// what is already there. [State.Ending] rides by it, so it must not change.
func (s *State) Filler(seat int) engine.Move {
	moves := s.Moves(seat)
	best, bestScore, oneRoom := moves[0], 0, len(moves) == 1 || s.joinedAhead(s.riders[seat])
	for _, move := range moves {
		d, _ := engine.ParseDir(string(move))
		to := s.riders[seat].Head().Add(d.Step())
		score := 0
		if !oneRoom {
			_, room := s.stepsFrom(to)
			score = 4 * room
		}
		for _, d := range engine.Dirs() {
			if s.At(to.Add(d.Step())) != Empty {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = move, score
		}
	}
	return best
}

// joinedAhead reports whether a rider can ride straight on, and each turn that it
// can take leads round a free corner to that same cell. It spares counting rooms.
func (p *Position) joinedAhead(r Rider) bool {
	ahead := r.Head().Add(r.Heading.Step())
	joined := func(side engine.Dir) bool {
		return p.At(r.Head().Add(side.Step())) != Empty || p.At(ahead.Add(side.Step())) == Empty
	}
	return p.At(ahead) == Empty && joined(r.Heading.Left()) && joined(r.Heading.Right())
}
