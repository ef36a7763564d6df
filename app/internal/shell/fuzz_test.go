package shell_test

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog/testdata/envelope"
)

// veteran returns a browser that has stored something of every kind, and the
// messages that it has sent. The last is its result in a group.
func veteran(f *testing.F) (d *shelltest.Tab, sent []string) {
	d = shelltest.Open(f, 1, "/play/racetrack").Press("KeyD")
	send := func(buttons ...string) {
		d.Copied(buttons...)
		sent = append(sent, d.Clipboard)
	}
	finish := func() { d.Press("KeyD", "KeyD", "KeyD", "KeyD") }
	send("share")
	d.Play(trialtest.Sprint())
	finish()
	send("challenge")
	d.Visit(d.Copied("challenge")).Click("take")
	d.Visit("").Click("daily-cycles", "menu", "resign", "confirm")
	d.Visit("/school/racetrack/" + d.Kits[0].Lessons()[0].Name).Press("KeyD")
	d.Visit("/friends/robots").Type("name-1", "Ann").Click("start")
	send()
	d.Visit("/editor").Click("new-robots").Visit("/lab")

	draft, _ := json.Marshal(link.Contest{Title: "9b", Trials: []engine.Setup{trialtest.Sprint(), d.Kits[1].Lessons()[0].Setup}})
	d.Data["quadrille/group-draft"] = string(draft)
	d.Visit("/organise").Click("create", "ask-name", "join")
	finish()
	send("to-group", "menu", "my-link")
	d.Data["quadrille/group-draft"] = string(draft)
	return d, sent
}

// places has the screens on which each sort of thing in storage is read. A star stands
// for the rest of its key.
var places = map[string][]string{
	"game": {"", "/games", "/game/*"}, "attempt": {"", "/today", "/setup/racetrack", "/games"}, "marks": {"/play/racetrack"},
	"group": {"/games", "/group/*"}, "group-draft": {"/organise"}, "friends": {"/friends/*"},
	"board": {"/editor", "/setup/robots", "/editor/*"}, "bot": {"/lab/league", "/lab/*"},
}

// visitStored draws the screens that read a key of storage.
func visitStored(d *shelltest.Tab, key string) {
	sort, rest, _ := strings.Cut(strings.TrimPrefix(key, "quadrille/"), "/")
	for _, place := range places[sort] {
		d.Visit(strings.Replace(place, "*", rest, 1)).Shell.Draw()
	}
}

// FuzzDrop drops a file on the app, which takes it for a chat with links, an export,
// a replay, a board or a bot. Neither that, nor opening whatever has been stored,
// may panic. In a group, it is taken for results.
func FuzzDrop(f *testing.F) {
	owner, sent := veteran(f)
	for _, text := range append(sent, strings.Join(sent, "\n[12:01] ")) {
		f.Add("", envelope.OpenAll(text), false, []byte{2, 3})
		f.Add("", envelope.OpenAll(text), true, []byte{4})
	}
	for _, kind := range []store.Kind{store.Game, store.Board, store.Bot, store.Attempt, store.Marks, store.Group} {
		alone := shelltest.Open(f, 2, "").Store()
		alone.Save(&owner.Store().List(kind)[0])
		f.Add("export.json", envelope.OpenAll(string(alone.Export())), false, []byte{})
	}
	f.Add("main.py", "\ufeffdef get_move(obs):\r\n    return 'N'\r\n", false, []byte{})
	f.Add("arena.txt", "1...\n.#..\n...2\n", false, []byte{})

	invitation := owner.Store().List(store.Group)[0].Payload
	f.Fuzz(func(t *testing.T, name, text string, inGroup bool, presses []byte) {
		h := shelltest.Hasty(3)
		h.At = "/open"
		d := shelltest.Start(t, h, shell.Kits())
		if inGroup {
			d.Visit(invitation).Click("look")
		}
		for _, key := range d.Drop(name, envelope.WrapAll(text)).Fumble(presses).Keys() {
			visitStored(d, key)
		}
	})
}

// FuzzStorage changes one thing in a well-used browser's storage. The screens that read
// it must work, and importing the original beside it must not fail.
func FuzzStorage(f *testing.F) {
	owner, _ := veteran(f)
	for key, text := range owner.Data {
		f.Add(key, envelope.OpenAll(text), []byte{3, 4})
	}
	original := owner.Store().Export()
	f.Fuzz(func(t *testing.T, key, text string, presses []byte) {
		if owner.Data[key] == "" {
			t.Skip()
		}
		h := shelltest.Hasty(2)
		h.At, h.Data = "/open", maps.Clone(owner.Data)
		h.Data[key] = envelope.WrapAll(text)
		d := shelltest.Start(t, h, shell.Kits())
		visitStored(d, key)
		d.Fumble(presses).Visit("/open").Drop("export.json", string(original)).Want("toast", "item")
	})
}
