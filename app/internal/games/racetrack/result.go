package racetrack

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
	rules "quadrille/engine/racetrack"
)

// A medal is for a time within a share of par, or within some seconds of it if
// that is more: start positions alone differ by up to a second.
var allowances = [...]struct{ share, seconds float64 }{games.Bronze: {0.30, 5}, games.Silver: {0.15, 2.5}, games.Gold: {0.05, 1}}

// limit is the slowest time that earns a medal.
func limit(m games.Medal, par float64) float64 {
	return par + max(par*allowances[m].share, allowances[m].seconds)
}

func medalFor(time, par float64) games.Medal {
	m := games.Gold
	for m > games.NoMedal && time > limit(m, par)+epsilon {
		m--
	}
	return m
}

// againstPar says how far a time is from the next medal.
func againstPar(time, par float64, aids link.Aids) string {
	switch m := medalFor(time, par); {
	case time <= par+epsilon && aids == 0:
		return messages.Say("racetrack.result.perfect")
	case time <= par+epsilon:
		return messages.Say("racetrack.result.level")
	case m == games.Gold:
		return messages.Say("racetrack.result.par", "par", tenths(par))
	default: // rounded up, so that the gain shown is enough
		gap := tenths(time - limit(m+1, par) + 0.0499)
		return messages.Say("racetrack.result.gap", "context", [...]string{"bronze", "silver", "gold"}[m], "par", tenths(par), "gap", gap)
	}
}

// verdict judges the followed person's race, once it is over and par is known.
func (c *controller) verdict() (medal games.Medal, advice string) {
	time := c.Standings[c.Followed].Score
	if !time.Valid() || !c.par.Answered || c.Seats[c.Followed].Bot != "" {
		return games.NoMedal, ""
	}
	if c.unproved { // a medal is measured against what is possible
		return games.NoMedal, messages.Say("racetrack.result.unproved", "par", tenths(c.par.Answer))
	}
	if !c.review.Open {
		advice = messages.Sentences(againstPar(time.Float(), c.par.Answer, c.Aids), c.advice())
	}
	return medalFor(time.Float(), c.par.Answer), advice
}

// advice names the dearest move, and says what the best one does otherwise.
func (c *controller) advice() string {
	if !c.remedy.Answered {
		return ""
	}
	report, _ := c.review.Report()
	worst, legs := report.Mistakes()[0], c.legs[c.review.Seat]
	i := slices.IndexFunc(legs, func(l leg) bool { return l.entry == worst.Entry })
	before := last(legs[:i])
	velocity := draw.VecOf(c.race.Track.At(before.to).Slow(before.velocity))
	if before.crash {
		velocity = velocity.Times(0)
	}
	change, _ := rules.ChangeOf(c.remedy.Answer[0])
	best, driven := velocity.Add(draw.VecOf(change)), draw.VecOf(legs[i].velocity)
	remedy := "steer"
	switch gain := best.Length() - driven.Length(); {
	case best == driven:
		remedy = "blocked"
	case gain < -0.5:
		remedy = "brake"
	case gain > 0.5:
		remedy = "hurry"
	}
	return messages.Say("racetrack.result.advice", "context", remedy, "number", worst.Number, "time", tenths(worst.Cost))
}
