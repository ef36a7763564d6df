package match

import (
	"cmp"

	"quadrille/app/internal/games"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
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
