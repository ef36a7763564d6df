package web

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/web/internal/browser"
)

// These tests open what the first release wrote, as its README in
// testdata/release describes it. They go by what a person sees, so that the way
// in which things are stored is free to change.

func releasedFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "release", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// releasedLink returns the address of one of the links in links.json.
func releasedLink(t testing.TB, name string) string {
	t.Helper()
	var links map[string]string
	if err := json.Unmarshal([]byte(releasedFile(t, "links.json")), &links); err != nil || links[name] == "" {
		t.Fatalf("no link %q: %v", name, err)
	}
	return "#" + links[name]
}

// releaseDay sets the page's clock to a few minutes after the files were written.
var releaseDay = phoneClock("2030-05-20T13:00:00Z")

// An owner is a person who has something from the first release.
type owner struct{ friend }

// says is what some elements show, by their names for tests.
type says map[string]string

func newOwner(t *testing.T, options ...browser.Option) owner {
	options = append(options, releaseDay, keepDownload, browser.ReducedMotion)
	return owner{friend{browser.Serve(t).Open("#/games", options...), t}}
}

// withStorage is Ann, back at the browser in which she played.
func withStorage(t *testing.T) owner {
	return newOwner(t, browser.Script(fmt.Sprintf(
		`if (self == top && !localStorage.length) Object.assign(localStorage, %s)`, releasedFile(t, "storage.json"))))
}

// withExport is Ann at a new browser, into which she has imported her file.
func withExport(t *testing.T) owner {
	o := newOwner(t)
	dropFile(o.Page, "quadrille-2030-05-20.json", releasedFile(t, "export.json"))
	o.Wait(byTest("saved"))
	return o
}

// fromBoth runs a test on the storage, and on the export.
func fromBoth(t *testing.T, test func(*testing.T, owner)) {
	t.Parallel()
	t.Run("storage", func(t *testing.T) { test(t, withStorage(t)) })
	t.Run("export", func(t *testing.T) { test(t, withExport(t)) })
}

// visit goes to an address by way of another screen, so that what the last one
// showed cannot pass for the next.
func (o owner) visit(address string) {
	o.t.Helper()
	o.Goto("#/nowhere")
	o.Wait(byTest("problem"))
	o.Goto(address)
}

func (o owner) want(texts says) {
	o.t.Helper()
	for name, text := range texts {
		o.WaitText(byTest(name), text)
	}
}

// wantEntries waits for a game that shows so many entries of its log.
func (o owner) wantEntries(n int) {
	o.t.Helper()
	o.Wait(fmt.Sprintf("%s[data-at='%d']", byTest("game"), n))
}

func (o owner) wantValue(name, want string) {
	o.t.Helper()
	if got := o.Value(byTest(name)); got != want {
		o.t.Errorf("%s holds %q, want %q", name, got, want)
	}
}

// wantDownload presses some buttons, and compares what they download with a file.
func (o owner) wantDownload(file string, buttons ...string) {
	o.t.Helper()
	o.Run("window.download = null")
	o.press(buttons...)
	o.WaitFor("window.download")
	if got, want := browser.Eval[string](o.Page, "download.text()"), releasedFile(o.t, file); got != want {
		o.t.Errorf("%s comes back as\n%s\nwant\n%s", file, got, want)
	}
}

// pick clicks the row of a list that has all of some words.
func (o owner) pick(name string, words ...string) {
	o.t.Helper()
	o.WaitFor(fmt.Sprintf(`(row => row && (row.click(), true))([...document.querySelectorAll(%q)].find(
		row => %q.split("|").every(word => row.innerText.includes(word))))`, byTest(name), strings.Join(words, "|")))
}

// stopTheClock has LightCycles wait for each key.
func (o owner) stopTheClock() {
	o.t.Helper()
	o.visit("#/settings")
	o.Click(byTest("cycles-speed") + " button:last-child")
}

