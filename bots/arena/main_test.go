package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quadrille/bots/arena/internal/child"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// asArena is the variable that makes the test binary act as the arena.
const asArena = "QUADRILLE_TEST_AS_ARENA"

func TestMain(m *testing.M) {
	child.Keep()
	if os.Getenv(asArena) != "" {
		main()
	}
	os.Exit(m.Run())
}

type output struct {
	status   int
	out, err string
}

// arena runs the words of line, followed by args as they are.
func arena(t *testing.T, line string, args ...string) output {
	var out, err strings.Builder
	con := &console{in: strings.NewReader(""), out: &out, err: &err}
	status := run(t.Context(), append(strings.Fields(line), args...), con)
	return output{status, out.String(), err.String()}
}

// games reads the output of a successful run with -json.
func (o output) games(t *testing.T) []gameLine {
	t.Helper()
	if o.status != exitOK {
		t.Fatalf("exit status %d: %s", o.status, o.err)
	}
	var games []gameLine
	for line := range strings.Lines(o.out) {
		games = append(games, gameLine{})
		if err := json.Unmarshal([]byte(line), &games[len(games)-1]); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
	}
	return games
}

func write(tb testing.TB, dir, name, text string) string {
	tb.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		tb.Fatal(err)
	}
	return path
}

func expectIn(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "syntax.py", "\ndef get_move(obs:\n")
	write(t, ".", "empty.py", "")
	write(t, ".", "huge", strings.Repeat("#", tracks.MaxFileSize+1))
	write(t, ".", "words", "hello")
	write(t, ".", "index.html", "mine")
	write(t, ".", "bad.json", `{"width": 48}`)
	write(t, ".", "small", "5 3\n#####\n#1 2#\n#####\n")
	for _, test := range []struct {
		line   string
		status int
		want   string
	}{
		{"", 2, "arena play"},
		{"dance", 2, `no command "dance"`},
		{"play classic", 2, "-game is missing; use racetrack, cycles or robots"},
		{"play -game chess classic", 2, `no game "chess"`},
		{"play -game cycles classic", 2, "LightCycles takes 2 to 8 seats, not 1"},
		{"play -game cycles classic main.py", 2, "did you mean py:main.py?"},
		{"play -game cycles classic py:", 2, "is not a seat"},
		{"play -game cycles classic tcp:7000", 2, "only -game robots"},
		{"play -game robots tron:cat", 2, "only -game cycles"},
		{"play -game robots tcp:70000", 2, "is not a port"},
		{"play -game robots -laps 2 classic", 2, "-laps does not apply to Robots"},
		{"play -game racetrack -laps 10 classic", 2, "laps must be from 1 to 9, not 10"},
		{"play -game racetrack -laps two classic", 2, `-laps: expected a whole number, not "two"`},
		{"play -game racetrack -option size classic", 2, "as in difficulty=hard"},
		{"play -game racetrack -option size=large classic", 2, "-option size applies only to a generated board"},
		{"play -game racetrack -option fuel=1 classic", 2, "-option takes laps or rotate"},
		{"play -game racetrack -board random -option size=huge classic", 2, "expected small, medium or large"},
		{"play -game racetrack -board random -option size=3 classic", 2, "size must be from 0 to 2, not 3"},
		{"solve random -option difficulty=steep", 2, "expected easy, medium or hard"},
		{"play -game racetrack -games 0 classic", 2, "a whole number from 1"},
		{"play -game racetrack -think 100 classic", 2, "with its unit"},
		{"play -game robots -packages words classic", 2, "-packages goes with"},
		{"play -game cycles -size 20 classic classic", 2, "as in 48x36"},
		{"play -game cycles -size 65x20 classic classic", 2, "-size: width must be"},
		{"play -game cycles -board small -rocks 5 classic classic", 2, "-rocks applies only to a generated board"},
		{"play -game cycles -board small classic classic classic", 1, "2 spawns"},
		{"play -game cycles -board nowhere classic classic", 1, "nowhere: no such file or built-in board; LightCycles has random"},
		{"play -game cycles -board huge classic classic", 1, "huge: the file is larger than the limit of 4 MB"},
		{"play -game cycles -board . classic classic", 1, "is a directory"},
		{"play -game racetrack -board words classic", 1, "words"},
		{"play -game racetrack py:nowhere.py", 1, "nowhere.py: no such file"},
		{"play -game racetrack -limit 1m py:syntax.py", 1, "syntax.py, line 2: SyntaxError"},
		{"play -game racetrack -limit 1m py:empty.py", 1, "empty.py: there is no function get_move(obs)"},
		{"play -game cycles -limit 1m classic tron:./nowhere", 1, `cannot run "./nowhere"`},
		{"league -game cycles classic", 2, "needs at least 2 bots, not 1"},
		{"league -game cycles -seats 9 classic", 2, "takes 2 to 8, not 9"},
		{"league -game cycles" + strings.Repeat(" rookie", 33), 1, "the limit is 32"},
		{"league -game cycles -games 200000000 rookie classic", 2, "at most 100000 games"},
		{"league -game cycles classic clasic", 1, "clasic: no such folder or file, and not a seat"},
		{"league -game cycles classic py:nowhere.py", 1, "nowhere.py: no such file"},
		{"league -game cycles classic words", 2, "not a .py file"},
		{"league -game cycles classic Ann=.", 2, "names one bot, but . holds 2"},
		{"league -game cycles classic tcp:0", 2, "only -game robots"},
		{"league -game cycles -site example.org rookie classic", 2, "starts with https://"},
		{"league -game cycles -board pocket,pocket rookie classic", 2, "each board once"},
		{"league -game cycles -board pocket,small -rocks 5 rookie classic", 2, "only to a generated board"},
		{"league -game cycles -board random,small -seats 3 . classic", 1, "small: "},
		{"league -game robots -packages words rookie classic", 2, "no -board that is a file"},
		{"league -game cycles -out . rookie classic", 1, "index.html is not a league's"},
		{"show", 2, "needs quotes"},
		{"show nowhere.json", 1, "no such file"},
		{"show words", 1, "neither a link nor a replay"},
		{"show bad.json", 1, "bad.json"},
		{"show -", 1, "standard input"},
		{"boards -game chess", 2, `no game "chess"`},
		{"boards cycles", 2, "unexpected argument"},
		{"solve", 2, "expected one track"},
		{"solve nowhere", 1, "no such file or built-in board"},
		{"join 127.0.0.1", 2, "a host and a port"},
		{"join 127.0.0.1 http", 2, "is not a port"},
		{"join -bot best 127.0.0.1 0", 2, `no bot "best"`},
	} {
		got := arena(t, test.line)
		if got.status != test.status || got.out != "" || !strings.Contains(got.err, test.want) {
			t.Errorf("arena %s: got %+v, want status %d and %q", test.line, got, test.status, test.want)
		}
	}
}

