package robotview

import (
	"slices"

	"quadrille/app/internal/draw"
	"quadrille/app/internal/sketch"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks"
)

// What a map says besides its cells. A draft of a contest map also remembers
// that it may keep packages that nobody can deliver.
var (
	capacityNumber = engine.Option{Name: "capacity", Label: "Capacity", Min: 1, Max: robots.MaxAmount, Default: 20}
	moneyNumber    = engine.Option{Name: "money", Label: "Money", Min: 1, Max: robots.MaxAmount, Default: 150}
)

const undeliverableNumber = "undeliverable"

// craft says how maps are drawn in the editor.
func craft(shelf tracks.Shelf) *sketch.Craft {
	return &sketch.Craft{
		W: 13, H: 11, Ground: robots.Open.Symbol(), MaxSide: 256,
		Numbers: []engine.Option{capacityNumber, moneyNumber},
		Tools: []sketch.Tool{
			{Name: "Wall", Symbol: robots.Wall.Symbol()},
			{Name: "Water", Symbol: robots.Water.Symbol()},
			{Name: "Floor", Symbol: robots.Open.Symbol()},
			{Name: "Base", Symbol: robots.Base.Symbol()},
			{Name: "Start", Hint: "Tap to add a start cell, or to remove one.", Apply: func(d *sketch.Draft, s sketch.Stroke, _ int) {
				d.ToggleStart(sketch.Start{At: s.Last()})
			}},
			{
				Name: "Package", Hint: "Drag from a base to the destination. Tap either to remove the last package there.",
				Apply: placePackage, Amount: engine.Option{Name: "weight", Label: "Weight", Min: 1, Max: robots.MaxAmount, Default: 5},
			},
		},
		Stands: func(symbol byte) bool {
			cell, _ := robots.ParseCell(symbol)
			return cell.Floor()
		},
		From: func(board engine.Board) sketch.Draft { return draftOf(board.(*robots.Board)) },
		Text: func(d sketch.Draft) string { return shelf.Write(boardOf(d)) },
		Draw: func(d sketch.Draft) *ui.Node {
			var errands draw.Path
			for _, e := range d.Errands[:min(len(d.Errands), mostMarks)] {
				errands.Move(draw.Centre(e.From)).Line(draw.Centre(e.To))
			}
			return draw.Group("", drawMap(boardOf(d)), errands.Node("errands"))
		},
	}
}

func draftOf(b *robots.Board) sketch.Draft {
	d := sketch.Draft{
		Name: b.Title, Cells: engine.NewGrid[byte](b.Size()), Starts: sketch.StartsAt(b.Starts),
		Numbers: map[string]int{capacityNumber.Name: b.Capacity, moneyNumber.Name: b.Money},
	}
	if b.Undeliverable {
		d.Numbers[undeliverableNumber] = 1
	}
	for i, cell := range b.Cells.Cells {
		d.Cells.Cells[i] = cell.Symbol()
	}
	for _, k := range b.Packages {
		d.Errands = append(d.Errands, sketch.Errand{From: k.At, To: k.Dest, Weight: k.Weight})
	}
	return d
}

func boardOf(d sketch.Draft) *robots.Board {
	b := &robots.Board{
		Title: d.Name, Cells: engine.NewGrid[robots.Cell](d.Cells.W, d.Cells.H), Starts: d.StartCells(),
		Capacity: d.Number(capacityNumber), Money: d.Number(moneyNumber), Undeliverable: d.Numbers[undeliverableNumber] == 1,
	}
	for i, symbol := range d.Cells.Cells {
		b.Cells.Cells[i], _ = robots.ParseCell(symbol)
	}
	for id, e := range d.Errands {
		b.Packages = append(b.Packages, robots.Package{ID: id, Weight: e.Weight, At: e.From, Dest: e.To})
	}
	return b
}

// placePackage adds a package along a drag, with a base under it. A tap takes
// one away.
func placePackage(d *sketch.Draft, stroke sketch.Stroke, weight int) {
	from, to := stroke.First(), stroke.Last()
	if from != to {
		d.Paint(from, robots.Base.Symbol())
		d.Errands = append(d.Errands, sketch.Errand{From: from, To: to, Weight: weight})
		return
	}
	for i, e := range slices.Backward(d.Errands) {
		if e.From == from || e.To == from {
			d.Errands = slices.Delete(d.Errands, i, i+1)
			return
		}
	}
}
