package cost

import (
	"math"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// drawn makes the first robot's view from rows separated by "/", with digits
// for robots.
func drawn(picture string) *robots.View {
	rows := strings.Split(picture, "/")
	v := &robots.View{Cells: engine.NewGrid[robots.Cell](len(rows[0]), len(rows)), Robots: make([]robots.Sighting, 3)}
	for p := range v.Cells.All() {
		c := rows[p.Y][p.X]
		cell, ok := robots.ParseCell(c)
		if !ok {
			cell, v.Robots[c-'1'] = robots.Open, robots.Sighting{At: p, Alive: true}
		}
		v.Cells.Set(p, cell)
	}
	return v
}

var centre = engine.Point{X: 1, Y: 1}

func TestStaticCost(t *testing.T) {
	for picture, want := range map[string]int{
		".../.../...": 1000,
		"#.#/.../...": 1200, // entrance
		"..#/.../.#.": 1400, // knight's move
		"#../.../.#.": 1400, // its mirror image
		"..#/.../#..": 1600, // diagonal
		".#./.../.#.": 1800, // inside
		".~./.../...": 4000, // water-side
		".~./.../.~.": 1800, // a bridge: nobody can push from the water
		".~./~../...": 7000,
		"###/.../###": 3000,
		"~.~/..~/~~~": 8200,
	} {
		if got := Static(drawn(picture).Cells, centre); got != want {
			t.Errorf("the centre of %s costs %d, want %d", picture, got, want)
		}
	}
}

func TestEveryNeighbourhood(t *testing.T) {
	cells, turned, mirrored := drawn(".../.../...").Cells, drawn(".../.../...").Cells, drawn(".../.../...").Cells
	highest := 0
	for n := range 6561 { // three kinds of ground on eight cells
		for p := range cells.All() {
			if p != centre {
				cell := robots.Cell(n % 3)
				n /= 3
				cells.Set(p, cell)
				turned.Set(engine.Point{X: 2 - p.Y, Y: p.X}, cell)
				mirrored.Set(engine.Point{X: 2 - p.X, Y: p.Y}, cell)
			}
		}
		cost := Static(cells, centre)
		if Static(turned, centre) != cost || Static(mirrored, centre) != cost {
			t.Fatalf("%v costs more or less when turned or mirrored", cells)
		}
		highest = max(highest, cost)
	}
	if highest != 8200 {
		t.Errorf("the highest cost is %d, want 8200", highest)
	}
}

func TestFactors(t *testing.T) {
	for _, c := range []struct {
		near    Nearness
		d, want int
	}{
		{Clear, 0, 1000},
		{Held, 0, 16000}, {Held, 1000, 15000}, {Held, 3000, 7000}, {Held, 3500, 5000}, {Held, 1e9, 5000},
		{Beside, 0, 4000}, {Beside, 1000, 3000}, {Beside, 1400, 2040}, {Beside, 2000, 1250},
	} {
		if got := c.near.Factor(c.d); got != c.want {
			t.Errorf("%q at %d has the factor %d, want %d", c.near, c.d, got, c.want)
		}
	}
}

// Only the first step of each search is taken, as in a game.
func TestAnOpenDiagonalIsWalkedAsAZigzag(t *testing.T) {
	v := drawn("........./........./..1....../" + strings.Repeat("........./", 5) + ".........")
	f, goal, walked := NewFinder(v.Cells), engine.Point{X: 6, Y: 6}, ""
	for v.At() != goal {
		f.Search(v, func(p engine.Point, _ int) bool { return p != goal })
		d := f.Path(goal)[0]
		v.Robots[0].At, v.Robots[0].Step, walked = v.At().Add(d.Step()), d.Step(), walked+d.String()
	}
	if walked != "ESESESES" && walked != "SESESESE" {
		t.Errorf("walked %s", walked)
	}
}

// stepCost is the rule for one step, spelt out.
func stepCost(v *robots.View, to engine.Point, d int, straight bool) int {
	near := Clear
	for _, r := range v.Robots[1:] {
		if steps := r.At.Steps(to); r.Alive && steps <= 1 {
			near = max(near, Held-Nearness(steps))
		}
	}
	cost := Static(v.Cells, to) * near.Factor(d) / Unit
	if straight {
		return Straight(cost)
	}
	return cost
}

// plainSearch is Dijkstra's algorithm over all pairs of cell and direction.
func plainSearch(v *robots.View) map[engine.Point]int {
	type state struct {
		at engine.Point
		by engine.Dir
	}
	lowest, done, open := map[engine.Point]int{}, map[state]bool{}, map[state]int{{v.At(), noDir}: 0}
	for len(open) > 0 {
		s, cost := state{}, math.MaxInt
		for other, c := range open {
			if c < cost {
				s, cost = other, c
			}
		}
		delete(open, s)
		done[s] = true
		if _, ok := lowest[s.at]; !ok {
			lowest[s.at] = cost
		}
		for _, d := range engine.Dirs() {
			if next := (state{s.at.Add(d.Step()), d}); v.Cells.At(next.at).Floor() && !done[next] {
				c := cost + stepCost(v, next.at, lowest[s.at], d == s.by)
				if old, ok := open[next]; !ok || c < old {
					open[next] = c
				}
			}
		}
	}
	return lowest
}

func TestFinderAgreesWithAPlainSearch(t *testing.T) {
	for seed := range uint64(150) {
		rand := engine.NewRand(seed)
		picture := []byte(strings.Repeat("........./", 8) + ".........")
		for _, c := range []byte("########~~~321")[rand.IntN(10):] {
			picture[10*rand.IntN(9)+rand.IntN(9)] = c
		}
		v := drawn(string(picture))
		want, f, visited := plainSearch(v), NewFinder(v.Cells), 0
		f.Search(v, func(p engine.Point, cost int) bool {
			at, last, walked := v.At(), noDir, 0
			for _, d := range f.Path(p) {
				walked += stepCost(v, at.Add(d.Step()), want[at], d == last)
				at, last = at.Add(d.Step()), d
			}
			if visited++; cost != want[p] || walked != cost || at != p {
				t.Fatalf("%s: %v costs %d by a path to %v of %d, want %d", picture, p, cost, at, walked, want[p])
			}
			return true
		})
		if visited != len(want) {
			t.Fatalf("%s: visited %d cells, want %d", picture, visited, len(want))
		}
	}
}
