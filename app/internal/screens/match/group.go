package match

import (
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// StartInGroup begins somebody's attempt in a group, or takes it up, and goes to it.
func (s *Screens) StartInGroup(setup engine.Setup, e saved.Enrolment) {
	s.start(setup, 1, saved.Target{Enrolment: e}, s.Window.Go)
}

// groupOf returns the group that a game is played for. Once that has been deleted, the
// game is an ordinary one.
func (s *Screens) groupOf(g *saved.Game) *group.Group {
	e := g.Enrolment
	if item, stored := s.Games.Store.Load(store.Group, e.Group); stored {
		if found, err := s.Groups.Load(item); err == nil && e.Trial >= 0 && e.Trial < len(found.Trials) && found.Trials[e.Trial].ID == g.Trial.ID {
			return found
		}
	}
	return nil
}

func (s *screen) rivalInGroup() *rival {
	if s.group == nil {
		return nil
	}
	e := s.group.Entry(s.game.Enrolment.Ghost, s.game.Enrolment.Trial)
	if e == nil || !e.Attempt.Score.Valid() || s.group.Replay(e) == nil {
		return nil
	}
	r := &rival{e.Attempt, s.group.Name(e.Who)}
	r.Name, r.Theirs = r.label, true
	return r
}

// enter gives the group the attempt, as soon as its result is certain.
func (s *screen) enter() {
	if s.group == nil {
		return
	}
	if a, certain := s.game.Attempt(); certain {
		s.group.Enter(s.game.Enrolment.Who, s.game.Enrolment.Trial, a)
	}
}

func (s *screen) announce() {
	if len(s.Scene.Playing) == 0 {
		s.group.Announce(group.Idle)
	} else {
		s.group.Announce(s.game.Enrolment.Trial)
	}
}

// addGroup leads from the result back to the table, and says whether it counts there.
func (s *screen) addGroup(parts *frame.Parts) {
	if s.group == nil {
		return
	}
	e := s.game.Enrolment
	if parts.Up = screens.GroupAddress(e.Group, e.Trial); s.attempt == nil || !s.Scene.Over || s.elsewhere {
		return
	}
	verdict := "group.stands.best"
	switch entry := s.group.Entry(e.Who, e.Trial); {
	case s.attempt.Aids&s.group.Trials[e.Trial].Barred != 0:
		verdict = "group.stands.aided"
	case entry != nil && entry.Attempt.ID == s.attempt.ID && entry.Attempt.Score == s.attempt.Score:
		verdict = "group.stands.this"
	case s.group.Contest().First:
		verdict = "group.stands.first"
	}
	label := "group.handIn.go"
	if s.group.Wall() != nil || s.group.Organiser() {
		label = "group.table"
	}
	parts.Enter = func() { s.Window.Swap(screens.GroupAddress(e.Group, e.Trial)) }
	parts.Note = ui.Div("stack", ui.P("target", messages.Say(verdict)).Test("stands"), parts.Note)
	parts.Actions = []*ui.Node{
		ui.Primary(messages.Say(label), parts.Enter).Test("to-group"),
		ui.If(!s.group.Contest().First, ui.Button(messages.Say("group.again"), s.rematch).Test("rematch")),
	}
}
