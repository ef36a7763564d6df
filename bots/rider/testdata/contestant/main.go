// Command contestant is Champion behind the protocol of the Google AI Challenge
// 2010. Compiled to WebAssembly and run by Node.js, it lets the arena measure
// the bot that players get; see docs/bots.md.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"quadrille/bots"
	"quadrille/bots/rider"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

func main() {
	think := flag.Duration("think", 50*time.Millisecond, "the time for a move")
	flag.Parse()
	bot, lines := rider.New(bots.Champion, 0), bufio.NewScanner(os.Stdin)
	// The protocol does not tell headings. They matter only on the first tick,
	// since from then on the cell behind a rider is wall.
	spawns := make([]cycles.Spawn, 2)
	for lines.Scan() {
		var w, h int
		_, err := fmt.Sscan(lines.Text(), &w, &h)
		check(err)
		var walls []engine.Point
		for y := 0; y < h && lines.Scan(); y++ {
			for x, c := range lines.Text() {
				switch p := (engine.Point{X: x, Y: y}); c {
				case '#':
					walls = append(walls, p)
				case '1', '2':
					spawns[c-'1'].Heading, _ = spawns[c-'1'].At.DirTo(p)
					spawns[c-'1'].At = p
				}
			}
		}
		board, err := cycles.NewBoard("", w, h, walls, spawns)
		check(err)
		state, err := cycles.Game{}.Start(board, engine.Setup{Seats: make([]engine.Seat, len(spawns))})
		check(err)
		d, _ := engine.ParseDir(string(bot.Move(state.View(0), bots.Budget{Time: *think})))
		fmt.Println(int(d) + 1)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
