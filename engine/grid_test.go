package engine_test

import (
	"testing"

	"quadrille/engine"
)

func TestDirs(t *testing.T) {
	if north := engine.North.Step(); north != (engine.Point{Y: -1}) {
		t.Errorf("north is %v", north)
	}
	for _, d := range engine.Dirs() {
		step := d.Step()
		if right := d.Right().Step(); right != (engine.Point{X: -step.Y, Y: step.X}) {
			t.Errorf("right of %s is %v", d.Name(), right)
		}
		if d.Left().Right() != d || step.Add(d.Opposite().Step()) != (engine.Point{}) {
			t.Errorf("%s has left %s and opposite %s", d.Name(), d.Left(), d.Opposite())
		}
		if parsed, ok := engine.ParseDir(d.String()); !ok || parsed != d {
			t.Errorf("%s is read as %s, %t", d, parsed, ok)
		}
	}
	for _, text := range []string{"", "n", "NE"} {
		if _, ok := engine.ParseDir(text); ok {
			t.Errorf("%q is read as a direction", text)
		}
	}
}

func TestGrid(t *testing.T) {
	g := engine.NewGrid[int](3, 2)
	for p := range g.All() {
		g.Set(p, 1+g.Index(p))
	}
	clone := g.Clone()
	clone.Set(engine.Point{}, 9)
	// Off the grid is zero, also where the index would be that of another row.
	for p, want := range map[engine.Point]int{{0, 0}: 1, {2, 0}: 3, {0, 1}: 4, {3, 0}: 0, {-1, 1}: 0, {0, 2}: 0, {0, -1}: 0} {
		if got := g.At(p); got != want {
			t.Errorf("%v holds %d, want %d", p, got, want)
		}
	}
	if steps := (engine.Point{X: 2, Y: -1}).Steps(engine.Point{X: -1, Y: 1}); steps != 5 {
		t.Errorf("got %d steps, want 5", steps)
	}
}
