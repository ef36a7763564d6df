package robots_test

import (
	"fmt"
	"log"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// The second robot is first to the package, and is outbid at the water's edge.
func Example() {
	board := &robots.Board{
		Cells:    engine.Grid[robots.Cell]{W: 3, H: 1, Cells: []robots.Cell{robots.Open, robots.Base, robots.Water}},
		Starts:   []engine.Point{{X: 0}, {X: 1}},
		Packages: []robots.Package{{ID: 7, Weight: 5, At: engine.Point{X: 1}, Dest: engine.Point{X: 0}}},
		Capacity: 10,
		Money:    20,
	}
	match, err := engine.NewMatch(robots.Game{}, board, engine.Setup{Game: robots.ID, Rules: 1, Seats: make([]engine.Seat, 2)})
	if err != nil {
		log.Fatal(err)
	}
	push := robots.Command{Bid: 3, Verb: robots.Move, Dir: engine.East}.Move()
	for _, moves := range [][]engine.Move{
		{robots.Wait, "1 Pick 7"},
		{push, "2 Move W"},
		{"1 Pick 7"},
		{"1 Move W"},
		{"1 Drop 7"},
	} {
		if _, err := match.Play(moves...); err != nil {
			log.Fatal(err)
		}
	}
	for _, s := range match.State().Standings() {
		fmt.Printf("%d: %s (%s)\n", s.Place, s.Result, s.Status)
	}
	// Output:
	// 1: 5 delivered (money 13, load 0/10)
	// 2: 0 delivered (drowned)
}
