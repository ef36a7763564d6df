package friends

import (
	"slices"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots"
	"quadrille/engine"
)

// Draw implements [screens.Screen].
func (l *lobby) Draw() ui.Page {
	if l.setUp != nil {
		page := l.setUp.Draw()
		page.Up = l.offer.Payload
		return page
	}
	r, title := l.room, messages.Say("friends.lobby", "game", l.kit.Title())
	byHand := func() { l.Window.Swap("/friends/" + l.kit.Info().ID) }
	switch r.Status() {
	case room.Asking, room.Displaced:
		headline, detail, actions := l.doorway(r, func() { l.Window.Swap("/") })
		return notice(title, headline, detail, actions...)
	case room.Unreachable:
		return notice(title, messages.Say("friends.lobby.unreachable"), messages.Say("friends.lobby.unreachable.advice"),
			ui.Primary(messages.Say("friends.lobby.byHand"), byHand).Test("by-hand"))
	}
	if l.match == nil {
		return notice(title, messages.Say("friends.live.connecting"), "")
	}
	me := r.Me()
	var form *ui.Node
	if me.Name == "" && !me.Watching {
		form = ui.El("section", "card", l.introduction(r, &l.form))
	}
	invite := ui.El("section", "card invite", ui.H(2, messages.Say("friends.lobby.invite")).Class("unseen"), l.offer.Code(),
		ui.Div("stack", ui.P("", messages.Say("friends.lobby.scan")), l.offer.Draw()))
	body := ui.Div("page lobby", ui.H(1, title).Class("unseen"), ui.Div("stack", form, invite).ClassIf(!r.Leader().Me, "guest"),
		ui.Div("stack", l.players(), l.planCard(), l.starter())).Attr("data-status", string(r.Status())).Test("lobby")
	return ui.Page{Title: title, Body: body, Links: []ui.MenuItem{l.kit.HelpItem(l.Window)}}
}

func notice(title, headline, detail string, actions ...*ui.Node) ui.Page {
	return ui.Page{Title: title, Body: ui.Div("notice", ui.H(1, headline).Test("headline"), ui.If(detail != "", ui.P("", detail)), ui.Div("row", actions...))}
}

// players shows who would have the seats now, and who else is here.
func (l *lobby) players() *ui.Node {
	r, list := l.room, ui.El("ol", "faces").Test("players")
	names, members := l.kit.Names(l.seated, games.Nobody), r.Members()
	for seat, name := range names {
		list.Add(ui.El("li", "", l.seatTile(seat, name, members)))
	}
	full := len(l.seated.Seats) < len(l.plan.Seats) || len(l.seated.Seats) >= mostSeats(l.kit)
	add := ui.IconButton(ui.Plus, messages.Say("friends.lobby.addBot"), l.offerBots).Test("add-bot")
	list.Add(ui.If(r.Leader().Me && !full, ui.El("li", "vacant", add)))

	var others []string
	for _, m := range members {
		if !slices.Contains(l.claims, m.Claim) && (!m.Me || m.Name != "" || m.Watching) {
			others = append(others, called(m))
		}
	}
	me := r.Me()
	return ui.El("section", "players", ui.H(2, messages.Say("setup.players")), list,
		ui.If(others != nil, ui.P("muted", messages.Say("friends.room.watching", "names", messages.List(others...))).Test("watchers")),
		ui.If(me.Watching, ui.Button(messages.Say("friends.watch.sit"), l.rename).Test("take-seat")),
	).Attr("aria-live", "polite")
}

// seatTile is a button for one's own seat, and for the leader a bot's.
func (l *lobby) seatTile(seat int, name string, members []room.Member) *ui.Node {
	rival, face := games.RivalAt(l.seated.Seats, seat), screens.Face(l.seated.Seats, seat)
	tile, note := ui.Div("button tile idle", face, ui.Name(name)), rival.Stars()
	if i := slices.IndexFunc(members, func(m room.Member) bool { return m.Claim == l.claims[seat] }); i >= 0 {
		if members[i].Me {
			tile = ui.Tile(face, name, l.rename).Attr("title", messages.Say("friends.lobby.rename")).Class("mine")
		}
		note = ui.If(l.room.Played() > 0, ui.Span("wins", messages.Say("friends.lobby.wins", "count", l.room.Wins(members[i]))))
	} else if l.room.Leader().Me {
		tile = ui.Tile(face, name, func() { l.setBots(slices.Delete(slices.Clone(l.seated.Seats), seat, seat+1)) }).
			Label(messages.Say("friends.lobby.removeBot", "name", name)).Add(ui.Close.Node().Class("remove"))
	}
	return tile.Add(note).Test("seat-" + strconv.Itoa(seat+1))
}

func (l *lobby) rename() { l.askName(l.room, messages.Say("friends.lobby.rename")) }

func (l *lobby) offerBots() {
	l.Window.Open(ui.Dialog{Title: messages.Say("friends.lobby.addBot"), Draw: func() *ui.Node {
		list := ui.El("form", "candidates").Attr("method", "dialog")
		for _, level := range bots.Levels() {
			seats := append(slices.Clone(l.seated.Seats), engine.Seat{Bot: level})
			list.Add(screens.Candidate(seats, len(seats)-1, func() {
				l.Window.CloseDialog()
				l.setBots(seats)
			}))
		}
		return list
	}})
}

// planCard shows what is to be played, and lets the leader change it.
func (l *lobby) planCard() *ui.Node {
	r, leads := l.room, l.room.Leader().Me
	name := ui.El("h2", "", ui.Name(l.kit.BoardName(l.plan.Board, l.match.Board().Name()))).Test("board")
	change := ui.If(leads, ui.Button(messages.Say("friends.lobby.change"), func() { l.Window.Go("/room/" + l.offer.Payload) }).Test("change"))
	card := ui.El("section", "card next-game", ui.Div("next-board", l.kit.Preview(l.match.Board(), l.plan.Options), ui.Div("stack", name, change)))
	if !leads {
		return card
	}
	card.Add(ui.Segments(messages.Say("friends.lobby.game"), screens.Titles(l.Kits), slices.Index(l.Kits, l.kit), func(i int) {
		if l.Kits[i] != l.kit {
			l.choose(l.suggest(l.Kits[i], l.plan.Seats))
		}
	}).Test("games"))
	var speeds []string
	id := l.kit.Info().ID + ".speed"
	for i := range l.kit.Ticks {
		speeds = append(speeds, messages.Say(id+"."+strconv.Itoa(i)))
	}
	if speeds != nil {
		card.Add(ui.Segments(messages.Say(id), speeds, r.Speed(), func(i int) { ui.Report(l.Window, r.SetPlan(l.plan, i)) }).Test("speeds"))
	}
	return card
}

// starter is the leader's button, and for the others what they are waiting for.
func (l *lobby) starter() *ui.Node {
	leader := l.room.Leader()
	if !leader.Me {
		return ui.Div("setup-start", ui.P("sticky", messages.Say("friends.live.leader", "name", called(leader))).Test("leader"))
	}
	start := ui.Primary(l.kit.Say("setup.here.start"), l.begin)
	if l.people < 2 {
		start = ui.Primary(messages.Say("friends.lobby.alone"), l.begin).Disabled(true)
	}
	return ui.Div("setup-start", start.Test("start"))
}
