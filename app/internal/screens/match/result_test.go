package match_test

import (
	"strings"
	"testing"
	"time"

	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
)

// dash waits for some rounds, and then finishes a sprint in 3.4 s more.
func dash(d *shelltest.Tab, waits int) *shelltest.Tab {
	for range waits {
		d.Press("KeyS")
	}
	return d.Press("KeyD", "KeyD", "KeyD", "KeyD")
}

func sprint(t *testing.T, seed uint64, levels ...string) *shelltest.Tab {
	return shelltest.Open(t, seed, "").Play(trialtest.Sprint(levels...))
}

func TestTheReplyToOnesOwnChallenge(t *testing.T) {
	ann := shelltest.Open(t, 1, "").Click("daily-racetrack").Press("KeyS", "KeyS").Drive()
	ben := shelltest.Open(t, 2, ann.Copied("share-day")).Click("take").Drive()
	_, bens := ben.Saved()
	result := bens.State().Standings()[0].Result
	reply := ben.Copied("reply")
	ben.Visit(reply).Want("headline", "You beat the challenge")

	ann.Visit(reply).Check().Want("versus", "Your friend "+result+" Better")
	if words := ann.Find("versus").Words(); !strings.HasPrefix(words, "You ") {
		t.Errorf("her own time is shown as %q", words)
	}
	// Better than her own time is not enough.
	ann.Click("take").Want("target", "Your friend · "+result).Press("KeyS").Drive().Want("versus", result+" Better").Check()
	ben.Visit(ann.Copied("reply")).Want("headline", "The challenge stands").Want("versus", "You "+result)
}

func TestAFriendNamedYouIsStillAFriend(t *testing.T) {
	friend := dash(sprint(t, 1), 0).Click("challenge").Type("name", "You")
	d := shelltest.Open(t, 2, friend.Copied()).Want("headline", "You challenges you").Click("take")
	dash(d, 1).Find("reply")
}

func TestABestIsKeptBeforeTheBotsFinish(t *testing.T) {
	d := sprint(t, 1, "rookie").Press("KeyD", "KeyD", "KeyD")
	d.Pause = 0
	if _, m := d.Press("KeyD").Saved(); m.Over() {
		t.Fatal("the bot has finished too")
	}
	d.Visit("/games").Want("bests", "3.4 s").Click("best").Wait(time.Second)
	d.Want("target", "3.4 s")
}

func TestTheResultToBeatIsTheLatestBest(t *testing.T) {
	d := dash(sprint(t, 1), 2).Visit("/games").Click("best").Want("target", "Your best · 5.4 s")
	dash(d, 1).Want("detail", "Personal best").Reload().Want("versus", "Your best 5.4 s You 4.4 s Better")
	d.Click("rematch").Want("target", "Your best · 4.4 s")
	if dash(d, 1); strings.Contains(d.Find("detail").Words(), "Personal best") {
		t.Error("a tie is no new best")
	}
}

func TestBestsAreLabelledApart(t *testing.T) {
	d := dash(sprint(t, 1, "rookie", "rookie"), 0)
	dash(d.Play(trialtest.Sprint("champion", "champion")), 0)
	rotating := trialtest.Sprint()
	rotating.Options["rotate"] = 1
	dash(d.Play(rotating), 0).Visit("/games").Check()
	d.Want("bests", "2 bots: Rookie, Rookie").Want("bests", "2 bots: Champion, Champion").Want("bests", "alone · Rotating")
}

func TestWhatReviewShowsCountsAsAHint(t *testing.T) {
	for name, again := range map[string]func(*shelltest.Tab){
		"undo":           func(d *shelltest.Tab) { d.Press("Backspace") },
		"play from here": func(d *shelltest.Tab) { d.Click("back", "play-on") },
		"rematch":        func(d *shelltest.Tab) { d.Click("rematch") },
		"the calendar":   func(d *shelltest.Tab) { d.Visit("/today").Click("again-racetrack") },
	} {
		d := shelltest.Open(t, 1, "").Click("daily-racetrack", "menu", "resign", "confirm", "open-review")
		again(d)
		if record, _ := d.Saved(); record.Aids&link.UsedHints == 0 {
			t.Errorf("trying again by %s is unmarked", name)
		}
	}
	d := dash(sprint(t, 1), 0).Click("open-review")
	dash(d.Click("rematch"), 0).Visit("/games")
	if strings.Contains(d.Shell.Draw().Words(), "hints") {
		t.Error("the reviewed race, and one on a new seed, had no hints")
	}
}

func TestOnlyAResultOfOnesOwnCanBeSent(t *testing.T) {
	challenge := dash(sprint(t, 1), 0).Copied("challenge")
	d := shelltest.Open(t, 2, challenge).Click("watch", "back", "play-on").Press("KeyD").Want("detail", "begun from a link")
	if d.Has("challenge") || d.Visit("/games").Has("best") {
		t.Error("a friend's run passes for one's own")
	}
	if d.Visit(challenge).Click("take", "menu", "resign", "confirm").Has("reply") {
		t.Error("a retirement can be sent as a reply")
	}
	if d.Play(trialtest.Sprint()).Click("menu", "resign", "confirm").Has("challenge") {
		t.Error("a retirement can be sent as a challenge")
	}
}

func TestTheViewIsToldOfTheAids(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	scene := watchScenes(d, "racetrack")
	finishByHints(t, d.Play(trialtest.Sprint()))
	if scene().Aids != link.UsedHints {
		t.Errorf("in play the aids are %b", scene().Aids)
	}
	payload := d.Copied("share")
	if clear(d.Data); !d.Hear().Visit(payload).Has("play-same") || scene().Aids != link.UsedHints {
		t.Errorf("in a link the aids are %b", scene().Aids)
	}
}

func TestARetirementIsSaidOnce(t *testing.T) {
	d := sprint(t, 1).Click("menu", "resign", "confirm").Want("headline", "Retired")
	if d.Has("score") {
		t.Errorf("under that it says %q", d.Find("score").Words())
	}
}

func TestNobodyIsFirstInARaceThatNobodyWon(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	d.Play(d.Kits.Find("racetrack").Setup(engine.Seat{}, engine.Seat{}))
	d.Click("menu", "resign", "confirm", "menu", "resign", "confirm").Want("headline", "No winner")
	if seats := d.Find("seats").Words(); strings.Contains(seats, "1st") {
		t.Errorf("the seats say %q", seats)
	}
}
