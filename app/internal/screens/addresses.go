package screens

import (
	"strconv"

	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/ui"
	"quadrille/tracks"
)

// GameAddress is the fragment of a stored game. A payload would not do: it would
// give unsent moves, or a seat's secret, to whoever is sent the address.
func GameAddress(key string) string { return "/game/" + key }

// SchoolAddress is the fragment of a game's lessons.
func SchoolAddress(game string) string { return "/school/" + game }

// LessonAddress is that of one of them.
func LessonAddress(l *tracks.Lesson) string { return SchoolAddress(l.Setup.Game) + "/" + l.Name }

// OrganiseAddress is the fragment of the form for a new group.
const OrganiseAddress = "/organise"

// GroupAddress is that of a stored group's table, for the trial at an index.
func GroupAddress(key string, trial int) string { return "/group/" + key + "/" + strconv.Itoa(trial+1) }

// DayAddress is the fragment of the page of a day's games.
func DayAddress(day trial.Day) string { return "/today/" + string(day) }

// A Place is a screen that needs no game to lead to it. Its address is its id.
type Place struct {
	ID   string
	Icon ui.Icon
}

// Places are in the menu, and the first three also on the home page.
var Places = []Place{{"editor", "pencil"}, {"lab", ui.Code}, {"games", "folder"}, {"open", "link"}, {"settings", "settings"}}
