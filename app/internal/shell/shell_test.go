package shell_test

import (
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
)

func TestBadLinksSayWhatIsWrongAndStoreNothing(t *testing.T) {
	d := shelltest.Racing(t)
	payload := d.Copied("share")
	record, _ := d.Saved()
	record.Setup.Rules++
	newer, err := link.Encode(record)
	if err != nil {
		t.Fatal(err)
	}
	middle := len(payload) / 2
	before := maps.Clone(d.Data)
	for fragment, want := range map[string]string{
		payload[:len(payload)-7]: "cut off",
		payload[:middle] + map[bool]string{true: "b", false: "a"}[payload[middle] == 'a'] + payload[middle+1:]: "altered",
		"Q" + strings.Repeat("z", 70_000): "at most 64 KB",
		newer:                             "newer version",
		"top":                             "not a Quadrille link",
		"/nowhere":                        "no such page",
		"/game/ABCDEF":                    "not on this device",
	} {
		d.Visit(fragment)
		d.Want("problem", want)
	}
	if !maps.Equal(d.Data, before) {
		t.Error("storage has changed")
	}
}

func TestALongLinkIsHyphenatedAndOpensEitherWay(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	entry, _ := d.Kits.Catalog().Find("robots")
	setup := entry.Setup(engine.Seat{}, engine.Seat{})
	setup.Board, setup.BoardText = "", "capacity: 99\nmoney: 9\n1....\n.@...\n2....\n"
	for i := range 200 {
		setup.BoardText += fmt.Sprintf("package: 2,2 to 5,2 weight %d\n", 1+i*i%97)
	}
	payload := d.Play(setup).Copied("share")
	if strings.Index(payload, "-") != 250 {
		t.Fatalf("the payload is %s", payload)
	}
	for _, form := range []string{payload, strings.ReplaceAll(payload, "-", "")} {
		shelltest.Open(t, 3, form).Find("game")
	}
}

func TestAnHourOfSuspensionChangesNoGame(t *testing.T) {
	for game, key := range map[string]string{"racetrack": "KeyD", "cycles": "ArrowUp", "robots": "ArrowRight"} {
		after := func(away time.Duration) (*shelltest.Tab, []engine.Entry) {
			d := shelltest.Open(t, 1, "/play/"+game).Press(key)
			d.Pause, d.WorkerDelay = 0, 10*time.Millisecond // so that the bots are caught thinking
			d.Press(key).Shell.Hidden()
			d.Suspend(away)
			d.Hear().Wait(time.Minute)
			_, m := d.Saved()
			return d, m.Log()
		}
		glanced, want := after(0)
		woken, got := after(time.Hour)
		if len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s has the log %v, want %v", game, got, want)
		}
		if got, want := woken.Find("game").Words(), glanced.Find("game").Words(); got != want {
			t.Errorf("%s says %q, want %q", game, got, want)
		}
	}
}

func TestTheBrowserIsAskedToKeepOnlyWhatWouldBeMissed(t *testing.T) {
	if d := shelltest.Racing(t).Drive().Visit("/games"); d.AskedToKeep || !d.Has("at-risk") {
		t.Errorf("after a race alone, asked: %v, and warned: %v", d.AskedToKeep, d.Has("at-risk"))
	}
	for what, create := range map[string]func(*shelltest.Tab){
		"a game with friends": func(d *shelltest.Tab) { d.Visit("/friends/cycles").Type("name-1", "Ann").Click("start") },
		"a board":             func(d *shelltest.Tab) { d.Visit("/editor").Click("new-racetrack") },
		"a bot":               func(d *shelltest.Tab) { d.Drop("main.py", "def get_move(obs): pass") },
	} {
		d := shelltest.Open(t, 1, "")
		d.Keeps = true
		if create(d); d.Visit("/games").Has("at-risk") {
			t.Errorf("with %s, asked: %v", what, d.AskedToKeep)
		}
	}
}

func TestPlayGoesOnWithFullStorage(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	d.Full = true
	d.Click("play")
	d.Press("KeyD")
	d.Want("banner-storage", "full or blocked")
	shelltest.Open(t, 2, d.Copied("share")).Want("turn", "Round 2")
}

func TestABoardsNameCannotTurnTheTabsTitleRound(t *testing.T) {
	b := shelltest.Open(t, 1, "").Drop("", "name: \u202eDash\n\n#########\n#123...F#\n#########")
	for _, button := range []string{"undo", "test-drive"} {
		if got := b.Click(button).Shell.Title(); got != "\u2068\u202eDash\u2069 · Quadrille" {
			t.Errorf("the title is %+q", got)
		}
	}
}

func TestAToastStaysBehindWhenThePersonLeaves(t *testing.T) {
	tab := shelltest.Open(t, 1, "/play/racetrack").Click("menu", "around").Want("toast", "wall")
	tab.At = "/settings"
	tab.Shell.Navigated()
	if toast := tab.Shell.Draw().Find("toast"); toast != nil {
		t.Errorf("the settings lie under %q", toast.Words())
	}
}
