package trial

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/store"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// A Book is the person's attempts, in the store: one item for each trial.
type Book struct {
	store   *store.Store
	clock   host.Clock
	games   map[string]Game
	catalog catalog.Catalog

	stuck map[string]bool // the released bests that this visit could not move, by key
}

// NewBook returns the book in a store, whose rules are to have [Book.Merge] for
// attempts and [MergeMarks] for marks.
func NewBook(s *store.Store, clock host.Clock, games ...Game) *Book {
	b := &Book{store: s, clock: clock, games: map[string]Game{}, stuck: map[string]bool{}}
	for _, g := range games {
		b.games[g.Game.Info().ID], b.catalog = g, append(b.catalog, g.Entry)
	}
	return b
}

// Attempt returns a game as an attempt made today, once its result is certain.
func (b *Book) Attempt(t Trial, id link.ID, m *engine.Match, aids Aids) (Attempt, bool) {
	if !t.certain(m) {
		return Attempt{}, false
	}
	a, err := b.attempt(t, id, m, link.Attempt{Aids: aids})
	a.Day, a.Time = b.Today(), b.clock.Now().UnixMilli()
	return a, err == nil
}

// Keep stores an attempt that counts, and at a day's game also one that was given up.
// A board that was made from a chance seed is never met again, and has no history.
func (b *Book) Keep(t Trial, a Attempt) {
	if t.Counts(a) && !t.Seeded || t.Day != "" && t.allows(a) {
		b.migrate()
		b.keep(t, a)
	}
}

// keep reports whether storage has the attempt, or better ones.
func (b *Book) keep(t Trial, a Attempt) bool {
	item, _ := b.store.Load(store.Attempt, t.ID)
	h, ok := b.Read(item)
	if !ok {
		// What cannot be read is left as it is, and the store finds another key.
		item, h = store.Item{Kind: store.Attempt, Key: t.ID}, History{Trial: t}
	}
	h.add(a)
	h.write(&item)
	b.store.Save(&item)
	return b.store.Written(item)
}

func (h History) write(item *store.Item) {
	text, _ := json.Marshal(h) // it is plain data
	item.Game, item.Private = h.Game, string(text)
}

// Read returns the history in a stored item, if it has one with any attempts.
func (b *Book) Read(item store.Item) (History, bool) {
	h := History{Trial: Trial{ID: item.Key}}
	err := json.Unmarshal([]byte(item.Private), &h)
	game, known := b.games[h.Game]
	if err != nil || !known || len(h.Attempts) == 0 || h.Seat() < 0 {
		return History{}, false
	}
	h.measure = game.Measure
	if l := game.Lesson(h.Board); l != nil && h.ID == lessonID(l) {
		h.Lesson = l
	}
	return h, true
}

// History returns the attempts at the trial with an id. There may be none.
func (b *Book) History(id string) History {
	b.migrate()
	item, _ := b.store.Load(store.Attempt, id)
	h, _ := b.Read(item)
	return h
}

// At returns the attempts at a setup on its board, other than a day's.
func (b *Book) At(setup engine.Setup, board engine.Board) History {
	return b.History(b.games[setup.Game].describe(setup, board).ID)
}

// NotePar stores a trial's par with its attempts.
func (b *Book) NotePar(t Trial) {
	item, _ := b.store.Load(store.Attempt, t.ID)
	if h, ok := b.Read(item); ok && t.Par.Valid() {
		h.Par = t.Par
		h.write(&item)
		b.store.Save(&item)
	}
}

// Items lists the stored histories, the newest first, and then any released bests
// that could not be made into one.
func (b *Book) Items() []store.Item {
	b.migrate()
	return slices.Concat(b.store.List(store.Attempt), b.store.List(store.Best))
}

// ReplayBest returns [History.Best] with its match, unless that is damaged.
func (b *Book) ReplayBest(h History, except ...link.ID) (Attempt, bool) {
	a, _ := h.Best(except...)
	return b.Replay(h.Trial, a)
}

// Replay returns a stored attempt at a trial with its match, unless that is damaged.
func (b *Book) Replay(t Trial, a Attempt) (Attempt, bool) {
	record, _ := link.Decode(a.Payload) // an empty record does not open
	matches, _ := b.catalog.Open(record)
	if len(matches) != 1 {
		return a, false
	}
	a.Match = matches[0]
	played, _ := b.Trial(a.Match)
	return a, played.ID == t.ID
}

// Merge joins two histories of one trial.
func (b *Book) Merge(stored, other store.Item) (store.Item, bool) {
	h, ok := b.Read(stored)
	more, otherOK := b.Read(other)
	if !ok || !otherOK {
		return stored, false
	}
	h.Par = cmp.Or(h.Par, more.Par)
	for _, a := range more.Attempts {
		h.add(a)
	}
	h.write(&stored)
	return stored, true
}

// migrate turns the bests of the first release, which are links to challenges, into
// attempts. Every reading of the book begins with it, because an old export can
// bring more at any time. A best is removed only once storage has its attempt.
func (b *Book) migrate() {
	for _, item := range b.store.List(store.Best) {
		if b.stuck[item.Key] {
			continue
		}
		c, err := b.open(item.Payload)
		if err == nil { // that release counted a daily race whenever it was finished
			c.Attempts[0].Day = cmp.Or(c.Day, DayOf(b.clock.Local(time.UnixMilli(item.Updated))))
		}
		if err == nil && b.keep(c.Trial, c.Attempts[0]) {
			b.store.Delete(store.Best, item.Key)
		} else {
			b.stuck[item.Key] = true
		}
	}
}
