package setup_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/app/internal/ui"
	"quadrille/engine"
)

func TestSetUpIsCheckedAndRemembered(t *testing.T) {
	d := shelltest.Open(t, 1, "/setup/racetrack")
	d.Type("name-1", strings.Repeat("é", 21))
	if d.Want("warning", "at most 20 characters"); d.Find("start").Fire("click", ui.Event{}) {
		t.Fatal("the race could be started")
	}
	d.Type("name-1", " Zoë ")
	d.Want("appraisal", "Par ")
	d.Click("add-seat", "start")
	d.Visit("")
	d.Click("play")
	if record, _ := d.Saved(); len(record.Setup.Seats) != 4 || record.Setup.Seats[0].Name != "Zoë" {
		t.Errorf("Play began with %v", record.Setup.Seats)
	}
}

// played returns the setup that Play starts.
func played(b *shelltest.Tab, game string) engine.Setup {
	record, _ := b.Visit("/play/" + game).Saved()
	return record.Setup
}

// withSprint opens a track of one's own in the editor, and returns its key.
func withSprint(t *testing.T) (*shelltest.Tab, string) {
	b := shelltest.Open(t, 1, "").Drop("", "name: Dash\n\n#########\n#123...F#\n#########")
	return b, strings.TrimPrefix(b.At, "/editor/")
}

func TestABoardOfOnesOwnGoesByItsKey(t *testing.T) {
	b, key := withSprint(t)
	b.Visit("/setup/racetrack/"+key).Check().Type("name-1", "Ann").Click("start")
	b.Visit("/editor/"+key).Click("properties").Type("name", "Bolt")
	if text := played(b, "racetrack").BoardText; !strings.Contains(text, "Bolt") {
		t.Errorf("Play uses the old copy:\n%s", text)
	}
	b.Visit("/setup/racetrack").Want("chosen", "Bolt")
	b.OtherTab().Visit("/editor").Click("delete", "confirm")
	b.Hear().Check().Want("chosen", "Paddock Oval")
	if setup := played(b, "racetrack"); setup.Board != "oval" || setup.Seats[0].Name != "Ann" {
		t.Errorf("with the board deleted, Play starts %+v", setup)
	}
}

func TestABoardThatWasRememberedByItsText(t *testing.T) {
	for _, deleted := range []bool{false, true} {
		b, key := withSprint(t)
		record, _ := b.Click("test-drive").Saved()
		memory, _ := json.Marshal(map[string]any{"setup": record.Setup})
		b.Data["quadrille/setup/racetrack"] = string(memory)
		name := "Bolt"
		if deleted {
			b.Store().Delete(store.Board, key)
			name = "Dash"
		}
		if b = b.OtherTab(); !deleted {
			b.Visit("/editor/"+key).Click("properties").Type("name", name)
		}
		b.Visit("/setup/racetrack").Want("chosen", name).Click("start")
		if text := played(b, "racetrack").BoardText; !strings.Contains(text, name) {
			t.Errorf("want %s, and Play starts on\n%s", name, text)
		}
	}
}

func TestParFollowsTheOptions(t *testing.T) {
	b := shelltest.Open(t, 1, "/setup/racetrack").Check()
	oneLap := b.Find("appraisal").Words()
	if b.Click("plus").Check().Want("appraisal", "Par ").Find("appraisal").Words() == oneLap {
		t.Errorf("two laps have the par of one: %s", oneLap)
	}
	b.Pause = 0
	if b.Type("name-1", "Ann").Check(); !b.Has("appraisal") || b.Painter.Redrawn != nil {
		t.Errorf("typing a name asks for the par again, or redraws %v", b.Painter.Redrawn)
	}
}

