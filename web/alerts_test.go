package web

import (
	"fmt"
	"testing"

	"quadrille/web/internal/browser"
)

func TestAnAlertIsTheTitleUntilThePageIsBack(t *testing.T) {
	t.Parallel()
	browser.InEachEngine(t, func(t *testing.T, engine browser.Option) {
		p := browser.ServeHandler(t, host(hostProbe(t, ""))).Open("", engine)
		wantTitle := func(want string) {
			t.Helper()
			if got := browser.Eval[string](p, "document.title"); got != want {
				t.Errorf("the title is %q, want %q", got, want)
			}
		}
		p.Run(`callOut("Your move", true)`)
		wantHeard(t, p, "false")
		wantTitle("Quadrille")

		setHidden(p, true)
		p.Run(`callOut("Ann has joined", true); callOut("Your move", true)`)
		wantHeard(t, p, "true", "true")
		p.Run(`document.title = "Racetrack"`)
		wantTitle("Your move")
		setHidden(p, false)
		wantTitle("Racetrack")
		p.Run(`document.title = "Robots"`)
		wantTitle("Robots")
	})
}

func TestAnAlertIsANotificationIfThatIsWantedAndPermitted(t *testing.T) {
	t.Parallel()
	p := browser.ServeHandler(t, host(hostProbe(t, ""))).Open("", browser.OnDisk)
	wantShown := func(titles string) {
		t.Helper()
		p.WaitFor(fmt.Sprintf(`(await (await navigator.serviceWorker.ready).getNotifications()).map(n => n.title).join() === %q`, titles))
	}
	p.WaitOffline()
	p.Permit("notifications", false)
	p.Run("askToNotify()")
	wantHeard(t, p, "false")
	p.Permit("notifications", true)
	p.Run("askToNotify()")
	wantHeard(t, p, "true")

	setHidden(p, true)
	p.Run(`callOut("Ann has joined", true); callOut("Your move", true)`)
	wantShown("Your move")
	p.Run(`callOut("Unwanted", false)`)
	wantShown("")
	p.Run(`callOut("Your move", true)`)
	wantShown("Your move")
	setHidden(p, false)
	wantShown("")
}
