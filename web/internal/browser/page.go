package browser

import (
	"context"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// A Page is one tab. Use it from the goroutine of its test.
type Page struct {
	t       testing.TB
	site    *Site
	profile profile
	home    home
	driver  driver
	close   context.CancelFunc
	log     *journal
	last    press
}

// A home holds a profile, and outlives its tabs.
type home struct {
	ctx   context.Context
	close func()
}

// Open opens address in a new profile, as on another device, and waits for the
// app to start. An address is a whole link, or what follows Site.URL: "",
// "#/settings", "?fbclid=1#…".
func (s *Site) Open(address string, options ...Option) *Page {
	s.t.Helper()
	p := s.Blank(options...)
	p.Goto(address)
	return p
}

// Blank opens an empty tab in a new profile.
func (s *Site) Blank(options ...Option) *Page {
	s.t.Helper()
	profile := profile{engine: Chromium, width: 1280, height: 800}
	for _, option := range options {
		option(&profile)
	}
	if profile.engine != Chromium {
		p := s.newPage(profile)
		p.driver = startWebDriver(s.t, profile, p.log)
		p.Resize(profile.width, profile.height)
		for _, source := range profile.scripts {
			p.must("opening the site's origin", p.driver.navigate(s.server.URL+emptyPath))
			p.Run(source)
		}
		return p
	}
	home, err := newHome(profile)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(home.close)
	return s.newTab(home, profile)
}

func newHome(profile profile) (home, error) {
	if profile.onDisk {
		ctx, stop, err := launch(profile.flags...)
		return home{ctx, sync.OnceFunc(stop)}, err
	}
	chromium, err := shared()
	if err != nil {
		return home{}, err
	}
	created, err := chromedp.CallBrowser(chromium, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	id := created.BrowserContextID
	// This context is never run, and so has no tab. Its children inherit the id.
	ctx, cancel := chromedp.NewContext(chromium, chromedp.WithExistingBrowserContext(id))
	return home{ctx, sync.OnceFunc(func() {
		cancel()
		chromedp.CallBrowser(chromium, target.DisposeBrowserContext, target.DisposeBrowserContextParams{BrowserContextID: id})
	})}, err
}

func (s *Site) newPage(profile profile) *Page {
	p := &Page{t: s.t, site: s, profile: profile, log: &journal{origin: s.server.URL}}
	p.Allow(profile.allowed...)
	s.t.Cleanup(func() { p.log.judge(s.t) })
	return p
}

func (s *Site) newTab(home home, profile profile) *Page {
	s.t.Helper()
	p := s.newPage(profile)
	ctx, cancel := chromedp.NewContext(home.ctx, chromedp.WithListener(p.log.hear))
	p.home, p.driver, p.close = home, devTools{ctx, profile.touch}, cancel
	s.t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		s.t.Fatalf("opening a tab: %v", err)
	}

	p.Resize(profile.width, profile.height)
	if profile.touch {
		Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	}
	p.SetDark(profile.dark)
	// Tabs side by side all behave as the one in front.
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	for _, source := range profile.scripts {
		Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	}
	return p
}

// NewTab opens address in another tab of the same profile.
func (p *Page) NewTab(address string) *Page {
	p.t.Helper()
	tab := p.site.newTab(p.home, p.profile)
	tab.Goto(address)
	return tab
}

// Close closes the tab. NewTab still works afterwards.
func (p *Page) Close() { p.close() }

// CloseProfile closes the profile and all its tabs before the test ends.
func (p *Page) CloseProfile() { p.home.close() }

// Goto goes to address as if it were typed. If only the fragment differs, the
// page stays loaded.
func (p *Page) Goto(address string) {
	p.t.Helper()
	p.last.what = address // so that the same control on the next screen is another
	p.must("opening "+address, p.driver.navigate(p.site.resolve(address)))
	p.waitStarted()
}

// Reload reloads the page and waits for the app to start.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloads(func() { p.must("reloading", p.driver.reload()) })
}

// Reloads calls cause, and waits for the new document that this brings.
func (p *Page) Reloads(cause func()) {
	p.t.Helper()
	p.Run("window.leftBehind = true")
	cause()
	p.WaitFor("!window.leftBehind")
	p.waitStarted()
}

func (p *Page) waitStarted() {
	p.t.Helper()
	if p.profile.mayNotStart {
		p.WaitFor(`document.readyState !== "loading"`)
		return
	}
	p.wait("the app to start", `document.documentElement.dataset.boot === "running" && !document.getElementById("splash")`)
}

// WaitOffline waits until the site is stored and the server can be stopped.
func (p *Page) WaitOffline() {
	p.t.Helper()
	p.wait("the offline copy", `quadrille.status.offline === "ready" && navigator.serviceWorker.controller`)
}

// Back presses the browser's Back button. Wait for what should follow.
func (p *Page) Back() { p.t.Helper(); p.Run("history.back()") }

// Forward presses the browser's Forward button.
func (p *Page) Forward() { p.t.Helper(); p.Run("history.forward()") }

// Resize changes the viewport, as turning a phone does.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	p.must("resizing", p.driver.resize(width, height))
}

// SetDark changes the theme that the system prefers. Only Chromium can be told
// that while it runs, so elsewhere the page's own theme is set.
func (p *Page) SetDark(dark bool) {
	p.t.Helper()
	scheme, motion := "light", "no-preference"
	if dark {
		scheme = "dark"
	}
	if p.profile.engine != Chromium {
		p.Run("document.documentElement.dataset.theme = " + quote(scheme))
		return
	}
	if p.profile.reducedMotion {
		motion = "reduce"
	}
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: motion},
	}})
}
