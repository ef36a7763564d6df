package racetrack

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quadrille/app/internal/games/draft"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// The symbols of the file form.
const (
	wallSymbol  = '#'
	roadSymbol  = '.'
	sandSymbol  = ':'
	goalSymbol  = 'F'
	lineSymbols = "^>v<" // by direction
)

var wallLooks = []byte{wallSymbol, byte(rules.Water), byte(rules.Dune), byte(rules.Rock)}

var lapsNumber = engine.Option{Name: "laps", Min: 1, Max: rules.MaxLaps, Default: 1}

func craft() *draft.Craft {
	return &draft.Craft{
		W: 48, H: 34, Ground: wallSymbol, MaxSide: rules.MaxSide,
		Numbers: []engine.Option{lapsNumber},
		Tools: []draft.Tool{
			{ID: "Brush", Icon: "brush", Apply: layRoad, Amount: engine.Option{Name: "width", Min: 2, Max: 12, Default: 6}},
			{ID: "Road", Icon: "road", Symbol: roadSymbol},
			{ID: "Wall", Icon: "trees", Symbol: wallSymbol, Looks: wallLooks, Amount: engine.Option{Name: "scenery", Max: len(wallLooks) - 1}},
			{ID: "Sand", Icon: "grip", Symbol: sandSymbol},
			{ID: "Line", Icon: "arrow-right-to-line", Apply: dragLine},
			draft.StartTool,
			{ID: "Goal", Icon: "flag", Symbol: goalSymbol},
			{ID: "Checkpoint", Icon: "signpost", Apply: layCheckpoint},
		},
		Stands: func(symbol byte) bool { return symbol == roadSymbol },
		From: func(board engine.Board) draft.Draft {
			track := board.(*rules.Track)
			w, h := track.Size()
			return draft.Draft{
				Name: track.Name(), Starts: draft.StartsAt(track.Starts()), Numbers: map[string]int{lapsNumber.Name: track.Laps()},
				Cells: engine.Grid[byte]{W: w, H: h, Cells: []byte(strings.Join(track.MarkedRows(), ""))},
			}
		},
		Text: func(d draft.Draft) string {
			return fmt.Sprintf("name: %s\nlaps: %d\n\n%s", d.Name, d.Number(lapsNumber), d.Rows())
		},
		Draw: drawDraft,
	}
}

func drawDraft(d draft.Draft) *ui.Node {
	layout := rules.Layout{Cells: engine.NewGrid[rules.Cell](d.Cells.W, d.Cells.H), Starts: d.StartCells()}
	grounds := map[byte]rules.Cell{roadSymbol: rules.Road, sandSymbol: rules.Sand, goalSymbol: rules.Goal}
	for i, symbol := range d.Cells.Cells {
		layout.Cells.Cells[i] = grounds[symbol]
		if way := strings.IndexByte(lineSymbols, symbol); way >= 0 {
			layout.Cells.Cells[i], layout.Direction = rules.Finish, engine.Dir(way)
		}
		layout.SetMark(d.Cells.Point(i), rules.Mark(symbol))
	}
	picture := drawLayout(layout, onScreen)
	for seat, p := range layout.Starts[:min(len(layout.Starts), engine.MaxSeats)] {
		picture.Add(draw.At(draw.Centre(p), "", draw.Label("note", strconv.Itoa(seat+1))))
	}
	return picture
}

func isEnd(symbol byte) bool {
	return symbol == goalSymbol || strings.IndexByte(lineSymbols, symbol) >= 0
}

func isCheckpoint(symbol byte) bool { return rules.Mark(symbol).Checkpoint() != 0 }

func isWall(symbol byte) bool {
	ground, marked := rules.Mark(symbol).Ground()
	return symbol == wallSymbol || marked && ground == rules.Wall
}

// layRoad lays a smooth road along a stroke. One that comes back to where it
// began is closed, and gets a line and start cells if the track has none.
func layRoad(d *draft.Draft, stroke draft.Stroke, width int) {
	const step = 0.5
	radius, path := float64(width)/2, stroke.Even(step)
	end, closed := homecoming(path, int((8*radius+12)/step), 2*radius+1)
	if closed {
		path = append(path[:end+1], path[0]).Even(step)
	}
	path = smooth(path, closed)

	reach := width/2 + 1
	for _, v := range path {
		for i := range (2*reach + 1) * (2*reach + 1) {
			p := v.Cell().Add(engine.Point{X: i%(2*reach+1) - reach, Y: i/(2*reach+1) - reach})
			if symbol := d.Cells.At(p); draw.Centre(p).Distance(v) <= radius && !isEnd(symbol) && !isCheckpoint(symbol) {
				d.Paint(p, roadSymbol)
			}
		}
	}
	if closed && !slices.ContainsFunc(d.Cells.Cells, isEnd) {
		at, way := straightest(d, path)
		layLine(d, at, way)
	}
}

