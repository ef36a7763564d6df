package bylink

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog/testdata/envelope"
)

// duel returns a race that both have joined, with Ann to move in round 2.
func duel(t *testing.T) (ann, bob *device, first string) {
	ann = host(t, "racetrack", "Ann", "Bob")
	first = ann.play("E").send()
	bob = join(t, first, 1, "")
	ann.open(bob.play("E", "E").send())
	ann.want(Move, 0)
	return ann, bob, first
}

func TestCreateRefusesWhatCannotBePlayedByLink(t *testing.T) {
	person, bot := engine.Seat{}, engine.Seat{Bot: "classic"}
	for game, seats := range map[string][]engine.Seat{"racetrack": {person, bot}, "cycles": {person, person, bot}, "robots": {person}} {
		if _, err := Create(games, 1, must(games.Find(game)).Setup(seats...), 0, testPlan); err == nil {
			t.Errorf("%s starts with %v", game, seats)
		}
	}
	if options := host(t, "robots", "Ann", "Bob").game().Match().Setup().Options; options["open"] != 1 {
		t.Errorf("manifests are not open: %v", options)
	}
}

func TestTakeBackStopsAtASentLinkAndAtABot(t *testing.T) {
	ann, bob, _ := duel(t)
	start := ann.game().Link()
	ann.play("E", "0").want(Send, 1)
	ann.do((*Game).TakeBack)
	ann.do((*Game).TakeBack)
	if g := ann.game(); g.Link() != start || g.CanTakeBack() || bob.game().CanTakeBack() {
		t.Error("taking back does not end at the last link")
	}

	cat := host(t, "racetrack", "Cat", "bot", "Dan").play("E")
	cat.want(BotMoves, 1)
	if g := cat.game(); g.Play(0, "E") != nil || g.Match().Len() != 1 {
		t.Error("the player's move is taken for the bot's")
	}
	cat.do(func(g *Game) error { return g.Play(1, "E") })
	if cat.want(Send, 2); cat.game().CanTakeBack() {
		t.Error("a move can be taken back after the bot's answer")
	}
}

func TestOldAndRepeatedLinksChangeNothing(t *testing.T) {
	ann, bob, first := duel(t)
	ann.play("E")
	before := ann.text
	for payload, want := range map[string]Age{first: Older, bob.game().Link(): Same} {
		if news := ann.open(payload); news.Age != want || ann.text != before {
			t.Errorf("got %+v, want age %d; the game was\n%s\nand is\n%s", news, want, before, ann.text)
		}
	}
}

func TestClaimsOnDifferentSeatsMerge(t *testing.T) {
	ann := host(t, "racetrack", "Ann", "", "")
	invitation := ann.send()
	bob, cat := join(t, invitation, 1, " Bob "), join(t, invitation, 2, "ليلى")
	if news := ann.open(cat.send()); !slices.Equal(news.Joined, []int{2}) {
		t.Errorf("got %+v", news)
	}
	bob.open(ann.play("E").send())
	want := []engine.Seat{{Name: "Ann"}, {Name: "Bob"}, {Name: "ليلى"}}
	if got := bob.game().Match().Setup().Seats; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	visit(t, bob.play("E").send()).want(Watch, 2)
}

func TestTheClaimThatHasMovedStands(t *testing.T) {
	for seed := range uint64(4) { // either claim may be the lower
		ann := hostFrom(t, seed, "racetrack", "Ann", "", "")
		invitation := ann.play("E").send()
		bob, cat, eve := join(t, invitation, 1, "Bob"), join(t, invitation, 1, "Cat"), join(t, invitation, 1, "Eve")
		joined := cat.send()
		ann.open(joined)
		if news := bob.play("E").open(joined); news.LostSeat {
			t.Fatal("a claim that has not moved wins")
		}
		moved := bob.send()
		if ann.open(moved); ann.game().Match().Setup().Seats[1].Name != "Bob" {
			t.Error("the host keeps the claim that has not moved")
		}
		for _, loser := range []*device{cat, eve.twin().play("SE")} {
			if news := loser.open(moved); !news.LostSeat || !slices.Equal(loser.game().FreeSeats(), []int{2}) {
				t.Errorf("got %+v", news)
			}
			loser.want(Pick, 2)
		}

		ann.wantConflict(eve.play("E").send(), TwoPlayers, 1, 1)
		eve.wantConflict(moved, TwoPlayers, 1, 1)
		eve.takeUp()
		eve.want(Pick, 2)
		eve.takeUp()
		eve.want(Wait, 2)
	}
}

