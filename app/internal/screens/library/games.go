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
	games := screens.List{Window: n.Window, Store: n.Store, Describe: n.DescribeGame, Address: screens.GameAddress}
	bests := screens.List{Window: n.Window, Store: n.Store, Describe: n.DescribeBest, Choose: n.RaceBest}
	groups := screens.List{Window: n.Window, Store: n.Store, Describe: n.DescribeGroup, Address: func(key string) string { return screens.GroupAddress(key, 0) }}
	return &gamesScreen{Needs: n, groups: groups, games: paged{List: games, most: pageLength}, bests: paged{List: bests, most: bestsLength}}
}

type gamesScreen struct {
	Needs
	games, bests paged
	groups       screens.List
}

// A paged list shows its first items, and more on request.
type paged struct {
	screens.List
	most, all int
}

func (p *paged) show(items []store.Item) {
	p.all = len(items)
	p.Update(items[:min(p.most, p.all)])
}

func (p *paged) moreButton() *ui.Node {
	return ui.If(p.most < p.all, ui.Button(messages.Say("library.more"), func() { p.most += pageLength }).Test("more"))
}

func (s *gamesScreen) Update() {
	s.games.show(s.Store.List(store.Game))
	s.bests.show(s.Bests())
	s.groups.Update(s.Store.List(store.Group))
}

func (s *gamesScreen) export() {
	s.Host.Download("quadrille-"+s.Host.Local(s.Host.Now()).Format(time.DateOnly)+".json", s.Store.Export())
}

func (s *gamesScreen) Draw() ui.Page {
	games := s.games.Draw().Test("games")
	if s.games.all == 0 {
		games = ui.Div("stack", ui.P("muted", messages.Say("library.games.none")),
			ui.Div("row", ui.Link("button primary", messages.Say("library.games.choose"), "/")))
	}
	return ui.Column(messages.Say("shell.place.games"),
		ui.Card(messages.Say("library.games"), games, s.games.moreButton()),
		ui.Card(messages.Say("library.groups"), ui.If(s.groups.Len() > 0, s.groups.Draw().Test("groups")),
			ui.Div("row", ui.Link("button", messages.Say("group.new"), screens.OrganiseAddress).Test("new-group"))),
		ui.If(s.bests.all > 0, ui.Card(messages.Say("library.bests"), ui.P("muted", messages.Say("library.bests.note")),
			s.bests.Draw().Test("bests"), s.bests.moreButton())),
		ui.Card(messages.Say("library.copy"), ui.P("muted", messages.Say("library.copy.note")),
			ui.If(!s.Host.Kept(), ui.P("muted", messages.Say("library.copy.atRisk")).Test("at-risk")),
			ui.Div("row",
				ui.Button(messages.Say("library.export"), s.export).Test("export"),
				ui.Button(messages.Say("library.import"), s.Pick).Test("import"),
			)),
	)
}
