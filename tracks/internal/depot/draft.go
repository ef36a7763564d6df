package depot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"quadrille/engine"
	"quadrille/engine/robots"
	"quadrille/tracks"
	"quadrille/tracks/internal/boardfile"
)

// maxProblems is as many faults as are worth listing at once.
const maxProblems = 20

// A draft is a board being read, with the faults found so far.
type draft struct {
	board    robots.Board
	orders   []order
	problems tracks.Problems
}

// An order is a package as a file gives it. Its cells can be converted only
// once the height of the map is known.
type order struct {
	id, weight int
	from, to   spot
	fromLine   boardfile.Line // where from is written
	line       boardfile.Line // where the rest is
}

// A spot is a cell in the contest's coordinates.
type spot struct{ x, y int }

func (s spot) String() string { return fmt.Sprintf("(%d,%d)", s.x, s.y) }

func (d *draft) point(s spot) engine.Point { return robots.FromContest(s.x, s.y, d.board.Cells.H) }

// fault records a problem, unless it repeats the last or there are enough.
func (d *draft) fault(line boardfile.Line, reason error, cells ...engine.Point) {
	n := len(d.problems)
	if n == maxProblems {
		return
	}
	p := line.Problem(reason)
	if n > 0 {
		if last := d.problems[n-1]; last.File == p.File && last.Line == p.Line && last.Cause == p.Cause {
			return
		}
	}
	for _, cell := range cells {
		if d.board.Cells.Has(cell) {
			p.Cells = append(p.Cells, cell)
		}
	}
	d.problems = append(d.problems, p)
}

// half records that a file without faults is one of the contest's two.
func (d *draft) half(whole boardfile.Line, reason error) {
	d.fault(whole, reason)
	d.problems[0].NeedsCompanion = true
}

// lines returns a file's lines, or records why it has none.
func (d *draft) lines(file tracks.File) []boardfile.Line {
	lines, err := boardfile.Lines(file)
	d.adopt(err)
	return lines
}

// adopt records the problems that package boardfile found, if any.
func (d *draft) adopt(err error) {
	if problems, ok := errors.AsType[tracks.Problems](err); ok {
		d.problems = append(d.problems, problems...)
	}
}

// addOrder records a package, and reports whether there was room for it.
func (d *draft) addOrder(o order) bool {
	if len(d.orders) == robots.MaxPackages {
		d.fault(o.line, engine.Because("map.tooManyPackages", "there are more packages than the limit of {{most}}", "most", robots.MaxPackages))
		return false
	}
	if o.weight > robots.MaxAmount {
		d.fault(o.line, engine.Because("map.weightLimit", "package {{id}} weighs more than the limit of {{most}}", "id", o.id, "most", robots.MaxAmount))
	}
	d.orders = append(d.orders, o)
	return true
}

// checkIDs sorts the packages by id, and reports ids that are used twice.
func (d *draft) checkIDs() {
	slices.SortStableFunc(d.orders, func(a, b order) int { return cmp.Compare(a.id, b.id) })
	for i, o := range d.orders {
		if i > 0 && d.orders[i-1].id == o.id {
			d.fault(o.line, engine.Because("map.idRepeated", "the id {{id}} is already used in line {{line}}", "id", o.id, "line", d.orders[i-1].line.Number))
		}
	}
}

// placePackages puts the packages of a file on the finished map.
func (d *draft) placePackages(file string) {
	if len(d.orders) == 0 {
		d.fault(boardfile.Line{File: file}, engine.Because("map.noPackages", "there are no packages to deliver"))
	}
	for _, o := range d.orders {
		p := robots.Package{ID: o.id, Weight: o.weight, At: d.point(o.from), Dest: d.point(o.to)}
		if d.board.Cells.At(p.At) != robots.Base {
			d.fault(o.fromLine, engine.Because("map.notOnBase", "packages must start on a home base, and {{cell}} is "+d.describe(p.At),
				"cell", o.from), p.At)
		}
		if !d.board.Cells.At(p.Dest).Floor() {
			d.fault(o.line, engine.Because("map.badDestination", "no robot can stand on the destination {{cell}}: it is "+d.describe(p.Dest),
				"cell", o.to), p.Dest)
		}
		d.board.Packages = append(d.board.Packages, p)
	}
}

func (d *draft) describe(p engine.Point) string {
	if !d.board.Cells.Has(p) {
		return "off the map"
	}
	return [...]string{
		robots.Wall:  "a wall",
		robots.Open:  "open ground",
		robots.Water: "water",
		robots.Base:  "a home base",
	}[d.board.Cells.At(p)]
}

// checkDeliverable reports the packages that no robot could ever deliver, and
// the robots that could never reach one.
func (d *draft) checkDeliverable(file string) {
	b := &d.board
	region := regions(b.Cells)
	stocked := map[int32]bool{}
	for i, p := range b.Packages {
		o, home := d.orders[i], region.At(p.At)
		stocked[home] = true
		switch {
		case !slices.ContainsFunc(b.Starts, func(s engine.Point) bool { return region.At(s) == home }):
			d.fault(o.fromLine, engine.Because("map.baseCutOff", "no robot can reach the home base {{cell}}", "cell", o.from), p.At)
		case region.At(p.Dest) != home:
			d.fault(o.line, engine.Because("map.destinationCutOff", "the destination {{to}} cannot be reached from the home base {{from}}",
				"to", o.to, "from", o.from), p.Dest)
		case p.Weight > b.Capacity:
			d.fault(o.line, engine.Because("map.tooHeavy", "a package weighs {{weight}}, and robots can carry only {{most}}",
				"weight", p.Weight, "most", b.Capacity), p.At)
		}
	}
	for seat, start := range b.Starts {
		if !stocked[region.At(start)] {
			d.fault(boardfile.Line{File: file}, engine.Because("map.robotCutOff", "robot {{number}} cannot reach any package", "number", seat+1), start)
		}
	}
}
