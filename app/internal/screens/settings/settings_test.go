package settings_test

import (
	"strings"
	"testing"

	"quadrille/app/internal/platform/pwa"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui"
)

func TestTheLookIsAppliedAndKept(t *testing.T) {
	b := shelltest.Open(t, 1, "/settings")
	for setting, last := range map[string]string{"theme": "dark", "motion": "reduced"} {
		for button := range b.Find(setting).All() {
			button.Fire("click", ui.Event{})
		}
		if now, later := b.Settle().Check().Looks[setting], b.Visit("").OtherTab().Looks[setting]; now != last || later != last {
			t.Errorf("%s is %q, and %q on the next visit", setting, now, later)
		}
		b.Visit("/settings")
	}
}

func TestInstallingFollowsTheStatus(t *testing.T) {
	b := shelltest.Open(t, 1, "/settings")
	b.Shell.SetStatus(pwa.Status{Offline: pwa.OfflineReady, CanInstall: true})
	b.Settle().Want("offline", "ready to play offline").Want("install", "Install Quadrille")
}

func TestASettingThatGamesShareIsShownOnce(t *testing.T) {
	page := shelltest.Open(t, 1, "/settings").Shell.Draw().Words()
	if n := strings.Count(page, "Press twice to move"); n != 1 || !strings.Contains(page, "Racetrack and Robots") {
		t.Errorf("it is shown %d times in %q", n, page)
	}
}
