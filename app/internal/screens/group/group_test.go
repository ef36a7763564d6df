package group_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/link"
)

func TestAChatBecomesATable(t *testing.T) {
	teacher, invitation := class(t, link.Contest{Title: "9b"})
	ann := handIn(pupil(t, invitation, "Ann"), slow)
	chat := ann + handIn(pupil(t, invitation, "Zoë"), quick) + handIn(pupil(t, invitation, "Ann"), slow) + ann
	teacher.Click("collect").Type("inbox", chat).Check().Want("toast", "3 results are new. 1 result changes nothing.").Want("finished", "3")
	wantTable(t, teacher, "1 Zoë 2.8 s", "2 Ann (1) same run as another 3.8 s", "2 Ann (2) same run as another 3.8 s")

	stored := maps.Clone(teacher.Data)
	if teacher.Drop("chat.txt", chat).Want("toast", "4 results change nothing"); !maps.Equal(teacher.Data, stored) {
		t.Error("a repeat is stored")
	}
	// The chat can be pasted anywhere.
	_, other := class(t, link.Contest{Title: "9b"})
	wantTable(t, shelltest.Open(t, 7, "/").Drop("", chat+other).Click("look"), "1 Zoë 2.8 s", "2 Ann (1) same run as another 3.8 s", "2 Ann (2) same run as another 3.8 s")
}

func TestWhatIsLeftOutIsNamed(t *testing.T) {
	teacher, invitation := class(t, link.Contest{Barred: link.UsedUndo})
	good := handIn(pupil(t, invitation, "Ann"), quick)
	as := func(name string, change func(*link.Record)) string {
		return altered(t, good, func(r *link.Record) {
			r.Contest.Runs[0].Who, r.Contest.Runs[0].Name = link.ID(name[0]), name
			change(r)
		})
	}
	unfinished, _ := pupil(t, invitation, "Dan").Click("pad-E").Saved()
	_, payload, _ := strings.Cut(good, "#")
	teacher.Drop("", as("Bob", func(r *link.Record) { r.Contest.Trials[0].Board, r.Contest.Trials[0].BoardText = "oval", "" })+
		as("Cat", func(r *link.Record) { r.Contest.Runs[0].Aids = link.UsedUndo })+
		as("Dan", func(r *link.Record) { r.Logs = unfinished.Logs })+
		as("Eve", func(r *link.Record) { r.Logs[0] = "9" + r.Logs[0][1:] })+
		" https://example.org/#"+payload[:40]+" and "+good).Check()
	for _, says := range []string{"5 are left out", "another group, Group race, on Paddock Oval", "Bob", "help that this group does not allow", "not played to its end", "break the rules", "cut off"} {
		teacher.Want("left-out", says)
	}
	wantTable(t, teacher, "1 Ann 2.8 s")
	teacher.Drop("", "Good morning").Want("toast", "no link")
}

func TestTheBestOrTheFirstAttemptCounts(t *testing.T) {
	teacher, invitation := class(t, link.Contest{})
	ann := pupil(t, invitation, "Ann")
	first := handIn(ann, slow)
	drive(ann.Click("again"), slowest).Want("stands", "best attempt stands")
	drive(ann.Click("rematch"), quick).Want("stands", "This counts")
	wantTable(t, teacher.Drop("", handIn(ann, "")+first), "1 Ann 2.8 s")

	teacher, invitation = class(t, link.Contest{First: true})
	bob := pupil(t, invitation, "Bob").Click("pad-0").Drop("", handIn(pupil(t, invitation, "Ann"), quick))
	if bob.Check().Has("ghost") || bob.Has("race-leader") {
		t.Error("a run is shown before the only attempt")
	}
	// Leaving is no way to begin again.
	handIn(bob.Click("play"), quick)
	drive(bob.Click("race-leader").Want("target", "Ann"), quick).Want("stands", "first attempt stands").Find("ghost")
	wantTable(t, teacher.Drop("", handIn(bob, "")), "1 Bob 3.8 s")
}