func TestManualHasEveryFlag(t *testing.T) {
	manual := read(t, "../../docs/arena.md")
	for _, c := range commands() {
		help := arena(t, c.name+" -help")
		expectIn(t, help.out, "usage: arena "+c.name, "\n  -")
		for line := range strings.Lines(help.out) {
			if name := strings.Fields(line); strings.HasPrefix(line, "  -") && !strings.Contains(manual, "`"+name[0]) {
				t.Errorf("the manual lacks %s %s", c.name, name[0])
			}
		}
	}
}

func TestBoards(t *testing.T) {
	for _, game := range catalog.Games() {
		lines := strings.Split(strings.TrimSpace(arena(t, "boards -game "+game.Game.Info().ID).out), "\n")
		list := game.Boards.List()
		if len(lines) != len(list) {
			t.Fatalf("%d lines for %d boards", len(lines), len(list))
		}
		for i, listing := range list {
			if !strings.HasPrefix(lines[i], listing.ID+" ") {
				t.Errorf("%q does not begin with %q", lines[i], listing.ID)
			}
		}
	}
}

func TestProgressMakesWay(t *testing.T) {
	var screen strings.Builder
	con := &console{out: &screen, err: &screen, terminal: true}
	con.status("1 of 2")
	con.json(1)
	con.status("2 of 2")
	con.progress(func() string { return "" })()
	if got, want := screen.String(), "1 of 2\r      \r1\n2 of 2\r      \r"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
