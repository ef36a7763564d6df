package engine

// An Event is one thing that a move caused. The same events drive animation,
// sound and the spoken status. Each game documents the fields that it fills.
type Event struct {
	Kind     EventKind
	Seat     int   // whom it happened to
	From, To Point // where
	Other    int   // a second party, such as the seat that pushed
	Value    int64 // a quantity, such as a package's id
}

// An EventKind names a sort of event. Games add their own to the common ones.
type EventKind string

// The kinds of event that mean the same in every game.
const (
	Moved    EventKind = "moved"    // Seat went from From to To
	Crashed  EventKind = "crashed"  // Seat hit something
	Finished EventKind = "finished" // Seat reached its goal
	Resigned EventKind = "resigned" // Seat left the game
)
