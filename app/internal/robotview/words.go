package robotview

import (
	"slices"
	"strconv"
	"strings"

	"quadrille/app/internal/sound"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// signed writes a bid with a proper minus sign.
func signed(bid int) string { return strings.Replace(strconv.Itoa(bid), "-", "−", 1) }

// offset puts a distance into words: "4 east, 2 north".
func offset(p engine.Point) string {
	var parts []string
	for _, d := range []engine.Dir{engine.East, engine.West, engine.North, engine.South} {
		if n := p.X*d.Step().X + p.Y*d.Step().Y; n > 0 {
			parts = append(parts, strconv.Itoa(n)+" "+d.Name())
		}
	}
	if parts == nil {
		return "here"
	}
	return strings.Join(parts, ", ")
}

func groundName(cell robots.Cell) string {
	return [...]string{robots.Wall: "wall", robots.Open: "open floor", robots.Water: "water", robots.Base: "base"}[cell]
}

// whom is a seat's name within a sentence.
func (v *view) whom(seat int) string {
	if v.Whose(seat) == "Your" {
		return "you"
	}
	return v.Name(seat)
}

// describeStep names a step with its outcome.
func (v *view) describeStep(p *position, d engine.Dir) string {
	var text string
	switch o, rival := p.step(d); o {
	case drowns:
		text = "water, the robot drowns"
	case risks:
		text = v.Name(rival) + " could push you into the water there"
	case pushes:
		text = "push " + v.Name(rival)
	case presses:
		text = "push " + v.Name(rival) + " against the wall"
	case sinks:
		text = "push " + v.Name(rival) + " into the water"
	default:
		text = v.contents(p, p.At().Add(d.Step()))
	}
	return ui.Capital(d.Name()) + ": " + text
}

// contents says what a cell is to the robot.
func (v *view) contents(p *position, cell engine.Point) string {
	due, pile, ground := p.boundFor(cell), p.pile(cell), p.Cells.At(cell)
	switch {
	case len(due) > 0:
		return "flag " + p.names[cell] + ", to deliver " + strconv.Itoa(weigh(due))
	case p.unexplored(cell):
		return "base, not yet visited"
	case len(pile) > 0 && ground == robots.Base:
		return "base with " + ui.Count(len(pile), "package")
	case len(pile) > 0:
		return ui.Count(len(pile), "dropped package")
	case ground == robots.Base:
		return "empty base"
	}
	return groundName(ground)
}

// describeCell says what travelling to a cell would mean.
func (v *view) describeCell(p *position, cell engine.Point) string {
	if d, beside := p.heading(cell); beside {
		return v.describeStep(p, d)
	}
	text := ui.Capital(v.contents(p, cell))
	switch steps := p.stepsTo(cell); {
	case steps >= p.Money:
		return text + ": " + ui.Count(steps, "step") + ", more than you can pay for"
	case steps > 0:
		return text + ": " + ui.Count(steps, "step")
	case p.Cells.At(cell).Floor() && cell != p.At():
		return text + ": there is no way there"
	}
	return text
}

func (v *view) describePackage(p *position, k robots.Package) string {
	return strconv.Itoa(k.Weight) + " to " + p.names[k.Dest] + ", " + offset(k.Dest.Sub(p.At()))
}

// detail is the line under the headline.
func (v *view) detail(p *position) string {
	j, cell := v.journeys[p.Seat], v.pointed()
	switch {
	case v.travelling() && v.private():
		return "Travelling to " + v.contents(p, j.goal)
	case v.travelling():
		return "Travelling"
	case !v.deciding():
	case j != nil && (cell == nil || *cell == j.goal) && j.halted != byWish:
		return "Stopped: " + j.halted
	case cell != nil && *cell != p.At():
		return v.describeCell(p, *cell)
	case len(p.boundFor(p.At())) > 0:
		return "At flag " + p.names[p.At()] + ": deliver to score " + strconv.Itoa(weigh(p.boundFor(p.At())))
	case len(p.pile(p.At())) > 0:
		return ui.Dotted(ui.Count(len(p.pile(p.At())), "package")+" here", "room for "+strconv.Itoa(p.room()))
	}
	if p.hidden {
		return "Closed manifests"
	}
	left := 0
	for _, parcel := range p.Parcels {
		left += parcel.Weight
	}
	return ui.Dotted(ui.Count(len(p.Parcels), "package")+" to deliver", "worth "+strconv.Itoa(left))
}

// advice is the line under the bid: a warning, or what the bid means.
func (v *view) advice(p *position) (text string, warning bool) {
	if !v.deciding() {
		return bidRule, false
	}
	if cell := v.pointed(); cell != nil {
		if d, beside := p.heading(*cell); beside && p.Cells.At(*cell) == robots.Water {
			return "Water to the " + d.Name() + "! That step drowns your robot.", true
		}
	}
	if t, ok := p.threatAt(p.At()); ok {
		return v.Name(t.rival) + " can push you in! Bid high and move.", true
	}
	if cell := v.pointed(); cell != nil && p.stepsTo(*cell) > 0 {
		if o, rival := p.step(p.route(*cell)[0]); o == risks {
			return v.Name(rival) + " could push you in there. Bid −1.", true
		}
	}
	if max(v.bid, -v.bid) == p.Money {
		return "This spends the last of your money.", true
	}
	return bidRule, false
}

const bidRule = "Bid: high moves first, negative moves last."

// describeAct says what became of one command.
func (v *view) describeAct(p *position, a act) string {
	if a[0].Kind == robots.Lost {
		return "was pushed first: command lost"
	}
	var clauses []string
	for _, e := range a {
		if e.Kind == robots.Pushed || e.Kind == robots.Died || e.Seat != a[0].Seat && e.Kind != engine.Moved {
			clauses = append(clauses, v.describePush(p, e))
		}
	}
	handled := len(slices.DeleteFunc(slices.Clone(a[1:]), func(e engine.Event) bool { return e.Kind == robots.Died }))
	switch verb := robots.Verb(a[0].Other); {
	case a.has(robots.Pushed):
	case a.has(robots.Blocked):
		clauses = slices.Insert(clauses, 0, "ran into a wall")
	case verb == robots.Move:
		clauses = slices.Insert(clauses, 0, "stepped "+strings.TrimPrefix(offset(a[0].To.Sub(a[0].From)), "1 "))
	case handled == 0:
		clauses = slices.Insert(clauses, 0, "waited")
	case verb == robots.Pick:
		clauses = slices.Insert(clauses, 0, "picked up "+ui.Count(handled, "package"))
	default:
		clauses = slices.Insert(clauses, 0, v.dropVerb(p, a[1])+" "+ui.Count(handled, "package"))
	}
	return strings.Join(clauses, "; ")
}

func (v *view) describePush(p *position, e engine.Event) string {
	switch e.Kind {
	case robots.Pushed:
		return "pushed " + v.whom(e.Seat)
	case robots.Died:
		return v.whom(e.Seat) + " " + robots.Fate(e.Value).String()
	}
	if v.dropVerb(p, e) == "delivered" {
		return "a package fell on its flag"
	}
	return "a package fell"
}

// dropVerb hides whether a package that is not known has reached its flag.
func (v *view) dropVerb(p *position, e engine.Event) string {
	if e.Kind == robots.Delivered && v.knows(p, e) {
		return "delivered"
	}
	return "dropped"
}

func (v *view) Tell(e engine.Event) (string, sound.Cue) {
	if v.Planning {
		return "", sound.Step // nothing in a plan has happened yet
	}
	name, mine := v.Name(e.Seat), v.Local(e.Seat)
	cue := func(c sound.Cue) sound.Cue {
		if !mine {
			return sound.None
		}
		return c
	}
	switch e.Kind {
	case robots.Commanded:
		v.turnPlayed()
		return "", cue(sound.Step)
	case robots.Pushed:
		return v.Name(e.Other) + " pushed " + v.whom(e.Seat) + ".", sound.Scuff
	case robots.Lost:
		return v.Whose(e.Seat) + " command was lost.", sound.None
	case robots.Picked, robots.Dropped, robots.Delivered:
		text := v.tellPackages(e)
		if strings.HasPrefix(text, "delivered") {
			return name + " " + text, cue(sound.Gain)
		} else if text != "" {
			return name + " " + text, sound.None
		}
	case robots.Died:
		if robots.Fate(e.Value) == robots.Drowned {
			return name + " drowned.", sound.Crash
		}
		return name + " " + robots.Fate(e.Value).String() + ".", cue(sound.Scuff)
	case engine.Resigned:
		return name + " resigned.", sound.None
	}
	return "", sound.None
}

// tellPackages tells, at the first of them, of all the packages that a robot
// handled alike in the last turn.
func (v *view) tellPackages(e engine.Event) string {
	p := v.now()
	verbOf := func(e engine.Event) string {
		if e.Kind == robots.Picked {
			return "picked up"
		}
		return v.dropVerb(p, e)
	}
	alike := slices.DeleteFunc(slices.Concat(v.lastTurn()...), func(o engine.Event) bool {
		handles := o.Kind == robots.Picked || o.Kind == robots.Dropped || o.Kind == robots.Delivered
		return !handles || o.Seat != e.Seat || verbOf(o) != verbOf(e)
	})
	if len(alike) == 0 || alike[0] != e {
		return ""
	}
	if verbOf(e) != "delivered" {
		return verbOf(e) + " " + ui.Count(len(alike), "package") + "."
	}
	weight := 0
	for _, o := range alike {
		weight += v.packageOf(o).Weight
	}
	return "delivered " + strconv.Itoa(weight) + "."
}

func (v *view) Around(seat int) string {
	p := v.now()
	if !p.Robots[seat].Alive {
		return v.Whose(seat) + " robot is out: " + p.truth[seat].Fate.String() + "."
	}
	if v.Veiled {
		return "Pass the device on first."
	}
	sentences := []string{"Here: " + v.contents(p, p.At())}
	if t, ok := p.threatAt(p.At()); ok {
		sentences = append(sentences, v.Name(t.rival)+" can push you "+t.push.Name()+" into the water")
	}
	for _, d := range engine.Dirs() {
		sentences = append(sentences, v.describeStep(p, d))
	}
	for other, r := range p.Robots {
		if r.Alive && other != p.Seat {
			sentences = append(sentences, v.Name(other)+": "+offset(r.At.Sub(p.At())))
		}
	}
	const mostErrands = 4
	errands := p.errands()
	for _, cell := range errands[:min(len(errands), mostErrands)] {
		sentences = append(sentences, ui.Capital(v.contents(p, cell))+": "+offset(cell.Sub(p.At())))
	}
	return strings.Join(sentences, ". ") + "."
}
