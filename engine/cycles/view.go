package cycles

import (
	"fmt"
	"strings"

	"quadrille/engine"
)

// A View is a position as one seat is asked about it.
type View struct {
	Position
	seat int
}

// Seat is the seat that is asked.
func (v *View) Seat() int { return v.seat }

// observation is CodeClash's obs.
type observation struct {
	Tick     int      `json:"tick"`
	MaxTicks int      `json:"max_ticks"`
	Width    int      `json:"width"`
	Height   int      `json:"height"`
	You      int      `json:"you"`
	Players  []player `json:"players"`
	Grid     [][]Cell `json:"grid"`
}

type player struct {
	ID    int    `json:"id"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Dir   string `json:"dir"`
	Alive bool   `json:"alive"`
}

// Observation is the obs of a Python bot. Its tick is the one to be played,
// from 1.
func (v *View) Observation() any {
	cells := v.cells.Clone()
	obs := observation{Tick: v.tick + 1, MaxTicks: v.maxTicks, Width: cells.W, Height: cells.H, You: v.seat}
	for seat, r := range v.riders {
		obs.Players = append(obs.Players, player{seat, r.Head().X, r.Head().Y, r.Heading.String(), r.Alive()})
	}
	for y := range cells.H {
		obs.Grid = append(obs.Grid, cells.Cells[y*cells.W:(y+1)*cells.W])
	}
	return obs
}

// Read accepts a compass letter, and turns a reversal into straight on.
func (v *View) Read(answer string) (engine.Move, error) {
	d, ok := engine.ParseDir(strings.ToUpper(strings.TrimSpace(answer)))
	if !ok {
		return "", notAMove(answer)
	}
	return Move(v.riders[v.seat].steer(d)), nil
}

// Default is straight on.
func (v *View) Default() engine.Move { return Move(v.riders[v.seat].Heading) }

func notAMove(text string) error {
	return fmt.Errorf(`%.40q is not a move: expected "N", "E", "S" or "W"`, text)
}
