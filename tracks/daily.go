package tracks

import (
	"time"

	"quadrille/engine"
)

// A Daily is a Shelf that has a short game for each day.
type Daily interface {
	// Daily returns the game of a date, for a person in the first seat. Its seed
	// spells the date as YYYYMMDD, and its result depends on no bot's strength.
	// Shared results depend on it, so it never changes.
	Daily(date time.Time) engine.Setup

	// DailyPar returns the best score that the board of such a game allows, as the
	// search that made it has proved. It is not valid where that takes a solver.
	DailyPar(engine.Board) engine.Score
}

// DailyBoard is the id of the generator that a [Daily] may have for its games
// alone. It is in no list, since it makes boards for one set of seats only.
const DailyBoard = "daily"
