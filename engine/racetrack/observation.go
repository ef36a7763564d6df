package racetrack

import "quadrille/engine"

// The obs of a Python bot. Its keys are documented in docs/obs.md.
type (
	observation struct {
		Game   string         `json:"game"`
		Width  int            `json:"width"`
		Height int            `json:"height"`
		Grid   []string       `json:"grid"`
		Laps   int            `json:"laps"`
		Round  int            `json:"round"`
		Order  []int          `json:"order"`
		You    int            `json:"you"`
		Cars   []observedCar  `json:"cars"`
		Moves  []observedMove `json:"moves"`

		Checkpoints map[string][][2]int `json:"checkpoints"`
	}
	observedMotion struct {
		X         int `json:"x"`
		Y         int `json:"y"`
		VX        int `json:"vx"`
		VY        int `json:"vy"`
		Count     int `json:"count"`
		Remaining int `json:"remaining"`

		Needs string `json:"needs"`
	}
	observedCar struct {
		ID int `json:"id"`
		observedMotion
		Penalty int  `json:"penalty"`
		Racing  bool `json:"racing"`
	}
	observedMove struct {
		Move engine.Move `json:"move"`
		observedMotion
		Crash  bool `json:"crash"`
		Sand   bool `json:"sand"`
		Finish bool `json:"finish"`
	}
)

// Observation implements [engine.View].
func (v View) Observation() any {
	obs := observation{
		Game: Game{}.Info().ID, Grid: v.Track.Rows(), Laps: v.Laps, Round: v.Round,
		Order: v.Order(), You: v.Seat, Moves: []observedMove{}, Checkpoints: map[string][][2]int{},
	}
	for _, p := range v.Track.checkpointCells(v.Track.checkpoints) {
		letter := v.Track.CheckpointAt(p).String()
		obs.Checkpoints[letter] = append(obs.Checkpoints[letter], [2]int{p.X, p.Y})
	}
	obs.Width, obs.Height = v.Track.Size()
	for seat, car := range v.Cars {
		obs.Cars = append(obs.Cars, observedCar{seat, v.observe(car.Motion), car.Penalty, car.Racing()})
	}
	if !v.Cars[v.Seat].Racing() {
		return obs
	}
	for _, o := range v.Outcomes() {
		if o.Offered() {
			obs.Moves = append(obs.Moves, observedMove{o.Move, v.observe(o.After), o.Crash, o.Sand, o.Finish})
		}
	}
	return obs
}

func (v View) observe(m Motion) observedMotion {
	seen := observedMotion{X: m.Pos.X, Y: m.Pos.Y, VX: m.Vel.X, VY: m.Vel.Y, Count: m.Count}
	if m.Count < v.Laps {
		seen.Remaining = v.Track.Remaining(m, v.Laps)
		seen.Needs = (v.Track.checkpoints &^ m.Held).String()
	}
	return seen
}
