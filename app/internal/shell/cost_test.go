package shell_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// longGame is the link to a game in which a person and three bots walk at random.
func longGame(t *testing.T, turns, packages int) string {
	board := "capacity: 9\nmoney: 99999\n1....2\n..@...\n......\n3....4\n" + strings.Repeat("package: 3,3 to 2,2 weight 1\n", packages)
	seats := append([]engine.Seat{{}}, slices.Repeat([]engine.Seat{{Bot: "rookie"}}, 3)...)
	m, err := catalog.Games().Start(engine.Setup{Game: "robots", Rules: 1, BoardText: board, Seats: seats, Options: map[string]int{"open": 1}})
	for r := engine.NewRand(1); err == nil && m.Len() < turns; {
		var moves []engine.Move
		for seat := range seats {
			moves = append(moves, m.State().Moves(seat)[r.IntN(2)]) // each cell has two steps
		}
		_, err = m.Play(moves...)
	}
	if err != nil {
		t.Fatal(err)
	}
	record, _ := link.NewRecord(1, m)
	payload, _ := link.Encode(record)
	return payload
}

// allocated counts the objects and the bytes that something allocates.
func allocated(do func()) (objects, bytes float64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs - before.Mallocs), float64(after.TotalAlloc - before.TotalAlloc)
}

func TestALateMoveCostsWhatAnEarlyOneDoes(t *testing.T) {
	costs := map[string][]float64{}
	for _, turns := range []int{150, 9900} {
		b, payload := shelltest.Open(t, 1, ""), longGame(t, turns, 5)
		_, opening := allocated(func() { b.Visit(payload) })
		// This counts the worker too, which has to replay the game for itself.
		if _, playingOn := allocated(func() { b.Click("play-on") }); playingOn > 2*opening {
			t.Errorf("Play from here takes %.0f bytes, and opening the game took %.0f", playingOn, opening)
		}
		h := hosttest.New(2)
		h.Data, h.At = b.Data, b.At
		other := shelltest.Start(t, h, shell.Kits())
		measure := func(what string, do func()) {
			objects, _ := allocated(do)
			costs[what] = append(costs[what], objects)
		}
		measure("an undo", func() { b.Click("undo") })
		measure("an undo in another tab", func() { other.Hear() })
		measure("a move", func() { b.Press("KeyW") })
		measure("a move in another tab", func() { other.Hear() })
		if got := other.Find("game").Get("data-at"); got != fmt.Sprint(turns) {
			t.Errorf("the other tab is at turn %s of %d", got, turns)
		}
	}
	for what, objects := range costs {
		if objects[1] > 2*objects[0] {
			t.Errorf("%s makes %.0f objects early, and %.0f late", what, objects[0], objects[1])
		}
	}
}

// slowTab is a tab in which every report of progress takes 2 ms.
func slowTab(t *testing.T) *shelltest.Tab {
	b := shelltest.Open(t, 1, "")
	b.Slowness, b.Pause = 2*time.Millisecond, 0
	return b
}

// wantProgress lets a job run, and checks that it is shown to advance in small steps.
func wantProgress(t *testing.T, b *shelltest.Tab) {
	t.Helper()
	var shown []int
	b.Update = func() {
		if b.Shell.Update(); b.Has("progress") {
			var percent int
			fmt.Sscan(b.Check().Find("progress").Get("value"), &percent)
			shown = append(shown, percent)
		}
	}
	if b.Wait(time.Minute); len(shown) < 3 || !slices.IsSorted(shown) || b.Has("progress") {
		t.Fatalf("the progress went %v", shown)
	}
}

func TestWhatIsSlowToOpenShowsItsProgress(t *testing.T) {
	manyPackages, long := longGame(t, 0, 8000), longGame(t, 500, 1)
	for _, payload := range []string{manyPackages, long} {
		b := slowTab(t).Visit(payload)
		wantProgress(t, b)
		b.Slowness = 0
		b.Click("play-on")

		reloaded := slowTab(t)
		reloaded.Data = b.Data
		longGame(t, 0, 2) // a new page would not remember the board
		wantProgress(t, reloaded.Visit(b.At))
		reloaded.Find("undo")
	}

	longGame(t, 0, 2)
	pasted := slowTab(t).Drop("", "Look: https://example.org/#"+manyPackages)
	wantProgress(t, pasted)
	pasted.Find("play-on")

	items := make([]string, 200)
	for i := range items {
		items[i] = fmt.Sprintf(`{"version":2,"kind":"bot","key":"b%d"}`, i)
	}
	b := slowTab(t).Drop("export.json", `{"quadrille":2,"items":[`+strings.Join(items, ",")+`]}`)
	if wantProgress(t, b); b.At != "/games" || len(b.Store().List(store.Bot)) != len(items) {
		t.Errorf("the import ends at %q with %d bots", b.At, len(b.Store().List(store.Bot)))
	}
}

func TestPlayFromHereShowsItsProgress(t *testing.T) {
	// The tape has no mark near turn 500, so the log must be packed anew.
	b := shelltest.Open(t, 1, "").Visit(longGame(t, 1020, 1)).Type("scrub", "500")
	b.Slowness, b.Pause = 2*time.Millisecond, 0
	wantProgress(t, b.Click("play-on"))
	b.Want("turn", "Turn 501").Find("undo")

	// A large game is slow to draw, however little there is to pack or replay.
	b = shelltest.Open(t, 1, "").Visit(longGame(t, 9900, 1))
	b.Wait(time.Minute)
	b.Pause = 0
	b.Click("play-on").Find("progress")
	b.Wait(time.Minute)
	b.Find("undo")
}

func TestAHugeBoardIsPackedOnlyForALinkAndWithProgress(t *testing.T) {
	board := "capacity: 9\nmoney: 99\n1.@.2\n" + strings.Repeat("package: 3,1 to 2,1 weight 1\n", 8000)
	b := slowTab(t).Drop("huge.txt", board)
	editor := b.At
	setUp := strings.Replace(editor, "/editor/", "/setup/robots/", 1)
	for want, act := range map[string]func(){
		"dialog": func() { b.Visit(editor).Click("menu", "share") },
		"undo":   func() { b.Visit(setUp).Click("start") },
		"game":   func() { b.Visit(setUp).Click("start").Wait(time.Minute); longGame(t, 0, 2); b.Visit("/play/robots") },
	} {
		longGame(t, 0, 2) // so that another board is the one last packed
		act()
		wantProgress(t, b)
		b.Find(want)
	}
}

func TestASlowLinkCanBeLeftAndTakenUpAgain(t *testing.T) {
	payload := longGame(t, 500, 1)
	b := slowTab(t).Visit(payload)
	b.Find("progress")
	if b.Visit("/open").Wait(time.Minute); !b.Has("pasted") {
		t.Fatal("the link opened after it was left")
	}
	b.Visit(payload).Wait(time.Minute)
	b.Want("turn", "Turn 501")
}
