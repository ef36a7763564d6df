package web

import (
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"quadrille/app/relay/relaytest"
	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

// The browser's host is held to its contract by a small program in place of the app.
var hostProbeSource = sync.OnceValues(func() (site.Source, error) {
	return site.Load(browser.Root(), "./app/internal/platform/browser/testdata/probe", "./app/internal/platform/pwa/testdata/worker")
})

func hostProbe(t *testing.T, relay string) site.Files {
	t.Helper()
	if testing.Short() {
		t.Skip("needs a browser")
	}
	src, err := hostProbeSource()
	if err != nil {
		t.Fatal(err)
	}
	src.Relay = relay
	return edition(t, src, 0)
}

// wantHeard waits for the probe's next reports, which must be just these.
func wantHeard(t *testing.T, p *browser.Page, want ...string) {
	t.Helper()
	p.WaitFor(fmt.Sprint("heard.length >= ", len(want)))
	if got := browser.Eval[[]string](p, "heard.splice(0)"); !slices.Equal(got, want) {
		t.Fatalf("heard %q, want %q", got, want)
	}
}

const clientFetches = `performance.getEntriesByType("resource").filter(e => e.name.endsWith("/relay.js")).length`

func TestAConnectionKeepsItsContract(t *testing.T) {
	t.Parallel()
	browser.InEachEngine(t, func(t *testing.T, engine browser.Option) {
		relay := relaytest.Start(t)
		stranger := relay.Stranger()
		stranger.Publish(relaytest.Message{Topic: "room/old", Data: []byte("kept"), Kept: true})
		stranger.Await("room/old")
		p := browser.ServeHandler(t, host(hostProbe(t, relay.URL))).Open("", engine, browser.RelayMayFail)
		if browser.Eval[int](p, clientFetches) > 0 {
			t.Error("the client was fetched before it was needed")
		}

		p.Run(`connect(siteRelay); publish("room/early", 1, false)`)
		wantHeard(t, p, "opened", "room/old 4 true")
		p.Run(`publish("room/long", 99999, false); publish("room/old", 65536, true); publish("room/empty", 0, false)`)
		wantHeard(t, p, "room/old 65536 false", "room/empty 0 false")

		p.Run(`publish("room/last", 1, false); hangUp(); publish("room/late", 1, false)`)
		if will := stranger.Await("gone"); string(will.Data) != "bye" {
			t.Errorf("the will says %q", will.Data)
		}
		var topics []string
		for _, m := range stranger.Heard() {
			topics = append(topics, m.Topic)
		}
		if got, want := strings.Join(topics, " "), "room/old room/old room/empty room/last gone"; got != want {
			t.Errorf("the relay passed on %s, want %s", got, want)
		}

		p.Run("connect(siteRelay)")
		wantHeard(t, p, "opened", "room/old 65536 true")
		stranger.Publish(relaytest.Message{Topic: "room/long", Data: make([]byte, 65537), Kept: true})
		stranger.Publish(relaytest.Message{Topic: "room/after"})
		wantHeard(t, p, "room/after 0 false")
		relay.Stranger().Publish(relaytest.Message{Topic: "room/" + strings.Repeat("x", 9999), Data: make([]byte, 65536), Kept: true})
		relay.Stranger().Publish(relaytest.Message{Topic: "room/after"})
		wantHeard(t, p, "room/after 0 false")

		relay.Stop()
		p.WaitFor(`heard.includes("lost")`)
		p.Run("heard.length = 0; connect(siteRelay)")
		wantHeard(t, p, "lost")
		relay.Restart()
		p.Run("connect(siteRelay)")
		wantHeard(t, p, "opened", "room/old 65536 true")
		if n := browser.Eval[int](p, clientFetches); n != 1 {
			t.Errorf("the client was fetched %d times", n)
		}
	})
}

func TestAnAddressThatIsBadOrForbiddenIsLost(t *testing.T) {
	t.Parallel()
	browser.InEachEngine(t, func(t *testing.T, engine browser.Option) {
		relay := relaytest.Start(t)
		p := browser.ServeHandler(t, host(hostProbe(t, ""))).Open("", engine, browser.RelayMayFail, browser.Allow("connect-src", "default-src"))
		if named := browser.Eval[string](p, "siteRelay"); named != "" {
			t.Errorf("the site names the relay %q", named)
		}
		for _, address := range []string{"", "no address", "ws://", strings.Replace(relay.URL, "ws", "http", 1), relay.URL} {
			p.Run(fmt.Sprintf("connect(%q)", address))
			wantHeard(t, p, "lost")
		}
	})
}

func TestARelayNamedByAPathIsOnThePagesOwnHost(t *testing.T) {
	t.Parallel()
	browser.InEachEngine(t, func(t *testing.T, engine browser.Option) {
		relay, routes := relaytest.Start(t), http.NewServeMux()
		routes.Handle("/", host(hostProbe(t, "/relay")))
		routes.Handle("/relay", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: strings.TrimPrefix(relay.URL, "ws://")}))
		p := browser.ServeUnder(t, "", routes).Open("", engine)
		p.Run("connect(siteRelay)")
		wantHeard(t, p, "opened")
	})
}

func TestTheClientIsFetchedAgainAfterAFailure(t *testing.T) {
	t.Parallel()
	files := hostProbe(t, relaytest.Start(t).URL)
	s := browser.ServeHandler(t, host(with(t, files, "on-demand/relay.*/relay.js", missing)))
	p := s.Open("", browser.Allow("relay.js"))
	p.Run("connect(siteRelay)")
	wantHeard(t, p, "lost")
	s.Replace(host(files))
	p.Run("connect(siteRelay)")
	wantHeard(t, p, "opened")
}

func TestASilentNetworkIsNoticedAtBothEnds(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	proxy, stranger := relay.Proxy(0, 0), relay.Stranger()
	p := browser.ServeHandler(t, host(hostProbe(t, proxy.URL))).Open("", browser.RelayMayFail)
	p.Run("connect(siteRelay)")
	wantHeard(t, p, "opened")
	proxy.Silence()
	p.Run("connect(siteRelay)") // a second connection, which hangs
	wantHeard(t, p, "lost", "lost")
	stranger.Await("gone")
	proxy.Restore()
	p.Run("connect(siteRelay)")
	wantHeard(t, p, "opened")
}
