package field

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/tracks"
)

// corpus returns the public files that match a pattern.
func corpus(t *testing.T, pattern string) []tracks.File {
	t.Helper()
	dir := os.Getenv("QUADRILLE_CORPUS")
	if dir == "" {
		t.Skip("set QUADRILLE_CORPUS to the folder of public boards and replays")
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "cycles", pattern))
	if len(paths) == 0 {
		t.Fatalf("%s has no cycles/%s", dir, pattern)
	}
	var files []tracks.File
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, tracks.File{Name: path, Data: data})
	}
	return files
}

func file(text string) tracks.File { return tracks.File{Name: "f", Data: []byte(text)} }

// rewrite reads a board and returns it in the own form.
func rewrite(t *testing.T, text string) string {
	t.Helper()
	board, err := Shelf{}.Read(file(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return Shelf{}.Write(board)
}

const (
	ownForm = "name: Yard\nheadings: S N\n\n#1...\n.#...\n...2#\n"
	mapForm = "5 3\n#1   \n #   \n   2#\n"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for clean, want := range map[string]string{
		ownForm:                      ownForm,
		mapForm:                      "headings: E W\n\n#1...\n.#...\n...2#\n",
		"#1...\n.#\n...2#\n":         "headings: E W\n\n#1...\n.#...\n...2#\n",
		"HEADINGS: s, n\n 1.\n .2\n": "headings: S N\n\n1.\n.2\n",
		"2 3\n1\n\n 2\n":             "headings: S N\n\n1.\n..\n.2\n",
	} {
		for how, text := range map[string]string{
			"clean":            clean,
			"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
			"BOM":              "\ufeff" + clean,
			"empty lines":      "\n \n" + clean + "\n \n\n",
			"no final newline": strings.TrimSuffix(clean, "\n"),
			"trailing spaces":  strings.ReplaceAll(clean, "\n", "  \t\n"),
			"short rows":       strings.ReplaceAll(clean, "   \n", "\n"),
			"title":            "My map no. 12\n\n" + clean,
			"comment":          "# drawn on Monday\n" + clean,
		} {
			if got := rewrite(t, text); got != want {
				t.Errorf("%s, %q: got\n%swant\n%s", how, clean, got, want)
			}
		}
	}
}

func TestProblems(t *testing.T) {
	for _, c := range []struct {
		text, want string
		cells      []engine.Point
	}{
		{"1.x.\n.y.2", `f, line 1: 'x' is not a cell`, []engine.Point{{X: 2}, {X: 1, Y: 1}}},
		{"1...\n.1.2", "f, line 2: spawn 1 appears 2 times", []engine.Point{{X: 1, Y: 1}, {}}},
		{"1...\n...3", "f, line 2: there is a spawn 3, but no spawn 2", []engine.Point{{X: 3, Y: 1}}},
		{"1#..\n#..2", "f, line 1: spawn 1 is walled in", []engine.Point{{}}},
		{"1...", "f: a board needs at least the spawns 1 and 2", nil},
		{"1...\n\n...2", "f, line 2: there is an empty line", nil},
		{"headings: N\n1..2", "f, line 1: there are 1 headings for 2 spawns", nil},
		{"headings: N up\n1..2", `f, line 1: "up" is not a heading`, nil},
		{"laps: 2\n1..2", `f, line 1: a LightCycles board has no setting "laps"`, nil},
		{"name: " + strings.Repeat("n", 61) + "\n1..2", "f, line 1: the name is longer than the limit of 60", nil},
		{"just words", "f, line 1: there is no grid", nil},
		{`{"width": 48}`, "f, line 1: this looks like a replay", nil},
		{"4 3\n1  2\n####", "f, line 1: the map should have 3 rows, but has 2", nil},
		{"3 1\n1  2", "f, line 2: the row has 4 cells, but line 1 says 3", nil},
		{"-3 1\n1 2", "f, line 1: a board cannot be -3×1", nil},
		{"65 9999999999\n", "f, line 1: the board is larger than the limit of 64×64", nil},
		{"12" + strings.Repeat(".", 63), "f, line 1: the board is larger than the limit", nil},
		{"12" + strings.Repeat("\n.", 64), "f, line 65: the board is larger than the limit", nil},
	} {
		_, err := Shelf{}.Read(file(c.text))
		problems, _ := errors.AsType[tracks.Problems](err)
		if len(problems) != 1 || !strings.HasPrefix(err.Error(), c.want) || !slices.Equal(problems[0].Cells, c.cells) {
			t.Errorf("%q: got %#v, want %q at %v", c.text, err, c.want, c.cells)
		}
	}
}

func TestCorpusMaps(t *testing.T) {
	for _, f := range corpus(t, "*.txt") {
		_, rows, _ := strings.Cut(string(f.Data), "\n")
		_, grid, _ := strings.Cut(rewrite(t, string(f.Data)), "\n\n")
		if want := strings.ReplaceAll(rows, " ", "."); grid != want {
			t.Errorf("%s: got\n%swant\n%s", f.Name, grid, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(ownForm)
	f.Add(mapForm)
	f.Fuzz(func(t *testing.T, text string) {
		board, err := Shelf{}.Read(file(text))
		if err != nil {
			if _, ok := errors.AsType[tracks.Problems](err); !ok {
				t.Fatalf("%v is not tracks.Problems", err)
			}
			return
		}
		written := Shelf{}.Write(board)
		if again := rewrite(t, written); again != written {
			t.Fatalf("wrote\n%sand read back\n%s", written, again)
		}
	})
}
