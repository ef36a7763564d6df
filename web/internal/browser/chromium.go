// Package browser drives the built site in headless Chromium, for tests.
//
//	site := browser.Serve(t)
//	page := site.Open("", browser.Phone)
//	page.Tap("[data-test=play]")
//	page.WaitText("[role=status]", "Your move")
//
// Every method waits for what it needs and ends the test if that does not come,
// with the page's text, its console and a screenshot. A test also fails on any
// console error, panic, breach of the content security policy or request to
// another origin, unless Page.Allow excuses it.
//
// Chromium is found on PATH, or named by the environment variable CHROMIUM.
// The package imports the site's builder and server, and chromedp.
package browser

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// Main runs the tests and then closes Chromium. Call it from TestMain.
func Main(m *testing.M) {
	defer func() { closeShared() }()
	m.Run()
}

var closeShared = func() {}

// shared is the one Chromium in which tests make their profiles.
var shared = sync.OnceValues(func() (context.Context, error) {
	ctx, stop, err := launch()
	closeShared = stop
	return ctx, err
})

func launch() (ctx context.Context, stop func(), err error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// Each window would load the pop-ups of its address bar as two more pages.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		// Chromium will not start as root with its sandbox.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	if err = chromedp.Do(ctx); err != nil {
		err = fmt.Errorf("starting Chromium (install it, or set CHROMIUM to its path): %w", err)
	}
	return ctx, func() { cancel(); free() }, err
}
