package group_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// Runs of the sprint: a quick one, and some that idle for a second or two first.
var quick, slow, slowest = "E E E", "0 E E E", "0 0 E E E"

// sprint is a track of three moves.
func sprint(name string) engine.Setup {
	entry, _ := catalog.Games().Find("racetrack")
	setup := entry.Setup(engine.Seat{})
	setup.Board, setup.BoardText = "", "name: "+name+"\n1.....F\n......F\n"
	return setup
}

// organise creates a group from a draft.
func organise(b *shelltest.Tab, draft link.Contest) (invitation string) {
	text, _ := json.Marshal(draft)
	b.Data["quadrille/group-draft"] = string(text)
	b.Hear().Visit("/organise").Check().Click("create").Check()
	return b.Copied("invite")
}

func class(t *testing.T, draft link.Contest) (teacher *shelltest.Tab, invitation string) {
	if draft.Trials == nil {
		draft.Trials = []engine.Setup{sprint("Sprint")}
	}
	teacher = shelltest.Open(t, 100, "/")
	return teacher, organise(teacher, draft)
}

// devices counts those of the test that is running, so that each has a seed of its own.
var devices uint64

// pupil opens an invitation on a new device, and joins.
func pupil(t *testing.T, invitation, name string) *shelltest.Tab {
	devices++
	t.Cleanup(func() { devices = 0 })
	return join(shelltest.Open(t, devices, invitation), name)
}

func join(b *shelltest.Tab, name string) *shelltest.Tab { return b.Type("name", name).Click("join") }

func drive(b *shelltest.Tab, moves string) *shelltest.Tab {
	for move := range strings.FieldsSeq(moves) {
		b.Click("pad-" + move)
	}
	b.Wait(2 * time.Second)
	return b.Settle()
}

// handIn finishes a game, and returns the link to the results as a chat would have it.
func handIn(b *shelltest.Tab, moves string) string {
	drive(b, moves).Click("to-group").Check().Copied()
	return "\n[12:01] " + b.Clipboard + " 🎉\n"
}

// wantTable checks the words of each row.
func wantTable(t *testing.T, b *shelltest.Tab, want ...string) {
	t.Helper()
	var got []string
	for i := 1; b.Has("row-" + strconv.Itoa(i)); i++ {
		got = append(got, b.Find("row-"+strconv.Itoa(i)).Words())
	}
	if strings.Join(got, " | ") != strings.Join(want, " | ") {
		t.Fatalf("the table is %q, want %q", got, want)
	}
}

func download(b *shelltest.Tab, extension string) string {
	return string(b.Files["quadrille-"+b.Store().List(store.Group)[0].Key+extension])
}

// altered returns a result's link with a change.
func altered(t *testing.T, text string, change func(*link.Record)) string {
	record, err := link.Find(text)
	if err != nil {
		t.Fatal(err)
	}
	change(&record)
	payload, err := link.Encode(record)
	if err != nil {
		t.Fatal(err)
	}
	return " https://example.org/#" + payload + " "
}
