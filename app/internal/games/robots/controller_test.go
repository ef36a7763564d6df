package robots

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/engine"
	rules "quadrille/engine/robots"
)

func TestStepsAreNamedWithTheirOutcomes(t *testing.T) {
	for rows, want := range map[string]string{
		"1.":       "open floor",
		"1#":       "wall",
		"1~":       "water, the robot drowns",
		"12.":      "push Bob",
		"12":       "push Bob against the wall",
		"123~":     "push Cy into the water",
		".2 1. .~": "Bob could push you into the water there",
	} {
		stand{rows: rows}.rig(t).wantLabel("step-E", "East: "+want)
	}
}

func TestOnlyItsOwnButtonDrownsARobot(t *testing.T) {
	r := stand{rows: "1~"}.rig(t)
	r.press("ArrowRight", "ArrowRight", "Enter", "Space")
	r.click("step-E", "step-E")
	r.tap(at(1, 0))
	r.tap(at(1, 0))
	r.wantText("advice", "the robot drowns")
	r.wantMoves(0, "")
	if r.click("do"); r.robot(0).Fate != rules.Drowned {
		t.Errorf("the robot is %v", r.robot(0).Fate)
	}
}

func TestAWallCostsNoTurn(t *testing.T) {
	r := stand{rows: "1."}.rig(t)
	r.press("ArrowUp")
	r.wantText("advice", "North: wall")
	r.wantMoves(0, "")
}

func TestAPushIntoTheWaterIsForeseen(t *testing.T) {
	r := stand{rows: "21~ ..."}.rig(t)
	r.wantText("situation", "Bob can push you into the water")
	r.wantText("advice", "You have $50, Bob $50.")
	r.wantShown("threat", true)
	if around := r.view.Around(); !strings.Contains(around, "Bob can push you east into the water") || !strings.Contains(around, "Bob: 1 west") {
		t.Errorf("around: %s", around)
	}
	r.press("ArrowDown")
	r.wantShown("threat", false)
	r.wantShown("risk", true)
	r.wantText("bearings", "Turn 2. North: Bob could push you into the water there.")
}

func TestNoBidIsZeroOrTooHigh(t *testing.T) {
	for want, inputs := range map[string][]string{
		"4 Drop":  {"bid5"},
		"-1 Drop": {"lower"},
		"1 Drop":  {"bid-1", "raise"},
		"2 Drop":  {"raise"},
		"-4 Drop": {"lower", "lower", "lower", "lower", "lower", "lower"},
	} {
		r := stand{rows: "1.", money: 4}.rig(t)
		r.click(append(inputs, "wait")...)
		r.wantMoves(0, want)
	}
	r := stand{rows: "1.", money: 9}.rig(t)
	r.press("Digit3", "KeyW", "KeyW", "KeyL", "KeyW", "Digit9")
	r.wantText("advice", "the last of your money")
	r.press("KeyW")
	r.wantMoves(0, "3 Drop, 1 Drop, -1 Drop, 4 Drop")
}

func depot() stand {
	return stand{rows: "1.... ..... ....2", packages: []rules.Package{
		{Weight: 6, Dest: at(2, 0)}, {Weight: 4, Dest: at(2, 0)}, {Weight: 5, Dest: at(0, 2)},
		{Weight: 7, At: at(4, 2), Dest: at(3, 2)},
	}}
}

func TestPickingKeepsWithinTheCapacity(t *testing.T) {
	r := depot().rig(t)
	r.wantLabel("package-2", "Pick up 5 to B, 2 south")
	r.click("package-2", "package-0", "package-1")
	r.wantText("do", "Pick up 9")
	r.click("package-2", "package-0", "do")
	r.wantMoves(0, "1 Pick 0 1")
}

func TestTheHeaviestLoadIsTakenAndDelivered(t *testing.T) {
	r := depot().rig(t)
	r.wantText("flag-A", "A 10")
	r.wantText("do", "Take the heaviest")
	r.wantText("advice", "10 of 10, all for one flag")
	r.press("Enter", "Enter")
	r.settle()
	r.wantText("do", "Deliver 10")
	r.press("Enter")
	r.wantMoves(0, "1 Pick 0 1, 1 Move E, 1 Move E, 1 Drop 0 1")
	r.wantText("news", "Ann delivered 10.")
	r.wantText("seat-1", "Ann 10")
}

func TestAPackageCanBePutDownAnywhere(t *testing.T) {
	r := depot().rig(t)
	r.click("do", "step-S", "put-1")
	r.wantMoves(0, "1 Pick 0 1, 1 Move S, 1 Drop 1")
}

