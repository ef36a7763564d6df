package match

import (
	"cmp"

	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine/link"
)

// A challengeScreen shows a result to beat that came in a link, and perhaps a reply.
type challengeScreen struct {
	*Screens
	trial.Challenge
	kit    *games.Kit
	hidden bool // its moves would spoil the day's result
}

// Challenge returns the screen for a link to a challenge, or to its reply.
func (s *Screens) Challenge(payload string) screens.Screen {
	c, err := s.Games.Book.Open(payload)
	if err != nil {
		return screens.LinkProblem(err)
	}
	return &challengeScreen{s, c, s.Kits.Find(c.Game), s.Games.Book.Unplayed(c.Game, c.Day)}
}

func (c *challengeScreen) take() {
	rival := c.Rival()
	if payload, err := c.Games.Book.Link(rival); !ui.Report(c.Window, err) {
		c.start(c.alone(rival.Match.Setup()), 1, saved.Target{Challenge: payload}, c.Window.Go)
	}
}

func (c *challengeScreen) Draw() ui.Page {
	first := c.Attempts[0]
	headline, take := sayOf(first, "challenge.from"), messages.Say("challenge.take")
	scores := ui.Div("versus", column(c.kit, c.Trial, first, messages.Say("challenge.result"), false)).Test("target")
	watch := ui.Div("row", c.watchButton(first, sayOf(first, "challenge.watch")))
	if len(c.Attempts) > 1 {
		reply := c.Attempts[1]
		headlines := [...]string{sayOf(reply, "challenge.beaten"), messages.Say("challenge.tied"), messages.Say("challenge.stands")}
		headline, take = headlines[cmp.Compare(c.Compare(reply, first), 0)+1], messages.Say("challenge.take.again")
		scores = c.versus(c.Trial, first, who(first), reply)
		label := sayOf(reply, "challenge.watch")
		if reply.Theirs && reply.Name == "" {
			label = messages.Say("challenge.watch.reply")
		}
		watch.Add(c.watchButton(reply, label))
	}
	if c.hidden {
		watch = ui.P("muted", messages.Say("today.hidden"))
	}
	return ui.Page{Title: messages.Say("challenge.title"), Body: ui.Div("notice",
		ui.H(1, headline).Test("headline"),
		ui.P("muted", messages.Dotted(c.kit.Title(), messages.Isolate(c.kit.TrialTitle(c.Trial)))).Test("trial"),
		c.kit.Preview(first.Match.Board(), first.Match.Setup().Options), scores, ui.Primary(take, c.take).Test("take"), watch,
	)}
}

func (c *challengeScreen) watchButton(a trial.Attempt, label string) *ui.Node {
	return ui.Button(label, func() { c.Window.Go(link.Hyphenate(a.Payload)) }).Test("watch")
}

// sayOf says a message about whoever made an attempt.
func sayOf(a trial.Attempt, id string) string {
	switch {
	case !a.Theirs:
		return messages.Say(id, "context", "you")
	case a.Name == "":
		return messages.Say(id, "context", "friend")
	}
	return messages.Say(id, "name", a.Name)
}

func who(a trial.Attempt) string {
	if !a.Theirs && a.Name != "" {
		return messages.Say("challenge.who.you", "name", a.Name)
	}
	return sayOf(a, "challenge.who")
}

// versus shows a result to beat, under a name, beside another attempt.
func (s *Screens) versus(t trial.Trial, rival trial.Attempt, name string, a trial.Attempt) *ui.Node {
	kit, order := s.Kits.Find(t.Game), t.Compare(a, rival)
	return ui.Div("versus", column(kit, t, rival, name, order > 0), column(kit, t, a, who(a), order < 0)).Test("versus")
}

func column(kit *games.Kit, t trial.Trial, a trial.Attempt, name string, better bool) *ui.Node {
	note := screens.Aids(a.Aids)
	if better {
		note = messages.Dotted(messages.Say("challenge.better"), note)
	}
	score := ui.El("strong", "", ui.Text(kit.Placed(a.Standing(), len(t.Bots))))
	return ui.Div("", ui.Name(name), score, ui.Span("muted", note)).ClassIf(better, "best")
}

// A rival is the attempt that a game is played against.
type rival struct {
	trial.Attempt
	label string
}

// findRival returns the friend's attempt that a game answers, or else the person's
// best in any other game. A target that no longer opens leaves an ordinary game.
func (s *Screens) findRival(g *saved.Game) *rival {
	book := s.Games.Book
	if !g.Solo {
		return nil
	}
	if c, err := book.Open(g.Challenge); err == nil && !g.Best && c.Game == g.Trial.Game && c.Seat() == g.Trial.Seat() {
		if !c.Rival().Theirs {
			return &rival{c.Rival(), messages.Say("challenge.who.earlier")}
		}
		return &rival{c.Rival(), who(c.Rival())}
	}
	if g.Best || g.Trial.Day != "" {
		if best, ok := book.ReplayBest(book.History(g.Trial.ID), g.ID()); ok && best.Score.Valid() {
			return &rival{best, messages.Say("challenge.who.best")}
		}
	}
	return nil
}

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
			return form.Add(ui.Warning(messages.Explain(err)))
		}
		return form.Add(ui.P("message", offer.Message), offer.Draw())
	}})
}
