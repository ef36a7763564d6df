package library_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/tracks"
)

func exported(d *shelltest.Tab) string {
	return string(d.Visit("/games").Click("export").Files["quadrille-2030-05-17.json"])
}

func TestListDeleteExportAndImport(t *testing.T) {
	d := shelltest.Racing(t)
	d.Visit("/games").Check()
	d.Want("games", "Racetrack · Round 3 Your move")
	d.Click("export", "delete", "confirm")
	if d.Has("saved") {
		t.Fatal("the game is still listed")
	}
	for name, data := range d.Files {
		d.Picked = tracks.File{Name: name, Data: data}
	}
	d.Click("import")
	d.Want("toast", "Imported 1 item.")
	d.Want("games", "Round 3")
}

func TestOpenALink(t *testing.T) {
	d := shelltest.Racing(t)
	address, payload := d.At, d.Copied("share")
	code := strings.ToLower(strings.TrimPrefix(address, "/game/"))
	open := func(text string) {
		d.Visit("/open")
		d.Type("pasted", text)
		d.Click("open").Check()
	}
	for _, text := range []string{
		payload, " " + code + "\n", d.Site() + "#" + address,
		fmt.Sprintf("Look (%s?utm_source=x#%s\r\n%s).", d.Site(), payload[:30], payload[30:]),
	} {
		if open(text); d.At != address {
			t.Errorf("%q led to %s", text, d.At)
		}
	}
	open("ABC123")
	d.Want("warning", "No game on this device has the code ABC123")
	open(d.Site() + "#" + payload[:30])
	d.Want("warning", "cut off")
}

func TestAnExportOpensWithItsKeysSorted(t *testing.T) {
	var export map[string]any
	if err := json.Unmarshal(shelltest.Open(t, 1, "/play/racetrack").Store().Export(), &export); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.Marshal(export)
	shelltest.Open(t, 2, "").Drop("export.json", string(sorted)).Want("toast", "Imported 1 item.")
}

func TestImportSaysWhatWasWritten(t *testing.T) {
	file := strings.Replace(exported(shelltest.Racing(t)), "[", "[7,", 1)
	d := shelltest.Open(t, 2, "")
	d.Full = true
	want := func(report string) {
		t.Helper()
		if got := d.Drop("games.json", file).Find("toast").Words(); got != report+" 1 item could not be read." {
			t.Errorf("the toast says %q", got)
		}
	}
	want("1 item could not be saved, and lasts only until you close this tab.")
	d.Want("games", "Round 3").Want("banner-storage", "full")
	d.Full = false
	if d.Shell.Hidden(); d.Settle().Has("banner-storage") || len(d.Store().List(store.Game)) != 1 {
		t.Error("leaving the page did not save the game")
	}
	want("1 item was already here.")
}

func TestUnreadableGamesAreListedAndExported(t *testing.T) {
	for text, fault := range map[string]string{`{"version":1,"pay`: "is damaged", `{"version":99}`: "newer version"} {
		from, key := shelltest.Open(t, 1, ""), store.StorageKey(store.Game, "K7QM2X")
		from.Data[key] = text
		to := shelltest.Open(t, 2, "").Drop("games.json", exported(from.Hear()))
		if to.Want("saved", fault).Want("saved", "Cannot be opened").Check(); to.Data[key] != text {
			t.Errorf("%s came through as %s", text, to.Data[key])
		}
		if words := to.Click("delete").Shell.Draw().Words(); !strings.Contains(words, "Delete K7QM2X?") || !strings.Contains(words, "Its saved data goes with it") {
			t.Errorf("deleting asks: %s", words)
		}
	}
}

func TestShowMore(t *testing.T) {
	d := shelltest.Racing(t)
	game := d.Store().List(store.Game)[0]
	for i := range 30 {
		game.Key = strconv.Itoa(i)
		d.Store().Save(&game)
	}
	rows := func() int { return len(d.Check().Find("games").Children()) }
	d.Hear().Visit("/games")
	if first := rows(); first != 30 || d.Click("more").Has("more") || rows() != 31 {
		t.Errorf("%d rows, and then %d", first, rows())
	}
}

func TestFilesThatDoNotOpenSayWhyAndStoreNothing(t *testing.T) {
	d := shelltest.Open(t, 1, "/open")
	for text, want := range map[string]string{
		`{"quadrille":1,"items":[{"ver`:                           "not a whole export",
		`{"quadrille":99,"items":[]}`:                             "newer version",
		`{"quadrille":1,"items":[` + strings.Repeat("0,", 30_000): "limit of 20,000 items",
		"\x89PNG/#" + strings.Repeat("\xff\x00", 100_000):         "not UTF-8 text",
		`{"width":48}`: "replay",
	} {
		d.Picked = tracks.File{Name: "file", Data: []byte(text)}
		if d.Click("pick").Want("warning", want); len(d.Data) > 0 {
			t.Errorf("%.30q stored %v", text, d.Data)
		}
	}
}

func TestAReplayKeepsItsArenaAndStatesNoGuess(t *testing.T) {
	for want, change := range map[string]func(*engine.Setup){
		"Face-off":     func(*engine.Setup) {},
		"Random rocks": func(s *engine.Setup) { s.Board = "random" },
		"Pocket":       func(s *engine.Setup) { s.Board, s.Options = "pocket", nil },
		"Yard":         func(s *engine.Setup) { s.Board, s.Options, s.BoardText = "", nil, "name: Yard\n1...\n.#..\n...2\n" },
	} {
		d := shelltest.Open(t, 1, "")
		setup := d.Kits.Find("cycles").Quick()
		setup.Seed = 77
		change(&setup)
		d.Play(setup).Press("ArrowUp").Wait(time.Minute)
		d.Want("news", "You hit").Click("menu", "export")

		d.Drop("sim_77.json", string(d.Files["sim_77.json"])).Want("detail", "crashed")
		if words := d.Shell.Draw().Words(); !strings.Contains(words, want) || strings.Contains(words, "hit ") {
			t.Errorf("want %s and no cause of a crash: %s", want, words)
		}
		if record, _ := d.Press("Home").Click("play-on").Saved(); record.Setup.Seats[0] != (engine.Seat{}) || record.Setup.Seats[1].Bot != "classic" {
			t.Errorf("the game goes on with %+v", record.Setup.Seats)
		}
	}
}
