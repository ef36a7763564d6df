package friends

import (
	"slices"
	"strconv"
	"strings"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// pick asks which seat is the player's.
func (s *screen) pick() frame.Parts {
	g, seats := s.game, s.game.Match().Setup().Seats
	free := g.FreeSeats()
	list := ui.Div("post-names")
	for _, seat := range free {
		if name := seats[seat].Name; name != "" {
			label := ui.Span("", messages.Say("friends.pick.name", "name", name))
			list.Add(ui.El("button", "button", ui.Badge(seat).Attr("aria-hidden", "true"), label).Attr("type", "button").
				ClassIf(len(free) == 1, "primary").Click(s.claim(seat)).Test("claim-" + strconv.Itoa(seat+1)))
		}
	}
	panel := ui.Div("stack", list)
	if open := s.openSeats(); len(open) > 0 {
		panel.Add(s.openSeatForm(open, len(open) == len(free)))
	}
	var seated []string
	for seat := range seats {
		if g.Claimed(seat) {
			seated = append(seated, s.who(seat))
		}
	}
	return frame.Parts{
		Headline: messages.Say("friends.pick"),
		Detail:   s.Kit.Say("friends.pick.detail", "names", messages.List(seated...)),
		Panel:    panel,
		Actions:  []*ui.Node{ui.Button(messages.Say("friends.pick.watch"), s.do(func() { g.Watch(true) })).Test("watch")},
	}
}

// openSeats lists the free seats that have no name, the one that is due first.
func (s *screen) openSeats() []int {
	seats, due := s.game.Match().Setup().Seats, s.game.Next().Seat
	open := slices.DeleteFunc(s.game.FreeSeats(), func(seat int) bool { return seats[seat].Name != "" })
	first := max(slices.Index(open, due), 0)
	return slices.Concat(open[first:], open[:first])
}

// openSeatForm offers each open seat, so that a group can agree who takes which.
// alone says that there is no name to pick instead.
func (s *screen) openSeatForm(open []int, alone bool) *ui.Node {
	row := ui.Div("row")
	for i, seat := range open {
		label := messages.Say("friends.pick.join")
		if len(open) > 1 {
			label = messages.Say("friends.pick.seat", "number", seat+1)
		}
		row.Add(ui.Button(label, s.claim(seat)).ClassIf(alone && i == 0, "primary").Test("claim-" + strconv.Itoa(seat+1)))
	}
	label := "friends.pick.otherName"
	if alone {
		label = "friends.pick.yourName"
	}
	return s.form.Draw(messages.Say(label), s.claim(open[0]), row)
}

// claim returns the action that takes a seat.
func (s *screen) claim(seat int) func() {
	return s.do(func() {
		if s.form.Submit(func(name string) error { return s.game.Claim(seat, name) }) {
			s.Prefs.SetText(prefs.NameKey, s.game.Match().Setup().Seats[seat].Name)
		}
	})
}

// choose asks which of two versions of the game to go on with.
func (s *screen) choose() frame.Parts {
	branches := s.game.Branches()
	last := len(branches) - 1
	headline, detail := s.dispute(branches[last].Conflict)
	cause, shown := causeName(branches[last].Cause), 0
	if s.branch != nil {
		shown = 1
	}
	versions := []string{messages.Say("friends.choose.mine"), messages.Say("friends.choose.theirs")}
	look := ui.Segments(messages.Say("friends.choose.shown"), versions, shown, func(i int) {
		if s.branch = nil; i == 1 {
			s.branch = s.game.BranchMatch(branches[last])
		}
	})
	return frame.Parts{
		Headline: headline, Detail: detail,
		Panel: ui.Div("stack", look.Test("versions-shown"), ui.P("muted", messages.Say("friends.choose.both"))),
		Actions: []*ui.Node{
			ui.Button(messages.Say("friends.choose.take", "context", cause), s.switchTo(last)).Test("switch"),
			ui.Primary(messages.Say("friends.choose.keep", "context", cause), s.do(func() {
				s.branch = nil
				s.game.Keep()
			})).Test("keep"),
		},
	}
}

// switchTo returns the action that plays on from a branch.
func (s *screen) switchTo(branch int) func() {
	return s.try(func() error {
		seated := s.game.Seat() != bylink.Nobody
		s.branch = nil
		err := s.game.Switch(branch)
		if seated && s.game.Seat() == bylink.Nobody {
			s.notice = messages.Say("friends.choose.unseated")
		}
		s.since = min(s.since, s.game.Match().Len())
		return err
	})
}

// causeName is a cause as the catalogue spells it.
func causeName(cause bylink.Cause) string { return strings.ReplaceAll(string(cause), " ", "-") }

// dispute says how a link contradicts the game, and where they part.
func (s *screen) dispute(c bylink.Conflict) (headline, detail string) {
	cause, name := causeName(c.Cause), ""
	switch {
	case c.Seat == bylink.Nobody && c.Cause == bylink.Fork:
		cause = ""
	case c.Seat == s.game.Seat() && c.Cause == bylink.BrokenSeal:
		cause = "own-seal"
	case c.Seat != bylink.Nobody:
		name = s.who(c.Seat)
	}
	args := []any{"context", cause, "name", name, "number", c.Seat + 1}
	headline, detail = messages.Say("friends.dispute", args...), messages.Optional("friends.dispute.detail", args...)
	if c.Cause != bylink.OtherSetup {
		detail = messages.Sentences(detail, s.Kit.Say("friends.dispute.where", "number", c.Turn))
	}
	return headline, detail
}
