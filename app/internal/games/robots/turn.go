package robots

import (
	"slices"
	"time"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// A turn is what happened in one entry of the log. The board shows the position
// after it at once, and CSS animations with growing delays replay the way there,
// so no input waits.
type turn struct {
	Acts []act // in the order of the bids
	// Rivals has, for each seat whose bid mattered, the seat that it bid against.
	Rivals map[int]int
}

// An act is a Commanded or Lost event, followed by all that it caused. A
// resignation or a fatal bid opens a turn with an act that has neither.
type act []engine.Event

// The time from one act to the next. Only a contest makes the order matter.
const (
	briskAct = 25 * time.Millisecond
	roughAct = 380 * time.Millisecond

	showBids    = 450 * time.Millisecond // before the first act of a contest
	stepTime    = 200 * time.Millisecond // as in the style sheet
	longestTurn = 2 * time.Second        // however many robots push
)

func (c *controller) lastTurn() (t turn) {
	if c.At == 0 {
		return t
	} else if c.known == c.Position {
		return c.turn
	}
	for _, e := range c.Events(c.At - 1) {
		if isBid(e) || len(t.Acts) == 0 {
			t.Acts = append(t.Acts, nil)
		}
		t.Acts[len(t.Acts)-1] = append(t.Acts[len(t.Acts)-1], e)
	}
	t.Rivals = t.contests()
	return t
}

// contests pairs the robots that met in a push, or stood side by side and bid
// differently.
func (t turn) contests() map[int]int {
	rivals, bids := map[int]int{}, t.bids()
	for _, a := range bids {
		for _, b := range bids {
			if a.Value != b.Value && t.origin(a.Seat).Steps(t.origin(b.Seat)) == 1 {
				rivals[a.Seat] = b.Seat
			}
		}
	}
	for _, e := range t.all(rules.Pushed) {
		rivals[e.Seat], rivals[e.Other] = e.Other, e.Seat
	}
	return rivals
}

func (t turn) contested(seat int) bool {
	_, ok := t.Rivals[seat]
	return ok
}

func isBid(e engine.Event) bool { return e.Kind == rules.Commanded || e.Kind == rules.Lost }
func isSplash(e engine.Event) bool {
	return e.Kind == rules.Died && rules.Fate(e.Value) == rules.Drowned
}

func (a act) has(kind engine.EventKind) bool {
	return slices.ContainsFunc(a, func(e engine.Event) bool { return e.Kind == kind })
}

func (t turn) events(keep func(engine.Event) bool) []engine.Event {
	return slices.DeleteFunc(slices.Concat(t.Acts...), func(e engine.Event) bool { return !keep(e) })
}

// all lists the events of a kind.
func (t turn) all(kind engine.EventKind) []engine.Event {
	return t.events(func(e engine.Event) bool { return e.Kind == kind })
}

// did reports whether a seat has an event of a kind.
func (t turn) did(seat int, kind engine.EventKind) bool {
	return slices.ContainsFunc(t.all(kind), func(e engine.Event) bool { return e.Seat == seat })
}

// bids lists the events that show a bid, from the highest.
func (t turn) bids() []engine.Event { return t.events(isBid) }

// origin is where a robot that bid stood before the turn.
func (t turn) origin(seat int) engine.Point {
	return t.events(func(e engine.Event) bool { return e.Seat == seat })[0].From
}

// start is when act i begins.
func (t turn) start(i int) (at time.Duration) {
	if len(t.Rivals) > 0 {
		at = showBids
	}
	for _, a := range t.Acts[:i] {
		if at += briskAct; t.contested(a[0].Seat) {
			at += min(roughAct, longestTurn/time.Duration(len(t.Acts)))
		}
	}
	return at
}

func (t turn) end() time.Duration { return t.start(len(t.Acts)) }

// delayed returns a group that plays the animation of a class after some time.
func delayed(by time.Duration, class string, children ...*ui.Node) *ui.Node {
	return draw.Group(class, children...).Style("--start", ui.Time(by))
}
