package field

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"quadrille/engine"
	"quadrille/engine/cycles"
)

// playOn plays the frames on a new match, and checks that the rules agree with
// each of them and with the winner.
func (r *replay) playOn(match *engine.Match) error {
	resigned := r.Resigned
	// The last round has no frame: it takes resignations after the last tick.
	for tick := 1; tick <= len(r.Frames); tick++ {
		for ; len(resigned) > 0 && resigned[0][1] == tick; resigned = resigned[1:] {
			seat := resigned[0][0]
			if _, err := match.Append(engine.Entry{Kind: engine.Resign, Seat: seat, By: seat}); err != nil {
				return fmt.Errorf("tick %d: player %d is not riding, and cannot resign", tick, seat)
			}
		}
		if tick == len(r.Frames) {
			break
		}
		if err := playFrame(match, r.Frames[tick]); err != nil {
			return fmt.Errorf("tick %d: %w", tick, err)
		}
	}
	if len(resigned) > 0 {
		return fmt.Errorf("tick %d: the resignation of player %d is out of order", resigned[0][1], resigned[0][0])
	}
	if claimed, actual := playerOrNobody(r.Winner), playerOrNobody(winner(match.State())); claimed != actual {
		return fmt.Errorf("tick %d: the replay says that %s won, but by the rules %s did", len(r.Frames)-1, claimed, actual)
	}
	return nil
}

func playerOrNobody(seat *int) string {
	if seat == nil {
		return "nobody"
	}
	return "player " + strconv.Itoa(*seat)
}

// playFrame plays the tick that leads to a frame. A fatal move is not recorded,
// so it looks for moves under which exactly the right riders crash.
func playFrame(match *engine.Match, f frame) error {
	if match.Over() {
		return errors.New("the game is already over")
	}
	state := match.State().(*cycles.State)
	var choices [][]engine.Move // by seat
	for seat, rider := range state.Riders() {
		moves, err := movesTo(f, state, seat, rider)
		if err != nil {
			return fmt.Errorf("player %d %w", seat, err)
		}
		choices = append(choices, moves)
	}

	moves := make([]engine.Move, len(f.Heads))
	var fault error
	for n := 0; combine(moves, choices, n); n++ {
		after := state.Clone().(*cycles.State)
		if _, err := after.Apply(moves); err != nil {
			return err
		}
		if fault = disagreement(f, after); fault == nil {
			_, err := match.Append(engine.Entry{Moves: moves})
			return err
		}
	}
	return fault
}

// combine writes the nth way to take one of each of the choices to picked, and
// reports whether there are that many.
func combine[T any](picked []T, choices [][]T, n int) bool {
	for i, c := range choices {
		picked[i], n = c[n%len(c)], n/len(c)
	}
	return n == 0
}

// movesTo lists the moves that can have taken a rider to its place in a frame,
// the likeliest first.
func movesTo(f frame, state *cycles.State, seat int, rider cycles.Rider) ([]engine.Move, error) {
	from, to := rider.Head(), f.head(seat)
	switch {
	case !rider.Alive() && f.alive(seat):
		return nil, errors.New("comes back to life")
	case !f.alive(seat) && to != from:
		return nil, fmt.Errorf("is out, but moves from (%d,%d) to (%d,%d)", from.X, from.Y, to.X, to.Y)
	case !rider.Alive():
		return []engine.Move{""}, nil
	case !f.alive(seat):
		// A rider with an empty cell before it rather met another there than
		// chose a wall.
		moves := state.Moves(seat)
		for _, d := range []engine.Dir{rider.Heading, rider.Heading.Left(), rider.Heading.Right()} {
			if !slices.Contains(moves, cycles.Move(d)) {
				moves = append(moves, cycles.Move(d))
			}
		}
		return moves, nil
	}
	d, ok := from.DirTo(to)
	if !ok {
		return nil, fmt.Errorf("goes from (%d,%d) to (%d,%d), which is not one step", from.X, from.Y, to.X, to.Y)
	}
	if d == rider.Heading.Opposite() {
		return nil, errors.New("reverses")
	}
	return []engine.Move{cycles.Move(d)}, nil
}

// disagreement names a rider whose fate differs between a frame and a state.
func disagreement(f frame, state *cycles.State) error {
	for seat, rider := range state.Riders() {
		switch {
		case f.alive(seat) && !rider.Alive():
			what := rider.Fate.Describe(func(other int) string { return playerOrNobody(&other) })
			return fmt.Errorf("player %d %s at (%d,%d), but rides on", seat, what, rider.Fate.At.X, rider.Fate.At.Y)
		case !f.alive(seat) && rider.Alive():
			return fmt.Errorf("player %d is out, but has nothing to crash into", seat)
		}
	}
	return nil
}
