// Package browser drives the built site in a browser, for tests.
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
// The browser is headless Chromium, unless the option In names another engine.
// Browsers are found on PATH, or named by the environment variables CHROMIUM
// and FIREFOX. The package imports the site's builder and server, chromedp, and
// a WebDriver library for Firefox and WebKit.
package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/tebeka/selenium"
)

// Main runs the tests and then closes Chromium. Call it from TestMain.
func Main(m *testing.M) {
	defer func() { closeShared() }()
	selenium.HTTPClient = &http.Client{Timeout: webDriverSlowness * patience}
	m.Run()
	reportSkipped()
}

var closeShared = func() {}

// shared is the one Chromium in which tests make their profiles.
var shared = sync.OnceValues(func() (context.Context, error) {
	ctx, stop, err := launch()
	closeShared = stop
	return ctx, err
})

func launch(flags ...chromedp.ExecAllocatorOption) (ctx context.Context, stop func(), err error) {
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
	allocator, free := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	ctx, cancel := chromedp.NewContext(allocator)
	if err = chromedp.Do(ctx); err != nil {
		err = fmt.Errorf("starting Chromium (install it, or set CHROMIUM to its path): %w", err)
	}
	return ctx, func() { cancel(); free() }, err
}

// devTools drives a tab of Chromium by the DevTools protocol.
type devTools struct {
	ctx   context.Context
	touch bool
}

func run[T any](d devTools, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(d.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// send sends a command once for each of params, and returns the last result.
func send[P, R any](d devTools, command cdp.Command[P, R], params ...P) (result R, err error) {
	ctx, cancel := context.WithTimeout(d.ctx, patience)
	defer cancel()
	for _, each := range params {
		if result, err = chromedp.Call(ctx, command, each); err != nil {
			break
		}
	}
	return result, err
}

// Call sends a command of the DevTools protocol, for what Page has no method for.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	d, ok := p.driver.(devTools)
	if !ok {
		p.t.Fatalf("%s needs Chromium", command.Method)
	}
	result, err := send(d, command, params)
	p.must(command.Method, err)
	return result
}

func (d devTools) evaluate(expression string, result any) error {
	if result == nil {
		_, err := run(d, chromedp.Evaluate[chromedp.Void](expression, chromedp.EvalAwaitPromise))
		return err
	}
	value, err := run(d, chromedp.Evaluate[json.RawMessage](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		return err
	}
	return json.Unmarshal(value, result)
}

func (d devTools) navigate(url string) error {
	result, err := send(d, page.Navigate, page.NavigateParams{URL: url})
	if err == nil && result.ErrorText != "" {
		return errors.New(result.ErrorText)
	}
	return err
}

func (d devTools) reload() error {
	_, err := send(d, page.Reload, page.ReloadParams{})
	return err
}

func (d devTools) resize(width, height int) error {
	_, err := send(d, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: 1, Mobile: d.touch,
	})
	return err
}

func (d devTools) click(x, y float64) error {
	_, err := send(d, input.DispatchMouseEvent,
		mouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y, false),
		mouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, true),
		mouseEvent(input.DispatchMouseEventTypeMouseReleased, x, y, false))
	return err
}

func (d devTools) press(key keystroke) error {
	up := input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyUp, Code: key.code, Key: key.Key.Key, Modifiers: int64(key.held),
		WindowsVirtualKeyCode: key.Windows, IsKeypad: new(strings.HasPrefix(key.code, "Numpad")),
	}
	down := up
	down.Type = input.DispatchKeyEventTypeKeyDown
	if key.Print && key.held&^kb.ModifierShift == 0 {
		down.Text = key.Text
	}
	_, err := send(d, input.DispatchKeyEvent, down, up)
	return err
}

func (d devTools) screenshot() ([]byte, error) { return run(d, chromedp.CaptureScreenshot()) }

func (d devTools) process() int { return chromedp.FromContext(d.ctx).Browser.Process().Pid }
