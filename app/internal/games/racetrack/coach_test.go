package racetrack

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/ui"
	"quadrille/bots/coach"
	"quadrille/bots/driver"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/engine/link"
)

func TestAHintPicksTheBestMoveAndIsOnRecord(t *testing.T) {
	r := race(t, corridor, 1, "").press("KeyH").want("detail", "East: speed 1 east (best)").wantMoves("")
	if !r.has("hinted") || r.aids != link.UsedHints || r.press("Enter").wantMoves("E").has("hinted") {
		t.Errorf("a hint should mark one position and count; the aids are %d", r.aids)
	}
}

func TestALateHintIsNotForAnotherPosition(t *testing.T) {
	r := race(t, corridor, 1, "E E")
	r.Host.WorkerDelay = 5 * time.Second
	r.press("KeyH").Undo()
	r.settle().press("KeyS").Host.Wait(time.Minute)
	if r.wantMoves("E 0").has("hinted") || r.aids != 0 {
		t.Error("the hint was given")
	}
}

func TestAFailingCoachSaysWhyAndMarksNothing(t *testing.T) {
	r := race(t, corridor, 1, "E E E")
	worker, _ := r.Scene.Solver()
	worker.Stop()
	r.Host.NewServer = func() *remote.Server {
		server := remote.NewServer()
		server.Jobs[coach.JobName] = func(*engine.Match, string, func(string)) error { return fmt.Errorf("%w here", driver.ErrTooLarge) }
		return server
	}
	r.press("KeyH", "KeyD").click("open-review").want("warning", "No review. The track is too large to solve.")
	if r.Window.Message != "No hint. The track is too large to solve." || r.aids != 0 {
		t.Errorf("the toast is %q, and the aids are %d", r.Window.Message, r.aids)
	}
}

func TestMedals(t *testing.T) {
	for _, c := range []struct {
		time, par float64
		aids      link.Aids
		medal     games.Medal
		words     string
	}{
		{40, 40, 0, games.Gold, "Exactly par. Nobody can do better."},
		{40, 40, link.UsedHints, games.Gold, "Exactly par."},
		{42, 40, 0, games.Gold, "Par is 40.0 s."},
		{42.1, 40, 0, games.Silver, "Par is 40.0 s, and gold is 0.1 s away."},
		{52, 40, 0, games.Bronze, "Par is 40.0 s, and silver is 6.0 s away."},
		{15.1, 10.08, 0, games.NoMedal, "Par is 10.1 s, and bronze is 0.1 s away."},
	} {
		if medal, words := medalFor(c.time, c.par), againstPar(c.time, c.par, c.aids); medal != c.medal || words != c.words {
			t.Errorf("%+v: got %v, %q", c, medal, words)
		}
	}
}

func TestTheResultGivesAdviceAndCountsItAsAHint(t *testing.T) {
	const bend = "1.........\n#########.\n#########F"
	for _, c := range []struct{ track, moves, advice string }{
		{corridor, "0 E E E E", "Move 1 cost 1.0 s: go faster there."},
		{corridor, "N E E E E", "Move 1 cost 5.0 s: take another line there."},
		{bend, "E E E 0 0 S S", "s: go slower there."},
	} {
		r := race(t, c.track, 1, c.moves)
		if tip := r.Check().Find("tip").Words(); !strings.HasSuffix(tip, c.advice) || !r.has("chart") || !r.has("losses") || r.aids != link.UsedHints {
			t.Errorf("after %q the tip is %q, and the aids are %d", c.moves, tip, r.aids)
		}
	}
}

func retried(c *frame.Config) { c.Retried = true }

func TestReviewShowsTheLossesAndTheBestLineAndIsAHint(t *testing.T) {
	r := race(t, corridor, 1, "0 E E E E", retried).want("medal", "Gold").want("tip", "Par is 3.4 s.")
	if r.aids != 0 || r.has("losses") || r.click("open-review").want("mistake", "Move 1: +1.0 s").aids != link.UsedHints {
		t.Error("a review should count as a hint from when it is shown")
	}
	if r.has("best-line") || !r.click("mistake").has("best-line") || r.Scene.At != 0 {
		t.Error("the best line should start before the mistake")
	}
	if r.click("close-review").has("best-line") || r.has("losses") {
		t.Error("the review stays on the track")
	}
	r.click("open-review").press("End").Undo()
	if r.settle().has("review") || r.has("best-line") {
		t.Error("a race that goes on shows its review")
	}
	r.press("KeyA").click("open-review")
	if report, _ := r.Controller.(*controller).review.Report(); len(report.Moves) != 5 || report.Moves[4].Cost < slip {
		t.Errorf("the losses after another last move are %v", report.Moves)
	}
}

func TestReviewGoesByTheChosenSeatAndCanBeCancelled(t *testing.T) {
	r := race(t, "1.F\n2.F", 2, "E 0 E E E", retried).click("open-review").want("mistake", "")
	r.Check().Find("reviewed").Fire("change", ui.Event{Value: "1"})
	r.settle().want("mistake", "Move 1: +1.0 s")

	r.Host.WorkerDelay = 5 * time.Second
	r.click("close-review").click("open-review").click("cancel").Host.Wait(time.Minute)
	if r.has("chart") || !r.has("open-review") {
		t.Error("the review went on")
	}
}
