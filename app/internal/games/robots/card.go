package robots

import (
	"cmp"
	"slices"
	"strconv"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A row is the one set of choices that the card offers above its main button.
type row uint8

const (
	placesRow row = iota
	packagesRow
	bidsRow
	toolsRow // all that is seldom needed, on two lines
	stopsRow // for people who share a device, while all their robots travel
)

func (c *controller) row() row {
	switch stake := c.clash.stake; {
	case !c.private():
		return stopsRow
	case c.tools:
		return toolsRow
	case c.bidding, stake == threatened, stake == chance:
		return bidsRow
	case c.loading():
		return packagesRow
	case stake != calm:
		return bidsRow
	}
	return placesRow
}

// card draws what matters now: two lines of words and a row of choices. Buttons
// stay enabled while they cannot be used, so that they keep the focus.
func (c *controller) card() *ui.Node {
	row, stake := c.row(), c.clash.stake
	var choices []*ui.Node
	switch row {
	case placesRow:
		choices = append(c.places(), c.waitButton())
	case packagesRow:
		choices = c.packages()
	case bidsRow:
		choices = c.bids()
	case toolsRow:
		choices = slices.Concat(c.bidStepper(), []*ui.Node{c.costsButton()}, c.carried(), c.packages())
	case stopsRow:
		choices = c.stops()
	}
	tools := ui.IconButton("ellipsis", messages.Say("robots.tools"), func() { c.tools = !c.tools }).Flag("aria-expanded", c.tools).Test("tools")
	return ui.Div("robot-card "+ui.SeatClass(c.Followed),
		ui.Div("words", ui.P("situation "+string(stake), c.situation()).Test("situation"), ui.P("advice", c.advice()).Test("advice")).
			Attr("role", "status").ClassIf(stake != calm, "clash"),
		ui.Div("line", ui.Div("choices", choices...).Key(strconv.Itoa(int(row))).Test("choices"), ui.If(row != stopsRow, tools)),
		ui.If(row == toolsRow, c.steps()),
		ui.P("unseen", c.bearings()).Attr("role", "status").Test("bearings"),
	).Flag("data-deciding", c.deciding())
}

// secondButton stands beside the main one. It pushes a rival once the bids are
// shown, and otherwise shows them.
func (c *controller) secondButton() *ui.Node {
	switch d, canPush := c.now.bestPush(); {
	case c.row() == stopsRow:
		return nil
	case canPush && c.row() == bidsRow:
		o, _ := c.now.step(d)
		return ui.Button(messages.Say("robots.push"), c.push).Class("second push " + string(o)).Test("push")
	}
	toggle := func() { c.bidding, c.tools = !c.bidding, false }
	return ui.Button(messages.Say("robots.bid"), toggle).Class("second").Flag("aria-expanded", c.row() == bidsRow).Test("bids")
}

var bidPresets = []int{-1, 1, 3, escapeBid, 10}

// bids draws the presets. A bid that is none shows in place of the next higher
// one, or of the last.
func (c *controller) bids() (buttons []*ui.Node) {
	slot, _ := slices.BinarySearch(bidPresets[:len(bidPresets)-1], c.bid())
	for i, bid := range bidPresets {
		if i == slot {
			bid = c.bid()
		}
		button := ui.Button(dollars(bid), func() { c.setBid(bid) })
		if bid < 0 {
			button = chip("", dollars(bid), messages.Say("robots.bid.last")).Click(func() { c.setBid(bid) })
		}
		buttons = append(buttons, button.Test("bid"+strconv.Itoa(bid)).Flag("aria-pressed", i == slot).Flag("aria-disabled", bid > c.now.Money))
	}
	return buttons
}

func (c *controller) bidStepper() []*ui.Node {
	bid := c.bid()
	nudge := func(icon ui.Icon, name string, by int) *ui.Node {
		next := cmp.Or(bid+by, by) // passing over 0
		return ui.IconButton(icon, messages.Say("robots.bid."+name), func() { c.setBid(next) }).Test(name).Flag("aria-disabled", bid == by*c.now.Money)
	}
	return []*ui.Node{nudge(ui.Minus, "lower", -1), ui.El("output", "", ui.Text(dollars(bid))).Label(messages.Say("robots.bid")), nudge(ui.Plus, "raise", 1)}
}

func (c *controller) steps() *ui.Node {
	pad := ui.Div("choices steps").Attr("role", "group").Label(messages.Say("robots.commands"))
	for _, d := range []engine.Dir{engine.West, engine.North, engine.South, engine.East} {
		// A sign marks a step that is more than a step, so that colour is not alone.
		o, _ := c.now.step(d)
		sign := messages.Optional("robots.sign." + string(o))
		pad.Add(ui.El("button", "button two-line "+string(o), ui.Arrow.Node().Facing(d), ui.If(sign != "", ui.El("small", "", ui.Text(sign)))).
			Attr("type", "button").Label(c.describeStep(d)).Test("step-"+d.String()).Flag("aria-disabled", o == walled).
			Click(func() { c.step(d) }))
	}
	return pad.Add(c.waitButton())
}

func (c *controller) waitButton() *ui.Node {
	return ui.Button(messages.Say("robots.wait"), c.wait).Class("wait").Test("wait")
}

func (c *controller) stops() (buttons []*ui.Node) {
	for _, seat := range c.Playing {
		if c.Piloted(seat) {
			buttons = append(buttons, ui.Button(c.About(seat, "robots.do.stopSeat"), func() { c.Halt(seat) }).Test("stop-"+strconv.Itoa(seat+1)))
		}
	}
	return buttons
}

// chip returns a button with a small second line.
func chip(class, main, small string) *ui.Node {
	return ui.El("button", "button two-line "+class, ui.Span("", main), ui.Text(" "), ui.El("small", "", ui.Text(small))).Attr("type", "button")
}
