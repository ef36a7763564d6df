package robotview

import (
	"strconv"

	"quadrille/app/internal/draw"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// mostMarks bounds the piles, and the flags, that are drawn.
const mostMarks = 300

// drawPile draws a crate that says how many packages lie on a cell.
func drawPile(cell engine.Point, text string) *ui.Node {
	return draw.At(draw.Centre(cell), "pile", square("", 0.5, 0.06), draw.Label("", text))
}

func drawPiles(p *position) *ui.Node {
	var cells []engine.Point
	known := map[engine.Point]int{}
	for _, parcel := range p.Parcels {
		if parcel.Carrier != robots.Nobody {
			continue
		}
		if _, seen := known[parcel.At]; !seen {
			known[parcel.At], cells = 0, append(cells, parcel.At)
		}
		if parcel.Known {
			known[parcel.At]++
		}
	}
	if p.hidden {
		for cell := range p.Cells.All() {
			if _, seen := known[cell]; !seen && p.unexplored(cell) {
				cells = append(cells, cell)
			}
		}
	}
	piles := draw.Group("")
	for _, cell := range cells[:min(len(cells), mostMarks)] {
		if known[cell] == 0 {
			piles.Add(drawPile(cell, "?").Class("unknown"))
		} else {
			piles.Add(drawPile(cell, strconv.Itoa(known[cell])))
		}
	}
	return piles
}

// drawFlag draws a destination with its letter, and any weight that is bound
// for it.
func drawFlag(cell engine.Point, name string, weight int) *ui.Node {
	return draw.At(draw.Centre(cell), "flag",
		draw.Shape("pole", "M-.28.36V-.36"), draw.Shape("cloth", "M-.28-.38H.4L.27-.15.4.08H-.28z"),
		draw.At(draw.Vec{Y: -0.15}, "", draw.Label("letter", name)),
		ui.If(weight > 0, draw.At(draw.Vec{X: 0.1, Y: 0.3}, "", draw.Label("weight", strconv.Itoa(weight)))),
	)
}

// drawFlags draws the destinations. Those of a robot's load have its colour.
// Those of the pile that is pointed at, or stood on, show its weights, and
// lines lead to where the packages about to be picked up are bound.
func (v *view) drawFlags(p *position) *ui.Node {
	type flag struct {
		class        string
		rank, weight int
	}
	source := p.At()
	if cell := v.pointed(); cell != nil && len(p.pile(*cell)) > 0 {
		source = *cell
	}
	var cells []engine.Point
	flags := map[engine.Point]flag{}
	for _, parcel := range p.Parcels {
		var f flag
		switch {
		case !parcel.Known:
			continue
		case parcel.Carrier == p.Seat:
			f = flag{"bound " + ui.SeatClass(p.Seat), 3, parcel.Weight}
		case parcel.Carrier == robots.Nobody && parcel.At == source && v.deciding() && parcel.Weight <= p.Capacity:
			f = flag{"offered", 2, parcel.Weight}
		case parcel.Carrier != robots.Nobody:
			f = flag{"rivals " + ui.SeatClass(parcel.Carrier), 1, 0}
		}
		old, seen := flags[parcel.Dest]
		if !seen && (f.rank > 0 || len(cells) < mostMarks) {
			cells = append(cells, parcel.Dest)
		}
		if f.rank == old.rank {
			f.weight += old.weight
		}
		if f.rank >= old.rank {
			flags[parcel.Dest] = f
		}
	}
	var lines draw.Path
	if v.deciding() && v.goal == nil {
		for _, k := range v.toPick(p) {
			lines.Move(draw.Centre(k.At)).Line(draw.Centre(k.Dest))
		}
	}
	group := draw.Group("", lines.Node("bearings"))
	for _, cell := range cells {
		group.Add(drawFlag(cell, p.names[cell], flags[cell].weight).Class(flags[cell].class).Test("flag-" + p.names[cell]))
	}
	return group
}

// drawRobot draws a robot around the origin, with a crate on its head for each
// package, as far as there is room.
func drawRobot(seat, packages int) *ui.Node {
	const mostCrates, crate = 3, 0.22
	var crates draw.Path
	n := min(packages, mostCrates)
	for i := range n {
		crates.Rect((float64(i)-float64(n)/2)*crate, -0.55, crate, 0.19)
	}
	return draw.Group("robot "+ui.SeatClass(seat), square("", 0.76, 0.22),
		draw.Shape("eyes", "M-.15-.16h0M.15-.16h0"),
		draw.At(draw.Vec{Y: 0.15}, "", draw.Label("", strconv.Itoa(seat+1))), crates.Node("crates"))
}

func (v *view) drawRobots(p *position, t turn) *ui.Node {
	group := draw.Group("")
	for seat, r := range p.truth {
		packages, _ := p.carried(seat)
		body := t.animate(seat, drawRobot(seat, packages), r.Fate != robots.Alive)
		if !p.solid && seat != p.Seat {
			body.Class("elsewhere")
		}
		group.Add(draw.At(draw.Centre(r.At), "", body.Key(strconv.Itoa(v.At()))).Test("robot-" + strconv.Itoa(seat+1)))
	}
	return group
}

// trace returns the line of a walk, and the cell at its end.
func trace(from engine.Point, route []engine.Dir) (*draw.Path, engine.Point) {
	line := new(draw.Path).Move(draw.Centre(from))
	for _, d := range route {
		from = from.Add(d.Step())
		line.Line(draw.Centre(from))
	}
	return line, from
}

// drawRoute draws the way that is being travelled, or the way to the cell that
// is pointed at.
func (v *view) drawRoute(p *position) *ui.Node {
	cell := v.pointed()
	if v.travelling() {
		cell = &v.journeys[p.Seat].goal
	}
	if cell == nil || !v.private() && (v.travelling() || !v.costs) {
		return nil
	}
	var route []engine.Dir
	if v.private() {
		route = p.route(*cell)
	}
	line, _ := trace(p.At(), route)
	return draw.Group("route", line.Node(""), draw.At(draw.Centre(*cell), "", square("", 0.92, 0.14)).Test("goal")).
		ClassIf(!p.Cells.At(*cell).Floor(), "barred").Test("route")
}

// drawWarnings draws the push that could drown the robot, and marks the steps
// that would lay it open to one.
func (v *view) drawWarnings(p *position) *ui.Node {
	if !v.deciding() {
		return nil
	}
	group := draw.Group("")
	if t, ok := p.threatAt(p.At()); ok {
		group.Add(draw.At(draw.Centre(p.At()), "", drawThreat(t.push)).Test("threat"))
	}
	for _, d := range engine.Dirs() {
		if o, _ := p.step(d); o == risks {
			group.Add(draw.At(draw.Centre(p.At().Add(d.Step())), "", drawRisk()).Test("risk"))
		}
	}
	return group
}

func drawThreat(push engine.Dir) *ui.Node {
	return draw.Group("threat", square("", 0.96, 0.3), draw.Shape("", "M0-.55v-.6m-.22.22L0-1.15l.22.22")).
		Style("rotate", strconv.Itoa(90*int(push))+"deg")
}

func drawRisk() *ui.Node {
	return draw.Group("risk", draw.Shape("", "M0-.27l.28.5h-.56z"), draw.At(draw.Vec{Y: 0.06}, "", draw.Label("", "!")))
}

// drawPlan draws the turns of a plan so far: the walk, and on each cell the
// numbers of its turns with whatever is more than a plain step.
func (v *view) drawPlan() *ui.Node {
	if !v.Planning {
		return nil
	}
	var line draw.Path
	var cells []engine.Point
	notes := map[engine.Point]string{}
	for i := range v.At() {
		for _, e := range v.Match().Events(i) {
			if e.Kind == engine.Moved {
				line.Move(draw.Centre(e.From)).Line(draw.Centre(e.To))
			}
			if e.Kind != robots.Commanded {
				continue
			}
			note := strconv.Itoa(i + 1)
			if verb := robots.Verb(e.Other); verb != robots.Move {
				note = [...]string{robots.Pick: "pick", robots.Drop: "drop"}[verb]
				if v.Match().Log()[i].Moves[e.Seat] == (robots.Command{Bid: int(e.Value), Verb: robots.Drop}).Move() {
					note = "wait"
				}
			}
			if e.Value != 1 {
				note += " $" + signed(int(e.Value))
			}
			if notes[e.To] == "" {
				cells = append(cells, e.To)
			}
			notes[e.To] = note
		}
	}
	plan := draw.Group("plan", line.Node("")).Test("plan")
	for _, cell := range cells {
		plan.Add(draw.At(draw.Centre(cell), "", drawTag(notes[cell])))
	}
	return plan
}

// drawTag draws a few characters on a lozenge around the origin.
func drawTag(text string) *ui.Node {
	const height, perLetter = 0.4, 0.17
	width := max(height, 0.2+perLetter*float64(len([]rune(text))))
	box := ui.SVG("rect", "").Num("x", -width/2).Num("y", -height/2).Num("width", width).Num("height", height).Num("rx", height/2)
	return draw.Group("tag", box, draw.Label("", text))
}