// playOn makes a move for the first seat, and returns the game as it is saved
// once the others have answered.
func (o owner) playOn() *engine.Match {
	o.t.Helper()
	o.Wait(inPhase("move"))
	before := savedMatch(o.t, o.Page)
	switch move := classicMove(o.t, before, 0); before.Setup().Game {
	case "racetrack":
		o.Press(raceLetters[move])
	case "cycles":
		o.Press(arrowKeys[move])
	default:
		o.Press("KeyW")
	}
	waitPast(o.Page, before.Len())
	after := savedMatch(o.t, o.Page)
	if after.Len() <= before.Len() || engine.SharedPrefix(before.Log(), after.Log()) != before.Len() {
		o.t.Errorf("the log %v goes on as %v", before.Log(), after.Log())
	}
	return after
}

// wantMoves checks all that a seat has played.
func (o owner) wantMoves(m *engine.Match, seat int, want string) {
	o.t.Helper()
	if got := movesOf(m, seat); got != want {
		o.t.Errorf("seat %d has played %s, want %s", seat+1, got, want)
	}
}

// A releasedGame is one of Ann's games at one device.
type releasedGame struct {
	code, title string
	link        string // its name in links.json, if she shared it
	entries     int
	shows       says
}

var unfinishedGames = []releasedGame{
	{"31Y993", "Ring road", "racetrack", 12, says{"turn": "Round 5", "seat-2": "Moss", "seat-3": "Pip"}},
	{"C85XRK", "Orchard", "cycles", 7, says{"turn": "Tick 8", "seat-1": "Ann", "seat-2": "Pip"}},
	{"K851QD", "Piers", "robots", 4, says{"turn": "Turn 5", "seat-1": "Ann", "seat-3": "Moss"}},
	{"J6R2NW", "Pocket", "round", 4, says{"seat-1": "Ann", "seat-2": "0 wins", "figure": "1 : 0"}},
	{"E87KPV", "Abbey Chicane", "", 5, says{"detail": "5 east", "target": "Bob · 31.7 s"}},
}

var finishedGames = []releasedGame{
	{"MKQJA9", "No. 1598", "", 47, says{"seat-1": "46.3 s"}},
	{"YTJWM1", "No. 1599", "", 44, says{"seat-1": "43.1 s", "detail": "with hints"}},
	{"HH04R5", "No. 1600", "", 45, says{"seat-1": "52.8 s"}},
	{"N9JZSR", "Paddock Oval", "", 22, says{"seat-1": "21.5 s"}},
	{"KHNFC4", "Paddock Oval", "", 69, says{"seat-1": "20.3 s", "seat-2": "23.5 s", "detail": "with hints"}},
	{"JJ4NGY", "Pocket", "", 92, says{"headline": "You win", "detail": "Pip hit its own trail"}},
	{"XCG5PH", "First shift", "", 40, says{"seat-1": "23", "seat-2": "13"}},
}

// resume opens a game from My games.
func (o owner) resume(g releasedGame) {
	o.t.Helper()
	o.visit("#/games")
	row := byTest("saved") + "[href$='/game/" + g.code + "']"
	o.WaitText(row, g.title)
	o.Click(row)
	o.wantEntries(g.entries)
	o.want(g.shows)
}

func TestReleasedLinksToGames(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.stopTheClock()
	for _, g := range unfinishedGames {
		if g.link == "" {
			continue
		}
		o.visit(releasedLink(t, g.link))
		o.wantEntries(g.entries)
		o.want(g.shows)
		o.WaitText("body", g.title)
		o.press("play-on")
		o.playOn()
	}
}

func TestReleasedLinksToABoardAndChallenges(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.visit(releasedLink(t, "board"))
	o.want(says{"headline": "Ring road"})
	o.press("play")
	if got := o.playOn().Setup().BoardText; got != releasedFile(t, "ring-road-racetrack.txt") {
		t.Errorf("the race is on\n%s", got)
	}

	o.visit(releasedLink(t, "challenge"))
	o.want(says{"headline": "Bob", "target": "31.7 s\nwith hints"})
	o.press("take")
	o.want(says{"target": "Bob · 31.7 s"})
	o.playOn()

	o.visit(releasedLink(t, "reply"))
	o.want(says{"headline": "The challenge stands", "versus": "Bob\n31.7 s"})
	o.want(says{"versus": "Zoë\n36.7 s"})
	o.pick("watch", "Zoë")
	o.want(says{"seat-1": "36.7 s"})
	o.visit(releasedLink(t, "reply"))
	o.press("take")
	o.playOn()
}

