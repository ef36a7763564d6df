package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"quadrille/bots/arena/internal/outcome"
	"quadrille/engine/link"
)

// league reads the output of a successful league with -json.
func (o output) league(t *testing.T) (l outcome.League) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.out), &l); err != nil || o.status != exitOK {
		t.Fatalf("%v in %+v", err, o)
	}
	return l
}

// club goes to a new folder that holds files, each a name and a text.
func club(t *testing.T, files ...string) {
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		if err := os.MkdirAll(filepath.Dir(files[i]), 0o777); err != nil {
			t.Fatal(err)
		}
		write(t, ".", files[i], files[i+1])
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const (
	quickLeague = "league -game cycles -board pocket -ticks 3 -steps 5 -limit 1m -out out "
	northward   = "def get_move(obs):\n    return 'N'\n"
)

func TestEntriesAreNamedApart(t *testing.T) {
	club(t, "2 a/ann.py", "", "2 a/Bob B/main.py", "", "2 a/Bob B/util.py", "", "2 a/._ann.py", "", "2 a/__init__.py", "",
		"2 a/notes.txt", "", "2b/ann.PY", "", "=1+1.py", "", "bell\a.py", "")
	entries, err := readEntries([]string{"2 a", "2b/", "=1+1.py", "rookie", "rookie", "a=b=classic", "Bo=2 a/Bob B", "tron:X=1 cat", "py:bell\a.py"})
	var got []string
	for _, e := range entries {
		got = append(got, e.name+" < "+e.spec)
	}
	want := []string{"2 a/ann < py:2 a/ann.py", "2b/ann < py:2b/ann.PY", "=1+1 < py:=1+1.py", "a=b < classic", "bell\uFFFD < py:bell\a.py",
		"Bo < py:2 a/Bob B/main.py", "Bob B < py:2 a/Bob B/main.py", "rookie < rookie", "rookie (2) < rookie", "tron:X=1 cat < tron:X=1 cat"}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestABrokenBotLosesAndStopsNobody(t *testing.T) {
	club(t, "syntax.py", "def get_move(", "raises.py", "1/0", "dies.py", "import os\ndef get_move(obs): os._exit(3)", "gone/x", "")
	if err := os.Symlink("nowhere", "gone/link.py"); err != nil {
		t.Fatal(err)
	}
	for _, entry := range []string{"syntax.py", "raises.py", "dies.py", "gone", "tron:./nowhere"} {
		// Three ticks of default moves would draw.
		got := arena(t, quickLeague+"-json rookie "+entry).league(t).Ranking
		if got[0].Name != "rookie" || got[0].Wins != 2 || got[1].Forfeits != 2 || len(got[1].Faults) != 1 {
			t.Errorf("%s gives %+v", entry, got)
		}
	}
}

func TestOnlyWhatHasChangedIsPlayedAgain(t *testing.T) {
	club(t, "club/ann/main.py", "from lib import way\n"+northward, "club/ann/lib/way.py", "open('data' + '/weights')", "club/ann/data/weights", "")
	first := arena(t, quickLeague+"club rookie classic")
	expectIn(t, first.out, "LightCycles on pocket, seed 0: 3 bots, 6 games", "cannot yet tell these apart")
	if again := arena(t, quickLeague+"classic rookie club"); again.out != first.out || !strings.Contains(again.err, "0 to play") {
		t.Errorf("first %+v, then %+v", first, again)
	}
	for _, c := range []struct{ file, flags, want string }{
		{"club/ann/notes.txt", "", "6 of 6 games kept"},
		{"club/ann/data/weights", "", "2 of 6 games kept"},
		{"club/ann/lib/way.py", "", "2 of 6 games kept"},
		{"", "-limit 2m", "2 of 6 games kept"},
		{"", "-ticks 2", "left aside: 18 earlier games"},
		{"", "-jobs 1 -site https://example.org", "6 of 6 games kept"},
		{"", "champion", "6 of 12 games kept"},
		{"", "-games 2", "6 of 12 games kept"},
	} {
		if c.file != "" {
			write(t, ".", c.file, "# changed")
		}
		expectIn(t, arena(t, quickLeague+"club rookie classic "+c.flags).err, c.want)
	}
}

func TestADamagedGameIsPlayedAgain(t *testing.T) {
	club(t)
	first := arena(t, quickLeague+"rookie classic")
	files, _ := filepath.Glob("out/league-games/*.json")
	board, _ := link.Encode(link.NewBoard(knownGames[0].Game.Info(), "1F"))
	linking := func(to string) string {
		return strings.Replace(read(t, files[0]), `"link":"`, `"link":"`+to+`","was":"`, 1)
	}
	for _, text := range []string{"", `{"seats":[{"name":"x"},{}]}`, linking("#Q"), linking("#" + board)} {
		write(t, ".", files[0], text)
		if again := arena(t, quickLeague+"rookie classic"); again.out != first.out || !strings.Contains(again.err, "1 to play") {
			t.Errorf("after %q: %+v", text, again)
		}
	}
}

// FuzzKeptGame puts its input in the place of a game that a league has kept.
func FuzzKeptGame(f *testing.F) {
	con, dir := &console{out: io.Discard, err: io.Discard}, f.TempDir()
	l := &leagueLine{terms: defineTerms(new(flag.FlagSet)), seats: 2, boards: []string{"pocket"}}
	l.game, l.replays, l.budget.Steps = "cycles", dir, 1
	s, err := l.season(l.lobby(con), []string{"rookie", "classic"})
	if err == nil {
		s.folder, err = outcome.Open(dir)
	}
	if err != nil || s.play(f.Context(), con) != nil {
		f.Fatal("the league cannot be played: ", err)
	}
	file := filepath.Join(dir, "league-games", s.key(0)+".json")
	kept, _ := os.ReadFile(file)
	f.Add(kept)
	f.Add([]byte(`{"seats":[{"name":"classic","place":2,"forfeit":true,"faults":{"late":2},"why":{"late":"slow"}},{"name":"rookie","place":1,"score":1.5}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		write(t, filepath.Dir(file), filepath.Base(file), string(data))
		if err := s.play(t.Context(), con); err != nil {
			t.Fatal(err)
		}
		result := s.outcome()
		if _, err := s.folder.Publish(result, ""); err != nil || result.Unfinished() || con.json(result) != nil {
			t.Fatalf("the league is %+v, %v", result, err)
		}
	})
}

// interrupter ends a run when it is first written to.
type interrupter context.CancelFunc

func (stop interrupter) Write(p []byte) (int, error) {
	stop()
	return len(p), nil
}

func TestAnInterruptedLeagueGoesOn(t *testing.T) {
	club(t, "wrong.py", "def get_move(obs): return 'up'")
	const line = quickLeague + "-jobs 1 classic rookie wrong.py"
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var out strings.Builder
	if status := run(ctx, strings.Fields(line), &console{out: &out, err: interrupter(stop)}); status != exitInterrupted { // at the first fault
		t.Errorf("exit status %d", status)
	}
	expectIn(t, out.String(), "stopped after 2 of 6 games")
	expectIn(t, read(t, "out/index.html"), "stopped after 2 of 6 games")
	expectIn(t, arena(t, line).err, "2 of 6 games kept from before, 4 to play")
}

func TestNamesAndOutputStayText(t *testing.T) {
	club(t, "club/=1+1.py", "print('</pre><script>' + 'é' * 3000)\ndef get_move(obs):\n    print('é' * 3000, 'end')\n    return 'N'")
	l := arena(t, quickLeague+"-json -replays sims -site https://example.org/q/#/lab club <i>=rookie").league(t)
	page := read(t, "out/index.html")
	logs, _ := filepath.Glob("out/league-games/*.txt")
	expectIn(t, page, "&lt;/pre&gt;&lt;script&gt;", "[…]", "é end", "&lt;i&gt;", `href="https://example.org/q/`+*l.Games[0].Link+`"`, strings.TrimPrefix(logs[0], "out/"))
	if strings.Contains(page, "<script") || strings.Contains(page, "<i>") || strings.Contains(page, "ZgotmplZ") {
		t.Errorf("the page has markup of a bot's:\n%s", page)
	}
	expectIn(t, read(t, "out/ranking.csv"), "1,'=1+1,2,")
	expectIn(t, read(t, "out/games.csv"), "1,pocket,0,3,2,'=1+1,")
	expectIn(t, read(t, "sims/sim_0_1_seat2.log"), "</pre><script>")
	expectIn(t, arena(t, "show sims/sim_0_1.json").out, "=1+1")
	expectIn(t, arena(t, "show", *l.Games[0].Link).out, "=1+1")
}

func TestGroupsOnSeveralBoardsAreRankedByPlace(t *testing.T) {
	const line = "league -game cycles -seats 3 -steps 5 -board random,compass -size 12x12 -json rookie rookie classic champion"
	l := arena(t, line).league(t)
	places := map[string]float64{}
	for _, g := range l.Games {
		for _, s := range g.Seats {
			places[s.Name] += float64(s.Place)
		}
	}
	for i, row := range l.Ranking {
		if row.Games != 6 || fmt.Sprintf("%.2f", row.MeanPlace) != fmt.Sprintf("%.2f", places[row.Name]/6) || i > 0 && row.MeanPlace < l.Ranking[i-1].MeanPlace {
			t.Errorf("row %d is %+v, and the places add up to %v", i, row, places)
		}
	}
}

func TestPlayShowsTheMeanPlaceOfLargerFields(t *testing.T) {
	const line = "play -game cycles -ticks 2 -steps 5 -games 2 rookie classic "
	if out := arena(t, line).out; strings.Contains(out, "Mean place") {
		t.Errorf("two seats give\n%s", out)
	}
	expectIn(t, arena(t, line+"champion").out, "Mean place", "  1.00  ")
}
