package cycles

import (
	"cmp"
	"slices"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/review"
	"quadrille/app/internal/play/perspective"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/cycles"
)

// A controller is one game on the screen.
type controller struct {
	*games.Scene
	byKeys  []int // the seats of the people here, in the order of the [keySets]
	corners []corner

	warning warning
	swipes  map[int]*swipe
	rode    bool      // riding was true at the last update
	stopped time.Time // when it last ceased to be
	encore  encore
	review  review.Panel
	hint    review.Hint

	hovered *engine.Point  // the cell under the mouse
	route   []engine.Point // to that cell; nil until it is worked out

	// The rest is worked out once for each moment.
	moment    moment
	riders    []rules.Rider // where they really are, without a plan
	settled   [engine.MaxSeats][]engine.Point
	territory []area
	outcomes  [4]string // of the followed seat's steps, by direction
	tip       string
}

// A moment is all that the costly parts of a drawing depend on.
type moment struct {
	state               *rules.State // changes in place, but then so does at
	lead                *perspective.Sight
	at, followed        int
	stepping, territory bool
}

func newController(s *games.Scene) games.Controller {
	return &controller{
		Scene: s, swipes: map[int]*swipe{},
		review: review.Panel{Scene: s, Game: rules.ID, Ask: games.ByChampion, Advice: sayBest}, hint: review.Hint{Scene: s},
	}
}

// Close implements [games.Closer].
func (c *controller) Close() {
	c.endEncore()
	c.review.Close()
	c.hint.Close()
}

// stepThink is short enough that bots are ready before the next key press.
const stepThink = 40 * time.Millisecond

func (c *controller) Pace() runner.Pace {
	choice := c.Prefs.Int(speed)
	if c.Clock.Shared {
		choice = c.Clock.Speed
	} else if len(c.Own) == 0 { // Slow is for steering, not for watching
		choice = max(choice, normal)
	}
	pace := runner.Pace{Tick: tickLength(choice, c.Turn), Beat: tickLengths[normal], Think: stepThink}
	if choice != stepwise {
		pace.Beat = tickLengths[choice]
	}
	return pace
}

func (c *controller) state() *rules.State { return c.Position.(*rules.State) }

// rider is where a seat's person steers from. In lockstep that is a few ticks ahead
// of the game, so that a turn shows at once.
func (c *controller) rider(seat int) rules.Rider {
	if c.Lead != nil && c.Local(seat) {
		return c.Lead.Position.(*rules.State).Riders()[seat]
	}
	return c.state().Riders()[seat]
}

// riding reports whether a person here is in the game, and the game is shown.
func (c *controller) riding() bool { return c.Live && len(c.Playing) > 0 }

// stepping reports whether they ride with no clock.
func (c *controller) stepping() bool { return c.riding() && !c.Clock.RealTime }

// sketched reports whether the position is a plan, under which rivals stand still.
func (c *controller) sketched() bool {
	_, _, ok := c.state().Sketched()
	return ok
}

// underClock reports whether a game in real time is being played, or its series goes on.
func (c *controller) underClock() bool {
	return c.Clock.RealTime && c.Live && (!c.Over || c.Next != nil)
}

func (c *controller) Update() camera.Aim {
	if c.byKeys == nil {
		c.byKeys, c.corners = shareKeys(c.Own, c.state().Board().Spawns()), shareCorners(c.Own, c.state().Board())
	}
	if c.rode && !c.riding() {
		c.stopped = c.Host.Now()
	}
	c.rode = c.riding()
	c.review.Update()
	c.hint.Update()
	if now := (moment{c.state(), c.Lead, c.At, c.Followed, c.stepping(), c.Prefs.On(territoryAid) || c.review.Open}); now != c.moment {
		c.moment, c.warning, c.route = now, warning{}, nil
		c.survey()
		c.cueEncore()
	}
	if !c.stepping() {
		// Under a clock a rider would soon leave any closer view.
		return camera.Aim{Fixed: c.underClock()}
	}
	r := c.rider(c.Followed)
	if c.route == nil && c.hovered != nil && c.sketched() {
		c.route = route(c.state(), r, *c.hovered)
	}
	return camera.Aim{Focus: camera.Around(6, draw.Centre(r.Head())), Cell: 17}
}

