package setup_test

import (
	"slices"
	"testing"

	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/bots"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/engine/link"
	"quadrille/engine/racetrack"
	"quadrille/engine/robots"
	"quadrille/tracks/catalog"
)

// A standIn does on one device what a person would, when the game asks for a
// move or a plan.
type standIn func(g *bylink.Game) error

// linkBudgets has the most links that the median game may take.
var linkBudgets = []struct {
	game          string
	people, links int
	standIn       func(seed uint64) standIn
	contact       func(m *engine.Match) bool // whether the players got in each other's way
}{
	{"racetrack", 3, 10, driver, cutShort},
	{cycles.ID, 2, 16, rider, passedClose},
	{robots.ID, 2, 16, courier, pushedOrForestalled},
}

// BenchmarkLinks plays 50 whole games by link, as Friends sets them up.
func BenchmarkLinks(b *testing.B) {
	const seeds = 50
	for _, budget := range linkBudgets {
		b.Run(budget.game, func(b *testing.B) {
			for b.Loop() {
				var links, turns []int
				var contacts, early float64
				for seed := range uint64(seeds) {
					g, n := playByLink(b, setUpByLink(b, budget.game, budget.people, seed), budget.standIn)
					links, turns = append(links, n), append(turns, g.Match().State().Turn())
					if budget.contact(g.Match()) {
						contacts++
					}
					if g.EndedEarly() {
						early++
					}
				}
				slices.Sort(links)
				slices.Sort(turns)
				b.ReportMetric(float64(links[0]), "links-least")
				b.ReportMetric(float64(links[seeds/2]), "links-median")
				b.ReportMetric(float64(links[seeds-1]), "links-most")
				b.ReportMetric(float64(turns[seeds/2]), "turns-median")
				b.ReportMetric(contacts, "with-contact")
				b.ReportMetric(early, "ended-early")
				if links[seeds/2] > budget.links {
					b.Errorf("the median game takes %d links, more than %d", links[seeds/2], budget.links)
				}
			}
		})
	}
}

func TestDrivingAheadCollectsCheckpoints(t *testing.T) {
	record := setUpByLink(t, "racetrack", 2, 1)
	record.Setup.Board = "eight"
	g, links := playByLink(t, record, driver)
	if standings := g.Match().State().Standings(); links > 10 || !standings[0].Score.Valid() || !standings[1].Score.Valid() {
		t.Errorf("after %d links the race ends with %v", links, standings)
	}
}

// setUpByLink returns the invitation that Friends makes if only seats are added.
func setUpByLink(t testing.TB, game string, people int, seed uint64) link.Record {
	tab := shelltest.Open(t, seed, "/friends/"+game)
	for range people - 2 {
		tab.Click("add-seat")
	}
	record, _ := tab.Click("start").Saved()
	return record
}

// playByLink plays a game out, each seat on a device of its own. It returns the
// host's game and the number of links sent. The invitation goes before the first
// move, and a link to several people counts once.
func playByLink(t testing.TB, r link.Record, newStandIn func(uint64) standIn) (host *bylink.Game, links int) {
	games, devices := catalog.Games(), make([]*bylink.Game, len(r.Setup.Seats))
	check := func(err error) {
		if err != nil {
			t.Fatalf("seed %d: %v", r.Setup.Seed, err)
		}
	}
	send := func(from *bylink.Game) {
		to := from.Next().To
		from.Sent()
		links++
		record, err := link.Decode(from.Link())
		check(err)
		for _, seat := range to {
			if devices[seat] != nil {
				_, err = devices[seat].Receive(record)
			} else if devices[seat], err = bylink.Join(games, record); err == nil {
				err = devices[seat].Claim(seat, "Friend")
			}
			check(err)
		}
	}
	host, err := bylink.Create(games, r.ID, r.Setup, 0, r.Post.Plan)
	check(err)
	devices[0] = host
	send(host)

	var people []standIn
	for seat := range devices {
		people = append(people, newStandIn(bots.Seed(r.Setup, seat)))
	}
	busy := func(g *bylink.Game) bool { return g.Next().Step != bylink.Wait && g.Next().Step != bylink.Over }
	for seat := 0; seat >= 0; seat = slices.IndexFunc(devices, busy) {
		if g := devices[seat]; g.Next().Step == bylink.Send {
			send(g)
		} else {
			check(people[seat](g))
		}
	}
	if !host.Match().Over() {
		t.Fatalf("seed %d: the game has stalled", r.Setup.Seed)
	}
	return host, links
}

