package friends

import (
	"strconv"

	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
)

func (s *screen) menu() []ui.MenuItem {
	g, next := s.game, s.game.Next()
	var items []ui.MenuItem
	add := func(when bool, label, test string, do func()) {
		if when {
			items = append(items, ui.MenuItem{Label: s.Kit.Say(label), Test: test, Do: do})
		}
	}
	choosing := next.Step == bylink.Choose
	add(s.room != nil, "friends.menu.room", "room", s.openRoom)
	add(s.since < g.Match().Len() && !choosing && s.byHand(), "friends.menu.news", "replay-news", func() { s.replayFrom(s.since) })
	add(s.staging == drafting && g.Match().Len() > 0, "friends.menu.replay", "replay-all", func() { s.replayFrom(0) })
	add(g.Drawn() > 0, "friends.menu.clear", "clear-plan", func() { s.rewindDraft(0) })
	add(!s.byHand() || s.driving || next.Step == bylink.Move || next.Step == bylink.Plan || next.Step == bylink.Watch, "friends.menu.share", "share", s.sendAgain)
	add(g.Seat() != bylink.Nobody && !g.Match().Over(), "friends.menu.seat", "move-seat", s.moveSeat)
	add(len(g.Branches()) > 0 && !choosing, "friends.versions", "versions", s.openVersions)
	silent := []int{next.Seat}
	if !s.byHand() {
		silent = s.awaited()
	}
	for _, seat := range silent {
		if seat != g.Seat() && g.CanRetire(seat) {
			items = append(items, ui.MenuItem{Label: s.Kit.Say("friends.retire", "name", s.who(seat)), Test: "retire", Do: func() {
				s.confirmRetiring(seat, "friends.retire", s.Kit.Say("friends.retire.consequence"))
			}})
		}
	}
	add(g.CanRetire(g.Seat()), "friends.resign", "resign", s.resign)
	add(s.byHand(), "friends.how", "how-links", s.explain)
	return items
}

func (s *screen) resign() {
	consequence := s.Kit.Resigning(s.game.Match().State().Standings())
	if s.byHand() {
		consequence = messages.Sentences(consequence, messages.Say("friends.resign.consequence"))
	}
	s.confirmRetiring(s.game.Seat(), "friends.resign", consequence)
}

// confirmRetiring takes a seat out of the game, after asking in the words under an id.
func (s *screen) confirmRetiring(seat int, id, consequence string) {
	say := func(part string) string { return s.Kit.Say(id+part, "name", s.who(seat)) }
	ui.Confirm(s.Window, say(".question"), consequence, say(".verb"), s.try(func() error {
		before := s.game.Match().Len()
		err := s.game.Retire(seat)
		// A retirement may also let the others' plans play out, which is worth seeing.
		if s.game.Match().Len() == before+1 {
			s.game.CatchUp()
		}
		return err
	}))
}

func (s *screen) sendAgain() {
	about := s.Kit.Say("friends.latest.end")
	if next := s.game.Next(); next.Seat != bylink.Nobody {
		about = messages.Say("friends.latest.for", "names", s.whom(next.To))
	}
	s.offer.Open(messages.Say("friends.latest"), ui.P("muted", about))
}

// seatAtRisk offers the private link to someone whose browser may clear its storage.
func (s *screen) seatAtRisk() *ui.Node {
	return ui.If(!s.Host.Kept(), ui.Div("post-welcome",
		ui.Span("", messages.Say("friends.atRisk")),
		ui.Button(messages.Say("friends.atRisk.keep"), s.moveSeat).Class("quiet").Test("keep-seat"),
	))
}

// moveSeat offers the private link.
func (s *screen) moveSeat() {
	offer := &share.Offer{Window: s.Window, Exchange: s.Host, Message: s.say("friends.private.message")}
	s.try(func() (err error) {
		offer.Payload, err = s.game.SeatLink()
		return err
	})()
	if offer.Payload != "" {
		offer.Open(messages.Say("friends.private"),
			ui.P("warning", messages.Say("friends.private.warning")).Test("private"), ui.P("", messages.Say("friends.private.how")))
	}
}

func (s *screen) openVersions() {
	s.Window.Open(ui.Dialog{Title: messages.Say("friends.versions"), Draw: func() *ui.Node {
		list := ui.Div("stack")
		for i, b := range s.game.Branches() {
			headline, detail := s.dispute(b.Conflict)
			list.Add(ui.Div("stack", ui.H(3, headline), ui.P("muted", detail), ui.Button(messages.Say("friends.versions.take"), func() {
				s.Window.CloseDialog()
				s.switchTo(i)()
			}).Test("version-"+strconv.Itoa(i+1))))
		}
		return list
	}})
}

func (s *screen) explain() {
	s.Window.Open(ui.Dialog{Title: messages.Say("friends.how"), Draw: func() *ui.Node {
		return ui.Div("prose", ui.P("", s.Kit.Say("friends.how.links")), ui.P("", messages.Say("friends.how.back")),
			ui.If(s.game.Simultaneous(), ui.P("", s.Kit.Say("friends.how.plans"))), ui.If(s.soloist(), ui.P("", s.Kit.Say("friends.how.ahead"))), ui.P("", messages.Say("friends.how.proof")))
	}})
}
