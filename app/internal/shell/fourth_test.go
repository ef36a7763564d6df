package shell_test

import (
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/fstest"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/bots/pybot"
	"quadrille/bots/remote"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/tracks/catalog/testdata/pebbles"
)

// pebbleKit is all that a fourth game brings to the app.
func pebbleKit() *games.Kit {
	entry := pebbles.Entry()
	return &games.Kit{
		Entry: entry, MaxPeople: 3,
		Quick:         func() engine.Setup { return entry.Setup(engine.Seat{}, engine.Seat{Bot: bots.Rookie}) },
		Cover:         func() *ui.Node { return draw.Circle("", 1) },
		Picture:       func(engine.Board, map[string]int) *ui.Node { return draw.Circle("", 1) },
		Help:          func() *ui.Node { return ui.P("", "Take one to three pebbles.") },
		Keys:          func(host.Device) []ui.Shortcut { return nil },
		Guide:         func() pybot.Guide { return pybot.Guide{Starter: "def get_move(obs): return '2'"} },
		NewController: func(s *games.Scene) games.Controller { return pebbleController{s} },
	}
}

var pebbleWords = fstest.MapFS{"pebbles.json": {Data: []byte(`{
	"guide.answer": "1, 2 or 3", "guide.default": "It takes 1.",
	"title": "Pebbles", "tagline": "Take the most.", "turn": "Take {{number}}", "turns": "{{count}} takes", "result": "{{count}}",
	"board.heap": "Heap", "board.heap.note": "A heap.", "option.least": "At least",
	"result_brief": "{{count}}", "school": "Pebble school", "chapter.1": "Taking", "lesson.greed": "Greed", "lesson.greed.text": "Take all that you can.",
	"took_one": "{{name}} took 1 pebble.", "took_other": "{{name}} took {{count}} pebbles."}`)}}

type pebbleController struct{ *games.Scene }

func (pebbleController) Pace() runner.Pace  { return runner.Pace{} }
func (pebbleController) Around() string     { return "Pebbles." }
func (pebbleController) Key(host.Key) bool  { return false }
func (pebbleController) Tap(camera.Pointer) {}

func (pebbleController) Update() camera.Aim { return camera.Aim{} }

func (v pebbleController) Draw() games.Look {
	return games.Look{
		Board:    draw.Label("", v.Position.(engine.State).String()).Test("heap"),
		Controls: ui.Button("Take 3", func() { v.Play(v.Acting, "3") }).Test("take"),
	}
}

func (v pebbleController) Tell(e engine.Event) (string, sound.Cue) {
	return v.About(e.Seat, "pebbles.took", "count", int(e.Value)), sound.None
}

// takeOne is the bot of Pebbles.
type takeOne struct{}

func (takeOne) Move(engine.View, bots.Budget) engine.Move { return "1" }

func withPebbles(t *testing.T, seed uint64, fragment string) *shelltest.Tab {
	return shelltest.Start(t, pebbleHost(t, seed, fragment), pebbleKits())
}

func pebbleKits() games.List { return append(shell.Kits(), pebbleKit()) }

// pebbleHost returns a browser whose page has the words of Pebbles, and whose worker has its bot.
func pebbleHost(t *testing.T, seed uint64, fragment string) *hosttest.Host {
	english := messages.Use(messages.Open("en", messages.Folder(pebbleWords)))
	t.Cleanup(func() { messages.Use(english) })
	h, kit := hosttest.New(seed), pebbleKit()
	h.At, h.NewServer = fragment, func() *remote.Server {
		server := remote.NewServer()
		server.Games[kit.Info().ID] = roster.Entry{Game: kit.Game, NewBot: func(string, uint64) bots.Bot { return takeOne{} }}
		return server
	}
	return h
}

func pebblesLeft(d *shelltest.Tab) int { return strings.Count(d.Find("heap").Words(), "o") }

func TestAFourthGameNeedsOnlyAKit(t *testing.T) {
	d := withPebbles(t, 1, "")
	d.Want("card-pebbles", "Take the most.")
	d.Visit("/setup/pebbles")
	d.Want("option-least", "At least")
	d.Type("name-1", "Ann")
	d.Click("start")
	heap := pebblesLeft(d)

	d.Click("take", "take", "undo")
	d.Want("turn", "Take 3")
	if left := pebblesLeft(d); left != heap-4 {
		t.Fatalf("%d of %d are left after 3 and 1 were taken", left, heap)
	}
	d.Click("take")
	d.Want("news", "took 1 pebble.")

	address := d.At
	d.Visit("")
	d.Want("recent", "Pebbles · Take 5")
	d.Visit(address)
	for range heap {
		if !d.Has("rematch") {
			d.Click("take")
		}
	}
	d.Want("headline", "Ann wins")
	d.Want("seat-2", "2nd")

	friend := withPebbles(t, 2, d.Copied("share"))
	friend.Want("seats", d.Find("seats").Words())
	friend.Type("scrub", "2")
	friend.Click("play-on", "take")
	if left := pebblesLeft(friend); left != heap-8 {
		t.Errorf("%d of %d are left after playing on", left, heap)
	}
	shelltest.Open(t, 3, d.Copied("share")).Want("problem", "newer version")
}

