package friends

import (
	"cmp"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine/link"
)

// renewOffer keeps the offer to the game's link as it is now.
func (s *screen) renewOffer() {
	if payload := s.game.Link(); s.offer == nil || s.offer.Payload != payload {
		s.offer = &share.Offer{Window: s.Window, Exchange: s.Host, Payload: payload, Sent: func() { s.sent(payload) }, Reply: s.paste}
	}
	s.offer.Message = s.message()
}

// sent notes that a link has left the device. The share sheet may report that
// long after it was opened, so the game can have moved on.
func (s *screen) sent(payload string) {
	if s.hear(s.Store.Follow(&s.item)); s.game.Link() != payload {
		return
	}
	next := s.game.Next()
	s.do(s.game.Sent)()
	s.driving = false
	// Copying a link is not yet sending it.
	switch {
	case !s.byHand():
	case next.Step == bylink.Send:
		s.notice = messages.Say("friends.sent", "names", s.whom(next.To))
	case next.Invitation:
		s.notice = messages.Say("friends.sent.invitation")
	}
}

func (s *screen) invite() frame.Parts {
	next := s.game.Next()
	parts := frame.Parts{
		Headline: s.Kit.Say("friends.invite"),
		Detail:   messages.Say("friends.invite.detail", "count", len(next.To), "names", s.whom(next.To)),
		Panel:    s.offer.Draw(),
	}
	if next.Step != bylink.Send {
		parts.Enter = s.do(func() { s.moveFirst = true })
		parts.Actions = []*ui.Node{ui.Button(messages.Say("friends.invite.first"), parts.Enter).Test("move-first")}
	} else {
		parts.Actions = []*ui.Node{s.driveButton()}
	}
	return parts
}

func (s *screen) send() frame.Parts {
	next, back := s.game.Next(), "friends.send.back"
	if s.staging == drafting {
		back = "friends.send.change"
	}
	to := s.whom(next.To)
	parts := frame.Parts{
		Headline: messages.Say("friends.send", "names", to), Detail: s.task(next),
		Panel: s.offer.Draw(), Actions: []*ui.Node{s.backButton(back), s.driveButton()},
	}
	switch {
	case next.Seat == bylink.Nobody:
		parts.Headline, parts.Detail = s.verdict(), messages.Say("friends.send.end", "names", to)
	case next.Invitation:
		parts.Headline = messages.Say("friends.send.invitation", "names", to)
	}
	return parts
}

func (s *screen) wait() frame.Parts {
	g, next, again := s.game, s.game.Next(), "friends.wait.again"
	parts := frame.Parts{
		Headline: messages.Say("friends.wait", "name", s.who(next.Seat)), Detail: messages.Say("friends.wait.detail"),
		Note: cmp.Or(s.welcome(), s.seatAtRisk()), Panel: s.inbox(),
	}
	if next.Opens {
		parts.Detail = messages.Sentences(s.task(next), parts.Detail)
	}
	if !g.Announced() {
		again = "friends.wait.announce"
	} else if g.Match().State().Standings()[g.Seat()].Out {
		parts.Detail = s.Kit.Say("friends.wait.out")
	}
	parts.Actions = []*ui.Node{ui.Button(messages.Say(again), s.sendAgain).Test("again"), s.driveButton()}
	return parts
}

func (s *screen) watch() frame.Parts {
	parts := frame.Parts{
		Headline: messages.Say("friends.watch"),
		Detail:   messages.Sentences(s.task(s.game.Next()), messages.Say("friends.watch.detail")),
		Panel:    s.inbox(),
	}
	if len(s.game.FreeSeats()) > 0 {
		parts.Actions = []*ui.Node{ui.Button(messages.Say("friends.watch.sit"), s.do(func() { s.game.Watch(false) })).Test("take-seat")}
	} else {
		parts.Note = ui.P("muted", messages.Say("friends.watch.yours"))
	}
	return parts
}

// inbox is a box for the next link. An installed app may never be handed one.
func (s *screen) inbox() *ui.Node {
	box := ui.El("textarea", "input post-inbox").Int("rows", 1).Attr("placeholder", messages.Say("friends.inbox.hint")).
		Label(messages.Say("friends.inbox")).Test("inbox").Key(s.game.Link()).On("input", func(e ui.Event) { s.paste(e.Value) })
	return ui.Div("stack", ui.Div("post-ways", box, s.offer.ReplyButton()), ui.Warning(s.problem))
}

func (s *screen) paste(text string) {
	var found screens.Paste
	s.Window.Patiently(func(progress link.Progress) { found = screens.ReadPaste(text, progress) }, func() {
		if s.problem = ""; found.Err == nil {
			found.Open(s.Window, s.Window.Swap)
		} else if text != "" {
			s.problem = screens.ExplainLink(found.Err)
		}
	})
}
