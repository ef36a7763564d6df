package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"quadrille/bots/pybot"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// lanes is a map on which riders who go north last 3 and 1 ticks.
const lanes = "5 6\n#####\n# ###\n# ###\n# # #\n#1#2#\n#####\n"

func TestGamesRepeatAndReplay(t *testing.T) {
	for _, flags := range []string{
		"-game racetrack -laps 1 -rotate",
		"-game cycles -size 14x12 -rocks 8",
		"-game robots -ticks 30 -money 50 -capacity 20 -open",
	} {
		line := "play -json -steps 200 -seed 5 -games 2 classic rookie " + flags
		games := arena(t, line+" -jobs 1").games(t)
		if again := arena(t, line+" -jobs 2").games(t); !reflect.DeepEqual(games, again) {
			t.Errorf("%s does not repeat", flags)
		}
		if len(games) != 2 || games[0].Seed != 5 || games[1].Seed != 6 {
			t.Fatalf("%s gives %+v", flags, games)
		}
		shown := arena(t, "show -json", "Look: <https://example.org/q/?fbclid=1"+*games[1].Link+">, your go!").games(t)
		if !reflect.DeepEqual(shown, games[1:]) {
			t.Errorf("%s: played %+v, and the link shows %+v", flags, games[1], shown)
		}
	}
}

func TestALongLinkIsHyphenated(t *testing.T) {
	played := arena(t, "play -json -steps 1 -game robots -board warehouse rookie rookie rookie rookie rookie rookie").games(t)
	if fragment := *played[0].Link; strings.Index(fragment, "-") != len("#")+250 {
		t.Errorf("the link is %s", fragment)
	}
	if shown := arena(t, "show -json", *played[0].Link).games(t); !reflect.DeepEqual(shown, played) {
		t.Errorf("played %+v, and the link shows %+v", played[0], shown[0])
	}
}

func TestFlagsReachTheSetup(t *testing.T) {
	for flags, want := range map[string]map[string]int{
		"-game racetrack -laps 1 -rotate":                  {"laps": 1, "rotate": 1},
		"-game cycles -size 14X12 -rocks 0 -ticks 2":       {"width": 14, "height": 12, "rocks": 0, "ticks": 2},
		"-game robots -ticks 2 -money 7 -capacity 9 -open": {"turns": 2, "money": 7, "capacity": 9, "open": 1},

		"-game racetrack -board random -option size=0 -option Difficulty=Hard -option laps=1": {"size": 0, "difficulty": 2, "laps": 1},
	} {
		r, err := link.Find(*arena(t, "play -json -steps 1 classic classic "+flags).games(t)[0].Link)
		if err != nil || !reflect.DeepEqual(r.Setup.Options, want) {
			t.Errorf("%s gives %v, %v", flags, r.Setup.Options, err)
		}
	}
}

func TestSwapFaultsAndReplays(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "lanes", lanes)
	os.Mkdir("bot", 0o777)
	write(t, "bot", "way.py", "WAY = 'N'")
	write(t, "bot", "data", "hello")
	write(t, "bot", "main.py", `import way
def get_move(obs):
    print(open("data").read(), obs["you"])
    return way.WAY if obs["tick"] == 1 else obs["nothing"]`)
	const line = "play -game cycles -board lanes -limit 1m -seed 3 -swap -replays out py:bot/main.py classic"

	got := arena(t, line+" -json")
	for i, want := range []string{
		`{"game":"cycles","seed":3,"turns":2,"seats":[{"name":"py:bot/main.py","place":1,"score":3,"faults":{"error":1}},{"name":"classic","place":2,"score":2}],"link":"#`,
		`{"game":"cycles","seed":3,"turns":2,"seats":[{"name":"py:bot/main.py","place":2,"score":2,"faults":{"error":1}},{"name":"classic","place":1,"score":3}],"link":"#`,
	} {
		expectIn(t, strings.Split(got.out+"\n", "\n")[i], want)
	}
	expectIn(t, got.err, "py:bot/main.py, seed 3, tick 2: error: line 4: KeyError: 'nothing'", "faults in 2 of 2 games: error 2")

	files, _ := filepath.Glob("out/*")
	if got, want := filepath.ToSlash(fmt.Sprint(files)), "[out/sim_3_0.json out/sim_3_0_seat1.log out/sim_3_1.json out/sim_3_1_seat1.log]"; got != want {
		t.Errorf("wrote %s, want %s", got, want)
	}
	log := read(t, "out/sim_3_1_seat1.log")
	expectIn(t, log, "--- tick 1 ---\nhello 1\n--- tick 2 ---\nhello 1\n[error] line 4")
	if !strings.HasSuffix(log, "KeyError: 'nothing'\n") {
		t.Errorf("the log goes on after the bot's last move:\n%s", log)
	}
	expectIn(t, arena(t, "show -json out/sim_3_1.json").out, `[{"name":"classic","place":1,"score":3},{"name":"py:bot/main.py","place":2,"score":2}]`)
	expectIn(t, arena(t, line).out, "py:bot/main.py  1     0      1       50.0% (9.5–90.5%)      2.5         3\n")
}

