package robots

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// pieces is the robots, as they play out a turn.
type pieces struct {
	app.Compo
	Robots  []robot
	Figures []figure
	Turn    turn
	At      int // a new one restarts the animations

	Followed  int
	Elsewhere bool // fades all the other robots
}

func (c *controller) pieces() *ui.Node {
	p := c.now
	figures := make([]figure, len(p.robots))
	for seat, r := range p.robots {
		step := p.Robots[seat].Step
		figures[seat] = figure{
			Seat: seat, Crates: r.Crates, Load: r.Load, Gaze: draw.VecOf(step),
			Crowded: p.occupied(r.At.Add(engine.North.Step())),
		}
		if r.Fate == rules.Drowned {
			figures[seat].Mood = sunk
		} else if r.Fate != rules.Alive {
			figures[seat].Mood = spent
		}
	}
	look := func(seat int, cell engine.Point) {
		figures[seat].Gaze = draw.Centre(cell).Sub(draw.Centre(p.robots[seat].At))
	}
	for _, k := range p.Parcels {
		if k.Known && k.Carrier != rules.Nobody {
			look(k.Carrier, k.Dest)
		}
	}
	if goal := c.aim(); goal != nil {
		look(p.Seat, *goal)
	}
	if s := c.clash; s.stake == threatened || s.stake == chance {
		victim, pusher := p.Seat, s.rival
		if s.stake == chance {
			victim, pusher = pusher, victim
		}
		figures[victim].Mood, figures[pusher].Mood = afraid, fierce
		look(victim, p.robots[pusher].At)
		look(pusher, p.robots[victim].At)
	}
	return ui.Of(&pieces{Robots: p.robots, Figures: figures, Turn: c.turn, At: c.At, Followed: p.Seat, Elsewhere: !p.solid})
}

func (p *pieces) Render() app.UI { return ui.Render(p) }

func (p *pieces) Draw() *ui.Node {
	group := draw.Group("")
	for seat, r := range p.Robots {
		body := p.Turn.animate(seat, p.Figures[seat].draw().ClassIf(seat == p.Followed && r.Fate == rules.Alive, "vital")).
			ClassIf(p.Elsewhere && seat != p.Followed, "elsewhere")
		group.Add(draw.At(draw.Centre(r.At), "", body.Key(strconv.Itoa(p.At))).Test("robot-" + strconv.Itoa(seat+1)))
	}
	return group
}

// animate wraps a robot in a group for each of its motions. Each starts from
// where the one before it ends, and the last ends at the origin.
func (t turn) animate(seat int, body *ui.Node) *ui.Node {
	for i, a := range t.Acts {
		for _, e := range a {
			step := e.To.Sub(e.From)
			move := func(class string) {
				body = delayed(t.start(i), class, body).Style("--x", strconv.Itoa(step.X)+"px").Style("--y", strconv.Itoa(step.Y)+"px")
			}
			switch {
			case e.Seat != seat:
			case e.Kind == engine.Moved && seat != a[0].Seat:
				move("shoved")
			case e.Kind == engine.Moved:
				move("slide")
			case e.Kind == rules.Blocked, e.Kind == rules.Pushed && a.has(rules.Blocked):
				move("bump")
			case e.Kind == rules.Picked, e.Kind == rules.Delivered:
				move("hop")
			case isSplash(e):
				move("sink")
			}
		}
	}
	return draw.Group("", body)
}

// captions stages a turn on the board: the bids of a contest, the shove, the
// splash and the points scored.
type captions struct {
	app.Compo
	Cells  engine.Grid[rules.Cell]
	Robots []robot
	Turn   turn
	At     int
}

func (c *captions) Render() app.UI { return ui.Render(c) }

func (c *captions) Draw() *ui.Node {
	const (
		impact   = "M0-.3v-.25M.2-.25l.17-.2M-.2-.25l-.17-.2M0 .3v.25M.2.25l.17.2M-.2.25l-.17.2"
		droplets = "M0-.5v-.2M.35-.35l.14-.14M-.35-.35l-.14-.14M.5 0h.2M-.5 0h-.2M.35.35l.14.14M-.35.35l-.14.14"
	)
	group, t := draw.Group("").Key(strconv.Itoa(c.At)), c.Turn
	var taken []engine.Point
	for _, r := range c.Robots {
		if taken = append(taken, r.At); r.Crates > 0 {
			taken = append(taken, r.At.Add(engine.North.Step()))
		}
	}
	for _, e := range t.all(engine.Moved) {
		if t.contested(e.Seat) {
			taken = append(taken, e.From)
		}
	}
	// say puts a speech bubble on a cell beside a robot, where it covers none.
	say := func(seat int, text string, bubble *ui.Node) {
		r := c.Robots[seat]
		if cell, ok := c.freeBeside(r, taken); ok {
			taken = append(taken, cell)
			spot := draw.Centre(cell).Sub(draw.Vec{Y: 0.1})
			tail := new(draw.Path).Move(draw.Vec{}).Line(draw.Centre(r.At).Sub(spot).Times(0.42))
			group.Add(draw.At(spot, "bubble "+ui.SeatClass(seat), bubble.Add(tail.Node("tail"), drawTag(text))).Test("bubble-" + strconv.Itoa(seat+1)))
		}
	}
	spoken := map[int]bool{}
	for i, a := range t.Acts {
		for _, e := range a {
			switch {
			case isBid(e) && t.contested(e.Seat):
				spoken[e.Seat] = true
				first := !spoken[t.Rivals[e.Seat]]
				say(e.Seat, dollars(int(e.Value)), delayed(0, "bid").ClassIf(first, "first").ClassIf(e.Kind == rules.Lost, "lost"))
			case e.Kind == rules.Pushed:
				way, _ := e.From.DirTo(e.To)
				contact := draw.Centre(e.From).Toward(draw.Centre(e.To), -0.3)
				group.Add(draw.At(contact, "", delayed(t.start(i), "impact", draw.Shape("", impact).Facing(way.Right()))))
			case e.Kind == rules.Delivered:
				say(e.Seat, "+"+short(int(e.Value)), delayed(t.start(i), "gain"))
			case isSplash(e):
				group.Add(draw.At(draw.Centre(e.From), "", delayed(t.start(i), "splash", draw.Circle("", 0.36), draw.Shape("", droplets))))
			}
		}
	}
	return draw.Group("", group)
}

// freeBeside finds a cell next to a robot that is not taken. The water beside one
// that lives is left to the warnings.
func (c *captions) freeBeside(r robot, taken []engine.Point) (engine.Point, bool) {
	for _, step := range []engine.Point{{Y: -1}, {Y: 1}, {X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		cell := r.At.Add(step)
		warned := c.Cells.At(cell) == rules.Water && r.Fate == rules.Alive && r.At.Steps(cell) == 1
		if c.Cells.Has(cell) && !warned && !slices.Contains(taken, cell) {
			return cell, true
		}
	}
	return engine.Point{}, false
}
