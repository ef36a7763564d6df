// Package screens is the contract between the shell and the screens in the
// folders below, and the little that those share. No screen imports another.
package screens

import (
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/input"
	"quadrille/tracks"
)

// A Screen is the model of what one address shows. Its methods are the intents
// that controls, keys and timers call.
type Screen interface {
	// Draw returns the page. It changes nothing and starts nothing.
	Draw() ui.Page
}

// Screens may also have any of these methods.
type (
	// An Updater is called once it has opened, and after every intent, before
	// it is drawn. It works out what follows, and starts any jobs.
	Updater interface{ Update() }

	// A Closer has timers, jobs or listeners to stop.
	Closer interface{ Close() }

	// A Pauser stops its clock when it goes out of sight.
	Pauser interface{ Pause() }

	// A Dropper takes files that are dropped and text that is pasted.
	Dropper interface{ Dropped(tracks.File) }

	// A Keyboard has keys of its own. Key reports whether it used a press.
	Keyboard interface {
		Key(host.Key) bool
		Shortcuts() []ui.Shortcut
	}

	// A Modal offers other controls at other times.
	Modal interface{ Mode() input.Mode }
)

// Fixed is a screen whose drawing is all there is to it.
type Fixed func() ui.Page

// Draw calls the function.
func (f Fixed) Draw() ui.Page { return f() }
