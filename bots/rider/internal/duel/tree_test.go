package duel

import (
	"slices"
	"testing"

	"quadrille/engine"
)

// forces reports whether a move outlasts the rival, even one who sees every move coming.
func forces(p Position, move engine.Dir) bool {
	for _, reply := range engine.Dirs() {
		next, dirs := Position{Free: p.Free, Me: p.Me.Next(move), Rival: p.Rival.Next(reply)}, engine.Dirs()
		if !p.Free.Has(next.Me) || next.Me == next.Rival {
			return false
		}
		next.Free.Remove(next.Me)
		next.Free.Remove(next.Rival)
		if p.Free.Has(next.Rival) && !slices.ContainsFunc(dirs[:], func(d engine.Dir) bool { return forces(next, d) }) {
			return false
		}
	}
	return true
}

func TestTreeFindsForcedWins(t *testing.T) {
	choices, found := 0, 0
	for seed := range uint64(600) {
		p, dirs := scattered(seed), engine.Dirs()
		wins := slices.DeleteFunc(dirs[:], func(d engine.Dir) bool { return !forces(*p, d) })
		if len(wins) == 1 && p.Free.Exits(p.Me) > 1 {
			if choices++; new(Searcher).Best(p, steps(1000), ignore) == wins[0] {
				found++
			}
		}
	}
	if choices < 30 || 10*found < 9*choices {
		t.Errorf("found %d of %d moves that alone force a win, want nine in ten", found, choices)
	}
}

func TestTreeIsKeptOnlyForTheNextTick(t *testing.T) {
	for drawing, kept := range map[string]bool{
		"....... .a1..2b .......": true,
		"....... .a1..2b ...#...": false,
		"....... .1....2 .......": false,
		"....... .aa12bb .......": false,
	} {
		s := new(Searcher)
		s.Best(drawn("....... .1....2 ......."), steps(500), ignore)
		if n := s.known(drawn(drawing)); (n != nil && n.visits > 1) != kept {
			t.Errorf("%s: the tree is %+v", drawing, n)
		}
	}
}

func TestTreeThatWeighsNothingKeepsToItsBudget(t *testing.T) {
	s := new(Searcher)
	if s.Best(drawn("1..#..2"), steps(100), ignore); s.root.visits > 100*weighing/expanding {
		t.Errorf("100 steps paid for %v visits", s.root.visits)
	}
}
