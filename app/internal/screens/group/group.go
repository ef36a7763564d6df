// Package group is the screens of a group: organising one, joining it, and its table,
// on which all runs play together. Package play/group decides what is in that table.
package group

import (
	"cmp"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/frame"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/play/saved"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/engine/link"
)

// Needs is what the screens use.
type Needs struct {
	frame.Needs
	Kits   games.List
	Groups group.Groups

	// Start begins a game for a group, or takes up the one that is under way, and goes to it.
	Start func(engine.Setup, saved.Enrolment)
	// Watch opens the link of a run, with a way back to the table.
	Watch func(payload string)
	// SetUp returns the form that chooses a board, rivals and options.
	SetUp func(kit *games.Kit, choose func(engine.Setup)) screens.Screen
}

// Open returns the screen of the group of a link. text has that link, and may have more.
func Open(n Needs, record link.Record, text string) screens.Screen {
	g, err := n.Groups.Open(record)
	if err != nil {
		return screens.LinkProblem(err)
	}
	s := newScreen(n, g, 0)
	if s.read(text); len(record.Contest.Runs) > 0 {
		s.shown, s.sender = record.Contest.Runs[0].Trial, record.Contest.Runs[0].Who
	}
	s.show(s.shown)
	return s
}

// Resume returns the screen of a stored group. number is that of the trial to show, from 1.
func Resume(n Needs, key, number string) screens.Screen {
	item, ok := n.Groups.Store.Load(store.Group, key)
	if !ok {
		return screens.Problem(messages.Say("group.missing"), messages.Say("group.missing.advice"))
	}
	g, err := n.Groups.Load(item)
	if err != nil {
		return screens.Problem(messages.Say("group.notOpened"), messages.Explain(err))
	}
	at, _ := strconv.Atoi(number) // without one it is the first
	return newScreen(n, g, at-1)
}

// Describe words a stored group for a list.
func Describe(item store.Item) (screens.Row, bool) {
	var s group.Summary
	ok := item.ReadSummary(&s)
	return screens.Row{
		Title: titleOr(item.Name), Detail: messages.Dotted(messages.Say("group.trials", "count", s.Trials), item.Key),
		State: messages.Say("group.people", "count", s.People), Loss: messages.Say("group.loss"),
	}, ok
}

func titleOr(title string) string { return cmp.Or(title, messages.Say("group.untitled")) }

// terms says which attempt counts, and with what help.
func terms(c link.Contest) string {
	counts := messages.Say("group.terms.best")
	if c.First {
		counts = messages.Say("group.terms.first")
	}
	barred := [...]string{"none", link.UsedUndo: "undo", link.UsedHints: "hints", link.UsedUndo | link.UsedHints: "both"}[c.Barred]
	return messages.Sentences(counts, messages.Say("group.terms.barred", "context", barred))
}
