package duel

import (
	"testing"

	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
)

// everyRide is what longest must equal: all rides, with no bound.
func everyRide(free bitboard.Set, head bitboard.Cell) (moves int) {
	free.Remove(head)
	for _, d := range engine.Dirs() {
		if free.Has(head.Next(d)) {
			moves = max(moves, 1+everyRide(free, head.Next(d)))
		}
	}
	return moves
}

func TestLongestEqualsEveryRide(t *testing.T) {
	s, belowLimit := &Searcher{meter: bots.Budget{Steps: 1}.Start()}, 0
	for seed := range uint64(300) {
		r := engine.NewRand(seed)
		head := bitboard.At(engine.Point{X: r.IntN(5), Y: r.IntN(5)})
		s.free = bitboard.Set{}
		for at := range engine.NewGrid[bool](5, 5).All() {
			if c := bitboard.At(at); c != head && r.IntN(5) > 0 {
				s.free.Add(c)
			}
		}
		want := everyRide(s.free, head)
		if got := s.longest(head, 0); got != want {
			t.Fatalf("seed %d: the longest ride has %d moves, want %d", seed, got, want)
		}
		if want < s.chambers.Limit(&s.free, head) {
			belowLimit++
		}
	}
	if belowLimit == 0 {
		t.Error("the limit alone was always right")
	}
}