// openTheSeal takes Bob's answer to the plan that Ann has sealed. Only her
// secret can bring ticks 11 to 27 out of it.
func (o owner) openTheSeal() {
	o.t.Helper()
	o.wantStep("wait")
	o.want(says{"seat-1": "sealed", "seat-2": "Bob"})
	o.receive(releasedLink(o.t, "plan-from-bob"))
	o.wantStep("plan")
	sent := replayLink(o.t, o.sealPlan())
	o.wantMoves(sent, 0, "NNNNWNNENW"+"NNWWSESSWNWSSESES")
	o.wantMoves(sent, 1, "WWWWWWWWWW"+"SSSSSSSSSSSSSSSEE")
}

// raceOn makes a move in the race between Ann and Bob, and checks the moves of
// both in the link that it gives.
func (o owner) raceOn(move engine.Move, anns, bobs string) {
	o.t.Helper()
	o.wantStep("move")
	o.want(says{"seat-1": "Ann", "seat-2": "Bob"})
	o.drive(move)
	sent := replayLink(o.t, o.send())
	o.wantMoves(sent, 0, anns)
	o.wantMoves(sent, 1, bobs)
}

func TestReleasedInvitationAndSeatLink(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.visit(releasedLink(t, "invitation"))
	o.wantStep("pick")
	o.press("claim-2")
	o.WaitGone(`[data-step="pick"]`)
	o.raceOn("0", "E", "0")

	o.visit(releasedLink(t, "seat"))
	o.openTheSeal()
}

func TestReleasedGames(t *testing.T) {
	fromBoth(t, func(t *testing.T, o owner) {
		o.stopTheClock()
		for _, g := range finishedGames {
			o.resume(g)
			o.Wait(inPhase("over"))
		}
		for _, g := range unfinishedGames {
			o.resume(g)
			o.playOn()
		}
	})
}

func TestReleasedGamesByLink(t *testing.T) {
	fromBoth(t, func(t *testing.T, o owner) {
		o.resume(releasedGame{code: "8S0YAT", title: "Bob", entries: 3, shows: says{"headline": "Waiting for Bob"}})
		o.receive(releasedLink(t, "race-from-bob"))
		o.raceOn("W", "EEW", "E0")

		o.visit("#/game/NENZK7")
		o.openTheSeal()
	})
}

func TestReleasedBests(t *testing.T) {
	fromBoth(t, func(t *testing.T, o owner) {
		for _, best := range [][]string{
			{"21.5 s", "Paddock Oval", "alone"},
			{"20.3 s", "Paddock Oval", "2 bots", "with hints"},
			{"93 cells", "Pocket", "1 bot"},
			{"23 delivered", "First shift", "1 bot"},
		} {
			o.visit("#/games")
			o.pick("best", best...)
			o.want(says{"target": best[0]})
		}
		for day, best := range map[string]string{"17": "46.3 s", "18": "43.1 s · with hints", "19": "52.8 s"} {
			o.visit("#/today/2030-05-" + day)
			o.want(says{"day-racetrack": best})
			o.press("again-racetrack")
			o.want(says{"target": best[:len("00.0 s")]})
		}
	})
}

func TestReleasedDailyRace(t *testing.T) {
	fromBoth(t, func(t *testing.T, o owner) {
		o.visit("#/")
		o.want(says{"streak": "3 days"})
		o.press("daily-racetrack")
		o.wantEntries(9)
		driveRace(t, o.Page, wholeRace, raceByLetters(o.Page))
		o.visit("#/")
		o.Reload()
		o.want(says{"streak": "4 days"})
	})
}

func TestReleasedBot(t *testing.T) {
	fromBoth(t, func(t *testing.T, o owner) {
		o.visit("#/lab")
		o.WaitText(".cm-content", "Ça roule")
		o.wantValue("name", "Shuttle")
		o.wantDownload("shuttle.py", "download")
		o.Click(byTest("lab/limit") + " button:last-child") // a busy machine must not make it late

		// A bot that was lost, or that failed, would leave its car standing.
		o.resume(releasedGame{code: "XK9HFV", title: "Paddock Oval", entries: 4, shows: says{"seat-1": "Ann", "seat-2": "Shuttle"}})
		o.wantMoves(o.playOn(), 1, "EWE")
	})
}