func TestOnlyTheAidsThatAreAllowedAreOffered(t *testing.T) {
	for _, barred := range []link.Aids{0, link.UsedHints | link.UsedUndo} {
		teacher, invitation := class(t, link.Contest{Barred: barred})
		ann := pupil(t, invitation, "Ann").Click("pad-0").Press("Backspace", "KeyH")
		want := map[bool]string{true: "1 Ann with undo and hints 2.8 s", false: "1 Ann 3.8 s"}[barred == 0]
		wantTable(t, teacher.Drop("", handIn(ann, quick)), want)
	}

	// A review of one attempt does not spoil the next.
	teacher, invitation := class(t, link.Contest{Barred: link.UsedHints})
	ann := drive(pupil(t, invitation, "Ann"), slow).Click("open-review", "rematch")
	wantTable(t, teacher.Drop("", handIn(ann, quick)), "1 Ann 2.8 s")
}

func TestTheOrganiserRenamesAndRemoves(t *testing.T) {
	teacher, invitation := class(t, link.Contest{})
	chat := handIn(pupil(t, invitation, "xX_X_Xx"), quick) + handIn(pupil(t, invitation, "Rude"), slow)
	teacher.Drop("", chat).Click("row-1", "rename").Type("name", " ").Click("confirm").Want("warning", "name").Type("name", "Ann").Click("confirm")
	teacher.Click("row-1", "row-2", "remove").Drop("", chat)
	wantTable(t, teacher.OtherTab(), "1 Ann 2.8 s")
	wantTable(t, shelltest.Open(t, 1, teacher.Copied("menu", "share-table")).Click("look"), "1 Ann 2.8 s")
	wantTable(t, teacher.Click("menu", "removed", "put-back"), "1 Ann 2.8 s", "2 Rude 3.8 s")
}

func TestAChampionshipIsSavedSharedAndExported(t *testing.T) {
	teacher, invitation := class(t, link.Contest{Trials: []engine.Setup{sprint("Côte"), sprint("Two")}})
	ann, bob := pupil(t, invitation, "=1+1"), pupil(t, invitation, "Zoë")
	handIn(ann, slow)
	teacher.Drop("", handIn(ann.Click("play"), quick))
	before := teacher.Store().Export()
	teacher.Drop("", handIn(bob, quick))
	overall := func(b *shelltest.Tab) *shelltest.Tab {
		b.Find("tabs").Children()[2].Fire("click", ui.Event{})
		return b.Settle().Check()
	}
	want := []string{"1 =1+1 3 points", "2 Zoë 2 points"}
	wantTable(t, overall(teacher), want...)

	const csv = "\ufeffPlace,Name,Points,Côte: place,Côte: seconds,Côte: notes,Two: place,Two: seconds,Two: notes\r\n" +
		"1,'=1+1,3,2,3.833,,1,2.833,\r\n2,Zoë,2,1,2.833,,,,\r\n"
	if got := download(teacher.Click("save-table"), ".csv"); got != csv {
		t.Errorf("the CSV is %q, want %q", got, csv)
	}
	file := download(teacher.Click("menu", "share-table", "save-file"), ".txt")
	wantTable(t, overall(shelltest.Open(t, 1, "/").Drop("table.txt", file).Click("look")), want...)

	// An older export meets what a pupil's device has.
	bob.Visit("/games").Drop("export.json", string(before)).Want("groups", "2 people")
	wantTable(t, overall(bob.Visit(teacher.At)), want...)
}

func TestATableHoldsTwoHundredPeople(t *testing.T) {
	teacher, invitation := class(t, link.Contest{})
	one := handIn(pupil(t, invitation, "Ann"), quick)
	var chat strings.Builder
	for i := range link.MaxPeople + 1 {
		chat.WriteString(altered(t, one, func(r *link.Record) {
			r.Contest.Runs[0].Who, r.Contest.Runs[0].Name = link.ID(i+1), fmt.Sprint("P", i+1)
		}))
	}
	teacher.Slowness, teacher.Pause = time.Millisecond, 0
	teacher.Drop("", chat.String()).Wait(time.Minute)
	teacher.Want("finished", "200").Want("left-out", "P201").Want("left-out", "holds 200 people")
	shelltest.Open(t, 1, teacher.Copied("menu", "share-table")).Click("look").Want("finished", "200")
}

