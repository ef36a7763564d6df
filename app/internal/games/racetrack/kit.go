// Package racetrack is Racetrack's looks and controls.
//
// Keys, taps and buttons change the [controller]'s choice or play a move. Its Update
// then works out what follows and puts questions to the coach, and its Draw
// composes the board from parts, from [Terrain] below to [Targets] on top.
package racetrack

import (
	"cmp"
	"fmt"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
	"quadrille/tracks/catalog"
)

var (
	brakingAid = prefs.Setting{Key: "braking", Message: "racetrack.braking", Default: 1}
	doomAid    = prefs.Setting{Key: "doom", Message: "racetrack.doom", Default: 1}
)

// Kit returns Racetrack for the app.
func Kit(entry catalog.Entry) *games.Kit {
	return &games.Kit{
		Entry: entry,
		Quick: func() engine.Setup {
			return entry.Setup(engine.Seat{}, engine.Seat{Bot: bots.Classic}, engine.Seat{Bot: bots.Rookie})
		},
		ByLink:        games.LinkTerms{Links: 6, People: 3},
		MaxPeople:     engine.MaxSeats,
		Score:         score,
		Fit:           fit,
		Appraise:      appraise,
		Par:           findPar,
		Medal:         medalFor,
		Review:        askCoach,
		Compare:       compare,
		Settings:      []prefs.Setting{brakingAid, doomAid, games.Confirm},
		Cover:         func() *ui.Node { return cover(entry) },
		Picture:       picture,
		Paper:         paper,
		Piece:         func() *ui.Node { return draw.Group("", draw.Shape("tyres", tyres), draw.Shape("body", body)) },
		Craft:         craft(),
		Help:          help,
		Keys:          shortcuts,
		NewController: newController,
	}
}

func picture(board engine.Board, _ map[string]int) *ui.Node {
	return drawLayout(layoutOf(board.(*rules.Track)), inPreview)
}

func fit(board engine.Board, option engine.Option) engine.Option {
	if track := board.(*rules.Track); option.Name == "laps" {
		option.Default, option.Max = track.Laps(), track.MaxLaps()
	}
	return option
}

// compare goes by the clock alone: the bots drive differently in every race.
func compare(a, b engine.Standing) int {
	if !a.Score.Valid() || !b.Score.Valid() {
		return cmp.Compare(b.Score.Den, a.Score.Den)
	}
	return cmp.Compare(a.Score.Num*b.Score.Den, b.Score.Num*a.Score.Den)
}

func shortcuts(h host.Device) []ui.Shortcut {
	var keys []any
	for _, code := range letterKeys {
		keys = append(keys, h.KeyLabel(code))
	}
	return []ui.Shortcut{
		{Keys: fmt.Sprintf("%s %s %s\n%s %s %s\n%s %s %s", keys...), Does: messages.Say("racetrack.keys.drive")},
		{Keys: "← ↑ → ↓", Does: messages.Say("racetrack.keys.pick")},
		{Keys: messages.Say("key.enter"), Does: messages.Say("racetrack.keys.confirm")},
		{Keys: h.KeyLabel("KeyH"), Does: messages.Say("racetrack.keys.hint")},
		{Keys: h.KeyLabel("KeyV"), Does: messages.Say("physics.keys")},
	}
}
