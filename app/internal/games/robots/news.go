package robots

import (
	"slices"

	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// fateNames end the ids of messages.
var fateNames = [...]string{
	rules.Drowned: "drowned", rules.Overspent: "overspent", rules.BidNothing: "bidNothing",
	rules.Malformed: "malformed", rules.Broke: "broke", rules.Resigned: "resigned",
}

// describeAct says what became of one command: the news, and the small things
// that are none.
func (c *controller) describeAct(a act) string {
	var sentences []string
	for _, e := range a {
		switch d, _ := e.From.DirTo(e.To); {
		case c.news(e) != "":
			sentences = append(sentences, c.news(e))
		case a.has(rules.Pushed):
		case e.Kind == rules.Blocked, e.Kind == engine.Moved:
			sentences = append(sentences, messages.Say("robots.act."+string(e.Kind), "context", d.String()))
		case len(a) == 1:
			sentences = append(sentences, messages.Say("robots.act.waited"))
		}
	}
	return messages.Sentences(sentences...)
}

// news puts an event into a sentence, if it is worth one.
func (c *controller) news(e engine.Event) string {
	switch {
	case e.Kind == rules.Pushed && e.Other == c.You:
		return c.About(e.Seat, "robots.news.youPushed")
	case e.Kind == rules.Pushed:
		return c.About(e.Seat, "robots.news.pushed", "rival", c.Names[e.Other])
	case e.Kind == rules.Died:
		return c.About(e.Seat, "robots.news."+fateNames[e.Value])
	case e.Kind == rules.Lost, e.Kind == engine.Resigned, handles(e):
		return c.About(e.Seat, "robots.news."+string(e.Kind), "count", e.Other, "weight", e.Value)
	}
	return ""
}

// ownCues are heard only for the robots of the people here.
var ownCues = map[engine.EventKind]sound.Cue{rules.Picked: sound.Load, rules.Delivered: sound.Gain, rules.Died: sound.Scuff}

func (c *controller) Tell(e engine.Event) (string, sound.Cue) {
	cue := sound.None
	switch {
	case c.Position.(*position).sketch:
		return "", sound.Step // nothing in a plan has happened yet
	case e.Kind == rules.Pushed && c.Local(e.Other):
		cue = sound.Scuff.Up(1)
	case e.Kind == rules.Pushed:
		cue = sound.Scuff // the run-up; see cueTurn
	case c.Local(e.Seat) && e.Kind == rules.Commanded:
		cue = sound.Step.Up(int(e.Value) - 1)
	case c.Local(e.Seat):
		cue = ownCues[e.Kind]
	}
	return c.news(e), cue
}

// cueTurn sounds each shove and splash when the board comes to show it.
func (c *controller) cueTurn() {
	if !c.Stepped || c.now.sketch {
		return
	}
	for i, a := range c.turn.Acts {
		if a.has(rules.Pushed) {
			c.after(c.turn.start(i), func() { c.sound(sound.Push) })
		}
		if slices.ContainsFunc(a, isSplash) {
			c.after(c.turn.start(i)+stepTime, func() { c.sound(sound.Splash) })
		}
	}
}

func (c *controller) sound(cue sound.Cue) { cue.Play(c.Host, c.Prefs) }

// ledger lists the commands of the last turn in the order in which they ran.
func (c *controller) ledger() *ui.Node {
	list := ui.El("ol", "ledger").Label(messages.Say("robots.ledger")).Attr("tabindex", "0").Test("ledger")
	for _, a := range c.turn.Acts {
		if isBid(a[0]) {
			list.Add(ui.El("li", "", ui.Badge(a[0].Seat), ui.El("b", "", ui.Text(dollars(int(a[0].Value)))), ui.Span("", c.describeAct(a))))
		}
	}
	return list
}

// showdown says how the followed robot's bid fared in the last turn, if it mattered.
func (c *controller) showdown() string {
	seat := c.now.Seat
	rival, ok := c.turn.Rivals[seat]
	if !ok {
		return ""
	}
	bids := c.turn.events(func(e engine.Event) bool { return isBid(e) && (e.Seat == seat || e.Seat == rival) })
	id, winner := "robots.showdown.outbid", "rival"
	if bids[0].Value == bids[1].Value {
		id = "robots.showdown.tied"
	}
	if bids[0].Seat == seat {
		winner = "you"
	}
	return messages.Say(id, "context", winner, "name", c.Names[rival], "high", dollars(int(bids[0].Value)), "low", dollars(int(bids[1].Value)))
}
