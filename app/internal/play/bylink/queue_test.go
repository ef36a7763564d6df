package bylink

import (
	"slices"
	"testing"

	"quadrille/engine"
)

func (d *device) wantMoves(seat int, want ...engine.Move) {
	d.t.Helper()
	if got := movesOf(d.game().Match().Log(), seat); !slices.Equal(got, want) {
		d.t.Fatalf("seat %d has played %v, want %v", seat, got, want)
	}
}

func TestAWholeRaceTakesTwoLinks(t *testing.T) {
	ann := host(t, "racetrack", "Ann", "Bob").play("E", "E", "E", "E", "E")
	if g := ann.game(); g.Match().Len() != 1 || !g.Ahead(g.Match()).Over() || g.Play(0, "E") == nil {
		t.Fatal("Ann's line does not end at the finish")
	}
	bob := join(t, ann.send(), 1, "").play("E", "E")
	bob.wantMoves(0, "E", "E", "E")
	if bob.game().CanTakeBack() {
		t.Error("a move can be taken back after a rival's queue has shown what follows")
	}
	ann.open(bob.play("E", "E", "E").send())
	ann.want(Over, Nobody)
}

func TestALineStopsWhereARivalIsInItsWay(t *testing.T) {
	ann := host(t, "racetrack", "Ann", "Bob").play("E", "S", "N", "E") // to 1,0 2,1 3,1 5,1
	first := ann.send()
	bob := join(t, first, 1, "").play("E", "0") // to 1,1, and as the first in the round to 2,1
	bob.want(Send, 0)
	bob.open(first) // which has the line still
	if news := ann.open(bob.send()); news.Age != Newer || ann.game().Queued() != 0 {
		t.Fatalf("got %+v, and %d moves in the queue", news, ann.game().Queued())
	}
	ann.want(Move, 0)
	if broken := ann.game().Broken(); broken == nil || !slices.Equal(movesOf(broken.Log(), 0), []engine.Move{"S", "N", "E"}) {
		t.Fatalf("the line to mend is %v", broken)
	}
	if ann.play("0", "0").game().Broken() == nil || ann.play("0").game().Broken() != nil {
		t.Error("the line is not offered for as long as it is the longer")
	}
	bob.open(ann.send())
	bob.open(first)
	bob.wantMoves(0, "E", "0", "0")
}

func TestACrashThatWouldEndElsewhereIsNotPlayed(t *testing.T) {
	v := must(parseVersion(games, host(t, "racetrack", "Ann", "Bob").game().Link()))
	// Ann's crash into the south wall would end on 1,3 without Bob, who goes there first.
	v.post.Queues[0] = []engine.Move{"SE", "W", "S"}
	v.post.Queues[1] = []engine.Move{"SE", "W", "N"}
	if err := v.playQueues(); err != nil {
		t.Fatal(err)
	}
	if v.waitsFor() != 0 || len(movesOf(v.log(), 0)) != 2 || !slices.Contains(v.match.State().Moves(0), "S") {
		t.Fatalf("after %v, seat %d is due\n%s", v.log(), v.waitsFor(), v.match.State())
	}
}

func TestLinesDrivenOnOneInvitationMergeInAnyOrder(t *testing.T) {
	ann := host(t, "racetrack", "Ann", "Bob", "Cat")
	invitation := ann.send()
	line := []engine.Move{"E", "E", "E", "E", "E"}
	bob, cat := join(t, invitation, 1, "").play(line...), join(t, invitation, 2, "").play(line...)
	links := []string{ann.play(line...).send(), bob.send(), cat.send()}
	for i, d := range []*device{ann, bob, cat} {
		d.open(links[(i+1)%3])
		d.open(links[(i+2)%3])
		if g := d.game(); !g.Match().Over() || g.Link() != ann.game().Link() {
			t.Errorf("seat %d has %v", i, g.Match().Log())
		}
	}
}

func TestAQueueThatIsChangedOrForgedIsNoticed(t *testing.T) {
	ann := host(t, "racetrack", "Ann", "Bob").play("E")
	twin := ann.twin()
	bob := join(t, ann.play("E").send(), 1, "")
	bob.wantConflict(twin.play("0").send(), Fork, 1, 0)
	ann.wantConflict(forge(ann.game().Link(), func(v *version) { v.post.Queues[0] = append(v.queue(0), "N") }), Elsewhere, 1, 0)

	nonsense := join(t, forge(ann.game().Link(), func(v *version) { v.post.Queues[0] = []engine.Move{"up"} }), 1, "")
	nonsense.play("E", "E").want(Send, 0)
}
