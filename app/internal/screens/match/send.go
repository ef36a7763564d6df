package match

import (
	"cmp"
	"strconv"

	"quadrille/bots/roster"
	"quadrille/tracks"

	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
)

// answers reports whether there is a result that counts, to send back to a friend.
func (s *screen) answers() bool { return s.counts() && s.rival != nil && s.rival.Theirs }

func (s *screen) counts() bool { return s.attempt != nil && s.game.Trial.Counts(*s.attempt) }

// sendOffer is the one way to pass a result on: a reply if it answers a friend, a
// challenge if it is the person's own and counts, and otherwise the game to watch.
func (s *screen) sendOffer() ui.MenuItem {
	switch {
	case !s.counts():
		return ui.MenuItem{Label: messages.Say("match.share"), Test: "share-result", Do: s.share}
	case s.answers():
		title := messages.Say("challenge.reply")
		return ui.MenuItem{Label: title, Test: "reply", Do: func() { s.send(title, messages.Say("challenge.reply.about"), "", s.rival.Attempt) }}
	}
	title := messages.Say("challenge.send")
	return ui.MenuItem{Label: title, Test: "challenge", Do: func() { s.send(title, s.Kit.Say("challenge.send.about"), messages.Say("result.dare")) }}
}

// boast puts the person's result into a sentence to send.
func (s *screen) boast() string {
	achieved := messages.Dotted(s.Kit.Placed(s.attempt.Standing(), len(s.game.Trial.Bots)), screens.Aids(s.attempt.Aids))
	return messages.Say("result.boast", "title", s.title(), "result", achieved)
}

// send opens the link to the result, under a name that the person can change.
func (s *screen) send(title, about, dare string, answered ...trial.Attempt) {
	own, t := *s.attempt, s.game.Trial
	offer := &share.Offer{Window: s.Window, Exchange: s.Host, Message: messages.Sentences(s.boast(), dare)}
	picture := offer.Illustrate(s.Postcard())
	var err error
	sign := func(name string) {
		own.Name = name
		offer.Payload, err = s.Games.Book.Link(append(answered, own)...)
	}
	rename := func(name string) {
		if sign(name); err == nil {
			s.Prefs.SetText(prefs.NameKey, name)
		}
	}
	sign(cmp.Or(s.game.Setup().Seats[t.Seat()].Name, s.Prefs.Text(prefs.NameKey)))
	s.Window.Open(ui.Dialog{Title: title, Draw: func() *ui.Node {
		form := ui.Div("stack", picture, ui.P("muted", about), ui.Field(messages.Say("challenge.name"), ui.Input(own.Name, rename).Test("name")))
		if err != nil {
			return form.Add(screens.Warn(err))
		}
		return form.Add(ui.P("message", offer.Message), offer.Draw())
	}})
}

func (s *screen) share() {
	if s.isDaysResult() {
		s.ShareDay(s.Games.Book.History(s.game.Trial.ID))
		return
	}
	payload, err := s.game.Payload()
	if ui.Report(s.Window, err) {
		return
	}
	offer := &share.Offer{Window: s.Window, Exchange: s.Host, Payload: payload}
	if s.attempt != nil && s.attempt.Score.Valid() {
		offer.Message = s.boast()
	}
	offer.Open(s.Kit.Say("match.share.title"), offer.Illustrate(s.Postcard()), ui.P("muted", s.Kit.Say("match.share.about")),
		ui.If(s.hides() && !s.game.Over(), ui.Warning(messages.Say("match.share.secrets"))))
}

func (s *screen) export(form tracks.ReplayForm) {
	m := s.Runner.Match()
	var names []string
	for seat := range m.Setup().Seats {
		names = append(names, roster.Name(m.Setup(), seat))
	}
	if data, err := form.WriteReplay(m, names); !ui.Report(s.Window, err) {
		s.Host.Download("sim_"+strconv.FormatUint(m.Setup().Seed, 10)+".json", data)
	}
}
