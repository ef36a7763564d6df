package bylink

import (
	"slices"
	"strconv"
	"testing"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/engine/link/seal"
)

// bound returns a game in which Ann has sealed a plan and Bob has answered in
// the open. before is Ann's device as it was before she planned.
func bound(t *testing.T, game string, anns, bobs []engine.Move) (ann, bob, before *device, answer string) {
	ann = host(t, game, "Ann", "Bob")
	before = ann.twin()
	bob = join(t, ann.seal(anns...).send(), 1, "")
	return ann, bob, before, bob.seal(bobs...).send()
}

var (
	east, south = []engine.Move{"E", "E", "E"}, []engine.Move{"S", "S", "S"}
	west        = []engine.Move{"W", "W", "W"}
)

func TestOneLinkOpensASealAndCarriesTheNext(t *testing.T) {
	ann, bob, _, answer := bound(t, "cycles", east, west)
	ann.open(answer)
	if ann.want(Plan, 0); ann.game().CanTakeBack() {
		t.Error("an opened seal can be taken back")
	}
	// They start twelve steps apart, so the plans run on straight for five ticks.
	if got := movesOf(ann.game().Match().Log(), 0); !slices.Equal(got, slices.Repeat(east[:1], 5)) {
		t.Errorf("Ann rode %v", got)
	}
	next := ann.seal(south...).send()
	if orders := must(link.Decode(next)).Post.Orders; orders[0].Seal == "" || orders[0].Opened() || orders[1].Given() {
		t.Errorf("the link has the orders %+v", orders)
	}
	bob.open(next)
	bob.want(Plan, 1)
}

func TestLinkLengthGivesNoPlanAway(t *testing.T) {
	lengths := map[int]bool{}
	for _, plan := range [][]engine.Move{nil, {"1 Move E"}, {"7 Pick 0 2 4", "-3 Move S", "5 Drop 2"}} {
		lengths[len(must(link.Decode(host(t, "robots", "Ann", "Bob").seal(plan...).send())).Post.Orders[0].Seal)] = true
	}
	if len(lengths) != 1 {
		t.Errorf("seals have the lengths %v", lengths)
	}
}

func TestResealingAfterSeeingTheAnswerIsNamed(t *testing.T) {
	_, bob, cheat, answer := bound(t, "cycles", east, west)
	better := must(link.Decode(cheat.seal(south...).send())).Post.Orders[0]
	cheat.open(forge(answer, func(v *version) { v.post.Orders[0] = better }))
	bob.twin().wantConflict(cheat.seal().send(), BrokenSeal, 1, 0)
	bob.wantConflict(forge(answer, func(v *version) { v.post.Orders[0] = better }), BrokenSeal, 1, 0)
}

func TestChangingAnOpenPlanAfterSeeingTheResultIsNamed(t *testing.T) {
	ann := host(t, "cycles", "Ann", "Bob")
	bob := join(t, ann.seal(east...).send(), 1, "")
	cheat := bob.twin()
	ann.open(bob.seal(west...).send())
	other := cheat.seal("N").send()
	ann.twin().wantConflict(other, BrokenSeal, 1, 1)
	ann.seal().send()
	ann.wantConflict(other, BrokenSeal, 1, 1)
}

func TestATamperedResultIsFound(t *testing.T) {
	ann, bob, _, answer := bound(t, "robots", []engine.Move{"1 Move S"}, []engine.Move{"1 Move E"})
	ann.open(answer)
	result := ann.seal().send()
	rewrite := func(from int, entries ...engine.Entry) string {
		return forge(result, func(v *version) {
			v.match.Rewind(from)
			for _, e := range entries {
				must(v.match.Append(e))
			}
		})
	}
	wait, log := engine.Move("1 Drop"), ann.game().Match().Log()
	bob.twin().wantConflict(rewrite(3), WrongResult, 3, Nobody)
	bob.twin().wantConflict(rewrite(0, slices.Concat([]engine.Entry{{Kind: engine.Reseed, Seed: 1}}, log[1:])...), WrongResult, 1, Nobody)
	bob.twin().wantConflict(rewrite(3, engine.Entry{Moves: []engine.Move{"1 Move E", wait}}), BrokenSeal, 3, 0)
	bob.twin().wantConflict(rewrite(3, engine.Entry{Moves: []engine.Move{wait, "1 Move E"}}), BrokenSeal, 3, 1)

	// Playing a further round for Bob would take the keys out of the link.
	skipped := rewrite(4, slices.Concat(log[:1], slices.Repeat(log[3:], testPlan))...)
	bob.twin().wantConflict(skipped, Elsewhere, 1, 1)
	bob.open(result)
	bob.want(Plan, 1)
}

func TestTheLoserCanCheckASoleSurvivor(t *testing.T) {
	ann, bob, cheat, answer := bound(t, "robots", []engine.Move{"1 Move S"}, slices.Repeat([]engine.Move{"1 Move E"}, 3))
	better := must(link.Decode(cheat.seal("1 Pick 0").send())).Post.Orders[0]
	ann.open(answer)
	cheat.open(forge(answer, func(v *version) { v.post.Orders[0] = better }))
	for _, survivor := range []*device{ann, cheat} {
		survivor.seal().want(Send, Nobody)
	}
	bob.twin().wantConflict(cheat.send(), BrokenSeal, 1, 0)
	bob.open(ann.send())
	bob.want(Over, Nobody)
}

