package duel

import (
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/bots/rider/internal/bitboard"
	"quadrille/engine"
)

// scattered is a position on a board of 5×4 cells with a few rocks.
func scattered(seed uint64) *Position {
	r := engine.NewRand(seed)
	p := &Position{Me: bitboard.At(engine.Point{X: r.IntN(2), Y: r.IntN(4)}), Rival: bitboard.At(engine.Point{X: 2 + r.IntN(3), Y: r.IntN(4)})}
	for at := range engine.NewGrid[bool](5, 4).All() {
		if c := bitboard.At(at); c != p.Me && c != p.Rival && r.IntN(10) > 0 {
			p.Free.Add(c)
		}
	}
	return p
}

func steps(n int) *bots.Meter { return bots.Budget{Steps: n}.Start() }

func ignore(engine.Dir) {}

// minimax is what the search must equal: every move and reply, with no table
// and no cut-offs.
func minimax(s *Searcher, depth int) int {
	if score, over := s.outcome(); over {
		return score
	}
	if depth == 0 {
		score, _ := s.weigh()
		return score
	}
	me, rival, free := s.me, s.rival, s.free
	best := -infinite
	for _, move := range engine.Dirs() {
		if !free.Has(me.Next(move)) {
			continue
		}
		worst := infinite
		for _, reply := range engine.Dirs() {
			switch s.me, s.rival = me.Next(move), rival.Next(reply); {
			case s.me == s.rival:
				s.me, s.rival = me, rival
				worst = min(worst, s.headOn())
			case free.Has(s.rival):
				s.free.Remove(s.me)
				s.free.Remove(s.rival)
				s.ply++
				worst = min(worst, minimax(s, depth-1))
				s.ply--
				s.free = free
			}
		}
		best = max(best, worst)
	}
	s.me, s.rival = me, rival
	return best
}

func TestSearchEqualsMinimax(t *testing.T) {
	proofs := 0
	for seed := range uint64(100) {
		s := &Searcher{meter: steps(1 << 30)}
		s.load(scattered(seed))
		for depth := 1; depth <= screenDepth; depth++ {
			if got, want := s.value(depth, -infinite, infinite), minimax(s, depth); got != want {
				t.Fatalf("seed %d, depth %d: the search says %d, minimax %d", seed, depth, got, want)
			}
		}
		// Deeper searches skip some moves, but a win or loss must still be true.
		const deep = 6
		if got := s.value(deep, -infinite, infinite); max(got, -got) > decided {
			proofs++
			if want := minimax(s, maxDepth); max(want, -want) <= decided || (got > 0) != (want > 0) {
				t.Fatalf("seed %d: the search says %d, minimax %d", seed, got, want)
			}
		}
	}
	if proofs == 0 {
		t.Error("no position was decided")
	}
}

func drawn(drawing string) *Position {
	free, heads := bitboard.Parse(drawing)
	return &Position{Free: free, Me: heads[0], Rival: heads[1]}
}

// In each of these a tempting move loses against perfect play, and another holds.
func TestSearchAvoidsLostLines(t *testing.T) {
	for _, c := range []struct {
		name    string
		losing  engine.Dir
		drawing string
	}{
		{"mirrored riders", engine.South, `
			...a....
			###a.###
			aaaa....
			1.......
			.......2
			....bbbb
			###.b###
			....b...`},
		{"a draw in the middle", engine.North, `
			#.....bb
			....#.bb
			....###b
			.1....bb
			aa....2.
			a###....
			aa.#....
			aa.....#`},
		{"a race round a block", engine.South, `
			........
			........
			...##...
			a1.##b2.
			a..##bbb
			aa.##.bb
			aa#..#bb
			aa......`},
	} {
		for _, n := range []int{200, 1000} {
			if new(Searcher).Best(drawn(c.drawing), steps(n), ignore) == c.losing {
				t.Errorf("%s, with %d steps: goes %v, which loses", c.name, n, c.losing)
			}
		}
	}
}

func TestSearchThatWeighsNothingKeepsToItsBudget(t *testing.T) {
	corridor := strings.Repeat(".", 30)
	s := &Searcher{meter: steps(1)}
	s.load(drawn("1" + corridor + "#" + corridor + "2"))
	if s.value(maxDepth, -infinite, infinite); !s.stopped {
		t.Error("the search went on to the end of the game")
	}
}