func TestAWrongPickCanBeReleasedUntilItIsKnown(t *testing.T) {
	invitation := host(t, "racetrack", "Ann", "", "Cat").send()
	if err := visit(t, invitation).game().Claim(1, " "); err == nil {
		t.Error("an open seat is taken without a name")
	}
	cat := join(t, invitation, 1, "Cat")
	cat.do((*Game).Release)
	if cat.game().Link() != invitation {
		t.Error("the claim has left a trace")
	}
	cat.do(func(g *Game) error { return g.Claim(2, "ignored") })
	if cat.send(); cat.game().Release() == nil {
		t.Error("a claim that was sent is released")
	}
}

func TestAForkKeepsBothVersions(t *testing.T) {
	ann, bob, _ := duel(t)
	cheat := ann.twin()
	honest, other := ann.play("E", "0").send(), cheat.play("E", "W").send()
	bob.open(honest)
	bob.wantConflict(other, Fork, 3, 0)
	bob.open(other)
	bob.want(Choose, 1)
	bob.takeUp()
	if g := bob.game(); g.Link() != other || len(g.Branches()) != 1 || g.Branches()[0].Link != honest {
		t.Errorf("after switching, the branches are %+v", g.Branches())
	}
	bob.want(Move, 1)
}

func TestMovesMadeForThisSeatAreQuestioned(t *testing.T) {
	ann, bob, _ := duel(t)
	forged := forge(ann.play("E", "0").send(), func(v *version) { must(v.match.Play("W")) })
	bob.wantConflict(forged, Elsewhere, 2, 1)
	bob.takeUp()
	if g := bob.game(); g.Link() != forged || len(g.Branches()) != 0 {
		t.Error("owning up to the move does not take the link")
	}
}

func TestASeatMovesToAnotherDevice(t *testing.T) {
	ann, bob, _ := duel(t)
	if _, err := ann.twin().play("W").game().SeatLink(); err != errUnsent {
		t.Errorf("with a move unsent, moving the seat gives %v", err)
	}
	private := ann.seatLink()
	ann.play("W")
	tablet := visit(t, private)
	if tablet.want(Move, 0); strings.Contains(tablet.game().Link(), tablet.game().saved.Secret) {
		t.Error("the secret is passed on")
	}
	if news := ann.open(tablet.play("E", "E").send()); !news.Dropped {
		t.Errorf("the first device gets %+v", news)
	}
	ann.want(Wait, 1)

	r := must(link.Decode(private))
	if _, err := bob.game().Receive(r); err != ErrOtherSeat {
		t.Errorf("a rival's device gets %v", err)
	}
	r.Seat = 1
	if _, err := Join(games, r); !errors.Is(err, link.ErrAltered) {
		t.Errorf("a secret for another seat gives %v", err)
	}
}

func TestASeatFromAContraryLinkWaitsInItsBranch(t *testing.T) {
	invitation := host(t, "racetrack", "Ann", "", "Cat").play("E").send()
	bob, eve := join(t, invitation, 1, "Bob").play("E"), join(t, invitation, 1, "Eve").play("E")
	tablet := visit(t, eve.send())
	bob.send()
	tablet.wantConflict(must(bob.game().SeatLink()), TwoPlayers, 1, 1)
	if seat := tablet.game().Seat(); seat != Nobody {
		t.Errorf("the tablet has seat %d in Eve's version", seat)
	}
	tablet.takeUp()
	if seat := tablet.game().Seat(); seat != 1 {
		t.Errorf("the tablet has seat %d in Bob's version", seat)
	}
}

func TestARetiredSeatsLateMoveIsAQuestion(t *testing.T) {
	ann, bob, _ := duel(t)
	bob.retire(0).want(Move, 1)
	if last := bob.game().Match().Log()[3]; last.Seat != 0 || last.By != 1 {
		t.Errorf("the log says %+v", last)
	}
	bob.send()
	bob.wantConflict(ann.play("E", "E").send(), LateMove, 2, 0)
}

func TestAnotherSetupUnderTheSameCode(t *testing.T) {
	ann, _, _ := duel(t)
	ann.wantConflict(host(t, "cycles", "Eve", "Mal", "Oz").send(), OtherSetup, 1, Nobody)
}

