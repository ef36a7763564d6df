package match

import (
	"cmp"

	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/tracks"
)

// draw returns what this screen adds to the frame.
func (s *screen) draw() frame.Parts {
	parts := frame.Parts{Title: s.title(), Medal: s.medal(), Menu: s.menu(), Main: &ui.MenuItem{Label: messages.Say("match.share"), Test: "share", Do: s.share}}
	aids := screens.Aids(s.game.Aids())
	if s.rival != nil {
		parts.Note = s.rivalNote()
	}
	switch scene := s.Scene; {
	case s.elsewhere:
		parts.Headline, parts.Detail = messages.Say("match.elsewhere"), messages.Say("match.elsewhere.detail")
	case scene.Over && s.newBest:
		parts.Detail = messages.Dotted(messages.Say("match.newBest"), s.Kit.Turns(scene.Turn), aids)
	case scene.Over:
		parts.Detail = messages.Dotted(s.Kit.Turns(scene.Turn), aids)
	case scene.Live && !s.stored():
		parts.Headline, parts.Detail = s.Kit.Say("match.shared"), messages.Say("match.shared.detail")
	}
	s.addDay(&parts)
	s.addSeries(&parts)
	s.addActions(&parts)
	s.addLesson(&parts)
	s.addGroup(&parts)
	return parts
}

func (s *screen) title() string {
	if !s.game.Solo {
		return frame.Title(s.Kit, s.game.Match())
	}
	return s.Kit.TrialTitle(s.game.Trial)
}

func (s *screen) addActions(parts *frame.Parts) {
	// lead offers the main button, which Enter presses too, after another.
	lead := func(other *ui.Node, id, test string, do func()) *ui.Node {
		main := ui.Primary(messages.Say(id), do).Test(test)
		parts.Enter, parts.Actions = do, []*ui.Node{other, main}
		return main
	}
	undo := ui.If(!s.Withholds(trial.Undo), ui.IconButton(ui.Undo, messages.Say("match.undo"), s.undo).Test("undo").Flag("aria-disabled", !s.CanUndo()))
	playOn := ui.If(len(s.Scene.Due) > 0 && s.Scene.PlayFrom != nil, ui.Button(messages.Say("match.playOn"), func() { s.playFrom(s.Scene.At) }).Test("play-on"))
	switch scene := s.Scene; {
	case !s.stored():
		replay := ui.If(scene.Live && scene.At > 0, ui.Button(messages.Say("match.watch"), s.Runner.Replay).Test("watch"))
		playSame := ui.Button(messages.Say("match.playSame"), func() { s.Start(s.alone(s.game.Setup()), s.game.Length()) }).Test("play-same")
		parts.Actions = []*ui.Node{replay, cmp.Or(playOn, playSame).Class("primary")}
	case s.elsewhere:
		lead(nil, "match.playHere", "play-here", s.playHere)
	case !scene.Live || s.shown < s.last():
		lead(playOn, "match.endReplay", "live", s.backToGame)
	case s.game.Over():
		s.addResult(parts)
	case scene.Over:
		lead(nil, "match.next", "next", s.playNext)
	case s.hastening:
		parts.Panel = ui.Div("")
	case len(scene.Playing) == 0:
		lead(ui.If(s.undoable(), undo), "match.skip", "skip", s.Runner.Hurry).Flag("aria-disabled", s.Runner.Hurried())
	case scene.Clock.Ready:
		parts.Actions = []*ui.Node{ui.IconButton(ui.Play, messages.Say("match.start"), s.SetOff).Test("pause")}
	case scene.Clock.Paused:
		parts.Actions = []*ui.Node{ui.IconButton(ui.Play, messages.Say("match.resume"), s.Runner.Resume).Test("pause")}
	case scene.Clock.RealTime:
		parts.Actions = []*ui.Node{ui.IconButton(ui.Pause, messages.Say("match.pause"), scene.Pause).Test("pause")}
	default:
		parts.Actions = []*ui.Node{undo}
	}
}

func (s *screen) menu() (items []ui.MenuItem) {
	if s.stored() && !s.elsewhere {
		items = s.playersMenu()
	}
	if form, ok := s.Kit.Boards.(tracks.ReplayForm); ok {
		items = append(items, ui.MenuItem{Label: s.Kit.Say("match.export"), Test: "export", Do: func() { s.export(form) }})
	}
	return items
}

func (s *screen) playersMenu() (items []ui.MenuItem) {
	if s.game.Over() && s.undoable() {
		items = append(items, ui.MenuItem{Label: messages.Say("match.undo.last"), Test: "undo", Do: s.undo})
	}
	verb, consequence := s.Kit.Say("match.resign"), s.Kit.Resigning(s.Scene.End.Standings)
	for _, seat := range s.Scene.Playing {
		label, question := verb, s.Kit.Say("match.resign.question")
		if name := s.Scene.Names[seat]; len(s.Scene.Playing) > 1 {
			label, question = s.Kit.Say("match.resign.seat", "name", name), s.Kit.Say("match.resign.seat.question", "name", name)
		}
		items = append(items, ui.MenuItem{Label: label, Test: "resign", Do: func() {
			ui.Confirm(s.Window, question, consequence, verb, func() { s.resign(seat) })
		}})
	}
	return append(items, ui.MenuItem{Label: s.Kit.Say("match.new"), Test: "new", Do: func() { s.Window.Go("/setup/" + s.Kit.Info().ID) }})
}
