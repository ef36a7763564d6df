package fill

import (
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/bots/rider/internal/space"
	"quadrille/engine"
)

// scattered is a field with one rock in so many cells, and a head.
func scattered(seed uint64, w, h, rockOdds int) (free bitboard.Set, head bitboard.Cell) {
	r := engine.NewRand(seed)
	for p := range engine.NewGrid[bool](w, h).All() {
		if r.IntN(rockOdds) != 0 {
			free.Add(bitboard.At(p))
		}
	}
	head = bitboard.At(engine.Point{X: r.IntN(w), Y: r.IntN(h)})
	free.Remove(head)
	return free, head
}

// plan asks for a ride, and checks that it can be ridden and was offered.
func plan(t testing.TB, p *Planner, free bitboard.Set, head bitboard.Cell, steps int) []bitboard.Cell {
	t.Helper()
	var offered bitboard.Cell
	ride := p.Plan(&free, head, bots.Budget{Steps: steps}.Start(), func(d engine.Dir) { offered = head.Next(d) })
	if free.Exits(head) > 0 && (len(ride) == 0 || ride[0] != offered) {
		t.Fatalf("the ride is %v, and the last offer %v", ride, offered)
	}
	for i, c := range ride {
		if !free.Has(c) || head.Next(head.Toward(c)) != c {
			t.Fatalf("step %d of %v is impossible", i, ride)
		}
		free.Remove(c)
		head = c
	}
	return ride
}

// rideOut plans and moves until the rider is stuck, and counts the moves.
func rideOut(t testing.TB, free bitboard.Set, head bitboard.Cell, steps int) (moves int) {
	for p := new(Planner); free.Exits(head) > 0; moves++ {
		head = plan(t, p, free, head, steps)[0]
		free.Remove(head)
	}
	return moves
}

// longest tries every ride, with no cleverness.
func longest(free *bitboard.Set, head bitboard.Cell) (most int) {
	for _, d := range engine.Dirs() {
		if next := head.Next(d); free.Has(next) {
			free.Remove(next)
			most = max(most, 1+longest(free, next))
			free.Add(next)
		}
	}
	return most
}

func TestSmallRegionsAreFilledExactly(t *testing.T) {
	for seed := range uint64(400) {
		free, head := scattered(seed, 6, 5, 4+int(seed%3))
		want := longest(&free, head)
		if limit := new(space.Chambers).Limit(&free, head); limit < want {
			t.Fatalf("seed %d: the limit %d is below the longest ride, %d", seed, limit, want)
		}
		p := new(Planner)
		if got := len(plan(t, p, free, head, 100_000)); got != want || !p.longest {
			t.Fatalf("seed %d: planned %d moves (proven: %v), want %d", seed, got, p.longest, want)
		}
	}
}

func TestLargeRegionsAreFilledToWithinOnePercent(t *testing.T) {
	var ridden, limit int
	for seed := range uint64(4) {
		free, head := scattered(seed, 24, 36, 25)
		limit += new(space.Chambers).Limit(&free, head)
		ridden += rideOut(t, free, head, 300)
	}
	if ridden*100 < limit*99 {
		t.Errorf("rode %d cells of at most %d", ridden, limit)
	}
}

func TestOneStepATickStillFillsAnEmptyRoom(t *testing.T) {
	free, heads := bitboard.Parse("1........... " + strings.Repeat("............ ", 9))
	if got := rideOut(t, free, heads[0], 1); got != 119 {
		t.Errorf("rode %d cells of 119", got)
	}
}

func TestAPlanIsNotTrustedOnOtherGround(t *testing.T) {
	p := new(Planner)
	for _, c := range []struct {
		drawing string
		want    int
	}{
		{"..#1...", 3},
		{"..#1.#.", 1}, // cells are gone
		{"...1.#.", 3}, // cells are back, as after an undo
		{"1......", 6}, // the head has jumped along the plan
	} {
		free, heads := bitboard.Parse(c.drawing)
		if got := len(plan(t, p, free, heads[0], 100)); got != c.want {
			t.Errorf("%s: planned %d moves, want %d", c.drawing, got, c.want)
		}
	}
}

// BenchmarkFill rides out half of a standard board, and reports the share of
// the upper limit that it reaches.
func BenchmarkFill(b *testing.B) {
	var ridden, limit int
	for seed := uint64(0); b.Loop(); seed++ {
		free, head := scattered(seed, 24, 36, 25)
		limit += new(space.Chambers).Limit(&free, head)
		ridden += rideOut(b, free, head, 1000)
	}
	b.ReportMetric(100*float64(ridden)/float64(limit), "%filled")
}
