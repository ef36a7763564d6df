package friends

import (
	"cmp"
	"slices"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// playing is what the frame gets while the room carries the links, which is next to nothing.
func (s *screen) playing() frame.Parts {
	var parts frame.Parts
	switch awaited := s.awaited(); {
	case s.game.Seat() == bylink.Nobody:
		parts.Actions = []*ui.Node{s.joinButton()}
	case s.staging == drafting, s.held() && !s.Runner.Paused():
		parts.Headline = messages.Say("friends.live.waiting", "names", s.whom(awaited))
		if awaited == nil {
			parts.Headline = messages.Say("friends.live.connecting")
		}
	case s.game.Alone() && s.staging == following:
		parts.Note = s.lastOneLeft()
	}
	return parts
}

// joinButton lets a watcher ask for a seat in the next game. It is nil once they have.
func (s *screen) joinButton() *ui.Node {
	me := s.room.Me()
	return ui.If(me.Name == "" || me.Watching, ui.Button(messages.Say("friends.live.next"), func() {
		s.askName(s.room, messages.Say("friends.live.next"))
	}).Test("join-next"))
}

func (s *screen) outside() frame.Parts {
	headline, detail, actions := s.doorway(s.room, func() { s.room.ByHand = true })
	return frame.Parts{Headline: headline, Detail: detail, Panel: ui.Div("stack"), Actions: actions}
}

// doorway words what stands between the player and a room that is [room.Asking] or
// [room.Displaced]. refuse goes on without the relay.
func (n Needs) doorway(r *room.Room, refuse func()) (headline, detail string, actions []*ui.Node) {
	if r.Status() == room.Displaced {
		here := ui.Primary(messages.Say("friends.passive.here"), r.Rejoin).Test("here")
		return messages.Say("friends.displaced"), "", []*ui.Node{here}
	}
	return messages.Say("friends.allow"), messages.Say("friends.allow.detail", "address", r.Relay()), []*ui.Node{
		ui.Button(messages.Say("friends.allow.no"), refuse).Test("refuse"),
		ui.Primary(messages.Say("friends.allow.yes"), func() { n.Rooms.Allow(r.Relay()) }).Test("allow"),
	}
}

// roomNote says what keeps a live game from going on, and offers the link by hand.
func (s *screen) roomNote() *ui.Node {
	if s.byHand() || s.shutOut() || s.Scene.Over && !s.game.Unsent() {
		return nil
	}
	text, away := messages.Say("friends.unreachable"), s.room.Away(s.game)
	awaitedAway := slices.DeleteFunc(s.awaited(), func(seat int) bool { return !slices.Contains(away, seat) })
	if s.room.Status() == room.Online && len(awaitedAway) > 0 {
		text = messages.Say("friends.away", "count", len(awaitedAway), "names", s.whom(awaitedAway))
	} else if s.room.Status() != room.Unreachable {
		return nil
	}
	byHand := small("friends.byHand", "by-hand", s.do(func() {
		s.room.ByHand, s.driving = true, false
		if s.game.Seat() != bylink.Nobody {
			s.game.Relayed(false)
		}
	}))
	return ui.Div("post-welcome", ui.Span("", text).Attr("role", "status"), byHand).Test("room-note")
}

// presence is the note on a seat in live play, if it needs one.
func (s *screen) presence(seat int) string {
	switch {
	case s.room.Status() == room.Online && slices.Contains(s.room.Away(s.game), seat):
		return messages.Say("friends.seat.away")
	case s.heldUp && slices.Contains(s.awaited(), seat):
		return messages.Say("friends.seat.thinking")
	}
	return ""
}

// roundOff is the result of a game in a room, with the score so far and what follows.
func (s *screen) roundOff() frame.Parts {
	r := s.room
	parts := frame.Parts{Headline: s.verdict()}
	switch leader := r.Leader(); {
	case r.Status() != room.Online:
		parts.Actions = []*ui.Node{ui.Button(messages.Say("friends.share"), s.sendAgain).Test("again")}
	case !s.current:
		parts.Actions = []*ui.Node{ui.Primary(messages.Say("friends.live.toRoom"), s.toLobby).Test("to-room")}
	case leader.Me:
		parts.Note, parts.Enter = s.score(), s.rematch
		parts.Actions = []*ui.Node{
			ui.Button(messages.Say("friends.live.change"), s.changePlan).Test("change"),
			ui.Button(s.Kit.Say("friends.live.nextBoard"), s.nextBoard).Test("next-board"),
			ui.Primary(messages.Say("friends.rematch"), s.rematch).Test("rematch"),
		}
	default:
		parts.Note = ui.Div("stack", s.score(), ui.P("muted", messages.Say("friends.live.leader", "name", called(leader))).Test("leader"))
		parts.Actions = []*ui.Node{s.joinButton()}
	}
	return parts
}

// score draws the games that each player has won in the room.
func (s *screen) score() *ui.Node {
	wins, list := s.room.Score(s.game), ui.El("ol", "tally").Label(messages.Say("friends.live.score"))
	seats := make([]int, len(wins))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(wins[b], wins[a]) })
	for _, seat := range seats {
		list.Add(ui.El("li", ui.SeatClass(seat), ui.Name(s.who(seat)), ui.El("strong", "", ui.Text(ui.Number(float64(wins[seat]))))))
	}
	return ui.Div("scoreboard", ui.Span("muted", messages.Say("friends.live.score")).Attr("aria-hidden", "true"), list).Test("tally")
}

// openRoom shows who is here, and the invitation.
func (s *screen) openRoom() {
	offer := s.offerRoom(s.Kit, s.room)
	s.Window.Open(ui.Dialog{Title: messages.Say("friends.room"), Draw: func() *ui.Node {
		var playing, watching []string
		for _, m := range s.room.Members() {
			if slices.Contains(s.game.Claims(), m.Claim) {
				playing = append(playing, called(m))
			} else {
				watching = append(watching, called(m))
			}
		}
		return ui.Div("stack",
			ui.If(playing != nil, ui.P("", messages.Say("friends.room.playing", "names", messages.List(playing...)))),
			ui.If(watching != nil, ui.P("", messages.Say("friends.room.watching", "names", messages.List(watching...))).Test("watchers")),
			ui.P("muted", messages.Say("friends.room.invite")), offer.Draw(), s.notifySwitch(),
		)
	}})
}
