package library

import (
	"time"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// Needs is what My games uses. The owners of games, groups and bests word their rows.
type Needs struct {
	Opener
	DescribeGame func(store.Item) (screens.Row, bool)
	DeleteGame   func(store.Item)

	DescribeGroup func(store.Item) (screens.Row, bool)
	Bests         func() []store.Item
	DescribeBest  func(store.Item) (screens.Row, bool)
	RaceBest      func(store.Item)
}

// How many games, and how many bests, are listed before "Show more".
const (
	pageLength  = 30
	bestsLength = 8
)

// Games returns the list of all that is stored: games, groups and personal bests.
func Games(n Needs) screens.Screen {
	games := screens.List{Window: n.Window, Store: n.Store, Describe: n.DescribeGame, Address: screens.GameAddress, Delete: n.DeleteGame, Most: pageLength}
	bests := screens.List{Window: n.Window, Store: n.Store, Describe: n.DescribeBest, Choose: n.RaceBest, Most: bestsLength}
	groups := screens.List{Window: n.Window, Store: n.Store, Describe: n.DescribeGroup, Address: func(key string) string { return screens.GroupAddress(key, 0) }}
	return &gamesScreen{Needs: n, groups: groups, games: games, bests: bests}
}

type gamesScreen struct {
	Needs
	games, groups, bests screens.List
}

func (s *gamesScreen) Update() {
	s.games.Update(s.Store.List(store.Game))
	s.bests.Update(s.Bests())
	s.groups.Update(s.Store.List(store.Group))
}

func (s *gamesScreen) export() {
	s.Host.Download("quadrille-"+s.Host.Local(s.Host.Now()).Format(time.DateOnly)+".json", s.Store.Export())
}

func (s *gamesScreen) Draw() ui.Page {
	games := s.games.Draw().Test("games")
	if s.games.Len() == 0 {
		games = ui.Div("stack", ui.P("muted", messages.Say("library.games.none")),
			ui.Div("row", ui.Link("button primary", messages.Say("library.games.choose"), "/")))
	}
	return ui.Column(messages.Say("shell.place.games"),
		ui.Card(messages.Say("library.games"), games, s.games.MoreButton()),
		ui.Card(messages.Say("library.groups"), ui.If(s.groups.Len() > 0, s.groups.Draw().Test("groups")),
			ui.Div("row", ui.Link("button", messages.Say("group.new"), screens.OrganiseAddress).Test("new-group"))),
		ui.If(s.bests.Len() > 0, ui.Card(messages.Say("library.bests"), ui.P("muted", messages.Say("library.bests.note")),
			s.bests.Draw().Test("bests"), s.bests.MoreButton())),
		ui.Card(messages.Say("library.copy"), ui.P("muted", messages.Say("library.copy.note")),
			ui.If(!s.Host.Kept(), ui.P("muted", messages.Say("library.copy.atRisk")).Test("at-risk")),
			ui.Div("row",
				ui.Button(messages.Say("library.export"), s.export).Test("export"),
				ui.Button(messages.Say("library.import"), s.Pick).Test("import"),
			)),
	)
}
