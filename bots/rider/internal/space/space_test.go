package space

import (
	"strings"
	"testing"

	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

func TestLimit(t *testing.T) {
	for _, c := range []struct {
		name, drawing string
		want          int
	}{
		{"stuck", "1#.", 0},
		{"a corridor", "1....", 4},
		{"the longer way", "..1...", 3},
		{"a room from a corner", "1.. ... ...", 8},
		{"a room from the scarce colour", ".1. ... ...", 7},
		{"one of two rooms", "..#1#... ........", 8},
		{"a door that leaves a cell behind", "1.#.. ..... ###..", 9},
		{"a ring", "1.. .#. ...", 7},
		{"the full width", "1" + strings.Repeat(".", 63) + " " + strings.Repeat(".", 64), 127},
	} {
		free, heads := bitboard.Parse(c.drawing)
		if got := new(Chambers).Limit(&free, heads[0]); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

func TestProspect(t *testing.T) {
	// The rider is in a room of 9 cells, and a door leads to one of 12.
	free, heads := bitboard.Parse("1..#.... ...#.... ........")
	for _, c := range []struct {
		name  string
		front []engine.Point
		want  int
	}{
		{"with no rival about, both rooms", nil, 21},
		{"a rival at the near room changes nothing", []engine.Point{{X: 1}}, 21},
		{"a rival at the far room: that, the door and a little", []engine.Point{{X: 7}}, 15},
	} {
		var front bitboard.Set
		for _, p := range c.front {
			front.Add(bitboard.At(p))
		}
		if got := new(Chambers).prospect(&free, heads[0], &front); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

// scattered is a position with two riders and one rock in so many cells.
func scattered(t testing.TB, seed uint64, w, h, rockOdds int) *cycles.State {
	r := engine.NewRand(seed)
	spawns := []cycles.Spawn{{At: engine.Point{X: r.IntN(w / 2), Y: r.IntN(h)}}, {At: engine.Point{X: r.Between(w/2, w-1), Y: r.IntN(h)}}}
	var rocks []engine.Point
	for p := range engine.NewGrid[bool](w, h).All() {
		if r.IntN(rockOdds) == 0 && p != spawns[0].At && p != spawns[1].At {
			rocks = append(rocks, p)
		}
	}
	board, err := cycles.NewBoard("", w, h, rocks, spawns)
	if err != nil {
		t.Fatal(err)
	}
	state, err := cycles.Game{}.Start(board, engine.Setup{Seats: make([]engine.Seat, 2)})
	if err != nil {
		t.Fatal(err)
	}
	return state.(*cycles.State)
}

func TestDivideAgreesWithTheEngine(t *testing.T) {
	for seed := range uint64(200) {
		size := []int{4, 9, 20, 64}[seed%4]
		state := scattered(t, seed, size, size, 3+int(seed%5))
		free, heads := bitboard.Parse(state.String())
		var want [2]bitboard.Set
		for p, owner := range state.Territory().All() {
			if owner != cycles.Nobody {
				want[owner].Add(bitboard.At(p))
			}
		}
		mine, theirs := free.Region(heads[0]), free.Region(heads[1])
		apart := true
		for y := range mine {
			apart = apart && mine[y]&theirs[y] == 0
		}

		var d division
		rival := bitboard.Of(heads[1])
		d.divide(&free, heads[0], &rival)
		if d.mine.cells != want[0] || d.theirs.cells != want[1] || (d.border == 0) != apart {
			t.Fatalf("wrong division of\n%s", state)
		}
	}
}

func TestLeadIsFairAndAllocatesNothing(t *testing.T) {
	free, heads := bitboard.Parse(scattered(t, 1, 48, 36, 10).String())
	j := new(Judge)
	var mine, theirs int
	allocs := testing.AllocsPerRun(3, func() {
		mine, _ = j.Lead(&free, heads[0], heads[1])
		theirs, _ = j.Lead(&free, heads[1], heads[0])
	})
	if mine == 0 || mine != -theirs || allocs != 0 {
		t.Errorf("leads of %d and %d, with %v allocations", mine, theirs, allocs)
	}
}

func TestOddsGrowWithTheLeadAndBehindAWall(t *testing.T) {
	last := float32(0)
	for _, drawing := range []string{".1......2 .........", "..1.....2 .........", "1....#..2 .....#..."} {
		free, heads := bitboard.Parse(drawing)
		odds, _ := new(Judge).Odds(&free, heads[0], heads[1])
		if theirs, _ := new(Judge).Odds(&free, heads[1], heads[0]); odds != -theirs || odds <= last || odds >= 1 {
			t.Errorf("%s: odds of %v and %v, after %v", drawing, odds, theirs, last)
		}
		last = odds
	}
}

func BenchmarkLead(b *testing.B) {
	free, heads := bitboard.Parse(scattered(b, 1, 48, 36, 25).String())
	j := new(Judge)
	for b.Loop() {
		j.Lead(&free, heads[0], heads[1])
	}
}
