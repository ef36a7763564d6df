package robots

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// picture draws a map as anybody may see it before a game.
func picture(board engine.Board, options map[string]int) *ui.Node {
	b := *board.(*rules.Board)
	if closed(options) {
		b.Packages = nil
	}
	return drawMap(&b)
}

// drawMap draws a map with its start cells, packages and destinations, as SVG
// content in cell units. The map need not be fit to play on. It takes its
// styles from an ancestor with the class "robots".
func drawMap(board *rules.Board) *ui.Node {
	p := new(position)
	for _, k := range board.Packages {
		p.Parcels = append(p.Parcels, rules.Parcel{Package: k, Carrier: rules.Nobody, Known: true})
	}
	p.heap()
	// Only the flags that are drawn count for the letters, so that a package beyond
	// them leaves them all as they are.
	list := p.flags(nil)
	var shown []rules.Package
	for _, f := range list {
		shown = append(shown, rules.Package{Dest: f.At})
	}
	names := labelInReadingOrder(shown)
	for i, f := range list {
		list[i].Name = names[f.At]
	}
	marks := draw.Group("", ui.Of(&terrain{Cells: board.Cells}), ui.Of(&flags{Flags: list}), ui.Of(&piles{Piles: p.crates()}))
	for seat, cell := range board.Starts {
		marks.Add(draw.At(draw.Centre(cell), "start "+ui.SeatClass(seat), draw.Circle("", 0.36), draw.Label("", strconv.Itoa(seat+1))))
	}
	return marks
}

// mostMarks bounds the piles, and the flags, that are drawn.
const mostMarks = 300

// A pile is the packages that are known to lie on a cell.
type pile struct {
	At      engine.Point
	Count   int  // 0 where there may be some
	Weight  int  // of the first
	Covered bool // by a robot
}

// draw shows the weight of a single package, and the number of several.
func (p pile) draw() *ui.Node {
	const stack = "M-.38-.06h.36v.36h-.36zM-.02-.06h.36v.36h-.36zM-.22-.42h.36v.36h-.36z"
	at := draw.At(draw.Centre(p.At), "pile").ClassIf(p.Covered, "covered")
	switch {
	case p.Count == 0:
		return at.Add(drawCrate(unknown, false).Class("unknown"))
	case p.Count == 1:
		return at.Add(drawCrate(p.Weight, false))
	}
	return at.Add(draw.Group("crate", draw.Shape("", stack),
		draw.At(draw.Vec{X: 0.16, Y: 0.24}, "", draw.Label("count", messages.Say("robots.tag.count", "number", short(p.Count))))))
}

type piles struct {
	app.Compo
	Piles []pile
}

func (p *piles) Render() app.UI { return ui.Render(p) }

func (p *piles) Draw() *ui.Node {
	group := draw.Group("")
	for _, pile := range p.Piles {
		group.Add(pile.draw())
	}
	return group
}

// crates lists the piles to draw, those that are certain first.
func (p *position) crates() (list []pile) {
	for cell, packages := range p.piles {
		list = append(list, pile{cell, len(packages), weigh(packages[:min(len(packages), 1)]), p.occupied(cell)})
	}
	slices.SortFunc(list, func(a, b pile) int { return cmp.Or(min(b.Count, 1)-min(a.Count, 1), readingOrder(a.At, b.At)) })
	return list[:min(len(list), mostMarks)]
}

// A flag is a destination, with the strongest claim that a package has on it.
type flag struct {
	At     engine.Point
	Name   string
	Claim  claim
	Seat   int // whose load has that claim
	Weight int // of the packages that have it, where that helps to choose
}

type claim uint8

const (
	unclaimed claim = iota
	rivals          // a rival's load is bound there
	offered         // a package that the robot could take is
	bound           // its own load is
)

func (f flag) draw() *ui.Node {
	class := [...]string{rivals: "rivals", offered: "offered", bound: "bound"}[f.Claim]
	return draw.At(draw.Centre(f.At), "flag "+class,
		draw.Shape("cloth", "M-.33.42V-.42M-.33-.42q.2-.06.38 0t.4 0l-.14.25.14.25q-.22.06-.4 0t-.38 0z"),
		draw.Label("letter", f.Name), ui.If(f.Weight > 0, draw.Label("weight", short(f.Weight))),
	).ClassIf(f.Claim == rivals, ui.SeatClass(f.Seat)).Test("flag-" + f.Name)
}

// flags lists the known destinations. Some packages, by ascending id, are on offer.
func (p *position) flags(offer []rules.Package) (list []flag) {
	index := map[engine.Point]int{}
	for _, parcel := range p.Parcels {
		f := flag{At: parcel.Dest, Name: p.names[parcel.Dest]}
		switch _, onOffer := slices.BinarySearchFunc(offer, parcel.ID, byID); {
		case !parcel.Known:
			continue
		case parcel.Carrier == p.Seat:
			f.Claim, f.Weight = bound, parcel.Weight
		case parcel.Carrier != rules.Nobody:
			f.Claim, f.Seat = rivals, parcel.Carrier
		case onOffer:
			f.Claim, f.Weight = offered, parcel.Weight
		}
		switch i, seen := index[f.At]; {
		case !seen && (f.Claim != unclaimed || len(list) < mostMarks):
			index[f.At], list = len(list), append(list, f)
		case seen && f.Claim == list[i].Claim:
			list[i].Weight += f.Weight
		case seen && f.Claim > list[i].Claim:
			list[i] = f
		}
	}
	return list
}

type flags struct {
	app.Compo
	Flags []flag
	// Bearings are the packages that get a line to their flags.
	Bearings []rules.Package
}

func (f *flags) Render() app.UI { return ui.Render(f) }

func (f *flags) Draw() *ui.Node {
	var lines draw.Path
	for _, k := range f.Bearings[:min(len(f.Bearings), mostMarks)] {
		lines.Move(draw.Centre(k.At)).Line(draw.Centre(k.Dest))
	}
	group := draw.Group("", lines.Node("bearings"))
	for _, flag := range f.Flags {
		group.Add(flag.draw())
	}
	return group
}
