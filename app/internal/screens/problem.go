package screens

import (
	"cmp"
	"errors"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
)

// Problem returns a screen that says what went wrong and what to do next.
func Problem(title, advice string, actions ...*ui.Node) Screen {
	return Fixed(func() ui.Page {
		return ui.Page{Title: title, Body: ui.Div("notice problem",
			ui.H(1, title).Class("unseen"), ui.Icon("traffic-cone").Node(), ui.P("", advice),
			ui.Div("row", actions...).Add(ui.Link("button", messages.Say("ui.home"), "/").ClassIf(len(actions) == 0, "primary")),
		).Test("problem")}
	})
}

// LinkProblem returns the screen for a link that does not open.
func LinkProblem(err error) Screen {
	title, advice := linkWords(err)
	return Problem(title, messages.Sentences(advice, messages.Say("link.untouched")))
}

// ExplainLink says in one line why a link does not open, and what to do about it.
func ExplainLink(err error) string {
	title, advice := linkWords(err)
	return messages.Say("link.problem", "title", title, "advice", advice)
}

func linkWords(err error) (title, advice string) {
	id := "link.altered"
	switch {
	case errors.Is(err, link.ErrCutOff):
		id = "link.cutOff"
	case errors.Is(err, link.ErrTooLarge):
		id = "link.tooLarge"
	case errors.Is(err, link.ErrNewer):
		id = "link.newer"
	case errors.Is(err, link.ErrNotLink):
		id = "link.foreign"
	}
	return messages.Say(id), messages.Say(id+".advice", "why", err)
}

// ExplainFault says why a stored item does not open.
func ExplainFault(item store.Item) string {
	return messages.Explain(cmp.Or[error](item.Fault, store.ErrDamaged))
}

// Warn shows an error, or nothing for none.
func Warn(err error) *ui.Node {
	if err == nil {
		return nil
	}
	return ui.Warning(messages.Explain(err))
}
