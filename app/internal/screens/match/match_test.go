package match_test

import (
	"slices"
	"testing"
	"time"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
)

// finishByHints drives to the end of a race as the coach says.
func finishByHints(t *testing.T, d *shelltest.Tab) {
	t.Helper()
	for range 300 {
		if d.Has("rematch") {
			return
		}
		if d.Press("KeyH").Has("hinted") {
			d.Press("Enter")
		}
	}
	t.Fatal("the race does not end")
}

// watchScenes returns a way to get the latest scene that a game's controller is made for.
func watchScenes(d *shelltest.Tab, game string) func() *games.Scene {
	var latest *games.Scene
	kit := d.Kits.Find(game)
	newController := kit.NewController
	kit.NewController = func(s *games.Scene) games.Controller {
		latest = s
		return newController(s)
	}
	return func() *games.Scene { return latest }
}

func TestOwnOldLinkLeadsToTheNewestState(t *testing.T) {
	d := shelltest.Racing(t)
	address, old := d.At, d.Copied("share")
	d.Press("KeyS")
	d.Visit(old)
	if d.Want("turn", "Round 4"); d.At != address {
		t.Errorf("at %s, want %s", d.At, address)
	}

	d.Click("undo", "undo")
	d.Press("KeyW")
	if d.Visit(old); d.At != old || !d.Has("play-on") {
		t.Error("a link with other moves than the stored game should be shown as it is")
	}
}

func TestPlayingOnFromAnEarlierPointKeepsTheOriginal(t *testing.T) {
	d := shelltest.Racing(t)
	first, _ := d.Saved()
	d.Type("scrub", "3")
	d.Click("play-on")
	second, m := d.Saved()
	if second.ID == first.ID || m.Len() != 3 || second.Aids != link.UsedUndo {
		t.Errorf("id %v after %v, %d entries, aids %v", second.ID, first.ID, m.Len(), second.Aids)
	}
	d.Visit(screens.GameAddress(first.ID.String()))
	d.Want("turn", "Round 3")
}

func TestASecondTabShowsTheResultOfAGameThatEndsInTheFirst(t *testing.T) {
	one := shelltest.Open(t, 1, "")
	one.Play(trialtest.Sprint())
	two := one.OtherTab()
	one.Press("KeyD", "KeyD", "KeyD", "KeyD")
	if headline := two.Hear().Find("headline").Words(); headline != "Finished" || two.Has("play-here") {
		t.Errorf("the second tab says %q, or offers to play on", headline)
	}
}

func TestTwoTabs(t *testing.T) {
	one := shelltest.Open(t, 1, "")
	one.Play(one.Kits.Find("racetrack").Setup(engine.Seat{}))
	one.Press("KeyD", "KeyD")
	two := one.OtherTab()
	one.Press("KeyS")
	two.Hear()
	two.Want("headline", "another tab")
	two.Want("turn", "Round 4")

	// If the news comes too late, both lines of play are kept.
	two.Click("play-here")
	two.Press("KeyW")
	one.Press("KeyA")
	_, a := one.Saved()
	_, b := two.Saved()
	if one.At == two.At || a.Log()[3].Moves[0] != "W" || b.Log()[3].Moves[0] != "N" {
		t.Errorf("%s has %v and %s has %v", one.At, a.Log()[3], two.At, b.Log()[3])
	}
}

func TestRetiring(t *testing.T) {
	d := shelltest.Racing(t)
	d.Click("menu", "resign", "confirm", "skip")
	d.Want("seat-1", "3rd 1 You retired")
}

func TestAGameThatEndsAtItsCapSaysSo(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	for game, option := range map[string]string{"cycles": "ticks", "robots": "turns"} {
		setup := d.Kits.Find(game).Setup(engine.Seat{Bot: "classic"}, engine.Seat{Bot: "classic"})
		setup.Options[option] = 1
		d.Play(setup).Wait(time.Minute)
		d.Want("headline", "A draw").Want("detail", "cap reached")
	}
}

func TestCoach(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	d.Play(d.Kits.Find("racetrack").Setup(engine.Seat{}))
	d.Press("KeyD", "KeyA") // out and to a stop
	finishByHints(t, d)
	d.Want("detail", "with hints")
	d.Click("open-review")
	d.Want("mistake", "Move 2: +")
	d.Click("mistake")
	d.Find("best-line")

	d.Click("retry-from")
	d.Want("turn", "Round 2")
	finishByHints(t, d)
	d.Want("medal", "Gold")
	d.Want("detail", "Personal best")
}

func TestUndoKeysDoNothingInAReplay(t *testing.T) {
	d := shelltest.Racing(t)
	d.Press("Home", "Backspace")
	if _, m := d.Saved(); m.State().Turn() != 2 {
		t.Errorf("%d rounds are left of 2", m.State().Turn())
	}
}