func TestRunsPlayTogetherAndTwoAreCompared(t *testing.T) {
	teacher, invitation := class(t, link.Contest{})
	teacher.Drop("", handIn(pupil(t, invitation, "Ann"), quick)+handIn(pupil(t, invitation, "Bob"), "E 0 E E"))
	places := func() (at []string) {
		for _, n := range teacher.Check().FindAll("ghost") {
			at = append(at, n.Get("style"))
		}
		return at
	}
	teacher.Pause = 0
	teacher.Click("playback").Wait(time.Second)
	if got := fmt.Sprint(places()); !strings.Contains(got, "200% 0%") || !strings.Contains(got, "300% 0%") {
		t.Errorf("after two seconds the cars are at %s", got)
	}
	if teacher.Wait(time.Minute); !teacher.Idle() {
		t.Error("the field plays for ever")
	}
	teacher.Click("row-2", "row-1").Check().Want("parting", "move 2").Want("moves", "1 →1 →1 2 →2 →1 3 →3 →2")
	teacher.Click("end-compare", "row-2", "watch").Want("seat-1", "Bob").Click("to-origin").Want("row-2", "Bob")
}

func TestADoubleTapOnRemoveReachesNothingElse(t *testing.T) {
	teacher, invitation := class(t, link.Contest{})
	teacher.Drop("chat.txt", handIn(pupil(t, invitation, "Ann"), quick)).Click("row-1")
	if teacher.DoubleTap("remove").Has("row-1") {
		t.Error("Ann is still in the table")
	}
}

func TestAGroupCanHaveLessonsAndTodaysGames(t *testing.T) {
	teacher := shelltest.Open(t, 1, "/together/racetrack").Click("group").Check().Click("start").Check().Want("trials", "Paddock Oval")
	teacher = teacher.OtherTab().Click("remove")
	for _, kit := range teacher.Kits {
		teacher.Click("add-"+kit.Info().ID).Check().Click("lesson-3", "add-"+kit.Info().ID, "today")
	}
	teacher.Click("add-robots", "today").Want("toast", "already").Click("create")
	ann := pupil(t, teacher.Copied("invite"), "Ann")
	for range 2 * len(teacher.Kits) {
		ann.Check().Click("menu", "resign", "confirm").Wait(time.Minute)
		if ann.Has("skip") {
			ann.Click("skip").Wait(time.Minute)
		}
		if teacher.Drop("", handIn(ann, "")).Check().Want("toast", "Added Ann"); ann.Has("play") {
			ann.Click("play")
		}
	}
	if teacher.Visit("/organise").Has("remove") {
		t.Error("the draft has outlived its group")
	}
}

func TestTwoPeopleShareADevice(t *testing.T) {
	teacher, invitation := class(t, link.Contest{})
	b := pupil(t, invitation, "Ann")
	handIn(b, slow)
	wantTable(t, teacher.Drop("", handIn(join(b.Click("menu", "hand-over"), "Bob"), quick)), "1 Bob 2.8 s", "2 Ann 3.8 s")
}

func TestClassmatesAtOneDeviceEachHaveTheDaysGame(t *testing.T) {
	teacher := shelltest.Open(t, 1, "/organise").Click("add-racetrack", "today", "create")
	b := pupil(t, teacher.Copied("invite"), "Ann").Click("pad-0")
	anns := b.At
	b.Visit("/group/"+b.Store().List(store.Group)[0].Key).Click("menu", "hand-over")
	if join(b, "Bob").At == anns || !b.Has("pad") {
		t.Errorf("Bob is at %s, and Ann's game at %s", b.At, anns)
	}
}

