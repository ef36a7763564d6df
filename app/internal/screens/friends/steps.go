package friends

import (
	"cmp"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// Draw implements [screens.Screen].
func (s *screen) Draw() ui.Page {
	page := s.Frame.Draw()
	page.Body.ClassIf(s.step() != playing, "by-link").ClassIf(s.staging == drafting, "with-plan").Attr("data-step", string(s.step()))
	return page
}

// The screen has steps besides those of the game.
const (
	replaying bylink.Step = "replay"
	inviting  bylink.Step = "invite"
	ahead     bylink.Step = "ahead"   // moves are given in advance, before the link is sent
	playing   bylink.Step = "live"    // the room carries the links
	outside   bylink.Step = "outside" // the player must act before the room can
)

// step names what the player is to do now.
func (s *screen) step() bylink.Step {
	step := s.game.Next().Step
	switch {
	case s.asking():
		return step
	case !s.Scene.Live:
		return replaying
	case s.shutOut():
		return outside
	case !s.byHand() && s.Scene.Over:
		return bylink.Over
	case !s.byHand() && (s.staging != drafting || step != bylink.Plan):
		return playing
	case s.inviting():
		return inviting
	case s.driving && s.mayDriveAhead():
		return ahead
	case s.lagging():
		return replaying
	}
	return step
}

// atControls reports whether the player makes moves one by one.
func (s *screen) atControls() bool {
	step := s.step()
	return step == bylink.Move || step == ahead || step == playing
}

// parts returns what the screen adds to the frame.
func (s *screen) parts() frame.Parts {
	parts := map[bylink.Step]func() frame.Parts{
		bylink.Choose: s.choose, bylink.Pick: s.pick, replaying: s.replaying, inviting: s.invite,
		ahead: s.ahead, playing: s.playing, outside: s.outside, bylink.BotMoves: s.botMoves, bylink.Move: s.move, bylink.Plan: s.plan,
		bylink.Send: s.send, bylink.Wait: s.wait, bylink.Watch: s.watch, bylink.Over: s.over,
	}[s.step()]()
	if s.byHand() { // the code tells the links in a chat apart
		parts.Title = messages.Dotted(frame.Title(s.Kit, s.game.Match()), s.game.ID().String())
	}
	parts.Notes, parts.Menu = s.seatNotes(), s.menu()
	parts.Note = ui.Div("post-notes", ui.If(s.notice != "", ui.P("sticky post-notice", s.notice).Attr("role", "status").Test("notice")), s.roomNote(), parts.Note)
	return parts
}

func (s *screen) replaying() frame.Parts {
	skip := func() {
		if s.Scene.Seek(s.Scene.End.At); s.lagging() {
			s.shown = nil
		}
	}
	parts := frame.Parts{Enter: skip, Actions: []*ui.Node{ui.Primary(messages.Say("friends.skip"), skip).Test("skip")}}
	if s.catchingUp {
		parts.Headline = s.say("friends.catchingUp")
	}
	return parts
}

func (s *screen) botMoves() frame.Parts {
	if !s.passive {
		return frame.Parts{}
	}
	return frame.Parts{
		Detail:  messages.Say("friends.passive"),
		Actions: []*ui.Node{ui.Primary(messages.Say("friends.passive.here"), s.do(func() {})).Test("here")},
	}
}

func (s *screen) move() frame.Parts {
	return frame.Parts{Headline: messages.Say("friends.move"), Note: s.welcome(), Actions: []*ui.Node{s.undoButton()}}
}

func (s *screen) ahead() frame.Parts {
	done := func() { s.driving = false }
	label := "friends.ahead.send"
	if !s.game.Unsent() {
		label = "friends.ahead.wait"
	}
	return frame.Parts{
		Headline: s.Kit.Say("friends.ahead"), Enter: done,
		Actions: []*ui.Node{s.undoButton(), ui.Button(messages.Say(label), done).Test("send")},
	}
}

// driveButton leads back to giving moves in advance. It is nil if there is no room for more.
func (s *screen) driveButton() *ui.Node {
	return ui.If(s.mayDriveAhead(), ui.Button(s.Kit.Say("friends.ahead.go"), s.do(func() { s.driving, s.moveFirst = true, true })).Test("drive"))
}

func (s *screen) undoButton() *ui.Node {
	return ui.If(s.canTakeBack(), ui.IconButton(ui.Undo, messages.Say("friends.move.back"), s.takeBack).Test("take-back"))
}

func (s *screen) plan() frame.Parts {
	g := s.game
	if s.staging != drafting { // with bots, it goes a turn at a time
		return s.move()
	}
	drawn, turns := g.Drawn(), g.Draft().Turns
	parts := frame.Parts{Note: cmp.Or(s.lastOneLeft(), s.welcome())}
	back := ui.Button(messages.Say("friends.plan.undo"), s.takeBack).Disabled(!g.CanTakeBack()).Test("take-back")
	if !g.ReadyToSeal() {
		why := "friends.plan.near"
		if g.Alone() {
			why = "friends.plan.alone"
		} else if g.Draft().Far {
			why = "friends.plan.far"
		}
		parts.Headline, parts.Detail = s.Kit.Say("friends.plan.next", "count", turns), messages.Say(why, "drawn", drawn, "turns", turns)
		parts.Enter = s.do(g.FillDraft)
		fill := ui.Button(messages.Say("friends.plan.fill"), parts.Enter).Attr("title", messages.Say("friends.plan.fill.note")).Test("fill")
		parts.Actions = []*ui.Node{back, fill}
		return parts
	}
	parts.Headline, parts.Detail = messages.Say("friends.plan.ready"), messages.Say("friends.plan.final")
	if s.Scene.Standings[g.Seat()].Out {
		parts.Detail = s.Kit.Say("friends.plan.fatal", "count", drawn)
	}
	parts.Enter = s.try(g.Seal)
	parts.Actions = []*ui.Node{back, ui.Primary(messages.Say("friends.plan.seal"), parts.Enter).Test("seal")}
	return parts
}

// backButton returns nil if there is nothing to take back.
func (s *screen) backButton(label string) *ui.Node {
	return ui.If(s.canTakeBack(), ui.Button(messages.Say(label), s.takeBack).Test("take-back"))
}

// welcome tells a player who has just joined who they are, and offers the
// private link.
func (s *screen) welcome() *ui.Node {
	g := s.game
	return ui.If(!g.HasDecided() && s.room == nil, ui.Div("post-welcome",
		ui.Span("", messages.Say("friends.welcome", "name", s.who(g.Seat()))),
		ui.If(g.CanRelease(), small("friends.welcome.release", "release", s.try(g.Release))),
		small("friends.welcome.device", "seat-link", s.moveSeat),
	))
}

// lastOneLeft offers to end a game that nobody else is in. It is nil otherwise.
func (s *screen) lastOneLeft() *ui.Node {
	end := func() {
		s.confirmRetiring(s.game.Seat(), "friends.end", messages.Say("friends.end.consequence"))
	}
	return ui.If(s.game.Alone(), ui.Div("post-welcome", ui.Span("", messages.Say("friends.alone")), small("friends.end", "end", end)))
}

// small returns a button to stand beside a note.
func small(label, test string, do func()) *ui.Node {
	return ui.Button(messages.Say(label), do).Class("quiet").Test(test)
}

func (s *screen) over() frame.Parts {
	if s.room != nil {
		return s.roundOff()
	}
	parts := frame.Parts{Headline: s.verdict(), Actions: []*ui.Node{ui.Button(messages.Say("friends.share"), s.sendAgain).Test("again")}}
	if s.game.Seat() != bylink.Nobody {
		parts.Enter = func() { s.launch(s.game.Rematch()) }
		parts.Actions = append(parts.Actions, ui.Primary(messages.Say("friends.rematch"), parts.Enter).Test("rematch"))
	}
	return parts
}

// seatNotes says of each seat what the board cannot show.
func (s *screen) seatNotes() []string {
	g, m := s.game, s.game.Match()
	if s.shown == s.branch || !s.Scene.Live {
		return nil
	}
	notes := make([]string, len(m.Setup().Seats))
	for seat, standing := range m.State().Standings() {
		switch who := m.Setup().Seats[seat]; {
		case standing.Out || m.Over():
		case !s.byHand():
			notes[seat] = s.presence(seat)
		case who == engine.Seat{} && !g.Claimed(seat):
			notes[seat] = messages.Say("friends.seat.open")
		case who.Bot == "" && !g.Claimed(seat):
			notes[seat] = messages.Say("friends.seat.invited")
		case g.HasOrder(seat) && g.Next().Step != bylink.Plan:
			notes[seat] = messages.Say("friends.seat.sealed")
		}
	}
	for _, e := range m.Log() {
		if e.By != e.Seat {
			notes[e.Seat] = messages.Say("friends.seat.retired", "name", s.who(e.By))
		}
	}
	return notes
}
