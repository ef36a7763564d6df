package match

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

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

// rivalNote shows the result to beat, and at the end the person's own beside it.
func (s *screen) rivalNote() *ui.Node {
	t := s.game.Trial
	if s.attempt != nil {
		return ui.If(s.Scene.Live, s.versus(t, s.rival.Attempt, s.rival.label, *s.attempt))
	}
	target := s.Kit.Placed(s.rival.Standing(), len(t.Bots))
	return ui.P("target", messages.Say("challenge.target", "name", s.rival.label, "result", target)).Test("target")
}
