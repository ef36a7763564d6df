package web

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"quadrille/engine"
	"quadrille/web/internal/browser"
)

const floodFillBot = `import heapq, random, time
from collections import deque
from dataclasses import dataclass

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
calls = 0

@dataclass(order=True)
class Option:
    room: int
    whim: float
    move: str

def room(grid, x, y):
    seen, todo = set(), deque([(x, y)])
    while todo and len(seen) < 40:
        x, y = todo.popleft()
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == -1 and (x, y) not in seen:
            seen.add((x, y))
            todo.extend((x + dx, y + dy) for dx, dy in STEPS.values())
    return len(seen)

def get_move(obs):
    global calls
    calls += 1
    time.monotonic()
    print("call", calls)
    me = obs["players"][obs["you"]]
    options = [Option(room(obs["grid"], me["x"] + dx, me["y"] + dy), random.random(), move) for move, (dx, dy) in STEPS.items()]
    obs["grid"][0].clear()  # the next obs must be whole again
    return heapq.nlargest(1, options)[0].move
`

// openLab opens the lab with rounds of two games, and time to spare for a move.
func openLab(site *browser.Site, options ...browser.Option) *browser.Page {
	settings := browser.Script(`if (self == top) localStorage["quadrille/lab/games"] = "0", localStorage["quadrille/lab/limit"] = "2"`)
	p := site.Open("#/lab", append(options, browser.ReducedMotion, settings)...)
	p.Wait(".cm-content")
	return p
}

// dropBot drops a file on the page, which makes it a new bot.
func dropBot(p *browser.Page, source string) {
	before := p.URL()
	dropFile(p, "main.py", source)
	p.WaitFor(fmt.Sprintf(`location.href != %q`, before))
	p.WaitText(".cm-content", "get_move")
}

// typeBot replaces the code in the editor, and waits until it is saved.
func typeBot(p *browser.Page, source string) {
	p.Click(".cm-content")
	p.Run(fmt.Sprintf(`{
		const content = document.querySelector(".cm-content"), clipboardData = new DataTransfer();
		content.dispatchEvent(new KeyboardEvent("keydown", {key: "a", ctrlKey: !navigator.platform.includes("Mac"), metaKey: navigator.platform.includes("Mac")}));
		clipboardData.setData("text/plain", %s);
		content.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`, strconv.Quote(source)))
	p.WaitFor(fmt.Sprintf(`JSON.parse(localStorage["quadrille/bot/" + location.hash.split("/")[2]]).private == %s`, strconv.Quote(source)))
}

// runRound plays a round to its end, and returns what it says of faults.
func runRound(p *browser.Page) string {
	p.Run(`window.lastGame = document.querySelector("[data-test=tally]")`)
	p.Click(byTest("run"))
	p.WaitFor(`!lastGame?.isConnected && document.querySelector("[data-test=tally]") && document.querySelector("[data-test=run]")`)
	return browser.Eval[string](p, `document.querySelector("[data-test=faults]").innerText`)
}

func pythons(p *browser.Page) int {
	return browser.Eval[int](p, `document.querySelectorAll("iframe").length`)
}