func TestRematchLetsSomeoneElseStart(t *testing.T) {
	g := must(host(t, "racetrack", "Ann", "bot", "Cat").game().Rematch())
	want := []engine.Seat{{Name: "Cat"}, {Bot: "classic"}, {Name: "Ann"}}
	if setup := g.Match().Setup(); !slices.Equal(setup.Seats, want) || g.Seat() != 2 || !g.Next().Invitation {
		t.Errorf("seat %d in %+v", g.Seat(), setup)
	}
	// Friends with different releases must get the same rematch.
	if id, seed := g.ID().String(), g.Match().Setup().Seed; id != "QYPVMN" || seed != 6746371 {
		t.Errorf("the rematch is game %s on seed %d", id, seed)
	}
}

func TestAVersionThatWasSetAsideDoesNotAskAgain(t *testing.T) {
	ann, bob, _ := duel(t)
	cheat := ann.twin()
	early := cheat.play("W").game().Link()
	honest, other := ann.play("E", "0").send(), cheat.play("E").send()
	bob.open(honest)
	bob.wantConflict(other, Fork, 2, 0)
	switcher := bob.twin()
	bob.do(func(g *Game) error { g.Keep(); return nil })
	switcher.takeUp()
	for _, c := range []struct {
		*device
		payload string
	}{{bob, other}, {bob, early}, {switcher, honest}} {
		if before := c.text; c.open(c.payload).Age != SetAside || c.text != before {
			t.Errorf("the game was\n%s\nand is\n%s", before, c.text)
		}
	}
	// That someone plays on in it is worth a question.
	bob.wantConflict(forge(other, func(v *version) { must(v.match.Play("0")) }), Fork, 2, 0)
}

func TestResignationsThatCrossLeadToOneLog(t *testing.T) {
	for _, game := range []string{"racetrack", "cycles", "robots"} {
		for people := 2; people <= 4; people++ {
			ann := host(t, game, []string{"Ann", "Bob", "Cat", "Dan"}[:people]...)
			invitation := ann.send()
			bob := join(t, invitation, 1, "")
			early, late := visit(t, invitation), visit(t, invitation)
			anns, bobs := ann.retire(0).send(), bob.retire(1).send()
			ann.open(bobs)
			news := bob.open(anns)
			early.open(anns)
			early.open(bobs)
			late.open(bobs)
			late.open(anns)
			for _, d := range []*device{bob, early, late} {
				if got, want := d.game(), ann.game(); got.Link() != want.Link() || len(got.Branches()) > 0 {
					t.Errorf("%s for %d: the logs are %v and %v", game, people, got.Match().Log(), want.Match().Log())
				}
			}
			if void := game == "cycles" && people == 2; news.TooLate != void {
				t.Errorf("%s for %d: Bob gets %+v", game, people, news)
			}
		}
	}
}

func TestCombineKeepsTheSeatAndTheLatestMoves(t *testing.T) {
	ann, bob, first := duel(t)
	backup := bob.text
	bob.open(ann.play("E", "E").send())
	bob.play("0")
	for _, pair := range [][2]string{{backup, bob.text}, {bob.text, backup}, {visit(t, first).text, bob.text}, {"{", bob.text}} {
		if g := must(combine(games, pair[0], pair[1])); g.Seat() != 1 || g.Link() != bob.game().Link() || g.Next().Step != Move {
			t.Errorf("%s\nand %s\ngive %s", pair[0], pair[1], g.Text())
		}
	}
}

func FuzzLoad(f *testing.F) {
	race := create("racetrack", "Ann", "Bob")
	if err := errors.Join(race.Play(0, "E"), race.Play(0, "S"), race.Play(0, "N")); err != nil {
		f.Fatal(err)
	}
	ahead := race.Text()
	for _, text := range []string{create("cycles", "Ann", "Bob").Text(), ahead, strings.Replace(ahead, `"line":{`, `"broken":{"from":0,"moves":["E","E","E","E","E"]},"line":{`, 1)} {
		text = envelope.OpenAll(text)
		f.Add(text)
		f.Add(strings.Replace(text, `"seat":0`, `"seat":7`, 1))
		f.Add(strings.Replace(text, `"seen":0`, `"seen":-9,"asking":true,"back":[""],"draft":["?"]`, 1))
		f.Add(strings.ReplaceAll(text, `"from":`, `"from":-`))
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := Load(games, envelope.WrapAll(text))
		if err != nil {
			return
		}
		g.FillDraft()
		g.Broken()
		g.Ahead(g.Match())
		_, _, _ = g.Seal(), g.Play(g.Seat(), "0"), g.TakeBack()
		if _, err := Load(games, g.Text()); err != nil {
			t.Errorf("%s became %s: %v", text, g.Text(), err)
		}
	})
}