func TestAPushIsToldInBidOrder(t *testing.T) {
	r := stand{rows: "21. ...", packages: []rules.Package{{Weight: 3, At: at(1, 0)}}, rival: script{rules.Wait, "4 Move E"}}.rig(t)
	r.click("do", "bid3", "step-E")
	r.wantText("advice", "Bob’s $4 beat your $3.")
	r.wantText("bubble-2", "$4")
	r.wantText("bubble-1", "$3")
	r.wantText("news", "Bob pushed Ann. Ann dropped 1 package. Ann’s command was lost.")
	if turn := r.view.lastTurn(); turn.start(1) < roughAct || r.view.Acting != 0 {
		t.Errorf("the lost command shows after %v, and seat %d may act", turn.start(1), r.view.Acting)
	}
}

func TestTheNewsKeepsThePushThatDrownedYou(t *testing.T) {
	r := stand{rows: ".21~", packages: []rules.Package{{Weight: 3, At: at(2, 0)}, {Weight: 30}}, rival: script{rules.Wait, "4 Move E"}}.rig(t)
	r.click("package-0", "do", "bid1", "wait")
	r.wantText("news", "Bob pushed Ann. Ann drowned.")
	r.settle()
	r.wantText("tip", "Bob pushed you in.")
}

func TestTheNewsKeepsYourOwnPush(t *testing.T) {
	r := stand{rows: "12~", packages: []rules.Package{{Weight: 3, At: at(1, 0)}, {Weight: 4, At: at(1, 0)}, {Weight: 30}}, rival: script{"1 Pick 0 1", rules.Wait}}.rig(t)
	r.click("wait", "bid3", "step-E")
	r.wantText("news", "Ann pushed Bob.")
	r.wantText("news", "Bob drowned.")
}

func TestTheReplayListsEveryCommand(t *testing.T) {
	r := stand{rows: "1. 2. 3.", people: 2, rival: script{"3 Move W"}}.rig(t)
	r.click("unveil", "bid5", "step-E", "unveil", "wait", "unveil", "wait", "unveil", "wait")
	r.press("Comma")
	r.wantText("ledger", "1 $5 Stepped east. 3 $3 Ran into a wall. 2 $1 Waited.")
}

func TestClosedManifestsShowOnlyWhatTheSeatKnows(t *testing.T) {
	s := depot()
	s.closed, s.rival = true, script{"1 Pick 3", "1 Move W", "1 Drop 3"}
	r := s.rig(t)
	r.wantShown("flag-A", true)
	r.wantLabel("package-0", "Pick up 6 to A, 2 east")
	r.click("wait")
	r.wantShown("flag-C", false)
	r.wantText("seat-2", "0+")
	r.click("wait", "wait")
	r.wantText("news", "Bob dropped 1 package.")
	if words := r.find("game").Words(); r.robot(1).Score != 7 || strings.Contains(strings.ReplaceAll(words, "$47", ""), "7") {
		t.Errorf("Bob has scored %d, and the screen says: %s", r.robot(1).Score, words)
	}
	r.frame.Runner.Resign(0)
	r.wantText("seat-2", "0+")
	r.settle()
	r.wantText("seat-2", "7")
}

func TestClosedManifestsOnASharedDevice(t *testing.T) {
	s := depot()
	s.closed, s.people = true, 2
	r := s.rig(t)
	r.wantShown("flag-A", false)
	r.click("unveil")
	r.wantShown("flag-A", true)
	r.click("do")
	r.wantShown("flag-A", false)
	r.click("unveil")
	r.wantLabel("package-0", "Pick up 7 to A, 1 west")
	r.wantShown("flag-B", false)
}

func TestFlagsKeepTheLettersThatTheyWereFoundWith(t *testing.T) {
	r := stand{rows: "1....", closed: true, packages: []rules.Package{
		{Weight: 1, At: at(1, 0), Dest: at(2, 0)}, {Weight: 2, Dest: at(4, 0)},
	}}.rig(t)
	r.click("do", "step-E")
	r.wantLabel("put-0", "Drop 2 to A, 3 east")
	r.wantLabel("package-0", "Pick up 1 to B, 1 east")
}

func TestNoRouteIsOfferedToWhatMayHaveBeenDelivered(t *testing.T) {
	s := stand{rows: "1...2", closed: true, rival: script{"1 Pick 0", "1 Move W", "1 Drop 0"}}
	s.packages = []rules.Package{{Weight: 1, At: at(4, 0), Dest: at(3, 0)}, {Weight: 1, At: at(4, 0)}}
	r := s.rig(t)
	r.click("wait", "wait", "wait")
	r.wantText("do", "Go to the base")
	r.wantShown("place-2", false)
	r.hover(at(3, 0))
	r.wantText("advice", "perhaps a package, unless it was delivered")
}

func TestTheReplayIsThatOfWhoeverPlaysOn(t *testing.T) {
	s := depot()
	s.closed, s.people = true, 2
	r := s.rig(t)
	r.click("unveil", "do", "unveil", "do")
	r.frame.Runner.Resign(0)
	r.press("Comma")
	r.wantText("flag-A", "A 7")
	r.wantShown("flag-B", false)
}

