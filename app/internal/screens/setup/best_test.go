package setup_test

import (
	"testing"
	"time"

	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/app/internal/shell/shelltest"
	"quadrille/engine"
)

func TestABoardShowsItsBestAndMedalAlsoAfterAnImport(t *testing.T) {
	ann := shelltest.Open(t, 1, "/setup/racetrack").Click("board-oval", "start").Drive()
	ann.Wait(time.Minute)
	_, m := ann.Saved()
	result, medal := m.State().Standings()[0].Result, ann.Find("medal").Words()
	other := shelltest.Open(t, 2, "").Drop("games.json", string(ann.Store().Export()))
	for _, d := range []*shelltest.Tab{ann, other} {
		d.Visit("/setup/racetrack").Click("board-oval").Check().Want("best", result).Want("board-oval", medal)
		if d.Click("board-dunes").Want("board-oval", result).Has("best") {
			t.Error("another board has that best")
		}
	}
}

func TestAWinEarnsTheStarsOfTheStrongestRival(t *testing.T) {
	d := shelltest.Open(t, 1, "")
	kit := d.Kits.Find("robots")
	setup := kit.Quick()
	m := trialtest.Play(t, setup, "")
	for _, seat := range []int{1, 2} {
		m.Append(engine.Entry{Kind: engine.Resign, Seat: seat})
	}
	for !m.Over() && m.State().Standings()[0].Score.Num == 0 {
		m.Play(trialtest.Move(m, 0))
	}
	d.PlayOn(m).Click("menu", "resign", "confirm").Visit("/setup/robots").Want("board-"+setup.Board, "Silver").Want("best", "1st")
}
