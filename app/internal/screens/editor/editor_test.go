package editor_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// stroke draws with the keyboard: the cursor goes along one way, and then draws
// along another. A way is a string of N, E, S and W.
func stroke(d *shelltest.Tab, approach, way string) {
	arrows := map[rune]string{'N': "ArrowUp", 'E': "ArrowRight", 'S': "ArrowDown", 'W': "ArrowLeft"}
	var codes []string
	for _, part := range []string{approach, way} {
		for _, letter := range part {
			codes = append(codes, arrows[letter])
		}
		codes = append(codes, "Space")
	}
	d.Press(codes...)
}

func boardText(d *shelltest.Tab) string {
	item, _ := d.Store().Load(store.Board, strings.TrimPrefix(d.At, "/editor/"))
	return screens.BoardText(d.Kits.Find(item.Game), item)
}

func TestEveryBuiltInBoardSurvivesTheEditor(t *testing.T) {
	for _, kit := range shell.Kits() {
		for _, listing := range kit.Boards.List() {
			setup := kit.Quick()
			setup.Board = listing.ID
			board, err := kit.Board(setup)
			if err != nil {
				t.Fatal(err)
			}
			again, err := kit.Boards.Read(tracks.File{Data: []byte(kit.Craft.Text(kit.Craft.From(board)))})
			if err != nil || kit.Boards.Write(again) != kit.Boards.Write(board) {
				t.Errorf("%s %s changes in the editor: %v", kit.Info().ID, listing.ID, err)
			}
		}
	}
}

func TestOneStrokeMakesACircuit(t *testing.T) {
	d := shelltest.Open(t, 1, "/editor")
	d.Click("new-racetrack")
	d.Want("headline", "to do")
	n := strings.Repeat
	stroke(d, n("S", 10), n("E", 14)+n("N", 18)+n("W", 28)+n("S", 18)+n("E", 13))
	d.Want("headline", "Ready")
	d.Want("detail", "Par ")
	circuit := boardText(d)
	if !strings.Contains(circuit, ">") || !strings.Contains(circuit, "8") {
		t.Errorf("want a line heading east and eight start cells:\n%s", circuit)
	}

	d.Click("tool-Wall")
	stroke(d, n("N", 12), n("N", 12)) // across the back straight
	if d.Want("headline", "to do"); d.Find("faults").Get("d") == "" {
		t.Error("the problem is not marked on the board")
	}
	if d.Click("undo"); boardText(d) != circuit {
		t.Error("undo did not bring the circuit back")
	}
	d.Click("redo")
	d.Want("headline", "to do")
	d.Click("undo", "test-drive")
	if record, _ := d.Saved(); record.Setup.BoardText != circuit {
		t.Error("the test drive does not carry the track")
	}
}

func TestALoopMayOvershootItsBeginning(t *testing.T) {
	d, n := shelltest.Open(t, 1, "/editor").Click("new-racetrack"), strings.Repeat
	stroke(d, n("S", 10), n("E", 14)+n("N", 18)+n("W", 28)+n("S", 18)+n("E", 26))
	d.Want("headline", "Ready")
}

func TestProblemsNameTheToolThatMendsThem(t *testing.T) {
	d := shelltest.Open(t, 1, "/editor").Click("new-racetrack").Want("detail", "Brush")
	d.Click("tool-Goal")
	stroke(d, "N", "")
	d.Want("detail", "Start tool")
	d.Visit("/editor").Click("new-cycles").Want("detail", "Spawn tool")
	d.Visit("/editor").Click("new-robots").Want("detail", "Start tool").Click("tool-Start")
	stroke(d, "NW", "")
	d.Want("detail", "Package tool").Click("tool-Package")
	stroke(d, "E", "EE")
	d.Click("tool-Wall")
	stroke(d, "", "")
	d.Want("detail", "Floor tool")
	stroke(d, "WW", "")
	d.Click("test-drive").Want("toast", "Base tool")
}

