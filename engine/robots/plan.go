package robots

import "quadrille/engine"

const (
	// farHorizon bounds the plans of robots that are far apart.
	farHorizon = 40

	// A plan has room for a new bid on every turn and a few lists of packages.
	planBits        = 400
	planBitsPerTurn = 24
)

// Disclose implements [engine.Discloser]: manifests are open.
func (Game) Disclose(options map[string]int) { options[openOption.Name] = 1 }

// Horizon implements [engine.Planner]. Plans last until two robots could first
// have stood on the same cell, for until then neither can push the other or
// take its packages.
func (s *State) Horizon(least int) (turns, bits int) {
	turns = farHorizon
	for _, seat := range s.Due() {
		turns = min(turns, (s.stepsToRival(seat, 2*farHorizon+1)-1)/2)
	}
	turns = min(max(turns, least), s.turnCap-s.turn)
	return turns, planBits + turns*planBitsPerTurn
}

// stepsToRival is the length of the shortest way from a robot to another, or
// limit if that is less.
func (s *State) stepsToRival(seat, limit int) int {
	seen := engine.NewGrid[bool](s.board.Cells.W, s.board.Cells.H)
	seen.Set(s.robots[seat].at, true)
	edge := []engine.Point{s.robots[seat].at}
	for steps := 1; steps < limit; steps++ {
		var next []engine.Point
		for _, from := range edge {
			for _, d := range engine.Dirs() {
				if to := from.Add(d.Step()); s.board.Cells.At(to).Floor() && !seen.At(to) {
					seen.Set(to, true)
					next = append(next, to)
				}
			}
		}
		for other, r := range s.robots {
			if other != seat && r.fate == Alive && seen.At(r.at) {
				return steps
			}
		}
		edge = next
	}
	return limit
}

// Sketch implements [engine.Planner]. It returns a *State in which the robot
// passes through its rivals, since they will hardly have stayed where they are.
func (s *State) Sketch(seat int) engine.State {
	sketch := s.Clone().(*State)
	sketch.ghosts = everyone &^ (1 << seat)
	return sketch
}

// Sketched reports whether s is a sketch, and if so whose.
func (s *State) Sketched() (seat int, ok bool) {
	for seat := range s.robots {
		if s.ghosts != 0 && !s.ghosts.has(seat) {
			return seat, true
		}
	}
	return 0, false
}

// Derails implements [engine.Planner]. A robot that is pushed or blocked is not
// where its plan expects, and might walk on into water. It waits instead.
func (s *State) Derails(e engine.Event) bool { return e.Kind == Pushed || e.Kind == Blocked }

// Filler implements [engine.Planner]: the robot waits.
func (s *State) Filler(int) engine.Move { return Wait }
