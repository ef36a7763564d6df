package games

import (
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/engine"
)

// A Controller is one game's part of the screen: it draws a [Scene], and turns what
// people do into moves. It holds only what is on its way to being a move, such
// as a selection, and the answers of its jobs.
type Controller interface {
	// Key reports whether the controller used a key press.
	Key(host.Key) bool
	// Tap follows a click or a tap on the board.
	Tap(camera.Pointer)

	// Update follows every intent. It works out all that the methods below
	// need, starts any jobs, and says what the camera should show.
	Update() camera.Aim

	// The rest change nothing and start nothing.

	// Draw draws the scene.
	Draw() Look
	// Around describes the surroundings of the followed seat, for a person who
	// cannot see the board.
	Around() string
	// Tell puts a recent event into a sentence and a sound. Most have neither.
	// It and Pace may be called between a change of the scene and Update.
	Tell(e engine.Event) (string, sound.Cue)
	// Pace is the timing of the game, under the present settings.
	Pace() runner.Pace
}

// A Look is a controller's parts of the screen. Any may be empty.
type Look struct {
	Board   *ui.Node // SVG content in cell units
	Overlay *ui.Node // HTML over the board
	Aside   *ui.Node // HTML under the seats, such as a minimap
	Gauges  *ui.Node // HTML for the grid area "gauges", above the replay bar
	Class   string   // CSS classes for the whole screen

	Figure string // the one that matters most, for the header: "9.0 s"
	Detail string // under the headline: "Speed 4 east, 2 north"
	Ending string // before that, why the game is over if no player has ended it
	Tip    string // a hint for beginners, or one sentence of advice after the game
	Medal  Medal  // for the followed seat, once the game is over

	// Order lists the seats as the panel should while the game is on. Notes says
	// by seat how each is doing; one that is out shows its result otherwise.
	Order []int
	Notes []string

	Controls *ui.Node   // while somebody here is in the game
	Actions  []*ui.Node // buttons beside Undo
	Review   *ui.Node   // under the result, and during a replay
	// Reviewing says that Review is needed even between the games of a series.
	Reviewing bool

	Menu []ui.MenuItem
}

// Controllers may also have any of these methods.
type (
	// A Hoverer follows the mouse over the board.
	Hoverer interface{ Hover(camera.Pointer) }

	// A Grabber takes pointers away from the camera; see [camera.Camera.Grab].
	Grabber interface{ Grab(camera.Pointer) bool }

	// A Closer has timers or jobs to stop when its screen closes.
	Closer interface{ Close() }
)
