// Package engine is the contract that every game fulfils.
//
// A game is its [Setup] and its log of moves. A [Match] holds both and replays
// the [State] from them, so undo, replay, saving and sharing are the same code
// for every game. Rules use integers and [Rand] only, which makes native and
// WebAssembly builds agree bit for bit.
//
// The package and those below it import only the standard library.
package engine

// A Game is a set of rules.
type Game interface {
	// Info describes the game.
	Info() Info

	// Start returns the state before the first move. The setup has passed
	// [Setup.Check]. Start fails if the board belongs to another game or
	// cannot hold the setup.
	Start(board Board, setup Setup) (State, error)
}

// Info is what programs need to know about a game to handle it like any other.
type Info struct {
	ID    string // the name in links and on the command line: "racetrack"
	Title string // the name for people: "Racetrack"
	Turn  string // what [State.Turn] counts: "round"

	// Rules is the newest version of the rules, from 1. A change that alters
	// replays raises it, and Start keeps honouring every earlier one.
	Rules int

	MinSeats, MaxSeats int
	Options            []Option
}

// A Board is the ground that a game is played on. Each game has its own
// concrete type. A board never changes once made, so states share it.
type Board interface {
	// Name is the board's title, or "" if it has none.
	Name() string
	// Size is the board's width and height in cells.
	Size() (w, h int)
}

// A BoardPacker is a Game whose boards can be sent ready made to the bots' worker,
// which has no room for file readers and generators.
type BoardPacker interface {
	// Pack returns one of the game's boards as plain data: integers, strings
	// and booleans, and slices, maps and exported struct fields of those.
	Pack(Board) any

	// Unpack makes the board again. read copies what Pack returned into a
	// variable of the same type, given its address.
	Unpack(read func(any)) (Board, error)
}

// A Move is one seat's decision, in the game's own short notation. A click, a
// key, a bot and a link all produce the same value. Each decision has exactly
// one spelling, so moves can be compared with ==. No move is empty.
type Move string

// A State is a position of a game. Seats are numbered from 0.
//
// Only Apply and Resign change a state. The other methods may be called from
// several goroutines at once.
type State interface {
	// Due lists the seats that must move next, in ascending order: one in a
	// turn-based game, all that are still in play in a simultaneous one. It
	// is empty exactly when the game is over.
	Due() []int

	// Moves lists legal moves of a due seat, at least one. It may leave out
	// moves that are foolish or too many to list. A link spells a listed move
	// by its index and any other in full, so the list and its order are part
	// of the rules version.
	Moves(seat int) []Move

	// Apply plays one move for each due seat and returns what happened, in
	// order. moves has an element for every seat, empty for those not due.
	// After an error the state is unchanged.
	Apply(moves []Move) ([]Event, error)

	// Resign takes a seat out of the game, whether or not it is due. The seat
	// is still in play and the game is not over.
	Resign(seat int) []Event

	// View is what a seat may know. Later moves do not change it.
	View(seat int) View

	// Turn counts the rounds, ticks or turns played. One that is under way
	// counts when it is complete or ends the game.
	Turn() int

	// Standings has an element for each seat. Places are provisional until
	// the game is over.
	Standings() []Standing

	// Clone returns a copy that can be played on independently.
	Clone() State

	// String draws the position as rows of text.
	String() string
}

// A Reseeder is a State whose rules draw random numbers during play. Players
// who can read the setup's seed could foresee those draws, so a game played by
// link replaces the seed as it goes.
type Reseeder interface {
	// Reseed makes all later draws follow from seed.
	Reseed(seed uint64)
}

// A View is one seat's knowledge of a state, and all that a bot is given.
// Built-in bots use the game's concrete type; these methods serve bots that
// are other programs.
type View interface {
	// Observation is the obs of a Python bot, as a value for encoding/json.
	Observation() any

	// Read turns a bot's answer into a move that Apply accepts, or says why
	// it cannot. It forgives case and surrounding space.
	Read(answer string) (Move, error)

	// Default is the move of a bot that is late, fails or answers nonsense.
	Default() Move
}

// A Standing is how one seat is doing.
type Standing struct {
	Place  int    // from 1; equal results share a place
	Out    bool   // the seat will not move again: it finished, crashed or resigned
	Score  Score  // the measure of the game: seconds, cells or weight
	Result string // the score for people, with its unit: "35.9 s"; "" if there is none
	Digits int    // how many Result has after the point
	Status string // progress, or why the seat is out: "lap 2/3", "hit a rock"
}

// A Score is the exact fraction Num/Den. The zero value means no score.
type Score struct{ Num, Den int64 }

// Points returns the score of a whole number.
func Points(n int64) Score { return Score{n, 1} }

// Valid reports whether s is a score at all.
func (s Score) Valid() bool { return s.Den != 0 }

// Float is a valid score as a number, for display. Rules never use it.
func (s Score) Float() float64 { return float64(s.Num) / float64(s.Den) }

// Places ranks n seats from 1. compare is negative when seat a did better than
// seat b, and seats that compare equal share a place: 1, 1, 3.
func Places(n int, compare func(a, b int) int) []int {
	places := make([]int, n)
	for seat := range places {
		places[seat] = 1
		for other := range n {
			if compare(other, seat) < 0 {
				places[seat]++
			}
		}
	}
	return places
}