func TestLabOfflinePlaysAsTheArenaDoes(t *testing.T) {
	t.Parallel()
	site := browser.Serve(t)
	p := site.Open("")
	p.WaitOffline()
	if browser.Eval[bool](p, `caches.keys().then(names => names.some(name => name.endsWith("on-demand")))`) {
		t.Error("someone who only plays has fetched the lab's files")
	}
	p.CloseProfile()

	p = openLab(site)
	p.CheckAccessibility()
	p.WaitOffline()
	site.Stop()
	p.Reload()
	p.Wait(".cm-content")
	saved := "\ufeff" + strings.ReplaceAll(floodFillBot, "\n", "\r\n")
	dropBot(p, saved)
	if faults := runRound(p); faults != "" || pythons(p) != 1 {
		t.Fatalf("%d interpreters for two games; faults: %s", pythons(p), faults)
	}

	p.Click(byTest("round-game"))
	p.Press("Home", "Period", "Period")
	p.WaitText(byTest("Printed"), "call 3")
	p.WaitText(byTest("did"), "Answered")
	p.CheckAccessibility()
	p.Click(byTest("obs"))
	p.WaitText(byTest("Observation"), `"tick":3`)
	p.Click(byTest("close"))
	p.WaitGone(byTest("dialog"))
	inLab := replayLink(t, sharedLink(p))

	file := filepath.Join(t.TempDir(), "main.py")
	if err := os.WriteFile(file, []byte(saved), 0o644); err != nil {
		t.Fatal(err)
	}
	arena := exec.Command("go", "run", "./bots/arena", "play", "-game", "cycles", "-seed", "0", "-limit", "10s", "-json", "py:"+file, "classic")
	arena.Dir, arena.Stderr = browser.Root(), os.Stderr
	out, err := arena.Output()
	if err != nil {
		t.Fatal(err)
	}
	if inArena := replayLink(t, string(bytes.TrimSpace(out))); !slices.EqualFunc(inLab.Log(), inArena.Log(), engine.Entry.Equal) {
		t.Errorf("the games part after %d of %d ticks", engine.SharedPrefix(inLab.Log(), inArena.Log()), inArena.Len())
	}

	for _, game := range []string{"0", "2"} { // the starters of Racetrack and Robots
		p.Goto("#/lab")
		p.Wait(".cm-content")
		p.Run(`void (window.lastEditor = document.querySelector(".cm-content"))`)
		p.Click(byTest("new"))
		p.WaitFor(`!lastEditor.isConnected && document.querySelector(".cm-content")`)
		p.Run(`window.lastCode = document.querySelector(".cm-content").innerText`)
		p.Select(byTest("lab-game"), game)
		p.WaitFor(`document.querySelector(".cm-content").innerText != lastCode`)
		p.Click(byTest("watch"))
		p.Click(byTest("skip"))
		p.Wait(inPhase("over"))
		if p.WaitText(byTest("did"), "Answered"); p.Count(byTest("first-fault")) > 0 {
			t.Errorf("a starter has faults: %s", p.Text(byTest("first-fault")))
		}
	}

	// The bot takes a seat against its author.
	p.Goto("#/setup/cycles")
	p.Click(byTest("kind-2"))
	p.Click(`[data-test="player-My bot 2"]`)
	p.Click(byTest("start"))
	p.Wait(inPhase("ready"))
	p.Press("Space")
	p.Wait(inPhase("over"))
	if seat := savedMatch(t, p).Setup().Seats[1]; !strings.HasPrefix(seat.Bot, "py:") || seat.Name != "My bot 2" {
		t.Errorf("the second seat was %+v", seat)
	}
}

func TestLabEditorKeepsItsUndoAndFollowsAnotherTab(t *testing.T) {
	t.Parallel()
	p := openLab(browser.Serve(t))
	typeBot(p, "def get_move(obs): return 'first'")
	p.Click(byTest("watch"))
	p.Click(byTest("to-code"))
	p.Click(".cm-content")
	p.Run(`document.querySelector(".cm-content").dispatchEvent(new KeyboardEvent("keydown", {key: "z", ctrlKey: !navigator.platform.includes("Mac"), metaKey: navigator.platform.includes("Mac")}))`)
	p.WaitFor(`!document.querySelector(".cm-content").innerText.includes("'first'")`)

	other := p.NewTab(p.URL())
	typeBot(other, "def get_move(obs): return 'second'")
	p.WaitText(".cm-content", "'second'")
}

func TestLabDownloadThatFailsCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	var mended atomic.Bool
	files := http.FileServerFS(browser.FS(browser.Built(t)))
	site := browser.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".01.part") && !mended.Load() {
			http.Error(w, "busy", http.StatusServiceUnavailable)
			return
		}
		files.ServeHTTP(w, r)
	}))
	p := site.Open("#/lab", browser.Allow(".01.part", "Failed to load resource"))
	p.WaitText(byTest("warning"), "could not be downloaded")
	mended.Store(true)
	p.Click(byTest("refetch"))
	p.WaitText(".cm-content", "get_move")
}

