package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"quadrille/web/internal/browser"
	"quadrille/web/internal/site"
)

func TestStartsAtAnyAddressAndLeavesItAlone(t *testing.T) {
	t.Parallel()
	s := serveProbe(t)
	page := s.Blank()
	for _, address := range []string{"", "index.html?a=%zz#/x", "?fbclid=1#100%", "?b#far"} {
		page.Goto(address)
		page.WaitText("#mounts", "1")
		if got := page.URL(); got != s.URL+address {
			t.Errorf("opened %q, and the address is %q", address, got)
		}
	}
}

func TestAChangeOfFragmentKeepsTheAppMounted(t *testing.T) {
	t.Parallel()
	page := serveProbe(t).Open("")
	page.Run(`window.main = document.querySelector("main"); window.seen = [];
		addEventListener("hashchange", () => seen.push(location.hash))`)
	page.Click("#link")
	page.WaitFor("seen.length === 1")
	page.Back()
	page.WaitFor("seen.length === 2")
	page.Goto("#%")
	page.WaitFor(`seen.join() === "#/elsewhere,,#%"`)
	page.Click("#start-worker")
	page.WaitText("#heard", "ready")
	if !browser.Eval[bool](page, "main.isConnected") || page.Text("#mounts") != "1" {
		t.Error("the app was mounted again")
	}
}

func TestStartsOnAPhoneNamedLikeABot(t *testing.T) {
	t.Parallel()
	page := serveProbe(t).Blank(browser.Phone)
	browser.Call(page, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (Linux; Android 13; CUBOT P80)"})
	page.Goto("")
	page.Tap("#start-worker")
	page.WaitText("#heard", "ready")
	page.WaitText("#status", "IOS:false")

	browser.Call(page, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"})
	page.Reload()
	page.WaitText("#status", "IOS:true")
}

func TestStartsWhereStorageIsForbidden(t *testing.T) {
	t.Parallel()
	page := serveProbe(t).Open("", browser.Script(`
		Object.defineProperty(window, "localStorage", {configurable: true, get() { throw new DOMException("no", "SecurityError"); }});
		delete Navigator.prototype.serviceWorker;`))
	page.WaitText("#status", "Offline:unavailable")
}

func TestSplashShowsProgressThenAFailedDownload(t *testing.T) {
	t.Parallel()
	files, cut := probeSite(t, 1), make(chan struct{})
	s := browser.ServeHandler(t, stallHalfWay(t, files, "assets/app.*.wasm", cut))
	page := s.Open("#abc", browser.Phone, browser.MayNotStart,
		browser.Script(`localStorage.setItem("quadrille/theme", "dark")`),
		browser.Allow("ERR_INCOMPLETE_CHUNKED_ENCODING", "TypeError"))

	page.WaitText("#splash", "LightCycles")
	page.WaitFor(`Math.abs(document.getElementById("splash-progress").value - 0.5) < 0.01`)
	if got := browser.Eval[string](page, `getComputedStyle(document.body).backgroundColor`); got != "rgb(18, 44, 84)" {
		t.Errorf("with the dark theme chosen, the splash is %s", got)
	}
	page.WaitGone("#splash .row a") // Play would lose the link
	page.CheckAccessibility()

	close(cut)
	page.WaitText("#splash", "did not finish downloading")
	s.Replace(host(files))
	page.Tap("#splash button")
	page.WaitText("#mounts", "1")
	if !strings.HasSuffix(page.URL(), "#abc") {
		t.Errorf("the link was lost: %s", page.URL())
	}
}

func TestPlayCanBePressedWhileTheProgramLoads(t *testing.T) {
	t.Parallel()
	files, arrive := browser.Built(t), make(chan struct{})
	s := browser.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		host(files).ServeHTTP(w, r)
	}))
	page := s.Open("", browser.Phone, browser.MayNotStart)
	page.WaitFor(`document.fonts.status == "loaded"`)
	loading := browser.Eval[string](page, homeBoxes)
	page.Tap("[href='#/play/robots']")
	page.WaitText("#splash", "Starting…")
	page.CheckAccessibility()

	close(arrive)
	page.Wait(".game.robots" + inPhase("move"))
	page.Back()
	page.Wait(".cover svg")
	if home := browser.Eval[string](page, homeBoxes); home != loading {
		t.Errorf("the parts of the loading page are at\n%s and those of the home page at\n%s", loading, home)
	}
	page.Click(byTest("to-games"))
	page.Wait(byTest("games"))
	if n := page.Count(byTest("saved")); n != 1 {
		t.Errorf("%d games were started", n)
	}
}

