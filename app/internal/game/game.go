// Package game is the contract between the app and each game's looks and
// controls. The screens know games only as a list of [Kit] values.
package game

import (
	"quadrille/app/internal/host"
	"quadrille/app/internal/prefs"
	"quadrille/app/internal/sound"
	"quadrille/app/internal/stage"
	"quadrille/app/internal/table"
	"quadrille/app/internal/ui"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

// A Kit is all that the app needs to offer a game.
type Kit struct {
	catalog.Entry

	Tagline   string // one sentence for its card on the home page
	Noun      string // what one playing of it is called: "race"
	BoardNoun string // "track"
	Leave     string // the verb for resigning: "Retire"

	// Quick returns the setup for Play: a person against bots, with no seed.
	Quick func() engine.Setup
	// MaxPeople is how many can share one device.
	MaxPeople int
	// Secret says that people at one device must not see each other's moves.
	Secret bool
	// Rounds says that Set up offers rounds of several games.
	Rounds bool
	// Fit, if set, adapts an option's limits and default to a board.
	Fit func(board engine.Board, option engine.Option) engine.Option
	// Compare, if set, is negative when a is the better of two attempts at one
	// setup. Otherwise the better place wins, and then the higher score.
	Compare func(a, b engine.Standing) int
	// Settings are the game's aids and speeds. They belong to the device, not
	// to a match.
	Settings []prefs.Setting

	// Cover draws the picture on the home page. It must be cheap.
	Cover func() *ui.Node
	// Picture draws a board alone, as SVG content in cell units.
	Picture func(board engine.Board) *ui.Node
	// Help draws "How it works".
	Help func() *ui.Node
	// Keys lists the game's keys, for the help on ?.
	Keys func(h host.Host) []Shortcut

	// NewView returns the view of one match. The scene stays the same value
	// for as long as the view lives.
	NewView func(*Scene) View
}

// Info describes the game's rules.
func (k *Kit) Info() engine.Info { return k.Game.Info() }

// A Shortcut is a line of the help on keys.
type Shortcut struct{ Keys, Does string }

// A View draws one match and turns what people do into moves. It holds only
// what is on its way to being a move, such as a selection.
type View interface {
	// Pace is the timing of the game, under the present settings.
	Pace() table.Pace

	// Look draws the scene as it is now.
	Look() Look

	// Tell puts an event into a sentence and a sound. Most have neither. It is
	// called once for each event that is played or replayed, in order.
	Tell(e engine.Event) (string, sound.Cue)

	// Around describes the surroundings of a seat, for a person who cannot
	// see the board.
	Around(seat int) string

	// Key reports whether the view used a key press.
	Key(host.Key) bool

	// Tap follows a click or a tap on the board.
	Tap(stage.Pointer)
}

// A Look is a view's parts of the screen. Any may be empty.
type Look struct {
	Board   *ui.Node  // SVG content in cell units
	Aim     stage.Aim // for the camera
	Overlay *ui.Node  // HTML over the board

	Detail string // under the headline: "Speed 4 east, 2 north"
	Tip    string // a hint for beginners, shown over the board

	// Order lists the seats as the panel should while the game is on, and
	// Notes replaces what it says of each, by seat.
	Order []int
	Notes []string

	Controls *ui.Node   // while somebody here is in the game
	Actions  []*ui.Node // buttons beside Undo
	Review   *ui.Node   // under the result, and during a replay
}

// Views may also have any of these methods.
type (
	// A Hoverer follows the mouse over the board.
	Hoverer interface{ Hover(stage.Pointer) }

	// A Grabber takes pointers away from the camera; see [stage.Stage.Grab].
	Grabber interface{ Grab(stage.Pointer) bool }

	// A Steerer can be played in real time. Steer returns the move of a person
	// here as the clock ticks, or "" for the default.
	Steerer interface{ Steer(seat int) engine.Move }

	// A Closer has timers or jobs to stop when its screen closes.
	Closer interface{ Close() }
)

// A Scene is what a view sees and may do.
type Scene struct {
	// The table has the match, and the position that is shown. A view submits
	// moves to it. It is nil until NewView has returned.
	*table.Table

	Host  host.Host
	Prefs *prefs.Prefs
	// Solver runs long jobs in a worker of its own, beside the bots'.
	Solver *remote.Client

	// Names are by seat. A lone person without a name is "You".
	Names []string
	// Ghosts are earlier runs of the same setup, to show beside this one.
	Ghosts []Ghost
	// Planning says that the match is a scratch copy on which a person draws
	// a plan for a game by link: one input is one step, and no clock runs.
	Planning bool
	// Veiled says that the device is being passed on, and nobody may act.
	Veiled bool

	// Toast shows a short message.
	Toast func(text string)
	// Hinted records that a hint was used. It is nil where hints are barred.
	Hinted func()
	// PlayFrom starts a new game from the first n entries. It may be nil.
	PlayFrom func(n int)
}

// A Ghost is one seat's run in a finished match.
type Ghost struct {
	Name  string
	Match *engine.Match
	Seat  int
}

// Acting is the seat that the controls are for, or -1 if no move is wanted.
func (s *Scene) Acting() int {
	if waiting := s.Waiting(); len(waiting) > 0 && !s.Veiled {
		return waiting[0]
	}
	return -1
}

// Followed is the seat that the camera and the details are about: the one
// acting, or else a person here, or else the leader.
func (s *Scene) Followed() int {
	if waiting := s.Waiting(); len(waiting) > 0 {
		return waiting[0]
	}
	standings := s.State().Standings()
	rank := func(seat int) int {
		r := standings[seat].Place
		if s.Match().Setup().Seats[seat].Bot != "" {
			r += engine.MaxSeats
		}
		if !s.Local(seat) {
			r += 2 * engine.MaxSeats
		}
		if standings[seat].Out {
			r += 4 * engine.MaxSeats
		}
		return r
	}
	best := 0
	for seat := range standings {
		if rank(seat) < rank(best) {
			best = seat
		}
	}
	return best
}

// You is the name of a lone person who has given none.
const You = "You"

// Name is a seat's name, ready to stand in a sentence.
func (s *Scene) Name(seat int) string { return ui.Isolate(s.Names[seat]) }

// Whose is a seat's name in the possessive: "Your", "Ann's".
func (s *Scene) Whose(seat int) string {
	if s.Names[seat] == You {
		return "Your"
	}
	return s.Name(seat) + "’s"
}

// Play submits a move, and shows the reason if the rules refuse it.
func (s *Scene) Play(seat int, move engine.Move) {
	if err := s.Submit(seat, move); err != nil {
		s.Toast(ui.Sentence(err.Error()))
	}
}
