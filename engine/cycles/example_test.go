package cycles_test

import (
	"fmt"
	"log"

	"quadrille/engine"
	"quadrille/engine/cycles"
)

func Example() {
	board, err := cycles.NewBoard("Lane", 6, 2, []engine.Point{{X: 3, Y: 1}}, []cycles.Spawn{
		{At: engine.Point{X: 0, Y: 0}, Heading: engine.East},
		{At: engine.Point{X: 5, Y: 1}, Heading: engine.West},
	})
	if err != nil {
		log.Fatal(err)
	}
	setup := engine.Setup{Game: cycles.ID, Rules: 1, Seats: make([]engine.Seat, 2)}
	match, err := engine.NewMatch(cycles.Game{}, board, setup)
	for err == nil && !match.Over() {
		_, err = match.Play("E", "W")
	}
	if err != nil {
		log.Fatal(err)
	}

	fmt.Print(match.State())
	for _, s := range match.State().Standings() {
		fmt.Println(s.Place, s.Result, s.Status)
	}
	// Output:
	// aa1...
	// ...#2b
	// 1 3 cells survived
	// 2 2 cells hit a rock
}
