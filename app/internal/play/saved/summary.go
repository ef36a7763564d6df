package saved

import (
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial"
	"quadrille/engine"
)

// A Summary is what lists show of a game.
type Summary struct {
	Board     string    `json:"board,omitempty"`     // empty for somebody's own
	BoardName string    `json:"boardName,omitempty"` // what such a board calls itself
	Day       trial.Day `json:"day,omitempty"`       // of a daily game

	Turn     int  `json:"turn"` // the one that the last game is in, or ended with
	Game     int  `json:"game"` // the last that has begun, from 1
	Length   int  `json:"length"`
	FirstTo  int  `json:"firstTo,omitempty"`
	YourMove bool `json:"yourMove,omitempty"`
	Borrowed bool `json:"borrowed,omitempty"`
	// Untouched says that it has not begun, and that beginning it would take it up.
	Untouched bool `json:"untouched,omitempty"`

	// These are empty until the game is over.
	Seats     []engine.Seat     `json:"seats,omitempty"`
	Standings []engine.Standing `json:"standings,omitempty"`
}

// Summary sums the game up.
func (g *Game) Summary() Summary {
	m := g.Match()
	s := Summary{Board: g.Trial.Board, BoardName: g.Trial.BoardName, Turn: m.State().Turn(), Game: len(g.Matches), Length: g.Length(), FirstTo: g.FirstTo(), Borrowed: g.Borrowed}
	if g.Solo {
		s.Day, s.Untouched = g.Trial.Day, !g.Begun() && (g.firstTry() || practised(g.Trial, g.Target))
	}
	if !m.Over() {
		s.Turn++
	}
	if !g.Over() {
		s.YourMove = g.playing() || g.Length() > 1 && g.Trial.Seat() >= 0
		return s
	}
	s.Seats = g.Setup().Seats
	for _, standing := range g.Standings() { // without their words
		s.Standings = append(s.Standings, engine.Standing{Place: standing.Place, Out: standing.Out, Score: standing.Score})
	}
	return s
}

// Summarize returns the summary of a stored game, or nil if it does not open.
func (s Games) Summarize(item store.Item) any {
	if g, err := s.Load(item); err == nil {
		return g.Summary()
	}
	return nil
}

// Standings ranks the seats. In a series, their score is the number of games that
// they have won outright.
func (g *Game) Standings() (standings []engine.Standing) {
	if g.Length() == 1 {
		return g.Match().State().Standings()
	}
	wins := g.record.Won(g.Matches)
	for seat, place := range engine.Places(len(wins), func(a, b int) int { return wins[b] - wins[a] }) {
		standings = append(standings, engine.Standing{Place: place, Score: engine.Points(int64(wins[seat]))})
	}
	return standings
}
