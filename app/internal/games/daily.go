package games

import (
	"slices"

	"quadrille/app/internal/play/trial"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/tracks"
)

// Daily lists the games that have one for each day.
func (l List) Daily() List {
	return slices.DeleteFunc(slices.Clone(l), func(k *Kit) bool {
		_, ok := k.Boards.(tracks.Daily)
		return !ok
	})
}

// DailySetup returns the game of a day. The kit must be one of [List.Daily].
func (k *Kit) DailySetup(day trial.Day) engine.Setup {
	return k.Boards.(tracks.Daily).Daily(day.Date())
}

// DailyName is "Race", DailyTitle is "Race No. 365", and DailyGoal says what it asks.
func (k *Kit) DailyName() string               { return k.own(".daily.name") }
func (k *Kit) DailyTitle(day trial.Day) string { return k.own(".daily.title", "number", day.Number()) }
func (k *Kit) DailyGoal() string               { return k.own(".daily.goal") }

// SayPar is "Par 31.7 s", or empty for a par that is not known.
func (k *Kit) SayPar(par engine.Score) string {
	if !par.Valid() {
		return ""
	}
	return messages.Say("today.par", "par", k.Result(engine.Standing{Score: par}))
}

// MedalOf is what an attempt has earned: against par where there is one, and in a game
// without a measure of its own, the stars of the strongest rival whom it has beaten.
func (k *Kit) MedalOf(t trial.Trial, a trial.Attempt) (medal Medal) {
	if !t.Counts(a) {
		return NoMedal
	}
	if t.Par.Valid() {
		return k.Medal(a.Score.Float(), t.Par.Float())
	}
	for _, bot := range t.Bots {
		if a.Won && k.Compare == nil {
			medal = max(medal, Medal(RivalAt([]engine.Seat{{Bot: bot}}, 0).Level))
		}
	}
	return medal
}

// ShareOfPar is the [Kit.Medal] for scores of which par is the highest.
func ShareOfPar(score, par float64) Medal {
	percent, m := [...]float64{Bronze: 75, Silver: 90, Gold: 100}, Gold
	for m > NoMedal && 100*score < percent[m]*par {
		m--
	}
	return m
}
