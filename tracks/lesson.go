package tracks

import (
	"maps"
	"slices"

	"quadrille/engine"
)

// A School is a Shelf that also holds lessons.
type School interface {
	// Lessons lists them in the order of teaching. They are for reading only.
	Lessons() []Lesson
}

// A Lesson is a short game that teaches one idea. Links and stored results name
// it by id, so nothing that bears on a result ever changes.
type Lesson struct {
	Name            string // lower-case letters, digits and hyphens
	Chapter, Number int    // from 1; the numbers run on through the chapters

	// Setup has one person, and the lesson's id for its board. BoardText is what
	// that id stands for, in the game's own file form.
	Setup     engine.Setup
	BoardText string

	// Opening leads to the position at which the person takes over.
	Opening Script
	// Solution begins with the opening, and earns gold. For as long as a game
	// keeps to it, the rivals play any moves that it has for them. So it holds
	// however much a bot improves.
	Solution Script
	// Mistakes begin with the opening too, and go on with an obvious wrong idea.
	Mistakes []Script

	// Goals are those of bronze, silver and gold. Each needs the ones before it,
	// but a win stands in for them.
	Goals [3]Goal
}

// LessonBoard is the id of the board of the lesson with a name.
func LessonBoard(name string) string { return "lesson-" + name }

// Open plays the opening into a match of the lesson's setup that has not begun.
func (l Lesson) Open(m *engine.Match) error {
	for {
		moves, ok := l.Opening.Next(m, m.State().Due())
		if !ok {
			return nil
		}
		if _, err := m.Play(moves...); err != nil {
			return err
		}
	}
}

// PlayedIn reports whether a match has the lesson's setup, names aside, and begins
// with its opening, which is so many entries long.
func (l Lesson) PlayedIn(m *engine.Match) (opening int, ok bool) {
	got, want := m.Setup(), l.Setup
	opening, rest := l.Opening.follow(m.Log())
	return opening, got.Board == want.Board && got.Rules == want.Rules && got.Seed == want.Seed && maps.Equal(got.Options, want.Options) &&
		slices.EqualFunc(got.Seats, want.Seats, func(a, b engine.Seat) bool { return a.Bot == b.Bot }) &&
		!slices.ContainsFunc(rest[:], func(moves []engine.Move) bool { return len(moves) > 0 })
}

// Reached counts the goals that a result has met.
func (l Lesson) Reached(r Result) (goals int) {
	for i, g := range l.Goals {
		if (goals == i || g.Kind == WinGoal) && g.metBy(r) {
			goals = i + 1
		}
	}
	return goals
}

// A Script has the moves of each seat, in order.
type Script [engine.MaxSeats][]engine.Move

// Next returns the coming move of each of some seats, if the match has kept to the
// script and that goes on for all of them.
func (s Script) Next(m *engine.Match, seats []int) (moves []engine.Move, ok bool) {
	entries, rest := s.follow(m.Log())
	for _, seat := range seats {
		if entries < m.Len() || len(rest[seat]) == 0 {
			return nil, false
		}
		moves = append(moves, rest[seat][0])
	}
	return moves, moves != nil
}

// follow counts the leading entries of a log that keep to the script, and returns
// what is left of it after them.
func (s Script) follow(log []engine.Entry) (entries int, rest Script) {
	for i, e := range log {
		if rest = s; e.Kind != engine.Play {
			return i, s
		}
		for seat, move := range e.Moves {
			if move == "" {
				continue
			}
			if len(s[seat]) == 0 || s[seat][0] != move {
				return i, s
			}
			rest[seat] = s[seat][1:]
		}
		s = rest
	}
	return len(log), s
}
