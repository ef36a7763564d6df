package trial

import (
	"slices"
	"time"

	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/catalog"
)

// dailyID names a day's game without making its board.
func dailyID(game string, day Day) string { return game + "-" + string(day) }

// asDaily makes a trial that of a day, if a match is one.
func (g Game) asDaily(t *Trial, m *engine.Match) {
	shelf, hasDays := g.Boards.(tracks.Daily)
	if day, ok := dayOfSeed(m.Setup().Seed); ok && hasDays && t.ID == g.describe(shelf.Daily(day.Date()), m.Board()).ID {
		t.ID, t.Day, t.Par = dailyID(t.Game, day), day, shelf.DailyPar(m.Board())
	}
}

// Today is the person's own date.
func (b *Book) Today() Day { return DayOf(b.clock.Local(b.clock.Now())) }

// UntilTomorrow is the time that is left of today.
func (b *Book) UntilTomorrow() time.Duration {
	now := b.clock.Local(b.clock.Now())
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	// The clocks may change before then.
	_, offset := now.Zone()
	_, then := b.clock.Local(midnight).Zone()
	if moved := midnight.Add(time.Duration(offset-then) * time.Second); DayOf(b.clock.Local(moved)) > DayOf(now) {
		midnight = moved
	}
	return midnight.Sub(now)
}

// Daily returns the attempts at a game on a day. The first is the day's result.
func (b *Book) Daily(game string, day Day) History { return b.History(dailyID(game, day)) }

// Unplayed reports whether a game has yet to get its result of a day. It is false for no day.
func (b *Book) Unplayed(game string, day Day) bool {
	return day != "" && len(b.Daily(game, day).Attempts) == 0
}

// Withheld returns the aids that are not on offer to whoever plays a trial now.
func (b *Book) Withheld(t Trial) Aids {
	if b.Unplayed(t.Game, t.Day) {
		return t.Barred | Undo | Hints
	}
	return t.Barred
}

// Streak counts the days in a row on which any of that day's games was finished, up
// to today or, while today's are still to do, up to yesterday.
func (b *Book) Streak() (days int) {
	kept := func(day Day) bool {
		return slices.ContainsFunc(b.catalog, func(e catalog.Entry) bool { return b.Daily(e.Game.Info().ID, day).OnTime() })
	}
	day := b.Today()
	if kept(day) {
		days++
	}
	for day = day.Add(-1); kept(day); day = day.Add(-1) {
		days++
	}
	return days
}
