package saved

import (
	"encoding/json"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial"
	"quadrille/engine"
)

// underWay returns the unfinished game that stands in the way of a new one, or nil. There
// is one first try at a day's game, whatever it is played for, though classmates who share
// the device each have their own. There is one attempt at a lesson, or at a group's
// trial, for each target.
func (s Games) underWay(t trial.Trial, target Target) *Game {
	first := s.Book.Unplayed(t.Game, t.Day)
	if !first && !practised(t, target) {
		return nil
	}
	for _, item := range s.Store.List(store.Game) {
		var game Summary
		if item.Game != t.Game || !item.ReadSummary(&game) || !game.YourMove || game.Borrowed || game.Board != t.Board || game.Day != t.Day {
			continue
		}
		var private Private
		_ = json.Unmarshal([]byte(item.Private), &private) // if that is damaged, it will not load
		private.Enrolment.Ghost = target.Enrolment.Ghost   // whom it is raced against makes it no other attempt
		classmate := private.Enrolment.Group == target.Enrolment.Group && private.Enrolment.Who != target.Enrolment.Who
		if first && !classmate || private.Target == target {
			if g, err := s.Load(item); err == nil && g.Solo && g.Trial.ID == t.ID {
				return g
			}
		}
	}
	return nil
}

// practised reports whether a game is there to be learnt from and tried again, as a
// lesson is, and a group's trial.
func practised(t trial.Trial, target Target) bool {
	return t.Lesson != nil || target.Enrolment.Group != ""
}

// firstTry reports whether the game's result will be that of its day.
func (g *Game) firstTry() bool {
	return g.Solo && !g.Borrowed && g.games.Book.Unplayed(g.Trial.Game, g.Trial.Day)
}

// Begun reports whether a person has made a move of their own.
func (g *Game) Begun() bool { return g.Match().LastDecision() >= g.Trial.Opening }

// Restart takes a lesson back to its opening, as an attempt that has had no help.
func (g *Game) Restart() {
	g.Matches = []*engine.Match{g.Match().Fork(g.Trial.Opening, g.Setup().Seats)}
	g.entries, g.record.Aids, g.Borrowed = g.Trial.Opening, 0, false
}

// Delete removes a stored game. A first try that has begun is given up first, or there
// could be another.
func (s Games) Delete(item store.Item) {
	defer s.Store.Delete(store.Game, item.Key)
	var game Summary
	if !item.ReadSummary(&game) || !s.Book.Unplayed(item.Game, game.Day) {
		return // without the cost of replaying it
	}
	if g, err := s.Load(item); err == nil && g.firstTry() && g.Begun() {
		seat := g.Trial.Seat()
		if _, err := g.Match().Append(engine.Entry{Kind: engine.Resign, Seat: seat, By: seat}); err == nil {
			g.keepAttempt()
		}
	}
}
