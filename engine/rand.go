package engine

import "math/bits"

// A Rand is a seeded source of random numbers (SplitMix64). Links depend on
// its sequence, so it never changes. Copying a Rand forks the sequence.
type Rand struct{ state uint64 }

// NewRand returns the generator for a seed. Different salts give unrelated
// sequences from one seed.
func NewRand(seed uint64, salts ...uint64) Rand {
	r := Rand{seed}
	for _, salt := range salts {
		r.state = r.Uint64() ^ salt
	}
	return r
}

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1. n must be positive.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int { return low + r.IntN(high-low+1) }

// Shuffle puts n elements in random order by calling swap.
func (r *Rand) Shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, r.IntN(i+1))
	}
}
