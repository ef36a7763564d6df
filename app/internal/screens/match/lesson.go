package match

import (
	"slices"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/tracks"
)

// lesson returns the one that this game is, or nil.
func (s *screen) lesson() *tracks.Lesson {
	if !s.game.Solo {
		return nil
	}
	return s.game.Trial.Lesson
}

// CanUndo keeps undo out of a lesson's opening.
func (s *screen) CanUndo() bool {
	n, _ := s.People.UndoPoint(s.Runner.Match(), source.Anyone)
	return s.Frame.CanUndo() && n >= s.game.Trial.Opening
}

// surveying shows a lesson's whole board before its first move. The very first
// lesson is about the controls, which are plainer from close by.
func (s *screen) surveying() bool { return s.lesson().Number > 1 && !s.game.Begun() }

// taught returns the solution's move for a seat, if the game has kept to it so far.
func (s *screen) taught(seat int) (engine.Move, bool) {
	moves, ok := s.lesson().Solution.Next(s.Runner.Match(), []int{seat})
	if !ok {
		return "", false
	}
	return moves[0], true
}

func (s *screen) restart() {
	s.game.Restart()
	s.show(0)
	s.save()
}

// addLesson shows what a lesson teaches and asks, and at its end how that went.
func (s *screen) addLesson(parts *frame.Parts) {
	l := s.lesson()
	if l == nil {
		return
	}
	parts.Up = screens.SchoolAddress(l.Setup.Game)
	parts.Menu = slices.Insert(parts.Menu, 0, ui.MenuItem{Label: messages.Say("school.explain"), Test: "explain", Do: s.explain})
	parts.Brief = ui.Div("brief", ui.P("", s.Kit.LessonText(l)), s.goals(games.NoMedal)).ClassIf(s.game.Begun(), "read").Test("brief")
	if s.Scene.Over && s.attempt != nil {
		s.judge(parts)
	}
	if s.inPlay() && s.Scene.Live && len(s.Scene.Playing) > 0 && s.group == nil && (s.game.Begun() || s.game.Aids() != 0) {
		restart := ui.IconButton("rotate-ccw", messages.Say("school.restart"), s.restart).Class("restart").Test("restart")
		parts.Actions = slices.Insert(parts.Actions, 0, restart)
	}
}

// judge gives the medal, and says what the next one takes.
func (s *screen) judge(parts *frame.Parts) {
	l, t, a := s.lesson(), s.game.Trial, *s.attempt
	medal, reached := games.Medal(t.Stars(a)), l.Reached(a.Result())
	parts.Judged, parts.Medal, parts.Note = true, medal, ui.Div("stack", s.goals(medal), parts.Note)
	switch {
	case a.Score.Valid() && !t.Counts(a):
		parts.Tip = messages.Say("school.borrowed")
	case medal == games.NoMedal:
		parts.Tip = s.Kit.LessonText(l)
	case reached > int(medal):
		parts.Tip = messages.Say("school.aided")
	case medal < games.Gold:
		parts.Tip = s.Kit.Shortfall(medal+1, l.Goals[medal], a.Result())
	}
	if s.stored() && (len(t.Bots) == 1 || reached == 0) {
		parts.Headline = messages.Say("school.verdict", "context", [...]string{"failed", "passed"}[min(reached, 1)])
	}
}

// goals lists what each medal asks, and marks those up to one as won.
func (s *screen) goals(won games.Medal) *ui.Node {
	list := ui.El("ol", "goals").Label(messages.Say("school.goals")).Test("goals")
	for i, goal := range s.lesson().Goals {
		medal := games.Medal(i + 1)
		list.Add(ui.El("li", "", medal.Pin().Test("goal"), ui.Span("", s.Kit.Goal(goal))).ClassIf(medal <= won, "won"))
	}
	return list
}

func (s *screen) explain() {
	s.Window.Open(ui.Dialog{Title: s.title(), Draw: func() *ui.Node {
		return ui.Div("stack", ui.P("", s.Kit.LessonText(s.lesson())), s.goals(games.NoMedal), ui.P("muted", messages.Say("school.rules")))
	}})
}

// nextLesson offers the lesson after this one, or after the last the school. The
// offer leads once this one has a medal.
func (s *screen) nextLesson() (offer ui.MenuItem, leads bool) {
	l, lessons := s.lesson(), s.Kit.Lessons()
	leads = s.attempt != nil && s.game.Trial.Stars(*s.attempt) > 0
	label, address := s.Kit.SchoolTitle(), screens.SchoolAddress(l.Setup.Game)
	if l.Number < len(lessons) {
		next := &lessons[l.Number]
		label, address = messages.Say("school.skip"), screens.LessonAddress(next)
		if leads {
			label = messages.Say("school.next", "lesson", s.Kit.LessonName(next))
		}
	}
	return ui.MenuItem{Label: label, Test: "next-lesson", Do: func() { s.Window.Swap(address) }}, leads
}
