package frame

import (
	"cmp"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// status says whose move it is and what has just happened.
func (f *Frame) status(parts Parts, look games.Look) *ui.Node {
	s := f.Scene
	text, phase := cmp.Or(parts.Headline, f.headline()), f.phase()
	byTurns := phase == "move" && len(s.Playing) > 1
	// The seats show whose move it is, so in ordinary play that is only spoken.
	routine := parts.Headline == "" && len(s.Playing) > 0 && !byTurns && f.Runner.Trouble() == nil && inPlay(phase)
	headline := ui.El("h1", "headline").ClassIf(routine, "unseen").Test("headline")
	if byTurns && parts.Headline == "" {
		headline.Add(ui.Badge(s.Acting).Attr("aria-hidden", "true"))
	}
	headline.Add(ui.Span("", text))
	// A running clock changes the details faster than they can be spoken.
	detail := ui.El("p", "detail", ui.If(look.Ending != "", ui.Span("ending", look.Ending)), ui.Text(cmp.Or(parts.Detail, look.Detail))).Test("detail")
	if s.Clock.Running || f.Runner.Replaying() {
		detail.Attr("aria-live", "off")
	}
	var score *ui.Node
	saidAlready := parts.Headline == "" && len(s.Standings) == 1 && !s.Standings[0].Score.Valid()
	if s.Over && parts.Panel == nil && !saidAlready {
		result := f.result(parts)
		score = ui.P("score", result).ClassIf(messages.Width(result) >= 10, "wordy").Test("score")
	}
	return ui.Div("status", headline, score, detail, ui.P("news", f.news).Test("news")).Attr("aria-live", "polite")
}

// result is the large figure of a game that is over: that of the followed seat,
// unless the screen has a figure of its own. It stands under the winner's name, so
// anybody else's comes with its place.
func (f *Frame) result(parts Parts) string {
	switch standing := f.Scene.Standings[f.Scene.Followed]; {
	case parts.Figure != "":
		return parts.Figure
	case standing.Place > 1:
		return f.Kit.Placed(standing, len(f.Scene.Standings))
	default:
		return f.Kit.Result(standing)
	}
}

func (f *Frame) headline() string {
	switch s := f.Scene; {
	case !s.Live:
		return messages.Say("frame.replaying")
	case s.Over && len(s.Standings) == 1 && s.Standings[0].Score.Valid():
		return messages.Say("frame.finished") // the score follows
	case s.Over:
		return f.Kit.Outcome(f.config.Match, s.Names, s.You)
	case f.Runner.Trouble() != nil:
		return messages.Say("frame.stopped")
	case s.Clock.Paused:
		return messages.Say("frame.paused")
	case s.Clock.Ready:
		return messages.Say("frame.ready")
	case s.Clock.Countdown > 0:
		return messages.Say("frame.getReady")
	case f.Runner.Hurried():
		return messages.Say("frame.skipping")
	case s.Veiled:
		return s.About(s.Waiting[0], "frame.pass.to")
	case s.Clock.Running && len(s.Playing) > 0:
		return messages.Say("frame.go")
	case s.Acting != games.Nobody && s.Lead == nil:
		return s.About(s.Acting, "frame.move")
	case f.People.Piloted(s.Followed):
		return messages.Say("frame.underWay")
	case len(s.Playing) == 0 && s.You != games.Nobody && s.Standings[s.You].Score.Valid():
		return f.Kit.Say("frame.out", "result", f.Kit.Result(s.Standings[s.You]))
	case len(s.Playing) == 0 && s.You != games.Nobody:
		return f.Kit.Result(s.Standings[s.You])
	case len(s.Due) == 1:
		return s.About(s.Due[0], "frame.move")
	case len(s.Playing) > 0:
		return messages.Say("frame.waiting")
	}
	return messages.Say("frame.watching")
}