// homecoming finds the point at which a path comes back near its beginning, after
// some least number of points. It may overshoot by a quarter of its length.
func homecoming(path draft.Stroke, least int, near float64) (at int, ok bool) {
	for i := max(least, len(path)*3/4); i < len(path); i++ {
		if distance := path[0].Distance(path[i]); distance < near {
			at, near, ok = i, distance, true
		}
	}
	return at, ok
}

// smooth takes the tremble out of a path.
func smooth(path draft.Stroke, closed bool) draft.Stroke {
	const window = 6 // points on either side
	smoothed := make(draft.Stroke, len(path))
	for i := range path {
		reach := window
		if !closed {
			reach = min(window, i, len(path)-1-i)
		}
		for j := i - reach; j <= i+reach; j++ {
			smoothed[i] = smoothed[i].Add(path[(j+len(path))%len(path)].Times(1 / float64(2*reach+1)))
		}
	}
	return smoothed
}

// straightest finds the best place on a loop for the line: where it runs along
// the grid and the road is narrow, and of such places the earliest.
func straightest(d *draft.Draft, loop draft.Stroke) (at engine.Point, way engine.Dir) {
	const ahead = 12 // points
	best := len(d.Cells.Cells)
	for i, v := range loop {
		p := v.Cell()
		run := loop[(i+ahead)%len(loop)].Cell().Sub(p)
		dir := draw.Centre(p).Heading(draw.Centre(p.Add(run)))
		drift := min(max(run.X, -run.X), max(run.Y, -run.Y))
		if across := len(crossing(d, p, dir)); across > 0 && across+2*drift < best {
			at, way, best = p, dir, across+2*drift
		}
	}
	return at, way
}

// crossing lists the cells from wall to wall through one, across a direction.
func crossing(d *draft.Draft, through engine.Point, way engine.Dir) []engine.Point {
	open := func(p engine.Point) bool { return d.Cells.Has(p) && !isWall(d.Cells.At(p)) }
	if !open(through) {
		return nil
	}
	for open(through.Add(way.Left().Step())) {
		through = through.Add(way.Left().Step())
	}
	var cells []engine.Point
	for ; open(through); through = through.Add(way.Right().Step()) {
		cells = append(cells, through)
	}
	return cells
}

// dragLine lays the line where a stroke begins. A tap lays it across the road,
// or turns round the one that is there.
func dragLine(d *draft.Draft, stroke draft.Stroke, _ int) {
	at := stroke.First()
	way, dragged := stroke.Heading()
	if old := strings.IndexByte(lineSymbols, d.Cells.At(at)); !dragged && old >= 0 {
		way = engine.Dir(old).Opposite()
	} else if !dragged && len(crossing(d, at, engine.East)) < len(crossing(d, at, way)) {
		way = engine.East
	}
	layLine(d, at, way)
}

// layLine replaces the finish with a line through a cell, and lines the cars up
// just past it, from the middle outwards.
func layLine(d *draft.Draft, through engine.Point, way engine.Dir) {
	line := crossing(d, through, way)
	if line == nil {
		return
	}
	for i, symbol := range d.Cells.Cells {
		if isEnd(symbol) {
			d.Cells.Cells[i] = roadSymbol
		}
	}
	middle := line[len(line)/2]
	slices.SortStableFunc(line, func(a, b engine.Point) int { return cmp.Compare(a.Steps(middle), b.Steps(middle)) })
	for _, p := range line {
		d.Paint(p, lineSymbols[way])
	}
	d.Starts = nil
	for range engine.MaxSeats / 2 {
		for i := range line {
			if line[i] = line[i].Add(way.Step()); d.Cells.At(line[i]) == roadSymbol {
				d.ToggleStart(draft.Start{At: line[i]})
			}
		}
	}
}

// layCheckpoint paints a checkpoint on the road under a stroke: the one where that
// begins, or else a new one. A tap lays one across the road, or takes one away.
func layCheckpoint(d *draft.Draft, stroke draft.Stroke, _ int) {
	at := stroke.First()
	letter := d.Cells.At(at)
	var cells []engine.Point
	for _, v := range stroke.Even(0.25) {
		cells = append(cells, v.Cell())
	}
	tapped := !slices.ContainsFunc(cells, func(p engine.Point) bool { return p != at })
	if tapped && isCheckpoint(letter) {
		d.Cells.Cells = bytes.ReplaceAll(d.Cells.Cells, []byte{letter}, []byte{roadSymbol})
		return
	}
	if tapped {
		cells = crossing(d, at, engine.North)
		if column := crossing(d, at, engine.East); len(column) < len(cells) {
			cells = column
		}
	}
	if !isCheckpoint(letter) {
		for letter = 'a'; slices.Contains(d.Cells.Cells, letter); {
			letter++
		}
	}
	for _, p := range cells {
		if symbol := d.Cells.At(p); isCheckpoint(letter) && (symbol == roadSymbol || symbol == sandSymbol) {
			d.Paint(p, letter)
		}
	}
}
