package engine

// A Planner is a State of a simultaneous game that can be played by link. A
// link for every turn would be unplayable, so each seat gives a plan of several
// turns at once. Every device replays the plans to check the result, which
// makes Horizon and Derails part of the rules version.
type Planner interface {
	// Horizon is the number of turns that the coming plans cover: least, or
	// more while the seats cannot affect each other, but never past the turn
	// cap. bits is the room that one plan gets. It depends on nothing secret,
	// and holds any plan that a person is likely to draw.
	Horizon(least int) (turns, bits int)

	// Sketch returns a copy to draw a plan on: only seat is due, and its
	// rivals stay as they are. The moves that it lists must not depend on
	// whether a rival has just resigned, for a sealed plan outlasts that.
	Sketch(seat int) State

	// Derails reports whether an event makes its seat give up the rest of its
	// plan. The seat then makes the [View.Default] move until the plans end.
	Derails(e Event) bool

	// Filler is a harmless move for a due seat, to complete a plan that its
	// player does not care to draw to the end.
	Filler(seat int) Move
}

// A Discloser is a Game with an option to hide something that follows from the
// setup. Players who hold the setup in a link could work it out.
type Discloser interface {
	// Disclose sets the options that hide nothing. options is not nil.
	Disclose(options map[string]int)
}

// A Soloist is a State of a turn-based game in which a seat can give moves ahead
// of its turn, as if it were alone. Every device plays such moves by itself, which
// makes these methods part of the rules version.
type Soloist interface {
	// Solo returns a copy in which a seat that is in play goes on without rivals.
	Solo(seat int) State

	// Hindered reports whether a move of the due seat would be refused, or would
	// have another outcome than in Solo.
	Hindered(move Move) bool

	// Derails reports whether an event leaves its seat other than Solo foresaw,
	// without a move of its own.
	Derails(e Event) bool
}
