package robots

import "quadrille/engine"

// Ending implements [engine.Ender]. The places are beyond doubt once no robot
// could draw level with one ahead of it, or leave one that is level, even by
// delivering all that it possibly could. Each robot then waits and bids all its
// money, which ends the game with the scores as they stand.
func (s *State) Ending() []engine.Entry {
	due := s.Due()
	if len(due) < 2 {
		return nil
	}
	moves := make([]engine.Move, len(s.robots))
	for _, seat := range due {
		own, gain := s.robots[seat].score, s.mostGain(seat, len(due))
		for other, r := range s.robots {
			if other != seat && gain > 0 && own <= r.score && r.score <= own+gain {
				return nil
			}
		}
		moves[seat] = Command{Bid: s.robots[seat].money, Verb: Drop}.Move()
	}
	return []engine.Entry{{Moves: moves}}
}

// mostGain is a weight that a robot's further deliveries cannot exceed. Rivals
// may push it along and bring it packages, so in a turn it and they can move a
// cell for each living robot.
func (s *State) mostGain(seat, living int) (weight int64) {
	r, cells := s.robots[seat], s.board.Cells
	reach := min(r.money, s.turnCap-s.turn, len(cells.Cells)) * living
	steps := engine.NewGrid[int](cells.W, cells.H) // from 1; 0 for a cell that it cannot get to
	steps.Set(r.at, 1)
	for queue := []engine.Point{r.at}; len(queue) > 0; queue = queue[1:] {
		for _, d := range engine.Dirs() {
			if to := queue[0].Add(d.Step()); cells.At(to).Floor() && steps.At(to) == 0 {
				steps.Set(to, steps.At(queue[0])+1)
				queue = append(queue, to)
			}
		}
	}
	for _, p := range s.Parcels() {
		connected := steps.At(p.At) > 0 && steps.At(p.Dest) > 0
		if connected && p.Weight <= s.capacity && max(steps.At(p.Dest)-1, p.At.Steps(p.Dest)) <= reach {
			weight += int64(p.Weight)
		}
	}
	return weight
}
