package racetrack

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// An advance is what a person has driven ahead of their turn.
type advance struct {
	from   rules.View    // the race that their next move is chosen in
	ahead  []leg         // from their car to where that has it
	broken []leg         // of a line that a rival got in the way of
	mend   []engine.Move // back to that line and along it, if there is a short way
}

// surveyAhead works out the advance of a new moment.
func (c *controller) surveyAhead() advance {
	a := advance{from: c.race}
	if c.Lead != nil {
		a.from, a.ahead = c.Lead.Position.(*rules.State).Race(), legsOf(*c.Lead)[c.Own[0]]
	}
	if c.Broken != nil && c.Local(c.Acting) {
		a.broken = legsOf(*c.Broken)[c.Acting]
		a.mend = rejoin(a.from, a.broken)
	}
	return a
}

// rejoin returns the fewest moves that take the due car to the end of a line, of
// which only the first few may leave it. It is nil if there are none.
func rejoin(race rules.View, line []leg) (best []engine.Move) {
	const mostOff = 4
	type step struct {
		motion rules.Motion
		moves  []engine.Move
	}
	after := make([]rules.Motion, len(line))
	for i, l := range line {
		if after[i] = (rules.Motion{Pos: l.to, Count: l.count, Held: l.held}); !l.crash {
			after[i].Vel = race.Track.At(l.to).Slow(l.velocity)
		}
	}
	seen := map[rules.Motion]bool{}
	for queue := []step{{motion: race.Cars[race.Seat].Motion}}; len(queue) > 0 && len(queue[0].moves) < mostOff; queue = queue[1:] {
		for i, change := range rules.Changes() {
			o := race.Track.Drive(queue[0].motion, change, race.Laps)
			if queue[0].moves == nil {
				o = race.Outcomes()[i] // among the rivals
			}
			if !o.Offered() || o.Crash || o.Finish || seen[o.After] {
				continue
			}
			seen[o.After] = true
			moves := append(slices.Clip(queue[0].moves), o.Move)
			queue = append(queue, step{o.After, moves})
			if at := slices.Index(after, o.After); at >= 0 && (best == nil || len(moves)+len(line)-1-at < len(best)) {
				best = slices.Clip(moves)
				for ; at+1 < len(line); at++ {
					best = append(best, rules.MoveOf(line[at+1].velocity.Sub(after[at].Vel)))
				}
			}
		}
	}
	return best
}

func (c *controller) mendButton() *ui.Node {
	return ui.If(c.mend != nil, ui.Primary(messages.Say("racetrack.mend"), func() { c.Play(c.Acting, c.mend...) }).Test("mend"))
}

func (c *controller) drawAdvance() *ui.Node {
	if c.ahead == nil && c.broken == nil {
		return nil
	}
	return ui.Of(&Advance{Seat: c.Own[0], Ahead: c.ahead, Broken: c.broken})
}

// An Advance is the line that a seat has driven ahead, with the outline of its car
// at the end, and any earlier line that is to be mended.
type Advance struct {
	app.Compo
	Seat          int
	Ahead, Broken []leg
}

func (a *Advance) Render() app.UI { return ui.Render(a) }

func (a *Advance) Draw() *ui.Node {
	var outline *ui.Node
	if l := last(a.Ahead); a.Ahead != nil {
		outline = gliding("chassis", l.to, l.heading, draw.Shape("outline vital", body)).Test("lead")
	}
	return draw.Group("advance "+ui.SeatClass(a.Seat), drawLine("broken", a.Broken), drawLine("ahead", a.Ahead), outline)
}

func drawLine(class string, legs []leg) *ui.Node {
	if legs == nil {
		return nil
	}
	cells := []engine.Point{legs[0].from}
	var crashes draw.Path
	for _, l := range legs {
		if cells = append(cells, l.to); l.crash {
			crashes.Put(draw.Centre(l.to), scribble)
		}
	}
	return draw.Group(class, draw.Through(cells...).Node("line"), dots(cells[1:]).Node("dots"), crashes.Node("crashes")).Test(class)
}
