package screens

import (
	"quadrille/app/internal/games"

	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/ui/messages"
)

// Aids owns up to the help behind a result: "with undo and hints".
func Aids(aids trial.Aids) string {
	if aids&trial.Borrowed != 0 {
		return messages.Dotted(messages.Say("result.borrowed"), Aids(aids&^trial.Borrowed))
	}
	return messages.Optional("result.aids", "context", [...]string{"none", "undo", "hints", "both"}[aids&(trial.Undo|trial.Hints)])
}

// Counted says a message about a count, or nothing for none.
func Counted(id string, n int) string {
	if n == 0 {
		return ""
	}
	return messages.Say(id, "count", n)
}

// Titles names some games.
func Titles(kits games.List) (titles []string) {
	for _, kit := range kits {
		titles = append(titles, kit.Title())
	}
	return titles
}
