package bylink

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// A party is honest people who do what their devices tell them, and a chat
// program that may repeat and reorder their links.
type party struct {
	t       *testing.T
	rand    engine.Rand
	devices []*device // by seat; nil until a link has come
	history []string  // every link that was sent
	queue   []letter

	noisy, quitters, drivesAhead bool
}

type letter struct {
	to      int
	payload string
}

func playParty(t *testing.T, game string, people int, seed uint64, noisy, quitters bool) *party {
	names := []string{"Ann", "", "Cat", "Dan"}[:people]
	if game == "racetrack" && people < 4 {
		names = append(names, "bot")
	}
	p := &party{t: t, rand: engine.NewRand(seed), devices: make([]*device, people), noisy: noisy, quitters: quitters, drivesAhead: seed%2 == 1}
	p.devices[0] = hostFrom(t, seed, game, names...)
	for p.act(0); len(p.queue) > 0; {
		if len(p.history) > 2000 {
			t.Fatal("the links never end")
		}
		i := 0
		if noisy {
			i = p.rand.IntN(len(p.queue))
		}
		l := p.queue[i]
		p.queue = slices.Delete(p.queue, i, i+1)
		p.deliver(l)
		if noisy && p.chance(2) {
			p.deliver(letter{p.rand.IntN(people), p.history[p.rand.IntN(len(p.history))]})
		}
		if seat := p.rand.IntN(people); p.quitters && p.chance(8) && p.devices[seat] != nil && p.devices[seat].game().CanRetire(seat) {
			p.devices[seat].retire(seat)
			p.act(seat)
		}
	}
	return p
}

func (p *party) chance(oneIn int) bool { return p.rand.IntN(oneIn) == 0 }

func (p *party) deliver(l letter) {
	if p.devices[l.to] == nil {
		p.devices[l.to] = visit(p.t, l.payload)
	} else if news := p.devices[l.to].open(l.payload); news.Age == Contrary || news.LostSeat || news.Dropped {
		p.t.Fatalf("seat %d takes an honest link for %+v: %+v", l.to, news, p.devices[l.to].game().Branches())
	}
	p.act(l.to)
}

// act does all that a device asks for.
func (p *party) act(seat int) {
	p.devices[seat].do(func(g *Game) (err error) {
		for err == nil {
			switch next := g.Next(); {
			case next.Step == Pick && slices.Contains(g.FreeSeats(), seat):
				err = g.Claim(seat, "Bob")
			case g.CanTakeBack() && p.chance(8):
				err = g.TakeBack()
			case next.Step == Move:
				err = g.Play(seat, p.move(g.Match(), seat))
			case next.Step == BotMoves:
				// Two devices may both have to move a bot after a resignation.
				err = g.Play(next.Seat, eastward(g.Match().State().Moves(next.Seat)))
			case next.Step == Plan && !g.ReadyToSeal():
				err = g.Play(seat, p.move(g.Draft().Match, seat))
			case next.Step == Plan:
				err = g.Seal()
			case p.drivesAhead && g.MayQueue() && !g.Ahead(g.Match()).Over() && !p.chance(4):
				err = g.Play(seat, p.move(g.Ahead(g.Match()), seat))
			case next.Step == Send:
				p.post(g, next.To)
			default:
				return nil
			}
		}
		return err
	})
}

func eastward(moves []engine.Move) engine.Move {
	return moves[max(slices.Index(moves, "E"), 0)]
}

func (p *party) move(m *engine.Match, seat int) engine.Move {
	moves := m.State().Moves(seat)
	move := moves[p.rand.IntN(len(moves))]
	if m.Setup().Game == "racetrack" && !p.chance(3) {
		return eastward(moves)
	}
	if rest, bids := strings.CutPrefix(string(move), "1 "); bids && p.chance(4) {
		return engine.Move("2 " + rest)
	}
	return move
}

func (p *party) post(g *Game, to []int) {
	g.Sent()
	v := must(parseVersion(games, g.Link()))
	has := func(want progress) bool {
		return slices.ContainsFunc(v.ring(), func(seat int) bool { return v.progress(seat) == want })
	}
	if has(opened) && has(notGiven) {
		p.t.Fatalf("a link shows an order to a seat that is not bound: %+v", v.post.Orders)
	}
	if strings.Contains(g.Link(), g.saved.Secret) {
		p.t.Fatal("a link holds a secret")
	}
	p.history = append(p.history, g.Link())
	for _, seat := range to {
		p.queue = append(p.queue, letter{seat, g.Link()})
	}
}

func eachParty(t *testing.T, games catalog.Catalog, seeds int, run func(t *testing.T, game string, people int, seed uint64)) {
	for _, entry := range games {
		for people := 2; people <= 4; people++ {
			for seed := range uint64(seeds) {
				game := entry.Game.Info().ID
				t.Run(fmt.Sprintf("%s/%d/%d", game, people, seed), func(t *testing.T) { run(t, game, people, seed) })
			}
		}
	}
}

func TestLinksTwiceAndOutOfOrderLeadToOneEnd(t *testing.T) {
	eachParty(t, games, 5, func(t *testing.T, game string, people int, seed uint64) {
		p := playParty(t, game, people, seed, true, false)
		for _, d := range p.devices {
			d.want(Over, Nobody)
			if got, want := d.game().Link(), p.devices[0].game().Link(); got != want {
				t.Fatalf("one device ends with\n%s\nand another with\n%s", got, want)
			}
		}
	})
}

// Rarely, two devices play a stretch out after hearing of different resignations.
// That is a true fork, and these seeds have none.
func TestResignationsThatCrossMovesNeverStallAGame(t *testing.T) {
	eachParty(t, games, 5, func(t *testing.T, game string, people int, seed uint64) {
		for _, d := range playParty(t, game, people, seed, true, true).devices {
			d.want(Over, Nobody)
		}
	})
}

func TestAPlanTakesTwoLinksForEachRival(t *testing.T) {
	withPlans := games[1:]
	eachParty(t, withPlans, 3, func(t *testing.T, game string, people int, seed uint64) {
		links, seats := map[int]int{}, map[int]int{} // by the turn that a plan starts in
		for _, payload := range playParty(t, game, people, seed, false, false).history {
			v := must(parseVersion(games, payload))
			if slices.ContainsFunc(v.ring(), func(seat int) bool { return v.progress(seat) != notGiven }) {
				links[v.match.State().Turn()]++
				seats[v.match.State().Turn()] = len(v.ring())
			}
		}
		if len(links) == 0 {
			t.Fatal("no plan was sent")
		}
		for turn, n := range links {
			if want := 2 * (seats[turn] - 1); n != want {
				t.Errorf("the plan from turn %d took %d links, want %d", turn, n, want)
			}
		}
	})
}
