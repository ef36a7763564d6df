package web

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quadrille/web/internal/browser"
)

func TestLabLeagueHasTheArenasTable(t *testing.T) {
	t.Parallel()
	club, dir := map[string]string{"flood.py": floodFillBot, "broken.py": "def get_move("}, t.TempDir()
	settings := browser.Script(`if (self == top) localStorage["quadrille/lab/league/boards/cycles"] = "pocket", localStorage["quadrille/lab/limit"] = "2"`)
	p := browser.Serve(t).Open("", browser.ReducedMotion, settings)
	p.Wait(byTest("card-cycles"))
	dropFiles(p, club)
	p.Click(byTest("tick-classic"))
	p.Click(byTest("run"))
	p.WaitText(byTest("league-state"), "6 games of")
	p.Click(byTest("cell"))
	p.CheckAccessibility()
	inLab := browser.Eval[[]string](p, `[...document.querySelectorAll("[data-test=ranking] tr")].slice(1).map(row => row.innerText)`)
	p.Click(byTest("round-game"))
	p.WaitText(byTest("Printed"), "call")

	for name, source := range club {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	arena := exec.Command("go", "run", "./bots/arena", "league", "-game", "cycles", "-board", "pocket", "-limit", "10s", dir, "classic")
	arena.Dir = browser.Root()
	out, err := arena.Output()
	if err != nil || len(inLab) != 3 {
		t.Fatalf("the lab has %q; the arena: %v", inLab, err)
	}
	const heading, shared = 3, 7 // lines above the rows; words up to won-drawn-lost
	for i, row := range inLab {
		inArena := strings.Split(string(out), "\n")[heading+i]
		if !slices.EqualFunc(strings.Fields(row)[:shared], strings.Fields(inArena)[:shared], strings.EqualFold) {
			t.Errorf("the lab has %q, and the arena %q", row, inArena)
		}
	}
}