// The host here sends no security headers, so the sandbox stands alone.
func TestLabContainsBadBots(t *testing.T) {
	t.Parallel()
	var reached atomic.Int32
	files := http.FileServerFS(browser.FS(browser.Built(t)))
	site := browser.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "from-the-bot") {
			reached.Add(1)
		}
		files.ServeHTTP(w, r)
	}))
	p := openLab(site, browser.Allow("from-the-bot", "Content Security Policy"))
	onTick2 := func(statement string) string {
		return "import sys\ndef get_move(obs):\n    if obs['tick'] == 2:\n        " + statement + "\n    return 'N'\n"
	}
	for _, c := range []struct{ source, want string }{
		{"def get_move(obs:\n    return 'N'\n", "SyntaxError"},
		{"def move(obs):\n    return 'N'\n", "no function get_move"},
		{"import numpy\n", "no module 'numpy' here"},
		{onTick2("sys.exit()"), "does not exit"},
		{onTick2("input()"), "no input to read"},
		{onTick2("return 'up'"), "2 invalid answers"},
		{onTick2("hoard = [bytearray(600 << 20)]"), "MemoryError"},
		{onTick2("1 / 0"), "2 errors"},
	} {
		typeBot(p, c.source)
		if faults := runRound(p); !strings.Contains(faults, c.want) {
			t.Errorf("for\n%s\nwant %q in:\n%s", c.source, c.want, faults)
		}
	}
	p.Click(byTest("to-line"))
	p.WaitText(".cm-activeLineGutter", "4")

	snoop := fmt.Sprintf(`import js
def refused(attempt):
    try:
        attempt()
    except Exception:
        return True
    return False

def request():
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", "%sfrom-the-bot", False)
    xhr.send()

def get_move(obs):
    js.fetch("%[1]sfrom-the-bot", mode="no-cors").catch(lambda error: None)
    attempts = [request, lambda: js.localStorage, lambda: js.parent, lambda: js.indexedDB.open("x"), lambda: js.caches.keys()]
    raise RuntimeError(f"origin {js.origin}, refused {[refused(a) for a in attempts]}")
`, site.URL)
	typeBot(p, snoop)
	if faults := runRound(p); !strings.Contains(faults, "origin null, refused [True, True, True, True, True]") || reached.Load() != 0 {
		t.Errorf("the server was reached %d times, and the bot says:\n%s", reached.Load(), faults)
	}
	if pythons(p) != 1 {
		t.Errorf("%d interpreters, although no bot has been killed", pythons(p))
	}

	endless := "def get_move(obs):\n    while obs['you'] == 1:\n        print('x' * 1000)\n    return 'N'\n"
	typeBot(p, endless)
	if faults := runRound(p); !strings.Contains(faults, "1 stop") || pythons(p) != 0 {
		t.Errorf("%d interpreters are left after:\n%s", pythons(p), faults)
	}
	p.Reload()
	p.WaitText(".cm-content", "while obs['you'] == 1")
}

// BenchmarkLabOverhead plays a bot that takes next to no time against itself on
// 48×36, and reports the time that the lab takes for each of its moves.
func BenchmarkLabOverhead(b *testing.B) {
	const games = 10
	p := openLab(browser.Serve(b))
	typeBot(p, `def get_move(obs):
    me, grid = obs["players"][obs["you"]], obs["grid"]
    for move, dx, dy in ("N", 0, -1), ("S", 0, 1), ("E", 1, 0), ("W", -1, 0):
        x, y = me["x"] + dx, me["y"] + dy
        if 0 <= x < 48 and 0 <= y < 36 and grid[y][x] == -1:
            return move
    return "N"
`)
	p.Select(byTest("rival"), "3")
	runRound(p)
	p.Click(byTest("lab/games") + " button:nth-child(2)")
	p.Run(`window.asked = 0;
		const post = MessagePort.prototype.postMessage;
		MessagePort.prototype.postMessage = function (message) { asked += message[0] == "answer"; post.call(this, message); }`)
	start := time.Now()
	for b.Loop() {
		runRound(p)
		p.WaitText(byTest("round-state"), fmt.Sprint(games, " games"))
	}
	moves := browser.Eval[float64](p, "asked")
	b.ReportMetric(moves, "moves")
	b.ReportMetric(float64(time.Since(start).Milliseconds())/moves, "ms/move")
	b.ReportMetric(float64(pythons(p)), "interpreters")
}
