package pack

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// script codes a seeded run of choices of every sort, and returns what the
// coder gave back. Lopsided weights make the long carries that are hardest.
func script(c *Coder, seed uint64) (values []uint64) {
	r := rand.New(rand.NewPCG(seed, 0))
	for range r.IntN(200) {
		switch r.IntN(4) {
		case 0:
			n := 1 + r.Uint64N(1<<r.IntN(33))
			values = append(values, c.Below(r.Uint64N(n), n))
		case 1:
			values = append(values, c.Number(r.Uint64()>>r.IntN(65)))
		case 2:
			values = append(values, c.Below(Radix-1, Radix), c.Below(1, 2))
		case 3:
			values = append(values, uint64(c.Weighted(r.IntN(3), []uint64{1, 1 << 20, 1})))
		}
	}
	return values
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	for seed := range uint64(3000) {
		w := NewWriter()
		want := script(w, seed)
		r := NewReader(w.Finish())
		if got := script(r, seed); r.Err() != nil || !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, %v, want %v", seed, got, r.Err(), want)
		}
	}
}

func TestReadingPastTheEndFails(t *testing.T) {
	r := NewReader("abc")
	for range 4 {
		r.Below(0, Radix)
	}
	if r.Err() != ErrCorrupt {
		t.Errorf("got %v", r.Err())
	}
}

func TestTextModelLearnsABoard(t *testing.T) {
	board := strings.Repeat("####....::::....####\n", 40)
	w := NewWriter()
	NewTextModel().Code(w, board, len(board))
	digits := w.Finish()
	if got, ok := NewTextModel().Code(NewReader(digits), "", len(board)); !ok || got != board || len(digits) > 40 {
		t.Errorf("%d digits give %q, %t", len(digits), got, ok)
	}
	if _, ok := NewTextModel().Code(NewReader(digits), "", len(board)-1); ok {
		t.Error("a text past the limit is read")
	}
}