func TestAPushedRobotWaitsOutItsPlan(t *testing.T) {
	ann, _, _, answer := bound(t, "robots", []engine.Move{"2 Move E"}, []engine.Move{"1 Move E", "1 Move E", "1 Move S"})
	ann.open(answer)
	if got, want := movesOf(ann.game().Match().Log(), 1), []engine.Move{"1 Move E", "1 Drop", "1 Drop"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMovedSeatOpensASealMadeAfterTheMove(t *testing.T) {
	ann := host(t, "cycles", "Ann", "Bob")
	private := ann.seatLink()
	bob := join(t, ann.seal(south...).send(), 1, "")
	tablet := visit(t, private)
	tablet.open(bob.seal(west...).send())
	if got := movesOf(tablet.game().Match().Log(), 0); !slices.Equal(got[:3], south) {
		t.Errorf("Ann rode %v", got)
	}
	bob.open(tablet.seal().send())
	bob.want(Plan, 1)
}

func TestRetiringASeatThatWillNotOpen(t *testing.T) {
	ann := host(t, "cycles", "Ann", "Bob", "Cat")
	bob := join(t, ann.seal().send(), 1, "")
	cat := join(t, bob.seal().send(), 2, "")
	ann.open(cat.seal().send())
	ann.send()
	ann.want(Wait, 1)
	if ann.retire(1).want(Plan, 0); ann.game().CanTakeBack() {
		t.Error("a retirement that showed the result can be taken back")
	}
	cat.open(ann.seal().send())
	cat.want(Plan, 2)
}

func TestAnUnsentPlanComesBackAsADraft(t *testing.T) {
	ann := host(t, "cycles", "Ann", "Bob").seal(south...)
	ann.do((*Game).TakeBack)
	ann.do((*Game).TakeBack)
	if got := movesOf(ann.game().Draft().Match.Log(), 0); !slices.Equal(got, south[:2]) {
		t.Errorf("the draft is %v", got)
	}
	g := ann.game()
	g.FillDraft()
	if drawn, turns := g.Drawn(), g.Draft().Turns; drawn != turns || g.Play(0, "E") == nil {
		t.Errorf("a filled plan has %d of %d steps, and takes more", drawn, turns)
	}
	if err := g.TakeBack(); err != nil || g.Drawn() != 2 || g.ReadyToSeal() {
		t.Errorf("taking back the filling leaves %d moves: %v", g.Drawn(), err)
	}
}

func TestAPlanTooLargeForItsSealLosesNothing(t *testing.T) {
	g := host(t, "robots", "Ann", "Bob").play("1 Move S").game()
	long := engine.Move("1 Pick")
	for id := range 200 {
		long += " " + engine.Move(strconv.Itoa(id*id))
	}
	if err := g.Play(0, long); err != seal.ErrFull || len(g.saved.Draft) != 1 || g.Seal() != nil {
		t.Errorf("got %v and the draft %v", err, g.saved.Draft)
	}
}

func TestAPlanIsDrawnAfterAResignationAndPlayedAsDrawn(t *testing.T) {
	for game, plan := range map[string][]engine.Move{"cycles": {"N", "W", "W"}, "robots": {"1 Pick 1 3", "2 Move W", "1 Move S"}} {
		ann := host(t, game, "Ann", "Bob", "Cat")
		bob := join(t, ann.retire(0).send(), 1, "")
		if !bob.game().Draft().Match.State().Standings()[0].Out {
			t.Errorf("%s: Bob plans against Ann", game)
		}
		cat := join(t, bob.seal(plan...).send(), 2, "")
		bob.open(cat.seal().send())
		if got := movesOf(bob.game().Match().Log(), 1); !slices.Equal(got[:3], plan) {
			t.Errorf("%s: Bob played %v", game, got)
		}
		cat.open(bob.seal().send())
		cat.want(Plan, 2)
	}
}

func TestASeatMovesWithAResultButNotWithASealThatIsUnsent(t *testing.T) {
	ann, _, _, answer := bound(t, "cycles", east, west)
	ann.open(answer)
	visit(t, must(ann.game().SeatLink())).want(Plan, 0)
	if _, err := ann.seal().game().SeatLink(); err != errUnsent {
		t.Errorf("got %v", err)
	}
}

func TestASealedPlanIsShownWithoutARivalWhoWasJustRetired(t *testing.T) {
	g := host(t, "cycles", "Ann", "Bob", "Cat").seal(east...).game()
	bobIsOut := func() bool { return g.Draft().Match.State().Standings()[1].Out }
	if bobIsOut() || g.Retire(1) != nil || !bobIsOut() || g.TakeBack() != nil || bobIsOut() {
		t.Error("the plan's board does not follow the retirement and its taking back")
	}
}
