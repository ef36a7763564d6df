package review_test

import (
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine/link"
)

// open returns the app with LightCycles in Step mode.
func open(t *testing.T) *shelltest.Tab {
	d := shelltest.Open(t, 1, "")
	d.Data["quadrille/cycles-speed"] = "3"
	return d
}

// crashed returns the result of a duel in which the person rides straight on.
func crashed(t *testing.T) *shelltest.Tab {
	d := open(t)
	m := trialtest.Play(t, d.Kits.Find("cycles").Quick(), "")
	for straight := trialtest.Move(m, 0); !m.Over(); {
		if _, err := m.Play(straight, trialtest.Move(m, 1)); err != nil {
			t.Fatal(err)
		}
	}
	return d.PlayOn(m)
}

func TestTryingAgainFromTheDecisiveTick(t *testing.T) {
	d := crashed(t)
	_, lost := d.Saved()
	d.Click("open-review").Check().Want("chart-0", "Room").Want("counsel", "not exact")
	d.Click("decided").Check().Want("counsel", "Champion would go").Want("counsel", "not exact").Find("best")
	record, again := d.Click("retry-from").Saved()
	if again.Len() != lost.Len()-1 || record.Aids != link.UsedHints|link.UsedUndo {
		t.Errorf("the new game has %d of %d ticks, and the aids %b", again.Len(), lost.Len(), record.Aids)
	}
}

func TestAReviewCanBeCancelled(t *testing.T) {
	d := crashed(t)
	d.WorkerDelay = 1500 * time.Millisecond
	if d.Click("open-review").Want("review", "going through").Click("cancel").Wait(time.Minute); d.Has("chart") {
		t.Error("the review went on")
	}
	d.Click("open-review").Wait(time.Minute)
	d.Find("chart")
}

func TestRobotsReviewChartsPointsAndMoney(t *testing.T) {
	d := open(t)
	d.PlayOn(trialtest.Finish(t, trialtest.Play(t, d.Kits.Find("robots").Quick(), ""))).Click("open-review")
	d.Want("chart-0", "Points").Want("chart-1", "Money").Click("mistake").Check().Want("counsel", "Champion would").Find("best")
}

func TestAHintLastsForOnePositionAndIsOnRecord(t *testing.T) {
	for game, move := range map[string]string{"cycles": "ArrowUp", "robots": "KeyW"} {
		d := open(t)
		d.Play(d.Kits.Find(game).Quick()).Click("hint").Check().Find("best")
		if record, m := d.Saved(); record.Aids != link.UsedHints || m.Len() > 0 || !strings.Contains(d.Shell.Draw().Words(), "not exact") {
			t.Errorf("%s: a hint leaves %d moves, the aids %b, and %q", game, m.Len(), record.Aids, d.Shell.Draw().Words())
		}
		if d.Press(move).Has("best") {
			t.Errorf("%s: the hint outlasts its position", game)
		}
	}
}