// survey works out what there is to show of a new moment.
func (c *controller) survey() {
	c.riders, c.territory = c.state().Riders(), nil
	if seat, since, ok := c.state().Sketched(); ok {
		c.riders[seat] = rules.Rider{Trail: c.riders[seat].Trail[:since+1]}
	}
	if c.Lead != nil {
		c.riders[c.Own[0]] = c.rider(c.Own[0])
	}
	for seat, r := range c.riders {
		// go-app would compare an equal slice cell by cell at every drawing.
		if cells := settled(r); !slices.Equal(cells, c.settled[seat]) {
			c.settled[seat] = cells
		}
	}
	if c.moment.territory && len(c.Due) > 0 {
		c.territory = areas(c.state().Territory(), len(c.riders))
	}
	if c.tip = c.advice(); c.stepping() {
		for _, d := range engine.Dirs() {
			c.outcomes[d] = c.outcome(c.Followed, d)
		}
	}
}

func (c *controller) Draw() games.Look {
	trails := draw.Group("")
	for seat, r := range c.riders {
		trails.Add(ribbon(seat, r, ui.Of(&Trail{Cells: c.settled[seat]})))
	}
	var plan *ui.Node
	if seat, since, ok := c.state().Sketched(); ok {
		plan = ui.Of(&Plan{Seat: seat, Rider: c.rider(seat), Since: since})
	}
	pace := c.Pace()
	if c.Clock.Running {
		pace.Beat = pace.Tick
	}
	board := draw.Group("arena",
		ui.Of(&Terrain{Board: c.state().Board()}),
		ui.If(c.territory != nil, ui.Of(&Territory{Areas: c.territory})),
		trails, plan, ui.Of(&Riders{Riders: c.riders, Followed: c.Followed}),
		c.targets(), c.introductions(), c.drawBest(), c.drawEncore(),
	).Style("--glide", ui.Time(glide(pace.Beat)))
	return games.Look{
		Board: board, Overlay: ui.Div("", c.prompt(), c.cornerButtons()), Class: c.layout(),
		Detail: c.detail(), Ending: c.ending(), Tip: cmp.Or(c.hint.Tip(sayTaught, sayBest), c.tip), Notes: c.notes(),
		Controls: c.controls(), Actions: []*ui.Node{ui.If(c.riding(), c.hint.Button()), ui.If(c.Next != nil, c.review.Button())},
		Review: c.review.Draw(), Reviewing: c.review.Open,
	}
}

// layout names the arrangement of the screen; see cycles.css.
func (c *controller) layout() string {
	if !c.Clock.Allowed {
		return ""
	}
	class := "arcade"
	if c.warning.text != "" {
		class += " warned"
	}
	if !c.Clock.Running && c.inFarHalf() {
		class += " far-half"
	}
	if c.sharesTouch() {
		class += " shared"
	}
	return class
}

// inFarHalf reports whether what matters now is in the lower half of an upright
// arena, or the right half of another. Words then float over the other half.
func (c *controller) inFarHalf() bool {
	at := c.riders[c.Followed].Head()
	if c.encore.victim != nil {
		at = c.encore.victim.Head()
	}
	w, h := c.state().Board().Size()
	if h > w {
		return at.Y >= h/2
	}
	return at.X >= w/2
}

// controls is the one row under the arena. On a phone the speeds have it while
// nobody steers with it.
func (c *controller) controls() *ui.Node {
	if !c.riding() {
		return nil
	}
	var buttons *ui.Node
	if c.stepping() {
		buttons = c.stepButtons(c.Followed)
	} else if c.Host.Touchscreen() && len(c.Own) == 1 && !c.Clock.Paused {
		buttons = c.turnButtons(c.Own[0])
	}
	if !c.Clock.Allowed || c.Clock.Shared || c.sharesTouch() {
		return buttons
	}
	speeds := ui.Segments(messages.Say(speed.Message), ui.Choices(speed), c.Prefs.Int(speed), func(choice int) {
		c.Prefs.SetInt(speed, choice)
		c.Repace()
	})
	return ui.Div("handlebar", speeds.Class("speeds").ClassIf(buttons != nil, "roomy").Test("speeds"), buttons)
}
