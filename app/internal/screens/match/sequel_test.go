package match_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
)

// leads returns the name of the main button.
func leads(d *shelltest.Tab) string {
	for n := range d.Shell.Draw().All() {
		if strings.Contains(n.Get("class"), "primary") {
			return n.Get("data-test")
		}
	}
	return ""
}

func bots(d *shelltest.Tab) (levels []string) {
	_, m := d.Saved()
	for _, seat := range m.Setup().Seats {
		levels = append(levels, seat.Bot)
	}
	return levels
}

func TestTwoWinsInARowBringAStrongerRival(t *testing.T) {
	d := dash(sprint(t, 1, "rookie"), 0).Want("headline", "You win")
	if d.Has("stronger") || leads(d) != "next-board" {
		t.Fatalf("after one win, %s leads", leads(d))
	}
	dash(d.Click("rematch"), 9).Want("headline", "Pip wins")
	if dash(d.Click("rematch"), 0).Has("stronger") {
		t.Fatal("a loss between two wins was overlooked")
	}
	dash(d.Click("rematch"), 0).Reload().Check().Want("stronger", "Take on Moss").Press("Enter")
	if got := bots(d); !slices.Equal(got, []string{"", "classic"}) {
		t.Errorf("the seats are %q", got)
	}
}

func TestEveryResultOffersTheNextBoardUntilAllHaveComeRound(t *testing.T) {
	for _, kit := range shelltest.Open(t, 1, "").Kits {
		d, seen := shelltest.Open(t, 1, "").Play(kit.Setup(engine.Seat{}, engine.Seat{})), map[string]bool{}
		for range kit.Boards.List() {
			_, m := d.Saved()
			for seen[m.Setup().Board] = true; !m.Over(); _, m = d.Saved() {
				d.Click("menu", "resign", "confirm")
			}
			if leads(d) != "rematch" {
				t.Errorf("without a win, %s leads", leads(d))
			}
			d.Click("next-board")
		}
		if len(seen) != len(kit.Boards.List()) {
			t.Errorf("%s went round only %v", kit.Info().ID, seen)
		}
	}
}

func TestTheResultFollowsAFinishWithoutWaitingForTheBots(t *testing.T) {
	setup := shelltest.Open(t, 1, "").Kits.Find("racetrack").Setup(engine.Seat{}, engine.Seat{Bot: "rookie"})
	setup.Board, setup.BoardText = "", "#1F"+strings.Repeat(".", 120)+"2#"
	d := shelltest.Open(t, 1, "").Play(setup)
	d.Pause = 0
	d.Press("KeyD").Wait(900 * time.Millisecond)
	if d.Press("Enter").Has("rematch") || d.Has("skip") || d.Has("open-review") {
		t.Error("the finish is not shown by itself")
	}
	d.Wait(200 * time.Millisecond)
	d.Want("headline", "You win")
}

func TestAWinByPlaceEarnsTheMedalOfTheRival(t *testing.T) {
	for level, medal := range map[string]string{"rookie": "Bronze", "classic": "Silver", "champion": "Gold"} {
		d := shelltest.Open(t, 1, "")
		m := trialtest.Start(t, "cycles", engine.Seat{}, engine.Seat{Bot: level})
		if _, err := m.Append(engine.Entry{Kind: engine.Resign, Seat: 1, By: 1}); err != nil {
			t.Fatal(err)
		}
		d.PlayOn(m).Want("medal", medal)
		if d.Click("rematch", "menu", "resign", "confirm").Has("medal") {
			t.Errorf("a loss to %s has a medal", level)
		}
	}
}

func TestOnlyAGameThatIsOverIsSharedWithAPicture(t *testing.T) {
	d := sprint(t, 1)
	if d.Click("share").Has("postcard") {
		t.Error("a running game has a picture")
	}
	d.Shell.CloseDialog()
	dash(d, 0).Click("challenge").Check().Want("postcard", "3.4 s")
}

func TestALosersFigureIsNotTakenForTheWinners(t *testing.T) {
	for waits, want := range map[int]string{0: "3.4 s", 5: "2nd · 8.4 s"} {
		d := dash(sprint(t, 1, "rookie"), waits)
		if got := d.Find("score").Words(); got != want {
			t.Errorf("after %d rounds at rest the result is %q, want %q", waits, got, want)
		}
		d.Click("share").Want("postcard", want)
	}
}