func TestAFourthGameInTheLab(t *testing.T) {
	d := withPebbles(t, 1, "/lab")
	d.Choose("lab-game", "3")
	d.Click("download")
	if got := string(d.Files["main.py"]); got != pebbleKit().Guide().Starter {
		t.Errorf("the starter is %q", got)
	}

	d.Choose("rival", "3") // itself
	d.Click("run")
	d.Want("round-state", "10 games against My bot")
	d.Want("tally", "50.0%")
	d.Click("round-game")
	d.Want("did", `Answered "2"`)
	d.Want("seats", "1st")
}

func TestAFourthGameHasALeague(t *testing.T) {
	d := withPebbles(t, 1, "/lab/league").Drop("two.py", "return '2'").Drop("three.py", "return '3'").Choose("lab-game", "3")
	d.Fire("tick-rookie", "change", ui.Event{Checked: true}).Click("run").Want("league-state", "6 games of Pebbles")
	d.Want("ranking", "1 three 4.0 (100.0%)").Click("cell", "round-game").Want("did", `Answered "3"`)
}

func TestAFourthGameHasALesson(t *testing.T) {
	d := withPebbles(t, 1, "").Want("card-pebbles", "1. Greed").Visit("/school/pebbles").Check().Want("lesson-greed", "Greed")
	d.Follow("next-lesson").Check().Want("brief", "Take all that you can.")
	d.Click("take", "undo", "take", "take").Want("medal", "Silver").Click("rematch", "take", "take").Check().Want("medal", "Gold")
	d.Click("next-lesson").Find("school-done")
}

func TestAFourthGameIsPlayedLive(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	relay := hosttest.NewRelay()
	join := func(d *shelltest.Tab, name string) *shelltest.Tab {
		relay.Wait(time.Second)
		d.Type("name", name).Click("join")
		relay.Wait(time.Second)
		return d
	}
	open := func(seed uint64, fragment string) *shelltest.Tab {
		return shelltest.StartAtOnce(t, relay.Serve(pebbleHost(t, seed, fragment)), pebbleKits())
	}
	ann := join(open(1, "/together/pebbles").Click("live"), "Ann")
	bob := join(open(2, ann.At), "Bob").Check().Want("board", "Heap")
	ann.Click("add-bot", "player-rookie", "start")
	relay.Wait(time.Second)
	for takes := 0; !ann.Has("rematch"); takes++ {
		if takes > 100 {
			t.Fatalf("the game does not end: %s", ann.Shell.Draw().Words())
		}
		[]*shelltest.Tab{ann, bob}[takes%2].Click("take")
		relay.Wait(time.Second)
	}
	ann.Check().Want("headline", "You win").Want("seat-3", "3rd")
	bob.Check().Want("headline", "Ann wins").Want("tally", "Ann 1")
}

func TestAFourthGameHasAGroup(t *testing.T) {
	teacher := withPebbles(t, 1, "/together/pebbles").Click("group", "start", "add-pebbles", "lesson-1").Check().Click("create")
	invitation := teacher.Copied("invite")
	for i, name := range []string{"Ann", "Bob"} {
		pupil := withPebbles(t, uint64(2+i), invitation).Check().Type("name", name).Click("join")
		for range pebblesLeft(pupil) {
			if !pupil.Has("to-group") {
				pupil.Click("take")
			}
		}
		pupil.Click("to-group", "play", "take")
		if name == "Ann" {
			pupil.Click("menu", "resign", "confirm").Wait(time.Minute)
		} else {
			pupil.Click("take")
		}
		teacher.Drop("", "#"+pupil.Click("to-group").Check().Copied()).Want("toast", "2 results are new")
	}
	teacher.Check().Want("row-1", "1 Ann").Want("row-2", "1 Bob").Click("row-1", "row-2").Check().Find("comparison")
	teacher.Click("end-compare", "save-table")
	if table := string(teacher.Files["quadrille-"+teacher.Store().List(store.Group)[0].Key+".csv"]); !strings.Contains(table, "1,Bob,4,") || !strings.Contains(table, "2,Ann,3,") {
		t.Errorf("the championship is\n%s", table)
	}
}
