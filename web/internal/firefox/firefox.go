// Package firefox drives headless Firefox for tests, by its Marionette protocol.
//
// Firefox is found on PATH as firefox-esr, or named by the environment variable
// FIREFOX. The package imports only the standard library.
package firefox

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// patience is how long anything is waited for.
const patience = 90 * time.Second

// Marionette takes a free port, and no name can be looked up.
const preferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("ui.prefersReducedMotion", 1);`

// A Tab is the one tab of a Firefox with a new profile. Its methods end the
// test if they fail.
type Tab struct {
	t       testing.TB
	conn    net.Conn
	replies *bufio.Reader
}

// Start starts a Firefox that lasts as long as the test.
func Start(t testing.TB) *Tab {
	t.Helper()
	tab, profile := &Tab{t: t}, t.TempDir()
	tab.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644))
	cmd := exec.Command(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", profile)
	if err := cmd.Start(); err != nil {
		t.Fatalf("starting Firefox (install firefox-esr, or set FIREFOX to its path): %v", err)
	}
	t.Cleanup(func() {
		defer cmd.Wait()
		if tab.conn == nil {
			cmd.Process.Kill()
			return
		}
		// A Firefox that is killed leaves processes that still write to its profile.
		defer tab.conn.Close()
		tab.command("Marionette:Quit", object{})
	})

	tab.poll("Firefox to listen", func() bool {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		tab.conn, _ = net.Dial("tcp", "127.0.0.1:"+string(port))
		return tab.conn != nil
	})
	tab.replies = bufio.NewReader(tab.conn)
	tab.read(new(any)) // the greeting
	tab.command("WebDriver:NewSession", object{})
	return tab
}

// Goto opens an address.
func (tab *Tab) Goto(url string) { tab.command("WebDriver:Navigate", object{"url": url}) }

// Eval returns the value of a JavaScript expression.
func (tab *Tab) Eval(expression string) any {
	return tab.command("WebDriver:ExecuteScript", object{"script": "return " + expression, "args": []any{}})
}

// WaitFor waits until a JavaScript expression is truthy.
func (tab *Tab) WaitFor(expression string) {
	tab.t.Helper()
	tab.poll(expression, func() bool { return tab.Eval("!!("+expression+")") == true })
}

// Text waits for an element, and returns its text.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	tab.WaitFor(element)
	return fmt.Sprint(tab.Eval(element + ".innerText"))
}

// Click waits for an element, and clicks it with the mouse.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Text(selector)
	for _, id := range tab.command("WebDriver:FindElement", object{"using": "css selector", "value": selector}).(object) {
		tab.command("WebDriver:ElementClick", object{"id": id})
	}
}

type object = map[string]any

// command sends [0, id, name, parameters], and is answered [1, id, error, result].
func (tab *Tab) command(name string, parameters object) (value any) {
	tab.t.Helper()
	message, err := json.Marshal([]any{0, 1, name, parameters})
	tab.check(err)
	_, err = fmt.Fprintf(tab.conn, "%d:%s", len(message), message)
	tab.check(err)
	var reply [4]any
	if tab.read(&reply); reply[2] != nil {
		tab.t.Fatalf("%s %v: %v", name, parameters, reply[2])
	}
	result, _ := reply[3].(object)
	return result["value"]
}

// read reads a length, a colon and that much JSON.
func (tab *Tab) read(into any) {
	tab.t.Helper()
	tab.check(tab.conn.SetReadDeadline(time.Now().Add(patience)))
	var length int64
	_, err := fmt.Fscanf(tab.replies, "%d:", &length)
	tab.check(err)
	message, err := io.ReadAll(io.LimitReader(tab.replies, length))
	tab.check(err)
	tab.check(json.Unmarshal(message, into))
}

func (tab *Tab) poll(what string, done func() bool) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			tab.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (tab *Tab) check(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}
