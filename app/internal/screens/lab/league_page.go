package lab

import (
	"math"
	"slices"
	"strconv"

	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/league"
	"quadrille/tracks"
)

// Draw implements [screens.Screen].
func (s *leagueScreen) Draw() ui.Page {
	title := messages.Say("league.title")
	return ui.Page{Title: title, Up: home, Body: ui.Div("page league",
		ui.H(1, title).Class("unseen"), s.choicesCard(), ui.Div("stack", s.rankingCard(), s.crossCard()))}
}

func (s *leagueScreen) choicesCard() *ui.Node {
	pick := ui.Button(messages.Say("league.add"), func() { s.Host.PickFiles(tracks.MaxFileSize, s.Enter) }).Test("pick")
	seats := ui.Stepper(messages.Say("league.seats"), "", s.seats, s.leastSeats(), s.kit.Info().MaxSeats, func(n int) { s.seats = n })
	boards := messages.Say("league.boards.count", "count", len(s.boards.ticked(s.Prefs)))
	return ui.Card(messages.Say("league.bots"),
		ui.P("muted", messages.Say("league.about")), s.ticks(messages.Say("league.bots"), s.players).Test("entries"),
		ui.Div("settings",
			ui.El("label", "setting", ui.Span("caption", messages.Say("lab.game")), ui.Select(screens.Titles(s.Kits), slices.Index(s.Kits, s.kit), s.changeGame).Test("lab-game")),
			seats.Test("seats"), ui.Setting(s.Prefs, leagueSeeds, func() {}), ui.Setting(s.Prefs, timeLimit, func() {}),
			ui.Fold(messages.Say("league.boards"), boards, s.ticks(messages.Say("league.boards"), s.boards).Test("boards"))),
		ui.Warning(s.refusal), ui.Div("row even", pick, s.season.runButton(messages.Say("league.run"), s.start)),
	)
}

func (s *leagueScreen) ticks(label string, p picker) *ui.Node {
	list, ticked := ui.Div("ticks").Attr("role", "group").Label(label), p.ticked(s.Prefs)
	for i, id := range p.ids {
		box := ui.El("input", "").Attr("type", "checkbox").Prop("checked", slices.Contains(ticked, id)).On("change", func(e ui.Event) {
			ids := slices.DeleteFunc(p.ticked(s.Prefs), func(other string) bool { return other == id })
			if e.Checked {
				ids = append(ids, id)
			}
			p.tick(s.Prefs, ids)
		})
		list.Add(ui.El("label", "", box.Test("tick-"+id), ui.Name(p.labels[i])))
	}
	return list
}

func (s *leagueScreen) rankingCard() *ui.Node {
	t := s.season
	if t == nil {
		return ui.Card(messages.Say("league.ranking"), ui.P("muted", messages.Say("league.empty")))
	}
	ended := messages.Say("league.played", "count", t.done, "game", s.Kits.Find(t.field.Game).Title(), "boards", messages.List(t.boardNames...))
	if t.done < len(t.games) {
		ended = messages.Say("league.stopped", "number", t.done, "length", len(t.games))
	}
	card := t.card("league-state", messages.Say("league.ranking"), ended, messages.Say("league.outdated"), s.own)
	if t.done == 0 {
		return card
	}
	return card.Add(wide(messages.Say("league.ranking"), t.ranking()), t.doubts(), s.faultList(t))
}

// wide lets a table scroll sideways, by keys too.
func wide(label string, table *ui.Node) *ui.Node {
	return ui.Div("league-table", table).Attr("tabindex", "0").Attr("role", "group").Label(label)
}

func (t *season) name(bot int) string { return t.field.Seats[bot].Name }

func (t *season) heading(bot int, scope string) *ui.Node {
	return ui.El("th", "", ui.Name(t.name(bot))).Attr("scope", scope)
}

