package robots

import (
	"cmp"
	"slices"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/review"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// A controller is one game of Robots on the screen.
type controller struct {
	*games.Scene
	moment

	journeys [engine.MaxSeats]*journey
	costs    bool // the heat map is on
	tools    bool // the card shows what is seldom needed
	pressed  bool // a pointer is down on the board
	tutorial tutorial
	review   review.Panel
	hint     review.Hint
	timers   []func() // cancel what is due later in this moment
}

// A moment is a position, what follows from it, and the command that is being put
// together for it. None of it outlasts the sight, so none passes from one person
// to the next.
type moment struct {
	known any // the sight's position
	shown int // the entries before it
	now   *position
	turn  turn // that led here
	piles []pile

	verdict string   // one sentence of advice, once the game is over
	costing *costing // nil until the costs are wanted

	// These are empty unless the moment is private.
	errands  []engine.Point
	heaviest []rules.Package // the load that the main button would pick

	chosenBid int  // 0 for none
	bidding   bool // the person has asked for the bids
	hovered   *engine.Point
	goal      *engine.Point   // the cell that is selected, or travelled to
	reveal    bool            // the camera must show the goal; never after a tap, or a second would miss
	chosen    []rules.Package // to pick up

	// These are of the main button, while a person is deciding.
	next  engine.Point // the cell after its first step
	clash clash
}

func newController(s *games.Scene) games.Controller {
	c := &controller{Scene: s}
	c.review = review.Panel{Scene: s, Game: rules.ID, Ask: games.ByChampion, Advice: c.sayBest}
	c.hint = review.Hint{Scene: s, Take: c.takeHint}
	return c
}

// private reports whether the screen is that of one person who is playing on.
func (c *controller) private() bool {
	return c.Live && !c.Held && int(c.Perspective) == c.Followed && slices.Contains(c.Playing, c.Followed)
}

// deciding reports whether a person is choosing a command.
func (c *controller) deciding() bool { return c.Acting != games.Nobody }

// pointed is the cell under the mouse or a finger, or else the one that is selected.
func (c *controller) pointed() *engine.Point {
	if c.hovered != nil && (c.deciding() || c.costs) {
		return c.hovered
	}
	return c.goal
}

// aim is the cell that the route on the board leads to.
func (c *controller) aim() *engine.Point { return cmp.Or(c.pointed(), c.plannedGoal()) }

func (c *controller) Update() camera.Aim {
	// The camera never chooses less than 0.7 of this cell, at which a label is 13 px.
	const margin, cell = 2.5, 38.7
	c.review.Update()
	c.hint.Update()
	if c.known != c.Position || c.now.Seat != c.followed() {
		c.tools = c.tools && c.now.Seat == c.Followed
		again := c.now != nil && c.shown == c.At // the same turn, from another perspective
		c.moment = moment{shown: c.At, known: c.Position, now: positionOf(c.Sight, c.followed()), turn: c.lastTurn()}
		c.piles, c.verdict = c.now.crates(), c.judge()
		if !again {
			c.stopTimers()
			c.cueTurn()
		}
	}
	p := c.now
	if c.private() && p.ways.Cells == nil {
		c.prepare()
	}
	if c.costs && c.costing == nil && p.Robots[p.Seat].Alive {
		c.costing = p.cost(c.Hinted != nil || len(c.Playing) == 0)
	}
	if c.clash = (clash{}); c.deciding() {
		c.next = p.firstStep(c.plannedGoal())
		c.clash = p.clash(c.next)
	}
	c.tutorial = c.teach()

	switch {
	case len(c.Due) == 0:
		return camera.Aim{}
	case c.goal != nil && c.reveal:
		return camera.Aim{Focus: camera.Around(margin/2, draw.Centre(p.At()), draw.Centre(*c.goal)), Cell: cell}
	}
	return camera.Aim{Focus: camera.Around(margin, draw.Centre(p.At())), Cell: cell}
}

// prepare works out what a person needs to choose a command.
func (c *controller) prepare() {
	p := c.now.survey(everywhere)
	if c.errands = p.errands(); !c.turn.did(p.Seat, rules.Picked) { // what was left then was left on purpose
		c.heaviest = p.heaviestLoad()
	}
	// After an undo the game waits, or that could never get past this point.
	if c.Stepped && c.decided() {
		const pause = 700 * time.Millisecond
		c.after(c.turn.end()+pause, func() {
			if c.now == p {
				c.finish()
			}
		})
	}
	if j := c.journey(); j != nil && !j.idle() && j.goal() != p.At() {
		c.goal = new(j.goal())
	}
}

// after does something later, unless another turn is shown by then.
func (c *controller) after(d time.Duration, do func()) {
	c.timers = append(c.timers, c.Host.After(d, do))
}

// Close implements [games.Closer].
func (c *controller) Close() {
	c.stopTimers()
	c.review.Close()
	c.hint.Close()
}

func (c *controller) stopTimers() {
	for _, cancel := range c.timers {
		cancel()
	}
	c.timers = nil
}

func (c *controller) Draw() games.Look {
	p := c.now
	var costs, card *ui.Node
	if c.costs && c.costing != nil {
		costs, card = ui.Of(&heat{Costs: c.costing.totals, Path: c.costing.advice}), c.costCard()
	}
	return games.Look{
		Board: draw.Group(ui.SeatClass(p.Seat),
			ui.Of(&terrain{Cells: p.Cells}), costs, c.route(),
			ui.Of(&flags{Flags: p.flags(c.offered()), Bearings: c.aboutToPick()}), ui.Of(&piles{Piles: c.piles}),
			c.plan(), c.pieces(), c.warnings(), c.drawBest(),
			ui.If(!p.sketch, ui.Of(&captions{Cells: p.Cells, Robots: p.robots, Turn: c.turn, At: c.At})),
		),
		Overlay:  card,
		Figure:   messages.Say("robots.figure", "number", games.TurnNumber(p.Turn, c.Due), "most", min(p.TurnCap, p.Funds)),
		Ending:   c.ending(),
		Notes:    p.notes(),
		Tip:      c.tip(),
		Controls: c.card(),
		Actions:  []*ui.Node{c.hint.Button(), c.secondButton(), c.mainButton()},
		Review:   ui.Div("recap", c.review.Draw(), ui.If(!c.Live, c.ledger()), ui.If(len(c.Due) > 0, c.costsButton())),
	}
}

func (c *controller) Pace() runner.Pace {
	const stroll, stride, rush = 320 * time.Millisecond, 230 * time.Millisecond, 40 * time.Millisecond
	beat, t := stroll, c.lastTurn()
	switch {
	case c.Live && len(c.Own) > 0 && len(c.Playing) == 0, c.travelling() && c.journeys[c.Followed].idle():
		// Only the result is left, once the person has seen what became of their robot.
		if !slices.ContainsFunc(t.events(isSplash), func(e engine.Event) bool { return c.Local(e.Seat) }) {
			return runner.Pace{Beat: rush, Think: rush / 2}
		}
		beat = longestTurn
	case c.travelling():
		beat = stride
	}
	return runner.Pace{Beat: max(beat, t.end()), Think: 50 * time.Millisecond}
}
