package robots

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

// taughtKey remembers that a person has been through the tutorial.
const taughtKey = "robots/taught"

// A tutorial leads a person through their first delivery. The values are its
// stages, and end the ids of their tips.
type tutorial string

const (
	taught    tutorial = ""
	toBase    tutorial = "base"
	toLoad    tutorial = "load"
	toFlag    tutorial = "flag"
	toDeliver tutorial = "deliver"
	toMore    tutorial = "more"
	toPush    tutorial = "push"
	toBid     tutorial = "bid"
)

// teach returns the stage that the followed robot is at. The tutorial lasts until
// it has scored and loaded again, and is then over for good.
func (c *controller) teach() tutorial {
	p := c.now
	switch scored := p.robots[p.Seat].Score > 0; {
	case p.sketch || len(c.Own) != 1 || !c.private() || c.Prefs.Text(taughtKey) != "":
		return taught
	case scored && c.turn.did(p.Seat, rules.Picked):
		c.Prefs.SetText(taughtKey, "yes")
		return taught
	case c.loading(), c.tutorial == toLoad && c.Acting == games.Nobody && len(p.load) == 0: // rivals have yet to move
		return toLoad
	case c.clash.stake != calm:
		return toBid
	case scored && len(c.Seats) == 1:
		return toMore
	case scored:
		return toPush
	case len(p.boundFor(p.At())) > 0:
		return toDeliver
	case len(p.load) > 0:
		return toFlag
	}
	return toBase
}

func (c *controller) tip() string {
	pointer := "mouse"
	if c.Host.Touchscreen() {
		pointer = "touch"
	}
	if c.tutorial == taught || c.hint.Move() != "" {
		return c.verdict
	}
	return messages.Say("robots.tip."+string(c.tutorial), "context", pointer, "number", c.now.Seat+1)
}

// A record is what a robot did in a whole game.
type record struct {
	stops, pushes int   // at flags, and of rivals
	extra         int64 // money spent on bids beyond 1
	sunkBy        int
}

func (c *controller) records() (records [engine.MaxSeats]record) {
	for entry := range c.At {
		for _, e := range c.Events(entry) {
			switch r := &records[e.Seat]; {
			case isBid(e):
				r.extra += max(e.Value, -e.Value) - 1
			case e.Kind == rules.Delivered:
				r.stops++
			case e.Kind == rules.Pushed:
				records[e.Other].pushes++
			case isSplash(e):
				r.sunkBy = e.Other
			}
		}
	}
	return records
}

// judge names the one thing that would most have helped the only person here, in a
// game that is over.
func (c *controller) judge() string {
	if !c.Over || len(c.Own) != 1 || len(c.Seats) == 1 {
		return ""
	}
	seat, robots, records := c.Own[0], c.now.robots, c.records()
	winner := slices.IndexFunc(c.Standings, func(s engine.Standing) bool { return s.Place == 1 })
	perStop := func(seat int) int64 { return robots[seat].Score / int64(max(records[seat].stops, 1)) }
	switch own, r, won := robots[seat], records[seat], c.Standings[seat].Place == 1; {
	case own.Fate == rules.Resigned:
		return ""
	case own.Fate == rules.Drowned && r.sunkBy != seat:
		return messages.Say("robots.verdict.sunk", "name", c.Names[r.sunkBy])
	case !won && own.Score > 0 && perStop(seat) < perStop(winner):
		return messages.Say("robots.verdict.loads", "name", c.Names[winner], "theirs", perStop(winner), "yours", perStop(seat))
	case !won && own.Fate == rules.Broke && r.extra > escapeBid:
		return messages.Say("robots.verdict.bids", "money", r.extra)
	case r.pushes == 0:
		return messages.Say("robots.verdict.push")
	}
	return messages.Say("robots.verdict.piles")
}