func (t *season) ranking() *ui.Node {
	results := messages.Say("league.results")
	if t.plan.Seats > 2 {
		results = messages.Say("league.meanPlace")
	}
	table := ui.El("table", "ranking", textRow("th", messages.Say("league.rank"), messages.Say("lab.name"),
		messages.Say("league.points"), messages.Say("league.rating"), results, messages.Say("league.faults")))
	for _, row := range t.table {
		record := messages.Say("league.record", "wins", row.Total.Wins, "draws", row.Total.Draws, "losses", row.Total.Losses)
		if t.plan.Seats > 2 {
			record = messages.Decimal(row.MeanPlace, 2)
		}
		rating, margin := int(math.Round(row.Rating)), int(math.Round(row.Margin))
		figures := cells("td", messages.Say("league.share", "points", messages.Decimal(row.Points, 1), "percent", percent(row.Share)),
			messages.Say("league.interval", "rating", rating, "low", rating-margin, "high", rating+margin), record, strconv.Itoa(len(t.faults[row.Bot])))
		if row.Games == 0 {
			figures = []*ui.Node{ui.El("td", "muted", ui.Text(messages.Say("league.noGames"))).Int("colspan", len(figures))}
		}
		rank := ui.El("td", "", ui.Span("state", strconv.Itoa(row.Rank)).ClassIf(row.Rank == 1, "attention"))
		table.Add(ui.El("tr", "", rank, t.heading(row.Bot, "row")).Add(figures...))
	}
	return table.Test("ranking")
}

// doubts says which bots the games cannot tell apart.
func (t *season) doubts() *ui.Node {
	const mostNames = 4
	list := ui.El("ul", "doubts").Test("doubts")
	for _, row := range t.table {
		var names []string
		for _, bot := range row.Close {
			names = append(names, t.name(bot))
		}
		if more := len(names) - mostNames + 1; more > 1 {
			names = append(names[:mostNames-1], messages.Say("league.more", "count", more))
		}
		if names != nil {
			list.Add(ui.El("li", "", ui.Text(messages.Say("league.doubt", "name", t.name(row.Bot), "others", messages.List(names...)))))
		}
	}
	return ui.If(list.Children() != nil, ui.Div("", ui.H(3, messages.Say("league.doubts")), list))
}

func (s *leagueScreen) crossCard() *ui.Node {
	t := s.season
	if t == nil || t.done == 0 {
		return nil
	}
	head := textRow("th", messages.Say("lab.name"))
	table := ui.El("table", "cross", head)
	for _, row := range t.table {
		head.Add(t.heading(row.Bot, "col"))
		line := ui.El("tr", "", t.heading(row.Bot, "row"))
		for _, column := range t.table {
			line.Add(ui.El("td", "", s.crossing([2]int{row.Bot, column.Bot}, row.Against[column.Bot])))
		}
		table.Add(line)
	}
	title := messages.Say("league.cross")
	return ui.Card(title, ui.P("muted", messages.Say("league.cross.about")), wide(title, table), s.cellGames())
}

func (s *leagueScreen) crossing(cell [2]int, record league.Record) *ui.Node {
	if record.Games() == 0 {
		return nil
	}
	points := messages.Decimal(record.Points(), record.Draws%2)
	label := messages.Say("league.cell.label", "name", s.season.name(cell[0]), "rival", s.season.name(cell[1]), "points", points, "games", record.Games())
	return ui.El("button", "", ui.Text(messages.Say("league.cell", "points", points, "games", record.Games()))).Attr("type", "button").
		Style("--share", ui.Number(record.Points()/float64(record.Games()))).Label(label).Flag("aria-pressed", cell == s.cell).
		Test("cell").Click(func() { s.cell = cell })
}

// cellGames lists the games of the chosen cell, as they went for the bot of its row.
func (s *leagueScreen) cellGames() *ui.Node {
	t, bot, rival := s.season, s.cell[0], s.cell[1]
	if bot == rival {
		return nil
	}
	return ui.Div("stack", ui.H(3, messages.Say("league.pair", "name", t.name(bot), "rival", t.name(rival))), s.gameList(t, bot, rival))
}
