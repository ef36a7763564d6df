package browser

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tebeka/selenium"
	"github.com/tebeka/selenium/firefox"
)

// webDriver drives Firefox or WebKit by the WebDriver protocol.
type webDriver struct {
	session selenium.WebDriver
	server  *os.Process
}

// startWebDriver starts a browser with a new profile, which lasts as long as
// the test. WebDriver has no way to read the console, so the browser is told to
// print it.
func startWebDriver(t testing.TB, profile profile, log *journal) driver {
	t.Helper()
	engine, home, port := profile.engine, t.TempDir(), freePort(t)
	var server *exec.Cmd
	wanted := selenium.Capabilities{"timeouts": map[string]int64{"script": patience.Milliseconds()}}
	switch engine {
	case Firefox:
		server = exec.Command(engine.program(t, "geckodriver"), "--port", port, "--websocket-port", "0")
		wanted.AddFirefox(firefox.Capabilities{
			Binary: engine.program(t, cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"),
			Args:   []string{"--headless"},
			Prefs: map[string]any{
				"network.dns.disabled": true, "devtools.console.stdout.content": true,
				"ui.systemUsesDarkTheme": bit(profile.dark), "ui.prefersReducedMotion": bit(profile.reducedMotion),
			},
		})
	case WebKit:
		server = exec.Command(engine.program(t, "xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1600x1200x24",
			engine.program(t, "WebKitWebDriver"), "--port="+port)
		wanted["webkitgtk:browserOptions"] = map[string]any{
			"args": []string{"--automation", "--enable-write-console-messages-to-stdout=true"},
		}
		settings := fmt.Appendf(nil, "[Settings]\ngtk-application-prefer-dark-theme=%t\ngtk-enable-animations=%t\n", profile.dark, !profile.reducedMotion)
		if err := os.CopyFS(home, fstest.MapFS{"gtk-3.0/settings.ini": {Data: settings}}); err != nil {
			t.Fatal(err)
		}
	default:
		t.Fatalf("there is no engine %q", engine)
	}
	// Not WEBKIT_DISABLE_COMPOSITING_MODE, under which a screenshot of a still page never comes.
	server.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home, "XDG_CONFIG_HOME="+home, "GDK_BACKEND=x11")
	server.Stdout = printout{log}
	server.Stderr = server.Stdout
	server.WaitDelay = patience
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		endFamily(server.Process.Pid)
		server.Wait()
	})

	url := "http://127.0.0.1:" + port
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(pollInterval) {
		if status, err := http.Get(url + "/status"); err == nil {
			status.Body.Close()
			break
		}
	}
	session, err := selenium.NewRemote(wanted, url)
	if err != nil {
		t.Fatalf("starting %s: %v\n%s", engine, err, log)
	}
	t.Cleanup(func() { session.Quit() })
	return webDriver{session, server.Process}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func freePort(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// A printout passes what a browser prints to a journal.
type printout struct{ log *journal }

// pageError matches how WebKit and Firefox print a page's error, and not the
// errors that they have of their own.
var pageError = regexp.MustCompile(`CONSOLE (\w+ )?ERROR|^JavaScript error: (http|blob)|^console\.error: (?:"|\w*Error)`)

func (p printout) Write(text []byte) (int, error) {
	for line := range strings.Lines(string(text)) {
		p.log.add(strings.TrimSpace(line), pageError.MatchString(line))
	}
	return len(text), nil
}

// syntaxError matches how Firefox and WebKit report one.
var syntaxError = regexp.MustCompile(`SyntaxError|Unexpected (token|keyword|identifier)`)

func (d webDriver) evaluate(expression string, result any) error {
	text, err := d.session.ExecuteScript("return (async () => JSON.stringify(await ("+expression+")) ?? 'null')()", nil)
	// The page's policy forbids eval, so only the parser can tell statements
	// from an expression. Nothing has run if it objects.
	if err != nil && result == nil && syntaxError.MatchString(err.Error()) {
		_, err = d.session.ExecuteScript(expression, nil)
	}
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal(fmt.Append(nil, text), result)
}

func (d webDriver) navigate(url string) error { return d.session.Get(url) }

// reload leaves it to the page, because Firefox's driver would pass the service worker by.
func (d webDriver) reload() error { return d.evaluate("setTimeout(() => location.reload())", nil) }

// resize allows for the window's toolbars.
func (d webDriver) resize(width, height int) error {
	var bars [2]int
	if err := d.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]", &bars); err != nil {
		return err
	}
	return d.session.ResizeWindow("", width+bars[0], height+bars[1])
}

// click clicks the middle of the control at the point: the library can aim no better.
func (d webDriver) click(x, y float64) error {
	reply, err := d.session.ExecuteScriptRaw(`const e = document.elementFromPoint(...arguments); return e.closest("button, a, label") ?? e.closest("svg")?.parentElement ?? e`, []any{x, y})
	if err != nil {
		return err
	}
	control, err := d.session.DecodeElement(reply)
	if err != nil {
		return err
	}
	return control.Click()
}

// namedKeys are WebDriver's characters for the keys that type none.
var namedKeys = map[string]string{
	"Enter": selenium.ReturnKey, "Escape": selenium.EscapeKey, "Home": selenium.HomeKey, "End": selenium.EndKey,
	"ArrowUp": selenium.UpArrowKey, "ArrowDown": selenium.DownArrowKey, "ArrowLeft": selenium.LeftArrowKey, "ArrowRight": selenium.RightArrowKey,
}

func (d webDriver) press(key keystroke) error {
	character := cmp.Or(namedKeys[key.code], key.Text)
	if character == "" || key.held != 0 {
		return fmt.Errorf("only Chromium can press %s so", key.code)
	}
	if err := d.session.KeyDown(character); err != nil {
		return err
	}
	return d.session.KeyUp(character)
}

func (d webDriver) screenshot() ([]byte, error) { return d.session.Screenshot() }

func (d webDriver) process() int { return d.server.Pid }