func TestOptionsOutlastABoardWithoutThem(t *testing.T) {
	b := shelltest.Open(t, 1, "")
	b.Touch = true
	want := b.Kits.Find("cycles").Suggest(b).Options["height"]
	if record, _ := b.Visit("/setup/cycles").Click("board-pocket", "start").Saved(); len(record.Setup.Options) > 0 {
		t.Errorf("Pocket is played with %v", record.Setup.Options)
	}
	if record, _ := b.Visit("/setup/cycles").Click("board-random", "start").Saved(); record.Setup.Options["height"] != want {
		t.Errorf("the arena has %v, want a height of %d", record.Setup.Options, want)
	}
}

func TestAMapLimitsSeatsAndCapacity(t *testing.T) {
	b := shelltest.Open(t, 1, "").Drop("", "capacity: 9\nmoney: 50\npackage: 2,1 to 4,1 weight 4\n\n1@..2\n")
	b.Click("menu", "set-up").Check()
	for box := range b.Find("option-capacity").All() {
		box.Fire("change", ui.Event{Value: "1"})
	}
	if record, _ := b.Settle().Click("start").Saved(); len(record.Setup.Seats) != 2 || record.Setup.Options["capacity"] != 4 {
		t.Errorf("the game has %+v", record.Setup)
	}
}

func TestFriendsAreCounted(t *testing.T) {
	b := shelltest.Open(t, 1, "/friends/racetrack").Click("kind-2", "player-rookie").Check()
	b.Want("warning", "At least 2 of the players must be people.")
	if b.Visit("/friends/robots").Click("kind-2").Check(); b.Has("player-rookie") || b.Has("remove") || b.Has("option-open") || !strings.Contains(b.Shell.Draw().Words(), "Moves in a plan") {
		t.Errorf("sealed plans allow no bots and no hidden manifests: %s", b.Shell.Draw().Words())
	}
}

func TestEveryPictureFollowsTheOptionsOfTheGame(t *testing.T) {
	b := shelltest.Open(t, 1, "")
	b.Kits.Find("robots").Picture = func(_ engine.Board, options map[string]int) *ui.Node {
		return ui.Text(fmt.Sprint("open:", options["open"]))
	}
	want := func(shown, hidden string) {
		t.Helper()
		if words := b.Shell.Draw().Words(); strings.Count(words, shown) < 2 || strings.Contains(words, hidden) {
			t.Errorf("want every picture with %s: %s", shown, words)
		}
	}
	b.Visit("/setup/robots")
	want("open:1", "open:0")
	for box := range b.Find("option-open").All() {
		box.Fire("change", ui.Event{})
	}
	b.Settle().Check()
	want("open:0", "open:1")
}

func TestASeatIsGivenByItsFace(t *testing.T) {
	b := shelltest.Open(t, 1, "/lab").Visit("/setup/cycles").Type("name-1", "Ann").Click("kind-1", "player-person", "add-seat", "add-seat")
	// A rival is offered under the name that it will have.
	b.Click("kind-2", "player-champion", "kind-3").Check().Want("player-champion", "Viper").Click("player-champion").Want("kind-3", "Viper")
	b.Click("kind-4", "player-My bot", "kind-2", "remove").Want("kind-2", "Blaze")
	record, _ := b.Click("start").Saved()
	if seats := record.Setup.Seats; len(seats) != 3 || seats[0].Name != "Ann" || seats[1].Bot != "champion" || seats[2].Name != "My bot" {
		t.Errorf("the seats are %+v", seats)
	}
}

func TestFriendsOpensWithAChoiceAndItsCosts(t *testing.T) {
	b := shelltest.Open(t, 1, "/together/racetrack").Check()
	if b.Want("turns", "About 6 links for 3").Want("group", "One link").Want("device", "No links").Has("live") {
		t.Error("live play is offered without a relay")
	}
	if record, _ := b.Click("device", "start").Saved(); !slices.Equal(record.Setup.Seats, make([]engine.Seat, 2)) {
		t.Errorf("on one device the seats are %v", record.Setup.Seats)
	}
}
