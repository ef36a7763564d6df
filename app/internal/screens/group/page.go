package group

import (
	"cmp"
	"slices"
	"strconv"

	"quadrille/app/internal/play/group"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// Draw implements [screens.Screen].
func (s *screen) Draw() ui.Page {
	if s.joining() {
		return s.welcome()
	}
	title := messages.Dotted(s.title(), s.trialTitle(s.shown))
	panel := s.standings()
	if len(s.picked) == 2 {
		panel = s.comparison()
	}
	_, joined := s.Me()
	body := ui.Div("group", ui.H(1, title).Class("unseen"),
		ui.Div("group-stage", s.field.draw(s.kit(), s.trial(), s.picked), s.fieldBar()),
		ui.Div("group-side", s.ownCard(), s.relayNote(), ui.If(s.Organiser() || !joined, s.joinCard()), s.receipt(), s.tabs(), panel, s.actions()),
	).ClassIf(max(len(s.rows()), len(s.Present())) > 10, "many").Test("group")
	return ui.Page{Title: title, Body: body, Links: []ui.MenuItem{s.kit().HelpItem(s.Window)}, Menu: s.menu()}
}

// welcome is what an invitation shows first.
func (s *screen) welcome() ui.Page {
	t := s.trial()
	what := messages.Dotted(s.kit().Title(), messages.Isolate(s.trialTitle(s.shown)))
	if len(s.Trials) > 1 {
		what = messages.Dotted(what, messages.Say("group.more", "count", len(s.Trials)-1))
	}
	var target *ui.Node
	if e := s.Entry(s.sender, s.shown); e != nil && e.Attempt.Score.Valid() {
		target = ui.P("target", messages.Say("challenge.target", "name", s.Name(e.Who), "result", s.resultOf(e))).Test("target")
	}
	return ui.Page{Title: s.title(), Links: []ui.MenuItem{s.kit().HelpItem(s.Window)}, Body: ui.Div("notice",
		ui.El("h1", "", ui.Name(s.title())).Test("headline"), ui.P("muted", what), s.kit().Preview(t.Start.Board(), t.Start.Setup().Options),
		target, ui.P("", terms(s.Contest())).Test("terms"), s.nameForm(),
		ui.Button(messages.Say("group.look"), func() { s.looking = true }).Class("quiet").Test("look"),
	)}
}

func (s *screen) nameForm() *ui.Node {
	return s.form.Draw(messages.Say("group.yourName"), s.join, ui.Primary(messages.Say("group.start"), s.join).Test("join"))
}

func (s *screen) askName() {
	if _, joined := s.Me(); joined {
		s.form = screens.NameForm{}
	}
	s.Window.Open(ui.Dialog{Title: messages.Say("group.join"), Draw: s.nameForm})
}

// joinCard is the invitation, with how the group is getting on.
func (s *screen) joinCard() *ui.Node {
	playing := len(slices.DeleteFunc(slices.Clone(s.Present()), func(p group.Presence) bool { return p.Playing != s.shown || !p.Here }))
	_, joined := s.Me()
	code := ui.El("button", "code-button", s.invitation.Code()).Label(messages.Say("group.invite")).Click(s.invite).Test("invite")
	return ui.El("section", "card join-card", code, ui.Div("facts",
		ui.H(2, messages.Say("group.scan")),
		ui.P("", messages.Say("group.finished", "count", len(s.table.Trials[s.shown]))).Test("finished"),
		ui.If(s.online(), ui.P("", s.kit().Say("group.playing", "count", playing)).Test("playing")),
		ui.If(s.par.Text != "", ui.P("muted", s.par.Text)),
		ui.Div("row even", ui.Button(messages.Say("group.invite"), s.invite).Test("send-invitation"),
			ui.If(!joined, ui.Button(messages.Say("group.join"), s.askName).ClassIf(!s.Organiser(), "primary").Test("ask-name"))),
	))
}

// invite offers a code that is easy to scan, and a link. That has the sender's own run
// if there is one, for a friend to beat.
func (s *screen) invite() {
	offer := *s.invitation
	if me, _ := s.Me(); s.Entry(me.ID, s.shown) != nil {
		payload, _ := s.LinkOf(s.Entry(me.ID, s.shown)) // a run may be too long for it
		offer.Payload = cmp.Or(payload, offer.Payload)
	}
	offer.Open(messages.Say("group.invite"), ui.Div("large-code", s.invitation.Code()), ui.P("muted", terms(s.Contest())))
}

func (s *screen) online() bool { return s.Wall() != nil && s.Wall().Status() == room.Online }

// relayNote says why results do not come and go by themselves, in a group where they should.
func (s *screen) relayNote() *ui.Node {
	switch w := s.Wall(); {
	case w == nil:
	case w.Status() == room.Asking:
		return ui.El("section", "card", ui.P("", messages.Say("group.relay.ask", "address", w.Relay())),
			ui.Button(messages.Say("friends.allow.yes"), func() { s.Groups.Rooms.Allow(w.Relay()) }).Test("allow"))
	case w.Status() == room.Unreachable:
		return ui.P("sticky", messages.Say("group.relay.unreachable")).Attr("role", "status").Test("relay-note")
	}
	return nil
}

// ownCard is what the person at this device has done, and can do next.
func (s *screen) ownCard() *ui.Node {
	me, joined := s.Me()
	if !joined {
		return nil
	}
	rows := s.table.Trials[s.shown]
	own, played := rowOf(rows, me.ID)
	standing := messages.Say("group.own.none", "name", s.Name(me))
	if played {
		standing = messages.Say("group.own", "name", s.Name(me), "result", s.resultOf(own.Entry))
	} else if !s.Listed(me.ID) {
		standing = messages.Say("group.own.removed", "name", s.Name(me))
	}
	buttons := ui.Div("row")
	if next := s.unplayed(); next >= 0 {
		buttons.Add(ui.Primary(messages.Say("group.play", "title", s.trialTitle(next)), func() { s.play(next, 0) }).Test("play"))
	}
	if played && !s.Contest().First {
		buttons.Add(ui.Button(messages.Say("group.again"), func() { s.play(s.shown, 0) }).Test("again"))
	}
	if len(rows) > 0 && rows[0].ID != me.ID && rows[0].Place > 0 && !s.spoils() {
		buttons.Add(ui.Button(s.kit().Say("group.raceLeader"), func() { s.play(s.shown, rows[0].ID) }).Test("race-leader"))
	}
	return ui.El("section", "card own-card", ui.H(2, standing).Test("own"), s.handIn(), buttons)
}

// handIn offers the results of this device, until the relay has them.
func (s *screen) handIn() *ui.Node {
	switch {
	case s.result == nil || s.Organiser():
		return nil
	case s.HandedIn():
		return ui.P("muted", messages.Say("group.handedIn")).Test("handed-in")
	case s.result.Payload == "":
		return ui.Div("stack", ui.P("", messages.Say("group.handIn.long")), ui.Button(messages.Say("group.share.file"), s.saveFile))
	case s.Wall() != nil && (s.online() || s.Wall().Status() == room.Connecting):
		return ui.P("muted", messages.Say("group.handingIn"))
	}
	return ui.Div("hand-in", s.result.Code(), ui.Div("stack", ui.P("", messages.Say("group.handIn")), s.result.Draw())).Test("hand-in")
}

// tabs choose a trial or the championship, if there are several.
func (s *screen) tabs() *ui.Node {
	if len(s.Trials) == 1 {
		return nil
	}
	var labels []string
	for i := range s.Trials {
		labels = append(labels, strconv.Itoa(i+1))
	}
	chosen := s.shown
	if s.overall {
		chosen = len(labels)
	}
	return ui.Segments(messages.Say("group.games"), append(labels, messages.Say("group.overall")), chosen, func(i int) {
		if s.overall, s.picked = i == len(labels), nil; !s.overall {
			s.show(i)
		}
	}).Class("tabs").Test("tabs")
}

func (s *screen) actions() *ui.Node {
	return ui.Div("row group-actions",
		ui.Button(messages.Say("group.collect"), s.collect).ClassIf(s.Organiser() && !s.online(), "primary").Test("collect"),
		ui.Button(messages.Say("group.save"), s.saveTable).Test("save-table"),
	)
}

func (s *screen) menu() (items []ui.MenuItem) {
	add := func(when bool, id, test string, do func()) {
		if when {
			items = append(items, ui.MenuItem{Label: messages.Say(id), Test: test, Do: do})
		}
	}
	_, joined := s.Me()
	add(true, "group.invite", "menu-invite", s.invite)
	add(s.result != nil && s.result.Payload != "", "group.myLink", "my-link", func() { s.result.Open(messages.Say("group.myLink"), s.result.Code()) })
	add(true, "group.share", "share-table", s.shareTable)
	add(joined, "group.handOver", "hand-over", s.askName)
	add(s.Organiser() && len(s.Removed()) > 0, "group.removed", "removed", s.listRemoved)
	return items
}
