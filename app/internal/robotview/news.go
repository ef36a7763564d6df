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
		d, _ := a[0].From.DirTo(a[0].To)
		clauses = slices.Insert(clauses, 0, "stepped "+d.Name())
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
		return "pushed " + v.Whom(e.Seat)
	case robots.Died:
		return v.Whom(e.Seat) + " " + robots.Fate(e.Value).String()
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
		return v.Name(e.Other) + " pushed " + v.Whom(e.Seat) + ".", sound.Scuff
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
	if len(v.Playing()) > 1 { // the news stays up while the device goes round
		p = newPosition(v.State().(*robots.State), p.Seat, publicOnly, v.names)
	}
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
