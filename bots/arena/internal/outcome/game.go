package outcome

import (
	"fmt"

	"quadrille/bots/arena/internal/seat"
	"quadrille/bots/league"
	"quadrille/engine"
)

// A Game is one game of a league.
type Game struct {
	Number int     `json:"number"` // in the league, from 1
	Board  string  `json:"board"`
	Seed   uint64  `json:"seed"`
	Turns  int     `json:"turns"`
	Seats  []Seat  `json:"seats"`
	Link   *string `json:"link"`

	// Printed has the log of each seat. A [Folder] that has saved the game needs it no more.
	Printed [][]byte `json:"-"`

	key string // the stem of its files
}

// A Seat is how a game went for one bot.
type Seat struct {
	Name    string                `json:"name"`
	Place   int                   `json:"place"`
	Score   *float64              `json:"score"`
	Forfeit bool                  `json:"forfeit,omitempty"`
	Faults  seat.Counts           `json:"faults,omitempty"`
	Why     map[seat.Fault]string `json:"why,omitempty"` // of the first of each kind
}

// NewGame sums up a finished match, whose entrants and journals are by seat.
func NewGame(key string, match *engine.Match, entrants []seat.Entrant, journals []*seat.Journal) *Game {
	g := &Game{Seed: match.Setup().Seed, Turns: match.State().Turn(), key: key}
	standings, result := match.State().Standings(), make(league.Result, len(journals))
	for at, j := range journals {
		result[at].Forfeit = j.DroppedOut()
	}
	result.Place(standings)
	for at, j := range journals {
		s := Seat{
			Name: entrants[at].Name, Place: result[at].Place, Forfeit: result[at].Forfeit,
			Faults: seat.Counts{}, Why: map[seat.Fault]string{},
		}
		if score := standings[at].Score; score.Valid() {
			s.Score = new(score.Float())
		}
		for _, in := range j.Incidents() {
			s.Faults[in.Fault], s.Why[in.Fault] = in.Count, fmt.Sprintf("%s: %s: %s", in.When, in.Fault, in.Why)
		}
		g.Seats, g.Printed = append(g.Seats, s), append(g.Printed, j.Log())
	}
	return g
}