func TestFontsHoldNothingUp(t *testing.T) {
	t.Parallel()
	files := host(probeSite(t, 1))
	s := browser.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".woff2") {
			<-r.Context().Done()
			return
		}
		files.ServeHTTP(w, r)
	}))
	page := s.Open("")
	page.WaitText("#mounts", "1")
	page.WaitFor(`document.fonts.status == "loading" && [...document.fonts].every(font => font.display == "swap")`)
}

func TestSplashSaysWhyTheAppCannotStart(t *testing.T) {
	t.Parallel()
	files := probeSite(t, 1)
	unknownSyntax := func(script []byte) []byte { return append(script, "let let"...) }
	unknownFormat := func(wasm []byte) []byte { wasm[4]++; return wasm }
	for _, c := range []struct {
		name    string
		files   site.Files
		script  string
		logged  string
		message string
	}{
		{"no WebAssembly", files, "delete window.WebAssembly", "(nothing)", "cannot run"},
		{"Safari 16.3", files, "delete String.prototype.isWellFormed", "(nothing)", "needs Safari 16.4"},
		{"Firefox 120", files, `CSS.supports = test => !test.includes(":has")`, "(nothing)", "Firefox 121"},
		{"old JavaScript", with(t, files, "assets/loader.*.js", unknownSyntax), "", "SyntaxError", "cannot run"},
		{"old WebAssembly", with(t, files, "assets/app.*.wasm", unknownFormat), "", "CompileError", "cannot run"},
		{"no loader", with(t, files, "assets/loader.*.js", missing), "", "loader.", "did not finish"},
		{"no styles", with(t, files, "assets/style.*.css", missing), "", "style.", "did not finish"},
		{"no program", with(t, files, "assets/app.*.wasm", missing), "", "404", "did not finish"},
	} {
		t.Run(c.name, func(t *testing.T) {
			page := browser.ServeHandler(t, host(c.files)).Open("", browser.MayNotStart, browser.Script(c.script), browser.Allow(c.logged))
			page.WaitText("#splash", c.message)
			page.WaitGone("#splash-progress")
		})
	}
	t.Run("no JavaScript", func(t *testing.T) {
		page := browser.ServeHandler(t, host(files)).Blank(browser.MayNotStart)
		browser.Call(page, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		page.Goto("")
		page.WaitText("#splash", "needs JavaScript")
		page.WaitGone("#splash-progress")
	})
}

func TestADeadProgramOffersItsLink(t *testing.T) {
	t.Parallel()
	s := serveProbe(t)
	page := s.Open("#game", browser.Allow("asked to", "already exited"),
		browser.Script(`Object.defineProperty(window, "throwing", {get() { throw new Error("asked to"); }})`))
	for _, death := range []string{"#panic", "#throw"} {
		page.Click(death)
		page.WaitText("#crash", "Quadrille has stopped")
		if got := page.Attr("#crash-link", "href"); got != s.URL+"#game" {
			t.Errorf("after %s the link is %q", death, got)
		}
		page.CheckAccessibility()
		page.Reloads(func() { page.Press("Enter") })
	}
}

func TestAWorkerThatExitsOrCannotLoadFiresError(t *testing.T) {
	t.Parallel()
	page := serveProbe(t).Open("", browser.Allow("the worker exited"))
	page.Click("#start-worker")
	page.WaitText("#heard", "ready")
	page.Click("#end-worker")
	page.WaitText("#heard", "error")

	broken := with(t, probeSite(t, 1), "assets/worker.*.wasm", missing)
	page = browser.ServeHandler(t, host(broken)).Open("", browser.Allow("404"))
	page.Click("#start-worker")
	page.WaitText("#heard", "error")
}

func TestRunsFromAHostThatKnowsNoWasmAndAddsToPages(t *testing.T) {
	t.Parallel()
	files := with(t, probeSite(t, 1), "index.html", func(html []byte) []byte { return append(html, "<!-- hosted -->"...) })
	plain := http.FileServerFS(browser.FS(files))
	s := browser.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		plain.ServeHTTP(w, r)
	}))
	page := s.Open("")
	page.WaitOffline()
	s.Stop()
	clearHTTPCache(page)
	page.Reload()
	page.Click("#start-worker")
	page.WaitText("#heard", "ready")
}
