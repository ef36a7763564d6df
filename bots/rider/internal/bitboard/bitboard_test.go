package bitboard

import (
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
)

func TestTheEdgesOfTheLargestBoardAreWalls(t *testing.T) {
	free, _ := Parse(strings.Repeat(strings.Repeat(".", 64)+" ", 64))
	for _, p := range []engine.Point{{}, {X: 63}, {Y: 63}, {X: 63, Y: 63}} {
		c, open := At(p), 0
		for _, d := range engine.Dirs() {
			if free.Has(c.Next(d)) {
				open++
			}
		}
		if region := free.Region(c); open != 2 || free.Exits(c) != 2 || region.Len() != 64*64 {
			t.Errorf("%v has %d neighbours, %d exits and a region of %d", p, open, free.Exits(c), region.Len())
		}
	}
}

func TestNarrow(t *testing.T) {
	for drawing, want := range map[string]bool{
		"... .1. ...": false,
		"### .1. ###": true,
		"### .1. ...": false,
		"### #1. ###": false,
		"#.# #1. ###": true,
		"#.. #1. ###": false,
		"#.. .1. ...": false,
		"#.. .1. ..#": true,
	} {
		if free, heads := Parse(drawing); free.Narrow(heads[0]) != want {
			t.Errorf("%s: narrow is %v, want %v", drawing, !want, want)
		}
	}
}

func TestRegion(t *testing.T) {
	free, heads := Parse(".1#. #.#. .#..")
	region := free.Region(heads[0])
	if got, want := slices.Collect(region.All()), []Cell{At(engine.Point{}), At(engine.Point{X: 1, Y: 1})}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
