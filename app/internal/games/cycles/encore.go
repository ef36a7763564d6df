package cycles

import (
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	rules "quadrille/engine/cycles"
)

// An encore shows the fatal moment of a game again, slowly and under a magnifying
// glass. It is only a picture: the game stays at its end, and takes input.
type encore struct {
	victim *rules.Rider // nil if there is no such moment
	beat   int          // since the game ended
	cancel func()
}

// An encore leaves the crash itself a beat, shows the ticks that led to it one to
// a beat, and rests on the last.
const (
	encoreBeat  = 480 * time.Millisecond
	encoreTicks = 3
	encoreBeats = 1 + encoreTicks + 4
)

// cueEncore begins the encore if a game of the people here has just ended, and
// ends it at any other moment.
func (c *controller) cueEncore() {
	c.endEncore()
	if c.review.Open || !c.Over || !c.Stepped || len(c.Own) == 0 || c.sketched() {
		return
	}
	// A person's own crash matters most, and then the latest.
	var victim *rules.Rider
	rank := 0
	for seat, r := range c.riders {
		weight := r.Fate.Tick
		if c.Local(seat) {
			weight += c.Turn
		}
		if !r.Alive() && r.Fate.Cause != rules.Resigned && weight > rank {
			victim, rank = &r, weight
		}
	}
	if c.encore.victim = victim; victim != nil {
		c.encore.cancel = c.Host.After(encoreBeat, c.beatEncore)
	}
}

func (c *controller) beatEncore() {
	if c.encore.beat++; c.encore.beat < encoreBeats {
		c.encore.cancel = c.Host.After(encoreBeat, c.beatEncore)
	}
}

func (c *controller) endEncore() {
	if c.encore.cancel != nil {
		c.encore.cancel()
	}
	c.encore = encore{}
}

// rewound returns a rider as it was after a tick.
func rewound(r rules.Rider, tick int, spawn rules.Spawn) rules.Rider {
	if !r.Alive() && r.Fate.Tick <= tick {
		return r
	}
	was := rules.Rider{Trail: r.Trail[:tick+1], Heading: spawn.Heading}
	if tick > 0 {
		was.Heading, _ = r.Trail[tick-1].DirTo(r.Trail[tick])
	}
	return was
}

// encoreRiders returns the riders as the present beat shows them.
func (c *controller) encoreRiders() (riders []rules.Rider) {
	tick := max(c.encore.victim.Fate.Tick-max(1+encoreTicks-c.encore.beat, 0), 0)
	for seat, r := range c.riders {
		riders = append(riders, rewound(r, tick, c.state().Board().Spawns()[seat]))
	}
	return riders
}

func (c *controller) drawEncore() *ui.Node {
	e, board := c.encore, c.state().Board()
	if e.beat == 0 || e.beat == encoreBeats {
		return nil
	}
	trails, riders := draw.Group(""), c.encoreRiders()
	for seat, r := range riders {
		trails.Add(ribbon(seat, r, ui.Of(&Trail{Cells: settled(r)})))
	}

	// The glass lies over the crash as far as the walls let it. In its own units,
	// which are the cells that it shows, its radius is fixed.
	const radius = 4
	w, h := board.Size()
	size, crash := 0.38*float64(min(w, h)), draw.Centre(e.victim.Head())
	within := func(at float64, side int) float64 { return min(max(at, size+0.5), float64(side)-size-0.5) }
	scene := draw.At(crash.Times(-1), "", ui.Of(&Terrain{Board: board}), trails, ui.Of(&Riders{Riders: riders, Followed: games.Nobody}))
	glass := draw.Group("glass",
		ui.SVG("clipPath", "", draw.Circle("", radius)).Attr("id", "glass"),
		draw.Circle("floor", radius), draw.Group("", scene).Attr("clip-path", "url(#glass)"), draw.Circle("rim", radius),
		draw.At(draw.Vec{Y: 0.6 - radius}, "", draw.Label("glass-label", messages.Say("cycles.encore"))),
	)
	place := draw.Vec{X: within(crash.X, w), Y: within(crash.Y, h)}
	return draw.Group("encore", glass).Test("encore").ClassIf(e.beat == encoreBeats-1, "leaving").
		Style("transform", place.Translate()+" scale("+ui.Number(size/radius)+")").Style("--glide", ui.Time(glide(encoreBeat)))
}