func TestOnlyTheTwoHalvesOfAMapAreReadTogether(t *testing.T) {
	const rows, packages = "..@\n...\n", "[((3,2),[Mk {uid=0, dest=(1,1), weight=1}])]"
	for _, earlier := range []string{"#1.?.F#", packages, rows} {
		d := shelltest.Open(t, 1, "/editor").Drop("first", earlier).Drop("second", "#1.!.F#")
		if words := d.Find("causes").Words(); strings.Contains(words, "first") || d.Has("companion") {
			t.Errorf("after %q: %s", earlier, words)
		}
	}
	shelltest.Open(t, 1, "/editor").Drop("a", rows).Drop("b", packages).Want("headline", "Ready")
	shelltest.Open(t, 1, "/editor").Drop("a", packages).Drop("b", packages).Drop("c", rows).Want("headline", "Ready")
	shelltest.Open(t, 1, "/editor").Drop("a", packages[:30]).Drop("b", rows).Want("causes", "a, line 1")
	shelltest.Open(t, 1, "/editor").Drop("a.png", "\x89PNG"+strings.Repeat("\xff\x00", 100_000)).Want("causes", "not UTF-8 text")
}

func TestAStrokeAmongManyPackagesRedrawsNoneOfThem(t *testing.T) {
	text := "capacity: 9\nmoney: 9\n1@" + strings.Repeat(strings.Repeat(".", 38)+"\n..", 40)
	for i := range 5000 {
		text += fmt.Sprintf("\npackage: 2,41 to %d,%d weight 1", 1+i%40, 2+i/40%39)
	}
	for _, tool := range []string{"Wall", "Package"} {
		d := shelltest.Open(t, 1, "").Drop("many.txt", text).Click("tool-"+tool).Press("ArrowUp", "Space", "ArrowUp").Check()
		if d.Press("ArrowUp").Check(); strings.Contains(fmt.Sprint(d.Painter.Redrawn), "flags") || d.Painter.Redrawn == nil {
			t.Errorf("a step with %s redraws %v", tool, d.Painter.Redrawn)
		}
	}
}

func TestDrawingAnArenaAndAMap(t *testing.T) {
	d := shelltest.Open(t, 1, "/editor")
	d.Click("new-cycles", "tool-Spawn")
	stroke(d, "NWWWW", "N")
	stroke(d, "EEEEEEEE", "")
	if text := boardText(d); !strings.Contains(text, "headings: N W") {
		t.Errorf("the arena:\n%s", text)
	}

	d.Visit("/editor")
	d.Click("new-robots", "tool-Start")
	stroke(d, "NW", "")
	d.Click("tool-Package")
	stroke(d, "E", "EEEE")
	if text := boardText(d); !strings.Contains(text, "package: 7,6 to 11,6 weight 5") {
		t.Errorf("the map:\n%s", text)
	}
	d.Click("tool-Wall")
	stroke(d, "WWNNNNN", "SSSSSSSSSS")
	d.Want("detail", "reach")
	d.Click("tool-Water")
	d.Fire("fill", "change", ui.Event{Checked: true})
	stroke(d, "E", "")
	d.Click("menu", "export")
	if text := string(d.Files["my-map-robots.txt"]); strings.Count(text, "#~~~~\n") != 11 {
		t.Errorf("the east side should be all water:\n%s", text)
	}
}

func TestABadBoardNamesItsLineAndChangesNothing(t *testing.T) {
	d := shelltest.Open(t, 1, "/editor")
	before := maps.Clone(d.Data)
	d.Drop("mine.track", "#######\r\n#1.?.F#\r\n#######\r\n")
	if d.Want("causes", "mine.track, line 2"); !maps.Equal(d.Data, before) {
		t.Error("storage has changed")
	}
	d.Drop("", "\ufeff\r\n#######\r\n#1...F#\r\n#######")
	d.Want("headline", "Ready")
}

const sprint = "#########\n#123...F#\n#########"

func TestMovingTheCursorRedrawsNoBoard(t *testing.T) {
	for _, kit := range shell.Kits() {
		d := shelltest.Open(t, 1, "/editor").Check().Click("new-" + kit.Info().ID).Check()
		if d.Press("ArrowUp", "ArrowUp").Check(); d.Painter.Redrawn != nil {
			t.Errorf("the cursor redraws %v", d.Painter.Redrawn)
		}
		if d.Press("Space").Check(); !slices.Contains(d.Painter.Redrawn, "picture") {
			t.Errorf("a stroke redraws %v", d.Painter.Redrawn)
		}
		for _, tool := range kit.Craft.Tools {
			if words := d.Click("tool-" + tool.ID).Check().Shell.Draw().Words(); strings.Contains(words, ".tool.") {
				t.Errorf("a tool lacks its words: %s", words)
			}
		}
	}
}

