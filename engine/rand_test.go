package engine_test

import (
	"testing"

	"quadrille/engine"
)

// Links depend on the sequence. The values are SplitMix64's for the seed 0.
func TestRandIsSplitMix64(t *testing.T) {
	r := engine.NewRand(0)
	for i, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := r.Uint64(); got != want {
			t.Errorf("number %d is %#x, want %#x", i, got, want)
		}
	}
}

func TestSaltsGiveOtherSequences(t *testing.T) {
	seen := map[uint64]bool{}
	for _, r := range []engine.Rand{engine.NewRand(1), engine.NewRand(1, 0), engine.NewRand(1, 1), engine.NewRand(1, 0, 1), engine.NewRand(1, 1, 0)} {
		seen[r.Uint64()] = true
	}
	if len(seen) != 5 {
		t.Errorf("five saltings start with only %d different numbers", len(seen))
	}
}

func TestDrawsAreEven(t *testing.T) {
	const draws = 6000
	r := engine.NewRand(7)
	dice, orders := map[int]int{}, map[[3]int]int{}
	for range draws {
		order := [3]int{1, 2, 3}
		r.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		orders[order]++
		dice[r.Between(1, 6)]++
	}
	even := func(n int) bool { return n > draws/6*9/10 && n < draws/6*11/10 }
	for face := 1; face <= 6; face++ {
		if !even(dice[face]) {
			t.Errorf("%d of %d throws are a %d", dice[face], draws, face)
		}
	}
	for order, n := range orders {
		if !even(n) {
			t.Errorf("%d of %d shuffles give %v", n, draws, order)
		}
	}
}
