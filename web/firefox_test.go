package web

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"quadrille/web/internal/browser"
	"quadrille/web/internal/firefox"
)

var inFirefox = flag.Bool("firefox", false, "also test in Firefox")

func TestFirefox(t *testing.T) {
	if !*inFirefox {
		t.Skip("make firefox-test runs it")
	}
	site, tab := browser.Serve(t), firefox.Start(t)
	tab.Goto(site.URL)
	tab.Click(playRace)
	const due = `(g => g?.dataset.at > %d && (g.dataset.phase != "waiting"))(document.querySelector("[data-test=game]"))`
	for at := -1; ; {
		tab.WaitFor(fmt.Sprintf(due, at))
		m := replayLink(t, tab.Eval(savedPayload).(string))
		if m.Over() {
			break
		}
		at = m.Len()
		tab.Click(byTest("pad-" + string(classicMove(t, m, 0))))
	}
	result := strings.Replace(tab.Text(".seats.result"), "You", "Player 1", 1)
	tab.Click(".main" + byTest("share"))
	tab.WaitFor(`document.querySelector("[data-test=link]")?.value`)
	link := tab.Eval(`document.querySelector("[data-test=link]").value`).(string)

	friend := firefox.Start(t)
	friend.Goto(site.URL + "#/lab")
	friend.Text(".cm-content")
	friend.WaitFor(`window.quadrille.status.offline == "ready"`)

	site.Stop()
	friend.Goto(strings.Replace(link, "#", "?fbclid=abc#", 1))
	if got := friend.Text(".seats.result"); got != result {
		t.Errorf("offline, the link shows\n%s\nand the player saw\n%s", got, result)
	}
	friend.Goto(site.URL + "#/lab")
	friend.Text(".cm-content")
	friend.Click(byTest("watch"))
	friend.WaitFor(`document.querySelector("[data-test=did]")?.innerText.startsWith("Answered")`)
}
