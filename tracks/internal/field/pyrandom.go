package field

import "math/bits"

// pyRandom gives the same numbers as CPython's random.Random, from which
// CodeClash draws its boards. It is the Mersenne Twister MT19937.
type pyRandom struct {
	state [twisterSize]uint32
	next  int
}

const (
	twisterSize  = 624
	twisterShift = 397
)

// newPyRandom is random.Random(seed).
func newPyRandom(seed uint64) *pyRandom {
	key := []uint32{uint32(seed)}
	if high := uint32(seed >> 32); high != 0 {
		key = append(key, high)
	}

	r := new(pyRandom)
	s := &r.state
	i := 1
	previous := func() uint32 { return s[i-1] ^ s[i-1]>>30 }
	advance := func() {
		if i++; i == twisterSize {
			s[0], i = s[twisterSize-1], 1
		}
	}
	for s[0] = 19650218; i < twisterSize; i++ {
		s[i] = 1812433253*previous() + uint32(i)
	}
	i = 1
	for n := range twisterSize {
		k := n % len(key)
		s[i] = (s[i] ^ previous()*1664525) + key[k] + uint32(k)
		advance()
	}
	for range twisterSize - 1 {
		s[i] = (s[i] ^ previous()*1566083941) - uint32(i)
		advance()
	}
	s[0] = 1 << 31
	return r
}

// word returns the next 32 bits. It renews the state one word at a time.
func (r *pyRandom) word() uint32 {
	const top = 1 << 31
	s, i := &r.state, r.next
	r.next = (i + 1) % twisterSize
	y := s[i]&top | s[r.next]&^top
	s[i] = s[(i+twisterShift)%twisterSize] ^ y>>1 ^ y&1*0x9908b0df

	y = s[i]
	y ^= y >> 11
	y ^= y << 7 & 0x9d2c5680
	y ^= y << 15 & 0xefc60000
	return y ^ y>>18
}

// uniform is uniform(low, high).
func (r *pyRandom) uniform(low, high float64) float64 {
	upper, lower := uint64(r.word()>>5), uint64(r.word()>>6)
	fraction := float64(upper<<26|lower) / (1 << 53)
	// The conversion forbids a fused multiply-add, which rounds differently.
	return low + float64((high-low)*fraction)
}

// below is the index that choice picks from n elements.
func (r *pyRandom) below(n int) int {
	for {
		if v := int(r.word() >> (32 - bits.Len(uint(n)))); v < n {
			return v
		}
	}
}

// shuffle is shuffle, on n elements.
func (r *pyRandom) shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, r.below(i+1))
	}
}
