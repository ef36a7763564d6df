package lab_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui"
	"quadrille/engine"
	"quadrille/engine/link"
)

func going(dir string) string { return "def get_move(obs):\n    return '" + dir + "'\n" }

// open opens the lab on a bot that goes north, with rounds of two games on a small arena.
func open(t *testing.T) *shelltest.Tab {
	b := shelltest.Open(t, 1, "/lab")
	b.Data["quadrille/lab/games"], b.Data["quadrille/lab/board"] = "0", "pocket"
	return write(b, going("N"))
}

func write(b *shelltest.Tab, code string) *shelltest.Tab {
	b.Python.Editor.Type(code)
	return b.Settle().Check()
}

func key(b *shelltest.Tab) string { return strings.TrimPrefix(b.At, "/lab/") }

func stored(b *shelltest.Tab) store.Item {
	item, _ := b.Store().Load(store.Bot, key(b))
	return item
}

// wantPlayed opens the last game of the round, and checks the bot's last answer.
func wantPlayed(t *testing.T, b *shelltest.Tab, answer string) {
	t.Helper()
	b.Wait(time.Minute)
	b.Want("round-state", "2 games").Check().ClickLast("round-game").Check().Want("did", `Answered "`+answer+`"`).Click("to-code")
}

func TestAFileOpensWithAnyLineEnding(t *testing.T) {
	want := going("N")
	for _, text := range []string{want, "\ufeff" + strings.ReplaceAll(want, "\n", "\r\n"), strings.ReplaceAll(want, "\n", "\r")} {
		b := shelltest.Open(t, 1, "").Drop("main.py", text)
		if bots := b.Store().List(store.Bot); len(bots) != 1 || bots[0].Private != want {
			t.Errorf("%q gives %+v", text, bots)
		}
	}
	shelltest.Open(t, 1, "").Drop("main.py", "").Want("toast", "The file is empty.")
}

func TestTheBotThatIsShownPlaysThoughAnotherHasItsName(t *testing.T) {
	b, other := open(t), write(shelltest.Open(t, 2, "/lab"), going("S"))
	own := b.At
	b.Drop("export.json", string(other.Store().Export()))
	wantPlayed(t, b.Visit(other.At).Want("warning", "Another of your bots").Click("run"), "S")
	wantPlayed(t, b.Visit(own).Click("run"), "N")
}

func TestTwoTabsShowAndRunTheSameCode(t *testing.T) {
	b := open(t)
	write(b.OtherTab(), going("S"))
	if b.Hear(); b.Python.Editor.Text != going("S") {
		t.Fatalf("the editor shows %q", b.Python.Editor.Text)
	}
	wantPlayed(t, b.Click("run"), "S")

	other := write(b.OtherTab(), going("E"))
	write(b, going("W")).Want("toast", "Both versions are kept")
	if stored(b).Private != going("W") || stored(other).Private != going("E") {
		t.Errorf("the tabs have %+v and %+v", stored(b), stored(other))
	}
}

func TestARoundKeepsItsCodeAndSaysWhenThatIsOld(t *testing.T) {
	b := open(t)
	b.Python.Boot = 5 * time.Second
	if b.Click("run").Check().Want("round-state", "Starting Python").Has("outdated") {
		t.Error("a fresh round is called old")
	}
	wantPlayed(t, write(b, going("S")), "N")
	if b.Want("outdated", "older code").Choose("lab-game", "0").Check().Has("round-state") {
		t.Error("the result stays up for another game")
	}
}

func TestLeavingTheLabStopsARound(t *testing.T) {
	b := open(t)
	b.Python.Answer = time.Second
	b.Click("run").Visit("").Wait(time.Minute)
	b.Visit("/lab").Want("round-state", "0 games")
}

func TestNoGameIsLostToAPythonThatDidNotStart(t *testing.T) {
	b := open(t)
	b.Python.Offline = engine.Because("lab.notDownloaded", "")
	b.Click("run").Want("round-state", "0 games").Want("warning", "could not be downloaded")
	b.Python.Offline = nil
	wantPlayed(t, b.Click("run"), "N")
}

func TestFaultsAreCountedAndLeadToTheirLine(t *testing.T) {
	b := open(t)
	b.Python.Reply = `{"error": "KeyError: 'x'", "line": 2}`
	b.Click("run").Check().Want("faults", " errors").Want("why", "KeyError").Click("to-line")
	if b.Python.Editor.Line != 2 || b.Find("why").Get("lang") != "en" {
		t.Errorf("line %d is shown, and the error is in %q", b.Python.Editor.Line, b.Find("why").Get("lang"))
	}
}

func TestABotThatDoesNotLoadForfeitsAndEndsTheRound(t *testing.T) {
	b := open(t)
	b.Python.Load = `{"error": "SyntaxError", "line": 1}`
	b.Click("run").Check().Want("round-state", "1 game ").Want("tally", "0 0 1").Want("round-game", "Forfeited")
}

