package web

import (
	"reflect"
	"testing"

	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

func TestAnUpdateInMidRaceLosesNoMove(t *testing.T) {
	t.Parallel()
	s := browser.Serve(t)
	src, err := site.Load(browser.Root(), site.PagePackage, site.WorkerPackage)
	if err != nil {
		t.Fatal(err)
	}
	next := edition(t, src, 2)

	page := s.Open("", browser.ReducedMotion)
	page.WaitOffline()
	version := browser.Eval[string](page, "quadrille.version")
	page.Click(playRace)
	driveRace(t, page, 2, raceByLetters(page))

	s.Replace(host(next))
	waitForUpdate(page)
	page.Wait(byTest("update"))
	driveRace(t, page, 1, raceByLetters(page))
	before := savedMatch(t, page).Log()

	s.Stop()
	page.Reloads(func() { page.Click(byTest("update")) })
	if browser.Eval[string](page, "quadrille.version") == version {
		t.Error("the old version is still running")
	}
	page.Wait(inPhase("move"))
	if after := savedMatch(t, page).Log(); !reflect.DeepEqual(after, before) {
		t.Errorf("the log was %v, and is %v", before, after)
	}
	driveRace(t, page, 1, raceByLetters(page))
}