func TestAGameOutlivesItsGroup(t *testing.T) {
	_, invitation := class(t, link.Contest{})
	ann := pupil(t, invitation, "Ann").Click("pad-E")
	game := ann.At
	ann.Store().Delete(store.Group, ann.Store().List(store.Group)[0].Key)
	if drive(ann.Hear().Visit("/").Visit(game), "E E").Has("to-group") || !ann.Has("rematch") {
		t.Errorf("the result says: %s", ann.Shell.Draw().Words())
	}
}

func TestResultsArriveThroughARelay(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	relay := hosttest.NewRelay()
	open := func(seed uint64, address string) *shelltest.Tab {
		return shelltest.StartAtOnce(t, relay.Serve(hosttest.New(seed)), shell.Kits()).Visit(address)
	}
	race := func(b *shelltest.Tab, moves string) {
		for move := range strings.FieldsSeq(moves) {
			b.Click("pad-" + move)
			relay.Wait(time.Second)
		}
		relay.Wait(10 * time.Second)
	}
	teacher := open(1, "/")
	invitation := organise(teacher, link.Contest{Trials: []engine.Setup{sprint("Sprint")}})
	ann, bob := join(open(2, invitation), "Annabel"), join(open(3, invitation), "Rude")
	relay.Wait(time.Second)
	teacher.Check().Want("playing", "2 still driving")

	race(ann, quick)
	wantTable(t, teacher.Want("playing", "1 still").Want("awaited", "Rude driving"), "1 Annabel 2.8 s")
	relay.SetDown(true)
	race(bob, slow)
	bob.Click("to-group").Want("relay-note", "cannot be reached").Find("hand-in")
	relay.SetDown(false)
	relay.Wait(10 * time.Second)
	bob.Check().Find("handed-in")

	// What the relay keeps is enough for someone who comes when all have left.
	teacher.Click("row-2", "rename").Type("name", "Bob").Click("confirm")
	join(open(4, invitation), "Cat")
	cat := open(5, invitation).Click("look")
	relay.Wait(time.Second)
	for _, b := range []*shelltest.Tab{teacher, ann, bob, cat} {
		b.Visit("/")
	}
	if relay.Wait(time.Minute); relay.Connections() != 1 {
		t.Errorf("%d connections are open", relay.Connections())
	}
	late := open(6, invitation).Click("look")
	relay.Wait(time.Second)
	wantTable(t, late.Want("awaited", "Cat driving"), "1 Annabel 2.8 s", "2 Bob 3.8 s")
	for _, m := range relay.Heard {
		if strings.Contains(m.Topic+string(m.Data), "Annabel") {
			t.Fatal("the relay can read a name")
		}
	}
}

func TestUnequalTimesNeverReadAlike(t *testing.T) {
	setup := sprint("Long")
	setup.BoardText = "1" + strings.Repeat(".", 44) + "F\n" + strings.Repeat(".", 45) + "F\n"
	teacher, invitation := class(t, link.Contest{Trials: []engine.Setup{setup}})
	run := strings.Repeat("E ", 8)
	teacher.Drop("", handIn(pupil(t, invitation, "Ann"), run+"0 E")+handIn(pupil(t, invitation, "Bob"), run+"0 0"))
	wantTable(t, teacher, "1 Ann 9.056 s", "2 Bob 9.063 s")
}

func TestAnOrganiserWhoPlaysFirstChallengesAFriend(t *testing.T) {
	for _, first := range []bool{false, true} {
		ann, _ := class(t, link.Contest{First: first})
		drive(join(ann.Click("ask-name"), "Ann"), slow).Click("to-group")
		bob := shelltest.Open(t, 1, ann.Copied("invite")).Check().Want("target", "Ann · 3.8 s")
		if join(bob, "Bob").Has("ghost") == first {
			t.Errorf("where only the first attempt counts (%v), Ann's ghost is shown: %v", first, bob.Has("ghost"))
		}
		wantTable(t, ann.Drop("", handIn(bob, quick)), "1 Bob 2.8 s", "2 Ann 3.8 s")
	}
}
