package lab_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui"
	"quadrille/tracks"
)

// drop drops files together, each a name and a text.
func drop(b *shelltest.Tab, pairs ...string) *shelltest.Tab {
	var files []tracks.File
	for pair := range slices.Chunk(pairs, 2) {
		files = append(files, tracks.File{Name: pair[0], Data: []byte(pair[1])})
	}
	b.Shell.Dropped(files, nil)
	return b.Settle().Check()
}

func club(t *testing.T) *shelltest.Tab {
	b := shelltest.Open(t, 1, "")
	b.Data["quadrille/lab/league/boards/cycles"] = "pocket"
	return drop(b, "ann.py", going("N"), "bob.py", going("S"), "<b>.py", going("E"))
}

func botNames(b *shelltest.Tab) (names []string) {
	for _, bot := range b.Store().List(store.Bot) {
		names = append(names, bot.Name)
	}
	slices.Sort(names)
	return names
}

func TestDroppedFilesPlayALeagueWithReplays(t *testing.T) {
	b := club(t).Click("run").Check().Want("league-state", "6 games of LightCycles on Pocket").Want("ranking", "<b>")
	b.Want("doubts", " from ").Click("cell").Check().Click("round-game").Want("did", "Answered")
	if up := b.Find("home").Get("href"); up != "#/lab/league" {
		t.Errorf("the arrow leads from a league's game to %s", up)
	}
	b.Click("to-league").Want("round-game", "Seed 0, seat 1 Won")
}

func TestFilesBecomeBotsOnce(t *testing.T) {
	long := strings.Repeat("x", 30) + ".py"
	b := club(t)
	for range 2 {
		drop(b, "ann.py", going("N"), "bob.py", going("W"), "notes.txt", "hello", "Classic.py", going("N"), long, going("N"), long, going("N"))
		b.Want("toast", "notes.txt was left out")
	}
	want := []string{"<b>", "Classic 2", "ann", "bob", "bob 2", long[:16] + " 2", long[:20]}
	if got := botNames(b); !slices.Equal(got, want) {
		t.Errorf("the bots are %q", got)
	}
	b.Click("run").Want("league-state", "42 games")
}

func TestALeagueGoesOnAndPlaysOnlyWhatHasChanged(t *testing.T) {
	b := club(t).Click("run")
	table := b.Find("ranking").Words()
	b.Python.Answer = time.Second
	write(b.Visit("/lab"), going("N")).Click("league").Want("outdated", "has changed")
	b.Pause = 0
	b.Click("run").Want("league-state", "game 3 of 6").Click("stop").Want("league-state", "Stopped after 2 of 6")
	b.Click("run").Wait(10 * time.Minute)
	if b.Want("league-state", "6 games").Has("outdated") || b.Find("ranking").Words() == table {
		t.Errorf("the table is still %s", table)
	}
}

func TestAStoppedBotForfeitsAndTheLeagueGoesOn(t *testing.T) {
	b := club(t).Fire("tick-rookie", "change", ui.Event{Checked: true})
	b.Python.Reply = "!out of memory"
	b.Click("run").Wait(time.Minute)
	b.Check().Want("league-state", "12 games").Want("ranking", "1 Rookie 6.0 (100.0%)").Want("ranking", "2 bob 0.0 (0.0%)").Want("faults", "ann: 6 stops")
}

func TestALeagueThatCannotBePlayedIsRefused(t *testing.T) {
	b := shelltest.Open(t, 1, "/lab/league").Click("run").Want("warning", "at least 2 bots")
	for _, name := range strings.Split("abcdefghi", "") {
		b.Drop(name+".py", going("N"))
	}
	b.Data["quadrille/lab/league/seeds"] = "3"
	b.Click("run").Want("warning", "at most 1000 games")
	b.Fire("tick-random", "change", ui.Event{}).Click("run").Want("warning", "at least one board")
	b.Drop("yard.txt", "name: Yard\n1...\n.#..\n...2\n").Visit("/lab/league")
	b.Fire("tick-"+b.Store().List(store.Board)[0].Key, "change", ui.Event{Checked: true}).Click("plus", "run").Want("warning", "Yard cannot be played")
}

func TestARoundAgainstTheEarlierVersion(t *testing.T) {
	b := write(open(t).Click("run"), going("S"))
	b = b.OtherTab().Want("rival", "Its earlier version").Choose("rival", "4")
	for range 2 { // a round of the same code does not make that the earlier one
		b.Click("run").Want("round-state", "against Its earlier version").Click("round-game")
		if did := b.Shell.Draw().Words(); !strings.Contains(did, `Answered "S"`) || !strings.Contains(did, `Answered "N"`) {
			t.Errorf("the game shows %s", did)
		}
		if b.Copied("share") == "" {
			t.Error("the game has no link")
		}
		b.Click("to-code")
	}
	bot := key(b)
	for key := range b.Click("delete", "confirm").Data {
		if strings.Contains(key, bot) {
			t.Errorf("%s outlasts its bot", key)
		}
	}
}
