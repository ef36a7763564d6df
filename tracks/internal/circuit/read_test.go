package circuit

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/racetrack"
	"quadrille/tracks"
)

// rewrite reads a file and returns it in the own form.
func rewrite(text string) (string, error) {
	board, err := Shelf{}.Read(tracks.File{Name: "t", Data: []byte(text)})
	if err != nil {
		return "", err
	}
	return Shelf{}.Write(board), nil
}

const sprint = "laps: 1\n\n#####\n1..F#\n2...#\n"

var samples = []struct{ form, text, want string }{
	{"own", "name: Ring road\nlaps: 2\n\n.>2S#\n.##:#\n....#\n", "name: Ring road\nlaps: 2\n\n.>21#\n.##:#\n....#\n"},
	{"own, bare", "#####\nS..F#\nS...#\n", sprint},
	{"own, short rows", "laps: 3\n#####\nS..F\nS...\n", sprint},
	{"Barto", "5\n3\nXXXXX\nSoPGX\nS\n", "laps: 1\n\n#####\n1.:F#\n2....\n"},
	{"Saarland", "dim: 3 5\nxxxxx\ns..gx\ns...x\n", sprint},
	{"zmdp", "discount 1.0\nmaxCost 1000\n---\n@@@@@\ns  f@\ns   @\n", sprint},
	{"course", "2,5\n#####\nS..F#\nS...#\n", sprint},
	{"grass", "OOOOO\nSTGFO\nSTTTO\n", "laps: 1\n\n#####\n1.:F#\n2...#\n"},
	{"own, with marks", "~~~~~\n1.aF%\n2.c.;\n", "laps: 1\n\n~~~~~\n1.aF%\n2.c.;\n"},
	{"Karopapier, a line", "PXWWYV\nXOFSOX\nX3XX1X\nXOOOOX\nXXXXXF\n", "laps: 1\n\n##~~;%\n#.>1.#\n#c##a#\n#....#\n######\n"},
	{"Karopapier, goals", "XXXXX\nSO2FX\nSOOOX\n", "laps: 1\n\n#####\n1.bF#\n2...#\n"},
	{"arrows", "######\n# >a@#\n# ## #\n#    #\n######\n", "laps: 1\n\n######\n#.>12#\n#.##.#\n#....#\n######\n"},
}

func TestFormsAsPeopleSaveThem(t *testing.T) {
	for _, s := range samples {
		for how, text := range map[string]string{
			"clean":           s.text,
			"CRLF":            strings.ReplaceAll(s.text, "\n", "\r\n"),
			"BOM":             "\ufeff" + s.text,
			"empty lines":     "\n \n" + s.text + "\n  \n",
			"no last newline": strings.TrimSuffix(s.text, "\n"),
			"trailing spaces": strings.ReplaceAll(s.text, "\n", "  \n"),
			"title":           "My track, 2nd try.\n" + s.text,
			"underlined":      "bad idea\n~~~~~~~~~~~\n" + s.text,
			"heading":         "# Track: the best\n\n" + s.text,
		} {
			if got, err := rewrite(text); got != s.want {
				t.Errorf("%s, %s: %v\n%s", s.form, how, err, got)
			}
		}
	}
}

func TestProblems(t *testing.T) {
	for text, want := range map[string]string{
		"laps: 12\n\nS.F":                     "t, line 1: laps must be a number from 1 to 9",
		"lap: 2\n\nS.F":                       `t, line 1: there is no setting "lap"`,
		"S..F\n.x..":                          "t, line 2: 'x' in column 2 is not a cell",
		"S..F\n\n....":                        "t, line 2: an empty line splits the grid",
		"dim: 2 3\ns.g":                       "t, line 1: the header promises 2 rows, and the grid has 1",
		"2\n1\nS G":                           "t, line 3: the header promises 2 columns",
		"99999\n99999\nSG":                    "t, line 1: the track is 99999×99999, and the limit is 256×256",
		"SF" + strings.Repeat(".", 255):       "t, line 1: this row has 257 cells",
		"SF\n" + strings.Repeat("..\n", 256):  "t, line 257: the track has 257 rows",
		"S..":                                 "t: the track has no finish line and no goal",
		"..F":                                 "t: the track has no start cell",
		"S>.F":                                "t, line 1: a track has a finish line or goal cells, not both",
		"SF#a":                                "t, line 1: there is no way to the checkpoint at column 4, row 1",
		"XXXXX\nSOXXX\nXXOFX":                 "t, line 3: no car can pass between the two wall corners at column 3, row 3",
		"XXOXX\nSOXXX\nXXOFX":                 "t, line 3: no car can pass between the two wall corners at column 3, row 3",
		"XXOXX\nSOXXX\nXXXFX":                 "t, line 3: there is no way to the finish at column 4, row 3",
		"XOFSOX\nXOXXOX\nXXOOOX":              "t, line 2: no car can pass between the two wall corners at column 2, row 2",
		"XXXXX\nSOXFX":                        "t, line 2: there is no way to the finish at column 4, row 2",
		"#####\n#=-.#\n#=-.#\n#=-.#\n#####":   "t: the grid is in none of the forms",
		"S>#":                                 "t, line 1: the finish line cannot be crossed",
		"S>>.":                                "t, line 1: the finish line must be one straight row or column",
		"Dear diary, nothing happened today.": "t: the file has no grid",
	} {
		if _, err := rewrite(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestAllProblemsAreMarked(t *testing.T) {
	_, err := rewrite("1#.>.\n##.>.\n##1<.\n##...")
	problems, _ := errors.AsType[tracks.Problems](err)
	var got []string
	for _, p := range problems {
		got = append(got, fmt.Sprint(p.Cause, p.Cells))
	}
	want := []string{
		"the arrows of the finish line point in different directions[{3 2}]",
		"start position 1 appears 2 times[{0 0} {2 2}]",
		"the finish line does not reach both walls[{3 3}]",
		"there is no way from the start to the finish[{0 0}]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestManyStartsAreSpread(t *testing.T) {
	board, err := Shelf{}.Read(tracks.File{Data: []byte(strings.Repeat("S", 15) + "F")})
	if err != nil {
		t.Fatal(err)
	}
	track := board.(*racetrack.Track)
	for seat, p := range track.Positions() {
		if p != (engine.Point{X: 2 * seat}) || len(track.Starts()) != 15 {
			t.Errorf("seat %d starts at %v, of %d cells", seat, p, len(track.Starts()))
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range samples {
		f.Add(s.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		own, err := rewrite(text)
		if err != nil {
			if _, ok := errors.AsType[tracks.Problems](err); !ok {
				t.Fatalf("the error %v is not Problems", err)
			}
			return
		}
		if again, err := rewrite(own); again != own {
			t.Fatalf("%q reads back as %q, %v", own, again, err)
		}
	})
}
