package setup

import (
	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// historyOn returns the attempts at the game that is being set up, as it would be on a board.
func (f *form) historyOn(o *offer) trial.History {
	if o.thumbnail == nil || o.Generated {
		return trial.History{}
	}
	setup := f.Setup
	if setup.Board, setup.BoardText = o.ID, o.text; o == f.chosen {
		setup = f.game
	}
	return f.Book.At(setup, o.thumbnail)
}

// bestMarks draws the best result and its medal, to go on a board's picture.
func (f *form) bestMarks(o *offer) []*ui.Node {
	best, ok := o.history.Best()
	if !ok {
		return nil
	}
	return []*ui.Node{ui.Span("best", f.kit.Brief(best.Standing())), f.kit.MedalOf(o.history.Trial, best).Pin()}
}

// bestLine tells the best on the chosen board in full.
func (f *form) bestLine() *ui.Node {
	best, ok := f.chosen.history.Best()
	result := messages.Dotted(f.kit.Placed(best.Standing(), len(f.game.Seats)), screens.Aids(best.Aids))
	return ui.If(ok, ui.P("best", messages.Say("setup.best", "result", result)).Test("best"))
}
