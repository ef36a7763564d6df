package racetrack

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// Terrain is the ground of a track.
type Terrain struct {
	app.Compo
	Track *rules.Track
}

func (t *Terrain) Render() app.UI { return ui.Render(t) }
func (t *Terrain) Draw() *ui.Node { return drawGround(layoutOf(t.Track), onScreen) }

func layoutOf(track *rules.Track) rules.Layout {
	layout := track.Layout()
	layout.Starts = track.Positions()
	return layout
}

// A finish is how much work goes into a drawing of the ground.
type finish struct {
	beyond   int  // the cells of scenery around the board
	textured bool // with hatching, ruling and grains of sand
}

var (
	onScreen  = finish{beyond: 40, textured: true}
	onCover   = finish{textured: true}
	inPreview = finish{beyond: 10}
)

// drawLayout draws a track before a race. It need not be fit to race on.
func drawLayout(layout rules.Layout, f finish) *ui.Node {
	return drawGround(layout, f).Add(drawCheckpoints(layout.Marks, 0, true))
}

// drawGround draws all of a track that stays the same during a race.
func drawGround(layout rules.Layout, f finish) *ui.Node {
	const horizon = 600 // cells, further than any screen shows
	cells := layout.Cells
	outline := draw.Trace(cells.W, cells.H, func(p engine.Point) bool { return cells.At(p) != rules.Wall })
	road, kerb := outline.Path(), kerbs(outline)
	sand := draw.Region(cells.W, cells.H, func(p engine.Point) bool { return cells.At(p) == rules.Sand })
	var chequers, arrows, starts draw.Path
	var line []engine.Point
	for p, cell := range cells.All() {
		switch x, y := float64(p.X), float64(p.Y); cell {
		case rules.Goal:
			chequers.Rect(x, y, 0.5, 0.5).Rect(x+0.5, y+0.5, 0.5, 0.5)
		case rules.Finish:
			line = append(line, p)
			addLine(&chequers, &arrows, p, layout.Direction)
		}
	}
	for _, p := range layout.Starts {
		starts.Rect(float64(p.X)+0.2, float64(p.Y)+0.2, 0.6, 0.6)
	}
	texture := func(area *draw.Path, id string) *ui.Node {
		return ui.If(f.textured, area.Node("").Attr("fill", "url(#"+id+")"))
	}
	// The road lies on the kerbs, so that they never seem to narrow it.
	return draw.Group("terrain fine",
		ui.If(f.textured, textures()), texture(new(draw.Path).Rect(-horizon, -horizon, 2*horizon, 2*horizon), "hatching"),
		drawLand(layout.Marks), drawScenery(layout, line, f.beyond), kerb.Node("kerb"), kerb.Node("kerb stripes"),
		road.Node("road"), sand.Node("sand"), texture(sand, "grains"), texture(road, "ruling"),
		starts.Node("starts"), arrows.Node("way"), chequers.Node("chequers"), road.Node("walls"),
	)
}

// textures defines patterns of one cell. They are the same on every track, so a
// page may have them twice.
func textures() *ui.Node {
	const square = "M0 0h1v1H0z"
	pattern := func(id string, shapes ...*ui.Node) *ui.Node {
		return ui.SVG("pattern", "", shapes...).Attr("id", id).Attr("patternUnits", "userSpaceOnUse").Int("width", 1).Int("height", 1)
	}
	return ui.SVG("defs", "",
		pattern("hatching", draw.Shape("hatch", "M-.25 .5l.75-.75M-.25 1L1-.25M0 1.25L1.25 0M.5 1.25l.75-.75"), draw.Shape("squares faint", square)),
		pattern("grains", draw.Shape("grains", "M.2 .2h0M.7 .3h0M.35 .62h0M.8 .8h0")),
		pattern("ruling", draw.Shape("squares", square)),
	)
}

// addLine adds one cell's length of the finish line, astride the cell's far
// edge where the rules have it, and an arrowhead for the way to drive.
func addLine(chequers, arrows *draw.Path, p engine.Point, way engine.Dir) {
	const side = 0.25
	ahead := draw.VecOf(way.Step())
	at := func(forward, sideways float64) draw.Vec {
		return draw.Centre(p).Add(ahead.Times(forward)).Add(ahead.Right().Times(sideways))
	}
	for i := range 4 {
		c := at(0.5+side*(float64(i%2)-0.5), side*(float64(i)-1.5))
		chequers.Rect(c.X-side/2, c.Y-side/2, side, side)
	}
	arrows.Move(at(-0.35, -0.2)).Line(at(-0.15, 0)).Line(at(-0.35, 0.2))
}

// kerbs returns the stretches of wall that the road bends round. A wall of cells
// turns at every step, so a bend is judged from some way before and after.
func kerbs(outline draw.Outline) *draw.Path {
	const (
		reach = 6    // edges before and after
		bend  = 0.45 // the sine of the least turn
		least = 3    // edges of a kerb
	)
	path := new(draw.Path)
	for _, corners := range outline {
		var wall []draw.Vec // a point for each edge
		for i, corner := range corners {
			for p, next := draw.VecOf(corner), draw.VecOf(corners[(i+1)%len(corners)]); p != next; p = p.Add(next.Sub(p).Unit()) {
				wall = append(wall, p)
			}
		}
		at := func(i int) draw.Vec { return wall[(i+reach*len(wall))%len(wall)] }
		span, run := min(reach, len(wall)/4), 0
		for i := range len(wall) + 1 {
			before, after := at(i).Sub(at(i-span)).Unit(), at(i+1+span).Sub(at(i+1)).Unit()
			if i < len(wall) && after.Dot(before.Right()) < -bend {
				run++
				continue
			}
			if run >= least {
				path.Move(at(i - run))
				for j := i - run + 1; j <= i; j++ {
					path.Line(at(j))
				}
			}
			run = 0
		}
	}
	return path
}