func TestWatchingKeepsTheEditorAndFreesPython(t *testing.T) {
	b := open(t)
	editor := b.Python.Editor
	b.Python.Answer = time.Second / 2
	b.Click("watch").Want("did", "Tick").Click("skip").Wait(time.Minute)
	b.Click("to-code", "run")
	if b.Python.Editor != editor || editor.Closed || b.Python.Started != 1 {
		t.Errorf("the editor is %+v, and Python started %d times", editor, b.Python.Started)
	}
	if b.Click("new"); !editor.Closed {
		t.Error("another bot has the same editor")
	}
}

func TestTheReplayAndThePrintsAreOfOneTick(t *testing.T) {
	b := open(t)
	b.Python.Boot = 5 * time.Second
	b.Click("watch").Want("headline", "Starting Python").Wait(time.Minute)
	for _, key := range []string{"Home", "Period", "Period", "End"} {
		b.Press(key).Want("did", b.Find("turn").Words()+" · ")
	}
}

func TestSavedIsSaidOnlyWhenItIs(t *testing.T) {
	b := open(t).Want("saving", "Saved")
	b.Full = true
	wantPlayed(t, write(b, going("S")).Want("saving", "not saved").Click("run"), "S")
	lab := b.At
	file := b.Want("banner-storage", "export").Visit("/games").Click("export").Files["quadrille-2030-05-17.json"]
	if stored(shelltest.Open(t, 2, "").Drop("export.json", string(file)).Visit(lab)).Private != going("S") {
		t.Error("the export that the notice advises lacks the edit")
	}
	b.Visit(lab)
	b.Full = false
	if b.Hear().Want("saving", "Saved"); stored(b).Private != going("S") {
		t.Errorf("storage has %q", stored(b).Private)
	}
}

func TestANameThatWillNotDoIsNotKept(t *testing.T) {
	b := open(t).Click("new")
	for _, bad := range []string{" ", "Classic", "My bot", strings.Repeat("x", 21)} {
		if !b.Type("name", "M").Type("name", bad).Has("warning") || stored(b).Name != "My bot 2" {
			t.Errorf("after %q the bot is %q", bad, stored(b).Name)
		}
	}
}

func TestADamagedBotIsListed(t *testing.T) {
	b := open(t)
	b.Data[store.StorageKey(store.Bot, "BROKEN")] = "{"
	b.Hear().Check().Want("damaged", "BROKEN").Visit("/lab/BROKEN").Want("problem", "damaged").Visit("/lab")
	b.Find("damaged").Find("delete").Fire("click", ui.Event{})
	if b.Click("confirm").Has("damaged") || stored(b).Private != going("N") {
		t.Errorf("the bots are %+v", b.Store().List(store.Bot))
	}
}

// The catalogue has the guides so that they can be translated.
func TestTheEnglishGuidesAreThoseOfPybot(t *testing.T) {
	b := open(t)
	for i, kit := range b.Kits {
		guide := kit.Guide()
		b.Choose("lab-game", strconv.Itoa(i)).Want("guide", guide.Answer).Want("guide", guide.Default)
		for _, field := range guide.Fields {
			b.Want("guide", field.Key+" "+field.Meaning)
		}
	}
}

func TestOwnBoardsAreOffered(t *testing.T) {
	b := open(t).Drop("yard.txt", "name: Yard\n1...\n.#..\n...2\n").Visit("/lab")
	b.Want("board", "Yard").Choose("board", strconv.Itoa(len(b.Find("board").Children())-1)).Click("watch")
	if record, _ := link.Decode(b.Copied("share")); !strings.Contains(record.Setup.BoardText, "Yard") {
		t.Errorf("the game was %+v", record.Setup)
	}
}

// A game and a remembered setup of the first release know a bot by its name alone.
func TestASeatKeepsItsBotThroughARename(t *testing.T) {
	for _, bot := range []string{"py:OLDBOT", "py"} {
		b := shelltest.Open(t, 1, "")
		b.Data[store.StorageKey(store.Bot, "OLDBOT")] = `{"version": 1, "kind": "bot", "game": "cycles", "title": "My bot", "private": "return 'N'"}`
		b.Data["quadrille/setup/cycles"] = `{"setup": {"Game": "cycles", "Board": "pocket", "Seats": [{}, {"Name": "My bot", "Bot": "` + bot + `"}]}}`
		write(b.Hear().Visit("/lab").Type("name", "Renamed").Click("new"), going("S")).Want("bots", "My bot")

		b.Play(b.Kits.Find("cycles").Setup(engine.Seat{Bot: "rookie"}, engine.Seat{Name: "My bot", Bot: bot})).Wait(time.Second)
		if _, m := b.Saved(); m.Len() == 0 || slices.ContainsFunc(m.Log(), func(e engine.Entry) bool { return e.Moves[1] != "N" }) {
			t.Errorf("%s plays %v", bot, m.Log())
		}
		game := b.At
		b.Visit("/setup/cycles").Click("start").Want("seat-2", "Renamed")
		if b.Python.Started != 1 {
			t.Errorf("Python started %d times for one bot", b.Python.Started)
		}
		b.Visit("/lab/OLDBOT").Click("delete", "confirm").Visit(game).Press("Space").Want("warning", "no longer has the bot My bot")
	}
}