// driver drives as Classic would: among the rivals in its turn, and then ahead to the
// finish as if it were alone.
func driver(seed uint64) standIn {
	bot := roster.Games()["racetrack"].NewBot(bots.Classic, seed)
	return func(g *bylink.Game) (err error) {
		for seat := g.Seat(); err == nil; {
			from := g.Match()
			if g.MayQueue() {
				from = g.Ahead(from)
			}
			if !slices.Contains(from.State().Due(), seat) {
				break
			}
			err = g.Play(seat, bot.Move(from.State().View(seat), bots.Budget{}))
		}
		return err
	}
}

// planner is a stand-in that draws a whole plan on the draft, and seals it.
func planner(next func(g *bylink.Game, draft engine.State) engine.Move) standIn {
	return func(g *bylink.Game) error {
		if g.Draft() == nil || g.ReadyToSeal() {
			return g.Seal()
		}
		return g.Play(g.Seat(), next(g, g.Draft().Match.State()))
	}
}

// courier plans as Classic would play, were its rivals to stand still.
func courier(seed uint64) standIn {
	bot := roster.Games()[robots.ID].NewBot(bots.Classic, seed)
	return planner(func(g *bylink.Game, draft engine.State) engine.Move {
		return bot.Move(draft.View(g.Seat()), bots.Budget{})
	})
}

// rider plans as Champion would play, were its rival to stand still. Like anyone
// who rides blind, it keeps off cells that the rival could have reached by then,
// unless that would cost it much of its room. So that two do not mirror each
// other, it wanders in its first plan.
func rider(seed uint64) standIn {
	bot, dice := roster.Games()[cycles.ID].NewBot(bots.Champion, seed), engine.NewRand(seed)
	return planner(func(g *bylink.Game, draft engine.State) engine.Move {
		seat, now, sketch := g.Seat(), g.Match().State().(*cycles.State), draft.(*cycles.State)
		rivals := ticksFrom(now, now.Riders()[1-seat].Head())
		moves, wish := draft.Moves(seat), bot.Move(draft.View(seat), bots.Budget{Steps: 100})
		if now.Turn() == 0 && dice.IntN(4) == 0 {
			wish = moves[dice.IntN(len(moves))]
		}
		best, bestWorth := engine.Move(""), 0
		for _, move := range append([]engine.Move{wish}, moves...) {
			d, _ := engine.ParseDir(string(move))
			to := sketch.Riders()[seat].Head().Add(d.Step())
			worth := len(ticksFrom(sketch, to))
			if ticks, reached := rivals[to]; !reached || ticks > g.Drawn()+1 {
				worth *= 2
			}
			// Champion knows better than to count cells, where they are about as many.
			if best == "" || worth > bestWorth*3/2 {
				best, bestWorth = move, worth
			}
		}
		return best
	})
}

// ticksFrom has the fewest ticks from a cell to each that can be reached.
func ticksFrom(s *cycles.State, start engine.Point) map[engine.Point]int {
	ticks := map[engine.Point]int{start: 0}
	for queue := []engine.Point{start}; len(queue) > 0; queue = queue[1:] {
		for _, d := range engine.Dirs() {
			to := queue[0].Add(d.Step())
			if _, seen := ticks[to]; !seen && s.At(to) == cycles.Empty {
				ticks[to], queue = ticks[queue[0]]+1, append(queue, to)
			}
		}
	}
	return ticks
}

// cutShort reports whether a rival took one of a car's targets, once clear of the grid.
func cutShort(m *engine.Match) bool {
	for i := range m.Len() {
		state := m.At(i).(*racetrack.State)
		for _, o := range state.Race().Outcomes() {
			if state.Turn() > 3 && o.Bar == racetrack.Taken {
				return true
			}
		}
	}
	return false
}

// passedClose reports whether the two trails touch.
func passedClose(m *engine.Match) bool {
	riders := m.State().(*cycles.State).Riders()
	return slices.ContainsFunc(riders[0].Trail, func(a engine.Point) bool {
		return slices.ContainsFunc(riders[1].Trail, func(b engine.Point) bool { return a.Steps(b) == 1 })
	})
}

// pushedOrForestalled reports whether a robot was pushed, or two picked from one cell.
func pushedOrForestalled(m *engine.Match) bool {
	picker := map[engine.Point]int{}
	for i := range m.Len() {
		for _, e := range m.Events(i) {
			if seat, picked := picker[e.From]; e.Kind == robots.Pushed || e.Kind == robots.Picked && picked && seat != e.Seat {
				return true
			} else if e.Kind == robots.Picked {
				picker[e.From] = e.Seat
			}
		}
	}
	return false
}
