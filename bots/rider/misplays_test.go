package rider_test

import (
	"slices"
	"testing"

	"quadrille/bots"
	"quadrille/bots/rider"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// misplays are games in which a seat throws away its lead over tronbot, each with
// a tick at which it can still win. "arena show" draws a link.
var misplays = []struct {
	name       string
	seat, tick int
	link       string
}{
	{"lingers in the north-east while the south is taken", 1, 255, "#Qo51HR3T41Ev1Tq1w2uVNmgG3hfGqMn2FLm4VEafJ4IjQfqn7N1oDqAQWJ2jf7uzHltQRa53VJPrUdwcP8lXxijoJ6zrmnbJgA2lgLom6F5tIM40E8wkacFKhY7wYHF8oQNRIc56js9hCa1Duo0spHDsLLDATAr88a8iFBtJcDyWS4HEUC0LYP"},
	{"fills a corner while the rival comes round", 0, 195, "#Qo61HR36IvNagTXEjXsaRs68x14MYpEd4Lm5oJ0002J3LtfKzB02CfmxdiLs5uvKeR4BlLzoI5rqUHzLRZsz5qx2o1KR2cb0U83rDmrlc5WAz8p72iDwOksmj29C2E9k2RBD70BzNWgS7PCsz3tyZwP92arUzHHShIhNXBStFcfNXPYFQrwJhsE7N41NwNKytPPRGgZRgHGM6btobEvSu"},
}

// From that tick Champion rides against the rival's recorded moves, and must
// stay ahead.
func TestChampionHoldsALead(t *testing.T) {
	const ticks = 45
	for _, c := range misplays {
		record, err := link.Find(c.link)
		if err != nil {
			t.Fatal(err)
		}
		matches, err := catalog.Games().Open(record)
		if err != nil {
			t.Fatal(err)
		}
		game := matches[0]
		if lead := territoryLead(game.At(c.tick+ticks), c.seat); lead >= 0 {
			t.Errorf("%s: the game itself shows no fault, with a lead of %d", c.name, lead)
		}
		for _, steps := range []int{300, 1000} {
			state, bot := game.At(c.tick), rider.New(bots.Champion, 0)
			for n := c.tick; n < c.tick+ticks && len(state.Due()) > 0; n++ {
				moves := slices.Clone(game.Log()[n].Moves)
				moves[c.seat] = bot.Move(state.View(c.seat), bots.Budget{Steps: steps})
				if _, err := state.Apply(moves); err != nil {
					t.Fatal(err)
				}
			}
			if lead := territoryLead(state, c.seat); lead <= 0 {
				t.Errorf("%s, with %d steps: the lead is %d in\n%s", c.name, steps, lead, state)
			}
		}
	}
}

// territoryLead is how many more cells a seat reaches first than its rivals do.
func territoryLead(state engine.State, seat int) (lead int) {
	for _, owner := range state.(*cycles.State).Territory().Cells {
		if owner == seat {
			lead++
		} else if owner != cycles.Nobody {
			lead--
		}
	}
	return lead
}
