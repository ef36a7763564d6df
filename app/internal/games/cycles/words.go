package cycles

import (
	"strings"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
	"quadrille/tracks"
)

func (c *controller) Tell(e engine.Event) (string, sound.Cue) {
	switch out := e.Kind == engine.Crashed || e.Kind == engine.Resigned; {
	case out && c.sketched():
		return messages.Say("cycles.planCrashes"), sound.None
	case out:
		return c.sayFate("cycles.news.", e.Seat, rules.Fate{Cause: rules.Cause(e.Value), Other: e.Other}), sound.Crash
	case !c.Local(e.Seat) || !c.Live:
		return "", sound.None
	case c.Clock.RealTime:
		return "", c.turnSound(c.rider(e.Seat))
	}
	return "", sound.Step
}

// turnSound is the sound of a rider's last step: none for straight on, a note for
// each direction of a turn, and a rush of air for one at the last moment.
func (c *controller) turnSound(r rules.Rider) sound.Cue {
	if len(r.Trail) < 3 {
		return sound.None
	}
	bend := r.Trail[len(r.Trail)-2]
	switch ahead := bend.Add(bend.Sub(r.Trail[len(r.Trail)-3])); {
	case ahead == r.Head():
		return sound.None
	case c.state().At(ahead) != rules.Empty:
		return sound.Pass
	}
	return sound.Step.Up(int(r.Heading))
}

// causes are the ends of the ids of messages about a fate.
var causes = [...]string{
	rules.HitWall: "wall", rules.HitRock: "rock", rules.HitOwnTrail: "own",
	rules.HitTrail: "trail", rules.HeadOn: "headOn", rules.Resigned: "resigned",
}

// sayFate returns the message of a family for a fate that a seat has met, or
// would meet. Its variants go by who the two riders are.
func (c *controller) sayFate(family string, seat int, f rules.Fate, args ...any) string {
	var context, other string
	cause := causes[f.Cause]
	if c.Seats[seat].Bot == tracks.Recorded && f.Cause != rules.Resigned {
		cause = "unknown" // a replay file leaves the fatal move out, so the log has a guess
	}
	if f.Other != rules.Nobody {
		other = c.Names[f.Other]
	}
	switch {
	case seat == c.You:
		context = "you"
	case f.Other != rules.Nobody && f.Other == c.You:
		context = "yours"
	case c.Seats[seat].Bot != "":
		context = "bot"
	}
	return messages.Say(family+cause, append(args, "name", c.Names[seat], "other", other, "context", context)...)
}

// notes says in a word how each rider stands, while the game is on.
func (c *controller) notes() []string {
	notes := make([]string, len(c.riders))
	planner, _, sketched := c.state().Sketched()
	for seat, r := range c.riders {
		switch {
		case c.Over:
		case !r.Alive():
			notes[seat] = messages.Say("cycles.note.out")
		case c.territory != nil && (!sketched || seat == planner):
			notes[seat] = messages.Say("cycles.result", "count", c.territory[seat].cells)
		case sketched && seat == planner:
			notes[seat] = messages.Say("cycles.note.planning")
		case sketched:
			notes[seat] = messages.Say("cycles.note.riding")
		}
	}
	return notes
}

// ending says how a game ended, unless the news does: at the cap, or by its last crash.
func (c *controller) ending() string {
	if first := games.Winners(c.Standings); c.Over && len(first) > 1 && !c.Standings[first[0]].Out {
		return messages.Say("cycles.capped")
	}
	var fates []string
	for seat, r := range c.riders {
		if c.Over && !c.Stepped && !r.Alive() && r.Fate.Tick >= c.Turn {
			fates = append(fates, c.sayFate("cycles.news.", seat, r.Fate))
		}
	}
	return messages.Sentences(fates...)
}

// detail says, where no clock runs, what lies ahead of whoever is to move.
func (c *controller) detail() string {
	if c.warning.text != "" || !c.stepping() {
		return c.warning.text
	}
	var runs []string
	for _, d := range ways(c.rider(c.Followed)) {
		id := "cycles.free.run"
		run, _ := c.lookAhead(c.Followed, d)
		if run == 0 {
			id = "cycles.free.blocked"
		}
		runs = append(runs, messages.Say(id, "context", d.String(), "cells", run))
	}
	return messages.Say("cycles.free", "ways", messages.Commas(runs...))
}

// lookAhead counts the empty cells in a line from a rider, and returns the crash
// that would end it.
func (c *controller) lookAhead(seat int, d engine.Dir) (run int, end rules.Fate) {
	at := c.rider(seat).Head().Add(d.Step())
	for ; c.state().At(at) == rules.Empty; at = at.Add(d.Step()) {
		run++
	}
	switch cell := c.state().At(at); cell {
	case rules.Wall:
		return run, rules.Fate{Cause: rules.HitWall, Other: rules.Nobody}
	case rules.Rock:
		return run, rules.Fate{Cause: rules.HitRock, Other: rules.Nobody}
	case rules.Cell(seat):
		return run, rules.Fate{Cause: rules.HitOwnTrail, Other: rules.Nobody}
	default:
		return run, rules.Fate{Cause: rules.HitTrail, Other: int(cell)}
	}
}

// contester returns a rival that could enter the cell next to a seat in the
// same tick, or [rules.Nobody].
func (c *controller) contester(seat int, d engine.Dir) int {
	to := c.rider(seat).Head().Add(d.Step())
	for _, other := range c.Due {
		if other != seat && c.rider(other).Head().Steps(to) == 1 {
			return other
		}
	}
	return rules.Nobody
}

// outcome names a step with what comes of it: "North: crash into a rock."
func (c *controller) outcome(seat int, d engine.Dir) string {
	r, way := c.rider(seat), messages.Say("cycles.way", "context", d.String())
	run, end := c.lookAhead(seat, d)
	switch {
	case d == r.Heading.Opposite():
		return messages.Say("cycles.outcome.behind", "way", way)
	case run == 0:
		return c.sayFate("cycles.outcome.crash.", seat, end, "way", way)
	}
	_, room := distances(c.state(), r.Head().Add(d.Step()))
	text := c.sayFate("cycles.outcome.run.", seat, end, "way", way, "count", run, "room", len(room))
	if rival := c.contester(seat, d); rival != rules.Nobody {
		return messages.Sentences(text, c.About(rival, "cycles.outcome.meet"))
	}
	return text
}

func (c *controller) Around() string {
	seat, r := c.Followed, c.rider(c.Followed)
	if !r.Alive() {
		return c.sayFate("cycles.news.", seat, r.Fate)
	}
	w, h := c.state().Board().Size()
	lines := []string{messages.Say("cycles.around.self", "context", r.Heading.String(), "name", c.Names[seat],
		"x", r.Head().X+1, "width", w, "y", r.Head().Y+1, "height", h)}
	for _, d := range ways(r) {
		lines = append(lines, c.outcome(seat, d))
	}
	for other, rival := range c.riders {
		if other != seat && rival.Alive() {
			lines = append(lines, messages.Say("cycles.around.rival", "context", rival.Heading.String(), "name", c.Names[other],
				"offset", messages.Offset(rival.Head().Sub(r.Head()))))
		}
	}
	return strings.Join(lines, "\n")
}
