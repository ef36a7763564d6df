package robots

import "quadrille/engine"

// The events of a turn, besides [engine.Moved] and [engine.Resigned].
//
// A turn opens with a Died for each fatal command. Then each other command, in
// bid order, gives a Commanded followed by all that it caused, or a Lost. The
// turn closes with a Died for each robot that has spent its last money.
//
// A push gives, for each robot in the chain from the nearest, a Pushed and the
// Dropped or Delivered that it forces. Then comes either one Blocked, or a
// Moved for each robot from the farthest back to the pusher, and a Died if the
// farthest is now in water.
//
// From is always where Seat stood. Unless said otherwise To is the same, and
// Other is the seat whose command was running. Events show bids, so they are
// for people and not for bots.
const (
	// Commanded: Seat's command runs. Value is the bid, Other the [Verb],
	// and To the cell that a Move aims at.
	Commanded engine.EventKind = "commanded"
	// Lost: Seat's command is paid for but does not run, because the robot
	// has been pushed. Value and Other are as for Commanded.
	Lost engine.EventKind = "lost"
	// Pushed: Seat is pushed towards To, whether or not it can go there.
	Pushed engine.EventKind = "pushed"
	// Blocked: Seat cannot move to To, which is a wall or starts a chain of
	// robots that ends at one.
	Blocked engine.EventKind = "blocked"
	// Picked: Seat takes the package whose id is Value.
	Picked engine.EventKind = "picked"
	// Dropped: Seat leaves the package Value short of its destination.
	Dropped engine.EventKind = "dropped"
	// Delivered: Seat drops the package Value on its destination.
	Delivered engine.EventKind = "delivered"
	// Died: Seat leaves the game with its load. Value is its [Fate].
	Died engine.EventKind = "died"
)

// A Fate says whether a robot is in play, and if not, why.
type Fate uint8

// The fates.
const (
	Alive     Fate = iota
	Drowned        // entered water
	Overspent      // bid more than it had
	BidNothing
	Malformed // gave no command, or one that could not be read
	Broke     // spent all its money
	Resigned
)

// String says what happened to a robot, in words that can follow its name.
func (f Fate) String() string {
	return [...]string{
		Alive:      "in play",
		Drowned:    "drowned",
		Overspent:  "bid more than it had",
		BidNothing: "bid 0",
		Malformed:  "gave no valid command",
		Broke:      "ran out of money",
		Resigned:   "resigned",
	}[f]
}
