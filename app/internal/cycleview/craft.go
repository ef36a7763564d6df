package cycleview

import (
	"slices"

	"quadrille/app/internal/draw"
	"quadrille/app/internal/sketch"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

// The symbols of the file form.
const (
	rockSymbol  = '#'
	floorSymbol = '.'
)

// craft says how arenas are drawn in the editor.
func craft() *sketch.Craft {
	return &sketch.Craft{
		W: 36, H: 28, Ground: floorSymbol, MaxSide: cycles.MaxSize,
		Tools: []sketch.Tool{
			{Name: "Rock", Symbol: rockSymbol},
			{Name: "Floor", Symbol: floorSymbol},
			{Name: "Spawn", Hint: "Tap to add a spawn or remove one. Drag from it to set its heading.", Apply: placeSpawn},
		},
		Stands: func(symbol byte) bool { return symbol == floorSymbol },
		From:   func(board engine.Board) sketch.Draft { return draftOf(board.(*cycles.Board)) },
		Text: func(d sketch.Draft) string {
			text := "name: " + d.Name + "\nheadings:"
			for _, start := range d.Starts {
				text += " " + start.Heading.String()
			}
			return text + "\n\n" + d.Rows()
		},
		Draw: func(d sketch.Draft) *ui.Node {
			var spawns []cycles.Spawn
			for _, start := range d.Starts {
				spawns = append(spawns, cycles.Spawn(start))
			}
			return drawArena(d.Cells.W, d.Cells.H, func(p engine.Point) bool { return d.Cells.At(p) == rockSymbol }, spawns)
		},
	}
}

func draftOf(b *cycles.Board) sketch.Draft {
	w, h := b.Size()
	d := sketch.Draft{Name: b.Name(), Cells: engine.Grid[byte]{W: w, H: h, Cells: slices.Repeat([]byte{floorSymbol}, w*h)}}
	for _, p := range b.Rocks() {
		d.Paint(p, rockSymbol)
	}
	for _, spawn := range b.Spawns() {
		d.Starts = append(d.Starts, sketch.Start(spawn))
	}
	return d
}

// placeSpawn heads a new spawn for the middle, unless the stroke says where.
func placeSpawn(d *sketch.Draft, stroke sketch.Stroke, _ int) {
	at := stroke.First()
	heading, dragged := stroke.Heading()
	if !dragged {
		heading = draw.Centre(at).Heading(draw.Vec{X: float64(d.Cells.W) / 2, Y: float64(d.Cells.H) / 2})
	}
	if i := slices.Index(d.StartCells(), at); i >= 0 && dragged {
		d.Starts[i].Heading = heading
	} else {
		d.ToggleStart(sketch.Start{At: at, Heading: heading})
	}
}
