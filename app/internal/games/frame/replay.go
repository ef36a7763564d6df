package frame

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// replay draws the bar that steps, plays and scrubs through the log.
func (f *Frame) replay() *ui.Node {
	s := f.Scene
	length, label := s.End.At, f.Kit.Turn(games.TurnNumber(s.Turn, s.Due))
	toggle := ui.IconButton(ui.Play, messages.Say("frame.replay.play"), f.playOrPause).Disabled(length == 0)
	if f.moving() {
		toggle = ui.IconButton(ui.Pause, messages.Say("frame.pause"), f.playOrPause)
	} else if s.Clock.Paused && s.Live {
		toggle = ui.IconButton(ui.Play, messages.Say("frame.resume"), f.playOrPause)
	}
	// Buttons at their limit stay enabled, so that they keep the focus.
	step := func(icon ui.Icon, name string, to int) *ui.Node {
		return ui.IconButton(icon, messages.Say("frame.step."+name), func() { s.Seek(to) }).Test(name).
			Flag("aria-disabled", min(max(to, 0), length) == s.At)
	}
	slider := ui.Scrubber(messages.Say("frame.replay.position"), label, s.At, length, s.Seek)
	return ui.Div("replay",
		step(ui.First, "first", 0).Class("roomy"), step(ui.Back, "back", s.At-1),
		toggle.Test("playback"),
		step(ui.Forward, "forward", s.At+1), step(ui.Last, "last", length).Class("roomy"),
		slider, ui.Span("turn", label).Test("turn"),
	).Attr("role", "group").Label(messages.Say("frame.replaying"))
}

// moving reports whether a replay or a clock is under way.
func (f *Frame) moving() bool {
	return f.Runner.Replaying() || f.Scene.Clock.Running || f.Scene.Clock.Countdown > 0
}

func (f *Frame) playOrPause() {
	switch {
	case f.moving():
		f.Runner.Pause()
	case f.Scene.Clock.Paused && f.Scene.Live:
		f.Runner.Resume()
	default:
		f.Runner.Replay()
	}
}
