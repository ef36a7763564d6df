package racetrack

import (
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/review"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/play/perspective"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// A controller is one race on the screen.
type controller struct {
	*games.Scene
	ghosts []Ghost

	moment  moment // that the next few fields are of
	race    rules.View
	legs    [][]leg // by seat
	ranking ranking
	tip     string
	advance
	choice

	held     bool // a pointer is down on the targets
	clickDue bool // the browser has yet to send the click of a press on the pad

	physics physics

	unproved bool // the coach has only the best routes that it could find

	review review.Panel
	par    games.Question[float64]
	line   games.Question[[]engine.Move] // the best from here, for a hint or the review
	remedy games.Question[[]engine.Move] // the best from before the dearest move
}

// A moment is all that decides the choice before a person.
type moment struct {
	branch, at, acting int
	warned             bool // of certain crashes
	lead, broken       *perspective.Sight
}

func newController(s *games.Scene) games.Controller {
	c := &controller{Scene: s, moment: moment{at: -1}, review: review.Panel{Scene: s, Game: "racetrack", Ask: askCoach}}
	for _, g := range s.Ghosts {
		c.ghosts = append(c.ghosts, newGhost(g))
	}
	return c
}

func (c *controller) Pace() runner.Pace {
	return runner.Pace{Beat: 420 * time.Millisecond, Think: 150 * time.Millisecond}
}

func (c *controller) Update() camera.Aim {
	if now := (moment{c.Branch, c.At, c.Acting, c.Prefs.On(doomAid), c.Lead, c.Broken}); now != c.moment {
		if c.legs != nil && now.branch == c.moment.branch && now.at >= c.moment.at {
			c.legs = addLegs(c.legs, c.Sight, c.moment.at)
		} else {
			c.legs = legsOf(c.Sight)
		}
		c.moment = now
		c.survey()
	}
	c.consult()
	c.updatePhysics()
	if len(c.Due) == 0 {
		return camera.Aim{}
	}
	if c.Lead != nil && c.Acting != games.Nobody {
		return c.physics.frame(chase(c.from, c.Acting))
	}
	return c.physics.frame(chase(c.race, c.followed()))
}

// survey works out what follows from a new moment. A finger that came down while
// the others were moving keeps its target.
func (c *controller) survey() {
	round, hovered := c.race.Round, c.hovered
	c.race = c.Position.(*rules.State).Race()
	c.ranking, c.choice, c.tip = rank(c.race, c.legs, c.Turn), choice{picked: none, hovered: none}, ""
	c.advance = c.surveyAhead()
	if c.noteTaught(); c.Acting != games.Nobody {
		if c.choice = newChoice(c.from, c.moment.warned); c.broken != nil {
			c.tip = messages.Say("racetrack.tip.broken")
		} else if c.Lead != nil && len(c.legs[c.Acting])+len(c.ahead) < 2 {
			c.tip = messages.Say("racetrack.tip.ahead")
		} else if c.learning() {
			c.tip = c.teach()
		}
	}
	if c.held {
		c.hovered = hovered
	}
	if c.Stepped && c.race.Round > round && c.Local(c.Followed) && c.passed() != nil {
		sound.Pass.Play(c.Host, c.Prefs)
	}
}

// passed names the rivals that the followed car has just overtaken, until it moves on.
func (c *controller) passed() (names []string) {
	if last(c.legs[c.Followed]).ends() > c.Turn || !c.race.Cars[c.Followed].Racing() {
		return nil
	}
	for _, rival := range c.ranking.passed(c.Followed) {
		names = append(names, c.Names[rival])
	}
	return names
}

// followed is the seat whose car is drawn boldest and kept in view.
func (c *controller) followed() int {
	if c.review.Open {
		return c.review.Seat
	}
	if p := &c.physics; p.pinned && (p.car.Racing() || len(c.Due) == 0) {
		return p.seat
	}
	return c.Followed
}

func (c *controller) Draw() games.Look {
	look := games.Look{
		Board: c.board(), Figure: seconds(float64(c.Turn)), Detail: c.detail(), Tip: c.tip,
		Order: c.race.Order(), Notes: c.notes(),
		Controls: c.pad(), Actions: []*ui.Node{c.hintButton(), c.mendButton()}, Review: c.review.Draw(),
	}
	if c.Over {
		look.Figure = ""
		look.Medal, look.Tip = c.verdict()
	} else {
		look.Aside = drawMinimap(c.race, c.followed())
	}
	c.addPhysics(&look)
	return look
}

func (c *controller) board() *ui.Node {
	var losses, targets *ui.Node
	if report, ok := c.review.Report(); ok {
		losses = ui.Of(&Review{Race: c.race, Seat: c.review.Seat, Legs: c.legs[c.review.Seat], Losses: report.Moves, Best: c.line.Answer})
	}
	if c.Acting != games.Nobody {
		targets = ui.Of(&Targets{Race: c.from, Choice: c.choice, Braking: c.Prefs.On(brakingAid)})
	}
	ghosts := draw.Group("")
	for _, g := range c.ghosts {
		ghosts.Add(ui.Of(&Ghost{Name: g.Name, Track: g.Track, Start: g.Start, Run: g.Run, Seconds: c.Turn}))
	}
	return draw.Group("",
		ui.Of(&Terrain{Track: c.race.Track}), checkpointsOf(c.planned(), c.followed(), false), drawTrails(c.legs, c.followed(), len(c.Due) > 0), losses,
		ghosts, c.drawAdvance(), c.shout(), drawCars(c.race, c.legs, c.followed()), targets,
	)
}

// planned is the race as it will be after the moves that have been driven ahead.
func (c *controller) planned() rules.View {
	if c.ahead != nil {
		return c.from
	}
	return c.race
}

// shout remarks on the followed car's crash or overtake, until it moves on.
func (c *controller) shout() *ui.Node {
	switch l := last(c.legs[c.Followed]); {
	case l.crash && c.race.Cars[c.Followed].Racing():
		return drawShout("bad", messages.Say("racetrack.shout.crash", "time", rules.CrashPenalty), l)
	case c.passed() != nil:
		place := messages.Say("ui.place", "place", c.ranking.place(c.Followed))
		return drawShout("good", messages.Say("racetrack.shout.pass", "place", place), l)
	}
	return nil
}
