package saved

import (
	"encoding/json"
	"reflect"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/trial"
	"quadrille/engine"
	"quadrille/engine/link"
)

// Save stores the game, and its attempt as soon as there is one. The error says
// that the game has outgrown a link.
func (g *Game) Save() (store.News, error) {
	if g.Item.Key == "" {
		g.place(g.games.Store.Create(store.Game))
	}
	g.noteAids()
	payload, err := g.Payload()
	if err != nil {
		return store.News{}, err
	}
	private, _ := json.Marshal(g.Private) // it is plain data
	g.Item.Game, g.Item.Payload, g.Item.Private = g.Setup().Game, payload, string(private)
	g.Item.SetSummary(g.Summary())
	g.keepAttempt()
	return g.hear(g.games.Store.Save(&g.Item)), nil
}

// Follow takes in what other tabs have done to the game.
func (g *Game) Follow() store.News { return g.hear(g.games.Store.Follow(&g.Item)) }

func (g *Game) hear(news store.News) store.News {
	if g.place(g.Item); news.Changed {
		if other, err := g.games.Load(g.Item); err == nil {
			*g = *other
		}
	}
	return news
}

// place gives the game an item, and the id that goes with it.
func (g *Game) place(item store.Item) {
	if id, ok := link.ParseID(item.Key); ok {
		g.record.ID = id
	}
	g.Item = item
}

// noteAids is the one place where help is put on record: a log that has grown
// shorter was undone, and whoever plays on with the answers known has hints.
func (g *Game) noteAids() {
	if g.Match().Len() < g.entries {
		g.record.Aids |= trial.Undo
	}
	g.entries = g.Match().Len()
	if g.record.Aids&trial.Hints == 0 && g.playing() && !practised(g.Trial, g.Target) && g.games.Book.Revealed(g.Match().Setup()) {
		g.record.Aids |= trial.Hints
	}
}

// Reveal notes that the person was shown answers. They spoil the setup for good, but
// where it is practised only this attempt.
func (g *Game) Reveal(setup engine.Setup) {
	if g.Trial.Lesson == nil {
		g.games.Book.Reveal(setup)
	}
	if practised(g.Trial, g.Target) && g.playing() {
		g.record.Aids |= trial.Hints
	}
}

// keepAttempt hands the attempt to the book when its result becomes certain, and
// again when the bots have finished its log.
func (g *Game) keepAttempt() {
	if g.playing() {
		g.kept = false
	} else if !g.kept || g.Over() {
		var a trial.Attempt
		if a, g.kept = g.Attempt(); g.kept {
			g.games.Book.Keep(g.Trial, a)
		}
	}
}

// Merge returns whichever of two stored copies of a game has all the moves of the
// other, if one has.
func (s Games) Merge(stored, other store.Item) (store.Item, bool) {
	a, errA := s.Load(stored)
	b, errB := s.Load(other)
	switch {
	case errA != nil || errB != nil:
		return stored, false
	case a.Continues(b):
		return stored, true
	}
	return other, b.Continues(a)
}

// Continues reports whether the game has all the moves of another, those given
// for an incomplete turn among them.
func (g *Game) Continues(earlier *Game) bool {
	if len(earlier.Matches) > len(g.Matches) || !reflect.DeepEqual(g.Setup(), earlier.Setup()) {
		return false
	}
	for i, m := range earlier.Matches {
		if engine.SharedPrefix(m.Log(), g.Matches[i].Log()) < m.Len() {
			return false
		}
	}
	moves := g.Given
	if next := g.Matches[len(earlier.Matches)-1].Log()[earlier.Match().Len():]; len(next) > 0 {
		moves = next[0].Moves
	}
	for seat, move := range earlier.Given {
		if move != "" && (seat >= len(moves) || moves[seat] != move) {
			return false
		}
	}
	return true
}