func TestAFriendsMovesAreNoPersonalBest(t *testing.T) {
	d := shelltest.Open(t, 2, shelltest.Racing(t).Copied("share"))
	d.Click("play-on")
	finishByHints(t, d)
	if bests := d.Store().List(store.Attempt); len(bests) != 0 {
		t.Errorf("kept %v", bests)
	}
	d.Click("rematch")
	if finishByHints(t, d); len(d.Store().List(store.Attempt)) != 1 {
		t.Error("the rematch is the person's own race")
	}
}

// robots returns a tab in a game of Robots with secrets.
func robots(t *testing.T, seats ...engine.Seat) *shelltest.Tab {
	d := shelltest.Open(t, 1, "")
	return d.Play(d.Kits.Find("robots").Setup(seats...))
}

func TestSecretsAreNotGivenAwayUnawares(t *testing.T) {
	d := robots(t, engine.Seat{}).Click("wait")
	d.Click("share").Want("warning", "shows everything").Shell.CloseDialog()
	d.Click("menu", "resign", "confirm").Press("Backspace").Check()
	if _, m := d.Saved(); !m.Over() || d.Click("menu").Has("undo") || d.Click("share").Has("warning") {
		t.Error("the end should be final, and leave nothing to warn of")
	}
	d.Shell.CloseDialog()
	if record, _ := d.Click("back", "play-on").Saved(); record.Aids&link.UsedHints == 0 {
		t.Error("playing on with the secrets known should count as a hint")
	}

	open := d.Kits.Find("robots").Quick()
	if d.Play(open).Click("share").Has("warning") {
		t.Error("open manifests are no secret")
	}
}

func TestATabThatFollowsKeepsItsPerspective(t *testing.T) {
	one := robots(t, engine.Seat{Bot: "rookie"}, engine.Seat{})
	two := one.OtherTab().Click("wait")
	scene := watchScenes(one, "robots")
	if one.Hear().Want("headline", "another tab").Check(); scene().Perspective != 1 || scene().At != 1 || two.Hear().Has("play-here") {
		t.Errorf("it shows entry %d from the perspective %d", scene().At, scene().Perspective)
	}
}

func TestAReloadBetweenTwoCommandsLosesNeither(t *testing.T) {
	d := robots(t, engine.Seat{Name: "Ann"}, engine.Seat{Name: "Ben"})
	d.Click("unveil", "wait").Reload().Want("unveil", "Ben").Click("unveil", "wait")
	if _, m := d.Reload().Want("unveil", "Ann").Saved(); m.Len() != 1 {
		t.Errorf("the log is %v", m.Log())
	}
}

func TestPlayingSomebodyElsesGameYourself(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	d.Data["quadrille/name"] = "Ben"
	visit := func(setup engine.Setup) *shelltest.Tab {
		record, _ := link.NewRecord(1, trialtest.Finish(t, trialtest.Play(t, setup, "")))
		payload, _ := link.Encode(record)
		return d.Visit(payload).Check()
	}
	anns := trialtest.Sprint()
	anns.Seats[0].Name = "Ann"
	visit(anns).Click("back", "play-on").Want("seat-1", "You")
	visit(anns).Click("play-same").Want("seat-1", "You").Drive().Click("challenge")
	if got := d.Data["quadrille/name"]; got != "Ben" {
		t.Errorf("the saved name is now %q", got)
	}

	// The riders of a CodeClash replay have names, and are no bots of ours.
	replay := d.Kits.Find("cycles").Setup(engine.Seat{Name: "alpha"}, engine.Seat{Name: "beta"})
	if record, _ := visit(replay).Click("play-same").Saved(); !slices.Equal(record.Setup.Seats, []engine.Seat{{}, {Bot: "classic"}}) {
		t.Errorf("the seats are %v", record.Setup.Seats)
	}
}

func TestResigningFromRobotsSaysWhatBecomesOfTheScore(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	setup := d.Kits.Find("robots").Setup(engine.Seat{Name: "Ann"}, engine.Seat{Name: "Ben"})
	setup.Board, setup.BoardText = "", "capacity: 9\nmoney: 50\npackage: 2,1 to 3,1 weight 9\npackage: 2,1 to 1,1 weight 9\n\n1@..2\n"
	m, err := d.Kits.Catalog().Start(setup)
	for _, move := range []engine.Move{"1 Move E", "1 Pick 0", "1 Move E", "1 Drop 0"} {
		if err == nil {
			_, err = m.Play(move, "1 Drop")
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	d.PlayOn(m).Click("menu", "resign").Want("dialog", "play on without you").Want("dialog", "Your score stands").Click("confirm")
	d.Click("menu", "resign").Want("dialog", "This ends the game").Click("confirm").Want("headline", "Ann left the game, but has the highest score")
}