func TestReleasedBoards(t *testing.T) {
	fromBoth(t, func(t *testing.T, o owner) {
		o.visit("#/editor")
		o.pick("saved", "Ring road")
		o.want(says{"detail": "21.9 s"})
		o.wantDownload("ring-road-racetrack.txt", "menu", "export")
		o.press("test-drive")
		o.playOn()

		o.visit("#/editor")
		o.pick("saved", "Half a yard")
		o.want(says{"detail": "Package tool"})
		o.wantDownload("half-a-yard-robots.txt", "menu", "export")
		o.press("tool-Package")
		floor := o.Box(".bounds")
		cell := floor.Width / 13
		o.Drag(floor.X+1.5*cell, floor.Y+1.5*cell, 3*cell, 0)
		o.want(says{"headline": "Ready"})
		o.press("test-drive")
		o.playOn()
	})
}

// An export has no settings, so these come from the storage alone.
func TestReleasedSettingsAndSetups(t *testing.T) {
	t.Parallel()
	o := withStorage(t)
	wantChoices := func(address string, choices says) {
		o.visit(address)
		for name, choice := range choices {
			o.WaitText(byTest(name)+" [aria-pressed=true]", choice)
		}
	}
	wantChoices("#/lab", says{"lab/games": "2", "lab/limit": "1 s"})
	wantChoices("#/friends/cycles", says{"plan": "5"})
	o.wantValue("name-2", "Bob")
	wantChoices("#/settings", says{"theme": "Dark", "motion": "Reduced", "cycles-speed": "Step"})
	for name, on := range map[string]bool{"sound": false, "braking": false, "doom": true, "cycles-territory": true} {
		if got := o.Count(byTest(name)+" :checked") > 0; got != on {
			t.Errorf("%s is on: %v, want %v", name, got, on)
		}
	}
	o.visit("#/friends/robots") // never set up, so it has only her name
	o.wantValue("name-1", "Ann")

	for _, setup := range []struct {
		game, board string
		seats       []string
	}{
		{"racetrack", "Paddock Oval", []string{"Ann", "Shuttle"}},
		{"cycles", "Orchard", []string{"Ann", "Pip"}},
		{"robots", "Piers", []string{"Ann", "Pip", "Moss"}},
	} {
		o.visit("#/setup/" + setup.game)
		o.want(says{"chosen": setup.board})
		o.press("start")
		for seat, name := range setup.seats {
			o.want(says{"seat-" + strconv.Itoa(seat+1): name})
		}
	}
}

func TestReleasedAddresses(t *testing.T) {
	t.Parallel()
	o := withStorage(t)
	// With a second bot, the lab has to go by the key in the address.
	o.visit("#/lab")
	o.press("new")
	o.WaitText(byTest("bots"), "My bot")
	for address, texts := range map[string]says{
		"#/":                         {"card-racetrack": "Racetrack"},
		"#/games":                    {"games": "Orchard"},
		"#/open":                     {"pasted": ""},
		"#/settings":                 {"theme": "Dark"},
		"#/play/racetrack":           {"game": "Round 1"},
		"#/play/cycles":              {"game": "Tick 1"},
		"#/play/robots":              {"game": "Turn 1"},
		"#/setup/racetrack":          {"start": "Start", "board-oval": ""},
		"#/setup/cycles":             {"start": "Start", "board-pocket": ""},
		"#/setup/robots":             {"start": "Start", "board-piers": ""},
		"#/setup/racetrack/W4D3QT":   {"start": "Start", "chosen": "Ring road"},
		"#/friends/racetrack":        {"start": "Create", "board-oval": ""},
		"#/friends/cycles":           {"start": "Create", "board-pocket": ""},
		"#/friends/robots":           {"start": "Create", "board-piers": ""},
		"#/friends/racetrack/W4D3QT": {"start": "Create", "chosen": "Ring road"},
		"#/editor":                   {"my-boards": "Half a yard"},
		"#/editor/SQB3FK":            {"detail": "Package tool"},
		"#/lab":                      {"bots": "Shuttle"},
		"#/lab/8APCPT":               {"code": "Ça roule"},
		"#/game/XCG5PH":              {"seat-1": "23"},
	} {
		o.visit(address)
		o.want(texts)
	}
}
