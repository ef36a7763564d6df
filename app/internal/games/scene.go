package games

import (
	"slices"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/prefs"
	"quadrille/app/internal/play/perspective"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/engine/link"
)

// A Scene is what a controller sees and may do. It is the same for a game at one
// device, a game by link, a plan and the lab. The frame keeps it up to date,
// also after each of the actions.
type Scene struct {
	// Sight is of the point in the game that is shown, and End of the latest.
	perspective.Sight
	End perspective.Sight
	// Branch changes when entries are taken back. Until then the log only grows,
	// so Branch and At name a position for as long as the controller lives.
	Branch int

	Live    bool // the latest point is shown
	Over    bool // the point that is shown is the end of the game
	Stepped bool // it was reached from the one before, which is worth animating

	Seats []engine.Seat
	Names []string
	You   int // see [You]

	// Own lists the seats of the people here, Playing those of them that are
	// still in the game, and Waiting those that have to decide now.
	Own, Playing, Waiting []int
	// Acting is the seat that the controls are for, or [Nobody].
	Acting int
	// Followed is the seat that the camera and the details are about: the one
	// acting, or else a person here, or else the leader.
	Followed int
	// Veiled says that the device is being passed on.
	Veiled bool
	// Held says that the people here cannot move until something else happens.
	Held bool

	// Lead is where the moves that the person here has given in advance take them,
	// without rivals. While there is one, their next move is chosen from there.
	Lead *perspective.Sight
	// Broken is such a line that a rival got in the way of, while it is worth mending.
	Broken *perspective.Sight

	Clock Clock
	// Ghosts are earlier runs of the same setup, to show beside this one.
	Ghosts []Ghost
	// Aids is the help that has been used so far.
	Aids link.Aids
	// Retried says that the next game is this one again, so that any answer that
	// is shown would count against it. None is, unless it is asked for.
	Retried bool

	Actions
	// These actions are nil where they are not on offer.
	Hinted   func()      // records that a hint was used
	PlayFrom func(n int) // starts a new game from the first n entries
	Retract  func(n int) // takes back all but the first n entries, at no cost
	Next     func()      // goes on from the end of a game to the next of its series

	Host  host.Host
	Prefs *prefs.Prefs
}

// A Clock is how the timing of a real-time game stands.
type Clock struct {
	Allowed   bool // the controller's pace may have a tick
	Shared    bool // other devices keep the same time, at Speed
	Speed     int  // an index of [Kit.Ticks]
	RealTime  bool // a clock plays the turns
	Ready     bool // it starts with the first move that is given
	Paused    bool
	Countdown int // the number that is shown before it starts, or 0
	Running   bool
}

// A Ghost is one seat's run in a finished match.
type Ghost struct {
	Name string
	Seat int
	Run  perspective.Sight
}

// Actions are what a controller can do to the game.
type Actions interface {
	// Play decides on the next moves of a waiting seat. Ahead returns those that
	// have yet to be played.
	Play(seat int, moves ...engine.Move)
	Ahead(seat int) []engine.Move

	// Delegate leaves the moves of a waiting seat to a pilot, until it returns ""
	// or Halt is called. The pilot sees what that seat knows, whoever is looking
	// at the screen. Undo takes all its moves back as one.
	Delegate(seat int, pilot func(perspective.Sight) engine.Move)
	Piloted(seat int) bool
	Halt(seat int)

	Seek(n int)
	Pause()
	// Repace follows a change in the controller's pace.
	Repace()
	Toast(text string)

	// Solver returns the worker for long jobs, and the match to give it. That is
	// nil while the game has secrets.
	Solver() (*remote.Client, *engine.Match)
	// Taught returns the move that a lesson has in mind for a seat that is due, if any.
	Taught(seat int) (engine.Move, bool)
	// Hint asks for that move, or else for Champion's in the seat's place.
	Hint(seat int, done func(engine.Move, error)) (cancel func())
}

// Local reports whether a seat is that of a person here.
func (s *Scene) Local(seat int) bool { return slices.Contains(s.Own, seat) }

// About returns a message about a seat. It has the seat's name as an argument,
// and the variant "you" for the seat that the page speaks to.
func (s *Scene) About(seat int, id string, args ...any) string {
	return about(s.Names, s.You, seat, id, args...)
}
