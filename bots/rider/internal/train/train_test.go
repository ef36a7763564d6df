package main

import (
	"math"
	"testing"

	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
)

func TestFitForetellsOtherGames(t *testing.T) {
	r := engine.NewRand(1)
	net := fit(&r, selfPlay(&r, 1000))
	var judge space.Judge
	var missed, guessed float64
	for _, s := range selfPlay(&r, 200) {
		in := judge.Inputs(&s.Position.Free, s.Position.Heads[0], s.Position.Heads[1])
		missed += math.Pow(float64(s.Chance-logistic(net.Odds(&in))), 2)
		guessed += math.Pow(float64(s.Chance-0.5), 2)
	}
	if !(missed < 0.8*guessed) { // or not a number
		t.Errorf("the squared error is %.1f, and that of even odds %.1f", missed, guessed)
	}
}