func TestATestDriveLeadsBackToTheHistory(t *testing.T) {
	d := shelltest.Open(t, 1, "").Drop("", sprint).Click("tool-Sand")
	board, before := d.At, boardText(d)
	d.Press("ArrowUp", "Space") // the stroke is still under way
	if record, _ := d.Click("test-drive").Saved(); !strings.Contains(record.Setup.BoardText, "3:") {
		t.Errorf("the test drive lacks the last stroke:\n%s", record.Setup.BoardText)
	}
	d.Click("menu", "resign", "confirm", "skip", "rematch").Check().Click("to-origin", "undo")
	if d.At != board || boardText(d) != before || d.Has("to-origin") {
		t.Errorf("at %s after undoing:\n%s", d.At, boardText(d))
	}
}

func TestSavedIsSaidOnlyWhenItIs(t *testing.T) {
	d := shelltest.Open(t, 1, "").Drop("", sprint).Want("saving", "Every change is saved").Click("tool-Sand")
	d.Full = true
	stroke(d, "N", "")
	d.Want("saving", "not saved")
	d.Full = false
	if d.Hear().Want("saving", "Every change is saved"); !strings.Contains(boardText(d), "3:") {
		t.Errorf("storage has:\n%s", boardText(d))
	}
	d.OtherTab().Visit("/editor").Click("delete", "confirm")
	d.Hear().Want("saving", "not saved")
}

func TestTwoTabsOnOneBoard(t *testing.T) {
	a := shelltest.Open(t, 1, "").Drop("", sprint).Click("tool-Sand")
	b := a.OtherTab().Click("tool-Sand")
	stroke(a, "N", "")
	stroke(b.Hear(), "NE", "")
	if !strings.Contains(boardText(b), "3::") || a.At != b.At {
		t.Errorf("changes in turn give\n%s", boardText(b))
	}
	a.Hear().Press("ArrowRight", "ArrowRight", "Space")
	b.Click("undo")
	a.Press("Space").Want("toast", "Both versions")
	if !strings.Contains(boardText(a), "3:::") || !strings.Contains(boardText(b), "3:.") {
		t.Errorf("changes at once give\n%s\n%s", boardText(a), boardText(b))
	}
}

func TestTheListIsWordedFromWhatIsStored(t *testing.T) {
	d := shelltest.Open(t, 1, "/editor").Click("new-racetrack").Visit("/editor").Check()
	d.Want("saved", "My track Racetrack · 48×34 2 problems")
	for key, text := range d.Data {
		if strings.Contains(text, "My ") || strings.Contains(text, "2 problems") {
			t.Errorf("%s is stored in English", key)
		}
	}
}

func TestPublicBoardsImport(t *testing.T) {
	corpus := os.Getenv("QUADRILLE_CORPUS")
	if corpus == "" {
		t.Skip("QUADRILLE_CORPUS is not set")
	}
	boards := [][]string{{"robots/cross.map", "robots/cross.packs"}, {"robots/maze.packs", "robots/maze.map"}}
	for _, pattern := range []string{"racetrack/*", "cycles/*.txt"} {
		paths, _ := filepath.Glob(filepath.Join(corpus, pattern))
		for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, ".tsv") }) {
			boards = append(boards, []string{filepath.Dir(pattern) + "/" + filepath.Base(path)})
		}
	}
	for _, names := range boards {
		d := shelltest.Open(t, 1, "/editor")
		for _, name := range names {
			data, err := os.ReadFile(filepath.Join(corpus, name))
			if err != nil {
				t.Fatal(err)
			}
			d.Drop(name, string(data))
		}
		if item := d.Store().List("board"); len(item) != 1 || item[0].Game != filepath.Dir(names[0]) || boardText(d) == "" {
			t.Errorf("%v: %s", names, d.Shell.Draw().Words())
		}
	}
}

func TestANewBoardStandsAsThePhoneDoes(t *testing.T) {
	d := shelltest.Open(t, 1, "/editor")
	d.Touch = true
	d.Click("new-racetrack").Visit("/editor").Want("saved", "34×48")
}

// Bests on a board go by its text, which the first release kept in a payload too.
func TestAReleasedBoardKeepsItsText(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	export, err := os.ReadFile("../../../../web/testdata/release/export.json")
	boards := d.Drop("export.json", string(export)).Store().List(store.Board)
	if len(boards) == 0 {
		t.Fatal("there are no boards:", err)
	}
	for _, item := range boards {
		record, _ := link.Decode(item.Payload)
		if d.Visit("/editor/" + item.Key); boardText(d) != record.Setup.BoardText {
			t.Errorf("%s was\n%s\nand is\n%s", item.Name, record.Setup.BoardText, boardText(d))
		}
	}
}
