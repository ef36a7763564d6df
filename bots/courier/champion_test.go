package courier_test

import (
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/engine/robots"
)

// The rival in these games stays where it is, and manifests are closed.
func TestChampionAmongRivals(t *testing.T) {
	for _, c := range []struct {
		name, board string
		turns       int // to the first delivery
	}{
		{
			"delivers a full load before it looks at other bases",
			"capacity: 9/money: 60/starts: 6,2 1,1/.@...@......./............./" +
				"package: 6,2 to 13,2 weight 9/package: 2,2 to 1,2 weight 1",
			9,
		}, {
			"looks at a base although a usual trip from there would take too long",
			"capacity: 9/money: 6/1.@................2/package: 3,1 to 4,1 weight 9",
			5,
		}, {
			"delivers however far it is",
			"capacity: 9/money: 400/21@" + strings.Repeat(".", 300) + "/package: 3,1 to 303,1 weight 1",
			303,
		},
	} {
		for seed := range uint64(3) {
			m := drawn(c.board, setupFor(seed, 0, bots.Champion, idler))
			finish(t, m, bots.Budget{Steps: 1})
			if m.At(min(c.turns, m.Len())).(*robots.State).Robots()[0].Score == 0 {
				t.Errorf("%s, seed %d: nothing is delivered in %d turns", c.name, seed, c.turns)
			}
		}
	}
}