func TestNothingPointedAtPassesToTheNextPerson(t *testing.T) {
	r := stand{rows: "1.... 2....", people: 2}.rig(t)
	r.click("unveil", "costs")
	r.hover(at(4, 0))
	r.press("KeyO", "Shift+ArrowRight")
	r.hover(at(3, 0))
	r.wantShown("goal", true)
	r.click("wait")
	r.wantShown("goal", false)
	r.click("unveil")
	if r.view.pointed() != nil || r.frame.Window.Message != "" {
		t.Errorf("Bob is shown %v, and told %q", r.view.pointed(), r.frame.Window.Message)
	}
}

func TestOnlyWhatHasChangedIsRedrawn(t *testing.T) {
	r := depot().rig(t)
	r.click("step-E")
	redrawn := func(want ...string) {
		t.Helper()
		if r.frame.Check(); !slices.Equal(r.frame.Painter.Redrawn, want) {
			t.Errorf("redrawn: %v, want %v", r.frame.Painter.Redrawn, want)
		}
	}
	r.frame.Check()
	r.hover(at(3, 1))
	redrawn("route", "pieces") // the robot looks there
	r.frame.Press("ArrowDown")
	r.settle()
	redrawn("route", "pieces", "warnings", "captions")
}

func TestACellsCostIsExplained(t *testing.T) {
	r := stand{rows: "~.~.1 ..~.. ~~~.."}.rig(t)
	r.click("costs")
	r.tap(at(1, 1))
	r.wantText("cost-card", "1.0 any step + 0.2 entrance of a narrow gate + 0.4 knight's-move gate + 0.6 diagonal gate + 3.0")
	r.wantText("cost-card", "= 8.2 in all")
	r.press("Shift+ArrowRight")
	r.wantText("cost-card", "No path leads through water.")
	r.press("KeyC")
	r.wantShown("cost-card", false)
	if r.hints != 1 {
		t.Errorf("%d hints were recorded", r.hints)
	}
}

func TestTheFirstGameTeachesItselfOnce(t *testing.T) {
	s := stand{rows: "1...", packages: []rules.Package{{Weight: 6, At: at(1, 0), Dest: at(2, 0)}, {Weight: 5, At: at(1, 0), Dest: at(3, 0)}}}
	r := s.rig(t)
	for _, step := range [][2]string{
		{"pile of crates", "step-E"}, {"same flag", "do"}, {"your flag", "step-E"},
		{"Deliver", "do"}, {"Fetch more", "step-W"}, {"same flag", "do"},
	} {
		r.wantText("tip", step[0])
		r.click(step[1])
	}
	r.wantShown("tip", false)
	r.show(s.match(t))
	r.wantShown("tip", false)
}

// A person who only ever takes what is offered gets through a game on any map.
func TestWholeGamesOnOneKey(t *testing.T) {
	for _, listing := range newRig(t).frame.Kit.Boards.List() {
		for open := range 2 {
			t.Run(listing.ID+"/open="+strconv.Itoa(open), func(t *testing.T) {
				r := newRig(t)
				r.page = r.frame.Page
				setup := r.frame.Kit.Quick()
				setup.Board, setup.Options[openOption] = listing.ID, open
				m := trialtest.Play(t, setup, "")
				r.show(m)
				for r.settle(); len(r.view.Playing) > 0; r.settle() {
					before := m.Len()
					if r.press("Enter"); m.Len() == before {
						t.Fatalf("nothing is on offer in\n%v%s", m.State(), r.find("game").Words())
					}
				}
				if fate := r.robot(0).Fate; fate != rules.Alive && fate != rules.Broke && fate != rules.Drowned {
					t.Errorf("the robot %v", fate)
				}
			})
		}
	}
}

func TestAHalfMadeBoardCanBeDrawn(t *testing.T) {
	board := &rules.Board{
		Cells: miniature("#~"), Starts: []engine.Point{at(0, 0)},
		Packages: []rules.Package{{At: at(1, 0), Dest: at(9, 9)}, {At: at(1, 0), Dest: at(9, 9)}},
	}
	if got := drawMap(board).Words(); got != "A ×2 1" {
		t.Errorf("the marks are %q, want a flag, a pile of 2 and a start", got)
	}
}

func TestAPictureShowsPackagesOnlyWithOpenManifests(t *testing.T) {
	board := depot().match(t).Board()
	for open, want := range []string{"1 2", "A B C ×3 7 1 2"} {
		if got := picture(board, map[string]int{openOption: open}).Words(); got != want {
			t.Errorf("with open=%d the marks are %q, want %q", open, got, want)
		}
	}
}
