package bots_test

import (
	"slices"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/engine/robots"
)

// reviewOf plays some turns, whose moves are parted by commas, and reviews them
// for the first seat.
func reviewOf(t *testing.T, game engine.Game, board engine.Board, seats int, turns ...string) bots.Review {
	t.Helper()
	m, err := engine.NewMatch(game, board, engine.Setup{Game: game.Info().ID, Rules: 1, Seats: make([]engine.Seat, seats)})
	for _, turn := range turns {
		var moves []engine.Move
		for move := range strings.SplitSeq(turn, ",") {
			moves = append(moves, engine.Move(move))
		}
		if err == nil {
			_, err = m.Play(moves...)
		}
	}
	if err != nil || !m.Over() {
		t.Fatalf("the game is not over: %v", err)
	}
	return roster.Games()[game.Info().ID].Review(m, 0, func(int) {})
}

func costs(r bots.Review) (all []int) {
	for _, v := range r.Verdicts {
		all = append(all, v.Cost)
	}
	return all
}

// The first rider has a fork after two steps: one cell to the north, and five to
// the south. The second has a lane of four.
//
//	##.#2
//	1..#.
//	##.#.
//	#..#.
//	#..#.
func forkBoard(t *testing.T) *cycles.Board {
	var rocks []engine.Point
	for i, cell := range "##.#." + "...#." + "##.#." + "#..#." + "#..#." {
		if cell == '#' {
			rocks = append(rocks, engine.Point{X: i % 5, Y: i / 5})
		}
	}
	board, err := cycles.NewBoard("", 5, 5, rocks, []cycles.Spawn{{At: engine.Point{Y: 1}, Heading: engine.East}, {At: engine.Point{X: 4}, Heading: engine.South}})
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestReviewFindsTheTickThatLostTheRoom(t *testing.T) {
	r := reviewOf(t, cycles.Game{}, forkBoard(t), 2, "E,S", "E,S", "N,S", "N,S")
	if want := (bots.Verdict{Entry: 2, Best: "S", Cost: 4, Stake: 5}); r.Decisive != 2 || r.Verdicts[2] != want || !slices.Equal(costs(r), []int{0, 0, 4, 0}) {
		t.Errorf("decided at %d, with %+v", r.Decisive, r.Verdicts)
	}
	if rooms := r.Charts[0]; !slices.Equal(rooms[0], []int{8, 7, 6, 0, 0}) || !slices.Equal(rooms[1], []int{4, 3, 2, 1, 0}) {
		t.Errorf("the rooms are %v", rooms)
	}
	if r = reviewOf(t, cycles.Game{}, forkBoard(t), 2, "E,S", "E,S", "S,S", "S,S", "S,S"); slices.Max(costs(r)) > 0 || r.Decisive != -1 {
		t.Errorf("a game that was never in doubt has %+v", r)
	}
}

func TestReviewFindsTheTurnThatLostTheLoad(t *testing.T) {
	// The robot starts on a base, with water to the west and the flag to the east.
	base := engine.Point{X: 1}
	board := &robots.Board{
		Cells: engine.NewGrid[robots.Cell](4, 1), Starts: []engine.Point{base}, Capacity: 10, Money: 9,
		Packages: []robots.Package{{Weight: 7, At: base, Dest: engine.Point{X: 3}}},
	}
	copy(board.Cells.Cells, []robots.Cell{robots.Water, robots.Base, robots.Open, robots.Open})

	r := reviewOf(t, robots.Game{}, board, 1, "1 Pick 0", "1 Move W")
	if r.Verdicts[1].Best != "1 Move E" || !slices.Equal(costs(r), []int{0, 7}) {
		t.Errorf("drowning has %+v", r.Verdicts)
	}
	r = reviewOf(t, robots.Game{}, board, 1, "1 Pick 0", "3 Move E", "1 Move E", "1 Drop 0")
	if points, money := r.Charts[0][0], r.Charts[1][0]; slices.Max(costs(r)) > 0 || !slices.Equal(points, []int{0, 0, 0, 0, 7}) || !slices.Equal(money, []int{9, 8, 5, 4, 3}) {
		t.Errorf("delivering has %+v", r)
	}
}
