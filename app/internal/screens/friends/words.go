package friends

import (
	"slices"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/bylink"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// say returns a message that may name the game and its code, in its variant for
// sealed plans if the game has those.
func (s *screen) say(id string, args ...any) string {
	if s.game.Simultaneous() {
		args = append(args, "context", "plans")
	}
	return messages.Say(id, append(args, "game", s.Kit.Title(), "code", s.game.ID())...)
}

func (s *screen) names() []string     { return s.Kit.Names(s.game.Match().Setup(), games.Nobody) }
func (s *screen) who(seat int) string { return s.names()[seat] }

// whom names the people that a link is for.
func (s *screen) whom(seats []int) string {
	var named []string
	for _, seat := range seats {
		if s.game.Claimed(seat) || s.game.Match().Setup().Seats[seat].Name != "" {
			named = append(named, s.who(seat))
		}
	}
	switch open := len(seats) - len(named); {
	case open == 1 && len(named) == 0 && !s.game.Next().Invitation:
		return messages.Say("friends.whom.taker", "number", seats[0]+1)
	case open > 0:
		named = append(named, messages.Say("friends.whom.open", "count", open))
	}
	return messages.List(named...)
}

// task says what the game is waiting for.
func (s *screen) task(next bylink.Next) string {
	switch {
	case next.Seat == bylink.Nobody:
		return ""
	case next.Opens:
		return s.say("friends.task.open", "name", s.who(next.Seat))
	}
	return s.say("friends.task.move", "name", s.who(next.Seat))
}

// verdict says how the game ended.
func (s *screen) verdict() string {
	return s.Kit.Outcome(s.game.Match(), s.names(), s.game.Seat())
}

// message goes before the link in a chat, so that a group sees whom it is for.
func (s *screen) message() string {
	g, next := s.game, s.game.Next()
	switch {
	case next.Seat == bylink.Nobody:
		return s.say("friends.chat.over")
	case next.Invitation, next.Seat == g.Seat() && !g.HasDecided() && len(g.FreeSeats()) > 0:
		return s.say("friends.chat.invite")
	case next.Seat == g.Seat():
		return s.say("friends.chat.latest")
	case g.Seat() != bylink.Nobody && !g.HasDecided():
		return messages.Sentences(s.say("friends.chat.joined"), s.task(next))
	}
	return s.say("friends.chat.next", "names", s.whom(next.To))
}

// tell says what a link meant, if the board does not. seat is the one that the
// device had before.
func (s *screen) tell(news bylink.News, seat int) string {
	g := s.game
	var said, joined []string
	say := func(id string, args ...any) { said = append(said, s.Kit.Say("friends.news."+id, args...)) }
	switch {
	case news.LostSeat && len(g.FreeSeats()) > 0:
		say("pickAgain", "number", seat+1)
	case news.LostSeat:
		say("lostSeat", "number", seat+1)
	case seat == bylink.Nobody && g.Seat() != bylink.Nobody:
		say("seated", "name", s.who(g.Seat()))
	case news.Dropped:
		say("dropped")
	case news.TooLate:
		say("tooLate")
	case news.Age == bylink.SetAside && g.Next().Step != bylink.Choose:
		say("setAside")
	case news.Age == bylink.Older:
		say("older")
	case news.Age == bylink.Same && g.Next().Step == bylink.Wait:
		say("same")
	}
	for _, other := range news.Joined {
		// A move says as much.
		moved := func(e engine.Entry) bool { return e.Kind == engine.Play && e.Moves[other] != "" }
		if g.Claimed(other) && !slices.ContainsFunc(g.Match().Log(), moved) && !g.HasOrder(other) {
			joined = append(joined, s.who(other))
		}
	}
	if joined != nil {
		say("joined", "count", len(joined), "names", messages.List(joined...))
	}
	return messages.Sentences(said...)
}

// departures says whom the others have taken out of the game, from an entry of the log on.
func (s *screen) departures(since int) string {
	g, m := s.game, s.game.Match()
	var said []string
	for i, e := range m.Log()[since:] {
		if e.Kind != engine.Resign || e.By == g.Seat() {
			continue
		}
		id := "friends.news.resigned"
		switch {
		case e.Seat == g.Seat():
			id = "friends.news.retired"
		case e.Seat != e.By:
			id = "friends.news.retiredOther"
		case g.Simultaneous() && len(m.At(since+i).Due()) == 1:
			id = "friends.news.ended"
		}
		said = append(said, s.Kit.Say(id, "name", s.who(e.By), "other", s.who(e.Seat)))
	}
	return messages.Sentences(said...)
}

// earlyEnd explains last moves that nobody planned.
func (s *screen) earlyEnd() string {
	if !s.game.EndedEarly() {
		return ""
	}
	return s.Kit.Say("friends.news.endedEarly")
}

// Describe words a stored game for a list.
func Describe(kit *games.Kit, item store.Item) (screens.Row, bool) {
	var s bylink.Summary
	if !item.ReadSummary(&s) || s.Waits >= len(s.Seats) {
		return screens.Row{}, false
	}
	names := kit.Names(engine.Setup{Seats: s.Seats}, games.Nobody)
	var others []string
	for seat, who := range s.Seats {
		if who.Bot == "" && who.Name != "" && seat != s.Seat {
			others = append(others, names[seat])
		}
	}
	company, waits := "", ""
	call := messages.Say("friends.call.unnamed", "context", string(s.Step))
	if others != nil {
		company = messages.Say("friends.with", "names", messages.List(others...))
		call = messages.Say("friends.call", "context", string(s.Step), "names", messages.List(others...))
	}
	if s.Waits >= 0 {
		waits = names[s.Waits]
	}
	return screens.Row{
		Title:     messages.Dotted(kit.BoardName(s.Board, s.BoardName), item.Key),
		Detail:    messages.Dotted(kit.Title(), company, kit.Turn(s.Turn)),
		State:     messages.Say("friends.state", "context", string(s.Step), "name", waits),
		Attention: s.Step != bylink.Wait && s.Step != bylink.Watch && s.Step != bylink.Over,
		Call:      call,
		Loss:      messages.Say("friends.loss"),
	}, true
}