func TestStartersPlayWell(t *testing.T) {
	for game, flags := range map[string]string{
		"racetrack": "-laps 1",
		"cycles":    "-size 12x12 -steps 100 rookie",
		"robots":    "-ticks 60",
	} {
		guide, err := pybot.GuideFor(game)
		if err != nil {
			t.Fatal(err)
		}
		path := write(t, t.TempDir(), "main.py", guide.Starter)
		got := arena(t, "play -json -limit 1m -game "+game, append([]string{"py:" + path}, strings.Fields(flags)...)...)
		if s := got.games(t)[0].Seats[0]; s.Faults != nil || s.Score == nil || *s.Score < 5 {
			t.Errorf("the starter for %s: %s%s", game, got.out, got.err)
		}
	}
}

func TestPastTheLimitsOfALink(t *testing.T) {
	dir := t.TempDir()
	board := write(t, dir, "wide.map", "@"+strings.Repeat(".", link.MaxBoardSide))
	packs := write(t, dir, "wide.packs", "[((1,1),[Mk {uid=0, dest=(3,1), weight=4}])]")
	got := arena(t, "play -game robots -json classic -replays", dir, "-board", board, "-packages", packs)
	expectIn(t, got.out, `"score":4}],"link":null}`)
}

// linkTo returns a link to a game of LightCycles after one tick.
func linkTo(t *testing.T, names ...string) string {
	t.Helper()
	game, _ := catalog.Games().Find("cycles")
	setup := game.Setup()
	for _, name := range names {
		setup.Seats = append(setup.Seats, engine.Seat{Name: name})
	}
	match, err := catalog.Games().Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	match.Play(match.State().View(0).Default(), match.State().View(1).Default())
	fragment, err := record{match: match}.link()
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

func TestShow(t *testing.T) {
	dir := t.TempDir()
	fragment := linkTo(t, "<b>ليلى 👩‍🚀", "a\u202eb\u2028c")
	file := write(t, dir, "saved.txt", "\ufeffOur game {1}\r\n\r\n"+fragment+" \r\n")
	got := arena(t, "show -replays", dir, file)
	expectIn(t, got.out, "still in play after 1 tick", "<b>ليلى 👩‍🚀", "a\ufffdb\ufffdc", fragment)
	expectIn(t, arena(t, "show", filepath.Join(dir, "sim_0.json")).out, "1 tick", "<b>ليلى 👩‍🚀")

	cut := arena(t, "show", fragment[:len(fragment)-5])
	if cut.status != exitBadInput || !strings.Contains(cut.err, "cut off") {
		t.Errorf("a cut-off link gives %+v", cut)
	}
}

func TestShowGivesNoCauseForACrashInAReplay(t *testing.T) {
	dir := t.TempDir()
	played := arena(t, "play -game cycles -replays", dir, "rookie", "classic").out
	shown := arena(t, "show", filepath.Join(dir, "sim_0.json")).out
	_, fragment, _ := strings.Cut(shown, "Link: ")
	for _, out := range []string{shown, arena(t, "show", fragment).out} {
		if !strings.Contains(played, " hit ") || strings.Contains(out, " hit ") || !strings.Contains(out, "crashed") {
			t.Errorf("the game was\n%s\nand its replay is\n%s", played, out)
		}
	}
}

func TestShowOtherKindsOfLink(t *testing.T) {
	game, _ := catalog.Games().Find("cycles")
	setup := game.Setup(engine.Seat{}, engine.Seat{Bot: "rookie"})
	var matches []*engine.Match
	for ; setup.Seed < 2; setup.Seed++ {
		match, err := catalog.Games().Start(setup)
		if err != nil {
			t.Fatal(err)
		}
		match.Append(engine.Entry{Kind: engine.Resign})
		matches = append(matches, match)
	}
	round, _ := link.NewRecord(1, matches...)
	payload, _ := link.Encode(round)
	if games := arena(t, "show -json", payload).games(t); len(games) != 2 || games[1].Seed != 1 || games[1].Seats[0].Name != "Player 1" {
		t.Errorf("a round of two gives %+v", games)
	}

	challenge, _ := link.NewChallenge(1, link.Attempt{Name: "Ann"}, matches[0])
	challenge, _ = challenge.Reply(link.Attempt{Name: "Bo"}, matches[0])
	payload, _ = link.Encode(challenge)
	got := arena(t, "show -json -replays", t.TempDir(), payload)
	expectIn(t, got.out+got.err, `"name":"Ann"`, `"name":"Bo"`, "sim_0_0.json", "sim_0_1.json")

	text := game.Boards.Write(matches[0].Board())
	payload, _ = link.Encode(link.NewBoard(game.Game.Info(), text))
	if got := arena(t, "show", payload); got.out != text {
		t.Errorf("a board gives %+v, want:\n%s", got, text)
	}
}
