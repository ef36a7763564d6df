package cycles

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
)

// drawArena draws a board that may break the rules, such as one in an editor, as
// SVG content in cell units. Spawns are numbered in their order.
func drawArena(w, h int, rock func(engine.Point) bool, spawns []rules.Spawn) *ui.Node {
	group := draw.Group("arena", drawField(w, h, rock))
	for seat, spawn := range spawns {
		group.Add(draw.At(draw.Centre(spawn.At), "", drawHead(seat, rules.Rider{Heading: spawn.Heading}, false)))
	}
	return group
}

func picture(board engine.Board, _ map[string]int) *ui.Node {
	b := board.(*rules.Board)
	w, h := b.Size()
	return drawArena(w, h, rocksOf(b), b.Spawns())
}

func rocksOf(b *rules.Board) func(engine.Point) bool {
	return func(p engine.Point) bool { return b.At(p) == rules.Rock }
}

// Terrain is what never changes in a game.
type Terrain struct {
	app.Compo
	Board *rules.Board
}

func (p *Terrain) Render() app.UI { return ui.Render(p) }

func (p *Terrain) Draw() *ui.Node {
	w, h := p.Board.Size()
	return draw.Group("", drawField(w, h, rocksOf(p.Board)), drawChequers(w, h, rocksOf(p.Board)))
}

// drawField draws the floor, the rocks, and the wall just outside the cells.
func drawField(w, h int, rock func(engine.Point) bool) *ui.Node {
	const wall = 0.08 // half its thickness
	width, height := float64(w), float64(h)
	edge := new(draw.Path).Rect(-wall, -wall, width+2*wall, height+2*wall)
	return draw.Group("",
		new(draw.Path).Rect(0, 0, width, height).Node("floor"),
		draw.Squares(w, h, 0).Node("squares"),
		drawRocks(w, h, rock),
		edge.Node("wall-glow"), edge.Node("wall"),
	)
}

// drawChequers shades every other free cell of a field that is small enough to count on.
func drawChequers(w, h int, rock func(engine.Point) bool) *ui.Node {
	const mostCells = 200
	if w*h > mostCells {
		return nil
	}
	var shaded draw.Path
	for y := range h {
		for x := y % 2; x < w; x += 2 {
			if !rock(engine.Point{X: x, Y: y}) {
				shaded.Rect(float64(x), float64(y), 1, 1)
			}
		}
	}
	return shaded.Node("chequers")
}

// drawRocks outlines and hatches the rocks. The strokes of neighbours join up.
func drawRocks(w, h int, rock func(engine.Point) bool) *ui.Node {
	hatching := new(draw.Path)
	for p := range engine.NewGrid[struct{}](w, h).All() {
		if rock(p) {
			hatching.Add('M', float64(p.X), float64(p.Y)+0.5).Add('l', 0.5, -0.5).Add('m', 0.5, 0).Add('l', -1, 1).Add('m', 0.5, 0).Add('l', 0.5, -0.5)
		}
	}
	return draw.Group("", draw.Region(w, h, rock).Node("rocks"), hatching.Node("hatching"))
}

// Territory tints the cells that each seat reaches first.
type Territory struct {
	app.Compo
	Areas []area // by seat
}

func (p *Territory) Render() app.UI { return ui.Render(p) }

func (p *Territory) Draw() *ui.Node {
	group := draw.Group("territory").Test("territory")
	for seat, a := range p.Areas {
		group.Add(draw.Shape(ui.SeatClass(seat), a.shape))
	}
	return group
}

// An area is the cells of one owner.
type area struct {
	shape string
	cells int
}

func areas(owners engine.Grid[int], seats int) []area {
	all, paths := make([]area, seats), make([]draw.Path, seats)
	for y := range owners.H {
		row := owners.Cells[y*owners.W:][:owners.W]
		for start, x := 0, 1; x <= len(row); x++ {
			if x < len(row) && row[x] == row[start] {
				continue
			}
			if seat := row[start]; seat != rules.Nobody {
				paths[seat].Rect(float64(start), float64(y), float64(x-start), 1)
				all[seat].cells += x - start
			}
			start = x
		}
	}
	for seat := range all {
		all[seat].shape = paths[seat].String()
	}
	return all
}
