// Package robots is the looks and controls of Robots. Of the bots it uses
// only courier's advice, so that the page links none of their search.
package robots

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/engine"
	rules "quadrille/engine/robots"
	"quadrille/tracks/catalog"
)

// Kit returns Robots for the app.
func Kit(entry catalog.Entry) *games.Kit {
	return &games.Kit{
		Entry: entry,
		Quick: func() engine.Setup {
			setup := entry.Setup(engine.Seat{}, engine.Seat{Bot: bots.Classic}, engine.Seat{Bot: bots.Rookie})
			setup.Board, setup.Options[openOption] = "duck-pond", 1
			return setup
		},
		// On Millpond a plan is about one round trip, and the money lasts for five.
		ByLink:        games.LinkTerms{Adapt: func(setup *engine.Setup) { setup.Board = "millpond" }, Plan: 15, Links: 12, People: 2},
		MaxPeople:     engine.MaxSeats,
		Conceal:       conceal,
		Hides:         func(setup engine.Setup) bool { return closed(setup.Options) },
		Medal:         games.ShareOfPar,
		Review:        games.ByChampion,
		Fit:           fit,
		Settings:      []prefs.Setting{games.Confirm},
		Cover:         cover,
		Picture:       picture,
		Craft:         craft(entry.Boards),
		Help:          help,
		Keys:          shortcuts,
		NewController: newController,
	}
}

const openOption = "open"

func closed(options map[string]int) bool { return options[openOption] == 0 }

func fit(board engine.Board, option engine.Option) engine.Option {
	switch b := board.(*rules.Board); option.Name {
	case "money":
		option.Default = b.Money
	case "capacity":
		option.Default, option.Min = b.Capacity, b.Capacity
		for _, k := range b.Packages { // with less, nothing could be carried
			option.Min = min(option.Min, max(k.Weight, 1))
		}
	}
	return option
}

func shortcuts(h host.Device) []ui.Shortcut {
	return []ui.Shortcut{
		{Keys: "← ↑ ↓ →", Does: messages.Say("robots.keys.step")},
		{Keys: messages.Say("robots.keys.shiftArrows"), Does: messages.Say("robots.keys.choose")},
		{Keys: h.KeyLabel(nextKey), Does: messages.Say("robots.keys.next")},
		{Keys: messages.Say("key.enter"), Does: messages.Say("robots.keys.do")},
		{Keys: messages.Say("key.escape"), Does: messages.Say("robots.keys.stop")},
		{Keys: h.KeyLabel(pushKey), Does: messages.Say("robots.keys.push")},
		{Keys: h.KeyLabel(waitKey), Does: messages.Say("robots.keys.wait")},
		{Keys: "1 … 9", Does: messages.Say("robots.keys.bid")},
		{Keys: h.KeyLabel(lastKey), Does: messages.Say("robots.keys.last")},
		{Keys: h.KeyLabel(hintKey), Does: messages.Say("review.hint")},
		{Keys: h.KeyLabel(costsKey), Does: messages.Say("robots.keys.costs")},
	}
}
