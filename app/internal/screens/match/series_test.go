package match_test

import (
	"testing"
	"time"

	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
	"quadrille/engine/link"
)

// series opens a series of LightCycles between Ann and Bob.
// Each letter is a game that has been played: A and B won, and D was drawn.
func series(t *testing.T, kind link.Kind, games, wins int, played string) *shelltest.Tab {
	t.Helper()
	d := shelltest.Open(t, 1, "")
	setup := d.Kits.Find("cycles").Setup(engine.Seat{Name: "Ann"}, engine.Seat{Name: "Bob"})
	setup.Board, setup.Options["ticks"] = "pocket", 1
	var matches []*engine.Match
	for _, result := range played {
		m := trialtest.Play(t, setup, "")
		entry := engine.Entry{Moves: []engine.Move{m.State().Moves(0)[0], m.State().Moves(1)[0]}}
		if loser := int('B' - result); result != 'D' {
			entry = engine.Entry{Kind: engine.Resign, Seat: loser, By: loser}
		}
		if _, err := m.Append(entry); err != nil {
			t.Fatal(err)
		}
		matches = append(matches, m)
	}
	record, _ := link.NewRecord(1, matches...)
	record.Kind, record.Games, record.Wins = kind, games, wins
	payload, err := link.Encode(record)
	if err != nil {
		t.Fatal(err)
	}
	return d.Visit(payload)
}

func TestTheEndOfASeries(t *testing.T) {
	for _, c := range []struct {
		kind                           link.Kind
		games, wins                    int
		played, headline, score, first string
		detail                         string
	}{
		{link.FirstTo, 9, 3, "ABDA", "Ann wins", "2 : 1", "1st 1 Ann ●●○", "Game 4, first to 3"},
		{link.FirstTo, 9, 3, "BADAA", "Ann wins the match", "3 : 1", "1st 1 Ann ●●●", "5 games"},
		{link.FirstTo, 4, 3, "AADB", "Ann wins the match", "2 : 1", "1st 1 Ann ●●○", "4 games · Bob won the last game"},
		{link.FirstTo, 3, 3, "ABD", "The match is a draw", "1 : 1", "1st 1 Ann ●○○", "3 games · The last game was a draw"},
		{link.Round, 3, 0, "AA", "Ann wins", "2 : 0", "1st 1 Ann 2 wins", "Game 2 of 3"},
		{link.Round, 3, 0, "AAB", "Ann wins the match", "2 : 1", "1st 1 Ann 2 wins", "3 games · Bob won the last game"},
	} {
		d := series(t, c.kind, c.games, c.wins, c.played)
		d.Want("score", c.score).Want("seat-1", c.first).Want("detail", c.detail)
		if got := d.Find("headline").Words(); got != c.headline {
			t.Errorf("after %s the headline is %q, want %q", c.played, got, c.headline)
		}
	}
}

func TestPlayIsFirstToThree(t *testing.T) {
	d := shelltest.Open(t, 1, "/play/cycles")
	first, _ := d.Saved()
	if d.Wait(time.Minute); d.Find("game").Get("data-phase") != "ready" {
		t.Fatal("the first game has not waited")
	}
	for game, score := range []string{"0 : 1", "0 : 2", "0 : 3"} {
		if game > 0 {
			d.Press("Enter").Want("headline", "Get ready")
		}
		d.Click("menu", "resign", "confirm").Check().Want("score", score)
		if _, m := d.Saved(); m.Setup().Seed != first.Setup.Seed+uint64(game) {
			t.Errorf("game %d has the seed %d", game+1, m.Setup().Seed)
		}
	}
	d.Want("headline", "wins the match").Want("seat-2", "●●●")
	shelltest.Open(t, 2, d.Copied("share")).Want("score", "0 : 3")
	if again, _ := d.Click("rematch").Saved(); again.Wins != 3 || again.Games != 9 || len(again.Logs) != 1 {
		t.Errorf("the rematch is %+v", again)
	}
}

func TestTheEndOfASeriesOwnsUpToAnEarlierUndo(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	d.Data["quadrille/cycles-speed"] = "3" // step by step
	d.Data["quadrille/setup/cycles"] = `{"games":3,"setup":{"game":"cycles","board":"pocket","seats":[{},{"bot":"classic"}]}}`
	d = d.OtherTab()
	d.Visit("/play/cycles").Click("step-N", "undo", "menu", "resign", "confirm", "next", "menu", "resign", "confirm")
	d.Want("headline", "wins the match").Want("detail", "with undo").Reload().Want("detail", "with undo")
}
