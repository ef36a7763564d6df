package robots

import (
	"slices"
	"testing"
	"time"

	"quadrille/app/internal/games/frame/frametest"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/bots"
	"quadrille/bots/courier"
	"quadrille/engine"
	rules "quadrille/engine/robots"
	"quadrille/tracks/catalog"
)

// steadyBots is the built-in bots on a budget of steps, so that a seed is one game.
type steadyBots struct {
	clock host.Clock
	bots  [engine.MaxSeats]bots.Bot
}

func (r *steadyBots) Think(m *engine.Match, seats []int, _ time.Duration, offer func(int, engine.Move), done func(error)) func() {
	return r.clock.After(time.Millisecond, func() {
		for _, seat := range seats {
			if r.bots[seat] == nil {
				r.bots[seat] = courier.New(m.Setup().Seats[seat].Bot, bots.Seed(m.Setup(), seat))
			}
			offer(seat, r.bots[seat].Move(m.State().View(seat), bots.Budget{Steps: 2000}))
		}
		done(nil)
	})
}

// A policy is how a person makes one decision, with the card's own controls.
type policy func(*controller)

func mainButtonOnly(c *controller) { c.mainAction().do() }

// loadsWell follows the tip. Of all piles, it fetches the load for one flag that pays
// most a step.
func loadsWell(c *controller) {
	p := c.now
	if len(p.load) > 0 {
		mainButtonOnly(c)
		return
	}
	var best []rules.Package
	bestWay := 1
	for _, cell := range append([]engine.Point{p.At()}, c.errands...) {
		for _, first := range p.piles[cell] {
			var load []rules.Package
			for _, k := range p.piles[cell] {
				if k.Dest == first.Dest && p.worthTaking(k, p.room()-weigh(load)) {
					load = append(load, k)
				}
			}
			if way := p.stepsTo(cell) + cell.Steps(first.Dest) + 2; weigh(load)*bestWay > weigh(best)*way {
				best, bestWay, c.goal = load, way, &cell
			}
		}
	}
	if best != nil && *c.goal == p.At() {
		for _, k := range best {
			c.togglePackage(k)
		}
	}
	c.Update()
	mainButtonOnly(c)
}

// pushing adds to a policy a push at some bid, whenever the card says that there is
// something to win.
func pushing(bid int, otherwise policy) policy {
	return func(c *controller) {
		if stake := c.clash.stake; c.row() == bidsRow && (stake == chance || stake == loot && len(c.now.load) == 0) {
			c.setBid(bid)
			c.push()
		} else {
			otherwise(c)
		}
	}
}

// ways are how the first seat may be played, and whether that should win most games.
var ways = []struct {
	name   string
	decide policy
	wins   bool
}{
	{"main-button", mainButtonOnly, false},
	{"no-push", loadsWell, false},
	{"no-bid", pushing(1, loadsWell), false},
	{"no-load", pushing(escapeBid, mainButtonOnly), false},
	{"load-bid-and-push", pushing(escapeBid, loadsWell), true},
	{"classic", nil, true},
}

// A tally counts the games in which something happened to the first seat.
type tally struct{ won, drowned, offeredBids, pushed, presses, turns int }

// playSeeds plays a setup's first seat by a policy, or by Classic if that is nil, from
// the setup's seed on.
func playSeeds(t testing.TB, setup engine.Setup, seeds int, decide policy) (sum tally) {
	entry, _ := catalog.Games().Find(rules.ID)
	if setup.Seats = slices.Clone(setup.Seats); decide == nil {
		setup.Seats[0].Bot = bots.Classic
	}
	count := func(n *int, happened bool) {
		if happened {
			*n++
		}
	}
	for end := setup.Seed + uint64(seeds); setup.Seed < end; setup.Seed++ {
		m := trialtest.Play(t, setup, "")
		r := frametest.New(t, Kit(entry))
		r.Bots = &steadyBots{clock: r.Host}
		c, offered := r.Play(m).Controller.(*controller), false
		for r.Host.Wait(time.Hour); !m.Over(); r.Host.Wait(time.Hour) {
			offered = offered || c.row() == bidsRow
			decide(c)
			r.Update()
			sum.presses++
		}
		standings := m.State().Standings()
		count(&sum.won, !slices.ContainsFunc(standings[1:], func(s engine.Standing) bool { return s.Place == 1 }))
		count(&sum.drowned, c.now.robots[0].Fate == rules.Drowned)
		count(&sum.offeredBids, offered)
		count(&sum.pushed, c.records()[0].pushes > 0)
		sum.turns += m.State().Turn()
	}
	return sum
}

func TestTheFirstGameNeedsChoicesOfLoadABidAndAPush(t *testing.T) {
	const seeds = 100
	setup := newRig(t).frame.Kit.Quick()
	for i, way := range ways {
		got := playSeeds(t, setup, seeds, way.decide)
		if way.wins != (2*got.won > seeds) || i == 0 && (3*got.won >= seeds || 10*got.drowned > seeds) {
			t.Errorf("%s: %+v in %d games", way.name, got, seeds)
		}
	}
}

// BenchmarkFirstGame plays the game behind Play from 100 seeds, in each way.
func BenchmarkFirstGame(b *testing.B) {
	const seeds = 100
	entry, _ := catalog.Games().Find(rules.ID)
	for _, way := range ways {
		b.Run(way.name, func(b *testing.B) {
			got := playSeeds(b, Kit(entry).Quick(), seeds, way.decide)
			b.ReportMetric(0, "ns/op")
			for unit, n := range map[string]int{"%-won": got.won, "%-drowned": got.drowned, "%-offered-bids": got.offeredBids, "%-pushed": got.pushed} {
				b.ReportMetric(float64(100*n)/seeds, unit)
			}
			b.ReportMetric(float64(got.presses)/seeds, "decisions")
			b.ReportMetric(float64(got.turns)/seeds, "turns")
		})
	}
}
