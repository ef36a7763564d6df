package trial

import (
	"cmp"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// An Attempt is one person's go at a trial.
type Attempt struct {
	ID      link.ID `json:"id"`      // that of the game in which it was played
	Payload string  `json:"payload"` // the link to that game
	Aids    Aids    `json:"aids,omitempty"`
	Day     Day     `json:"day,omitempty"`  // on which its result became certain
	Time    int64   `json:"time,omitempty"` // of that, in Unix milliseconds; older attempts have none

	// The result follows from the log. It is here so that lists need not replay.
	Place  int          `json:"place"`
	Score  engine.Score `json:"score"`
	Won    bool         `json:"won,omitempty"`    // outright
	Turns  int          `json:"turns,omitempty"`  // up to the person's last move
	GaveUp bool         `json:"gaveUp,omitempty"` // they resigned, though the score may stand

	// Theirs says that a friend made it, who may have given a name.
	Theirs bool   `json:"-"`
	Name   string `json:"-"`

	Match *engine.Match `json:"-"` // nil until it is replayed
}

// Standing is the attempt's result.
func (a Attempt) Standing() engine.Standing {
	return engine.Standing{Place: a.Place, Out: true, Score: a.Score}
}

// Judge returns what the person has made of a match so far, without a payload, and
// reports whether that result is certain.
func (t Trial) Judge(m *engine.Match) (a Attempt, certain bool) {
	place, r := m.State().Standings()[t.Seat()].Place, tracks.ResultOf(m, t.Seat())
	last := m.LastDecision()
	gaveUp := last >= 0 && m.Log()[last].Kind == engine.Resign
	return Attempt{Place: place, Score: r.Score, Won: r.Won, Turns: r.Turns, GaveUp: gaveUp, Match: m}, t.certain(m)
}

// attempt is [Trial.Judge] for somebody, with the payload.
func (b *Book) attempt(t Trial, id link.ID, m *engine.Match, by link.Attempt) (Attempt, error) {
	a, _ := t.Judge(m)
	a.ID, a.Name, a.Aids = id, by.Name, by.Aids
	log, err := b.catalog.Pack(m, nil)
	if err == nil {
		record := link.Record{Kind: link.Game, ID: id, Setup: m.Setup().Clone(), Logs: []link.Log{log}, Aids: by.Aids &^ Borrowed}
		record.Setup.Seats[t.Seat()].Name = by.Name
		a.Payload, err = link.Encode(record)
	}
	return a, err
}

// Counts reports whether an attempt has a result, and came by it as the trial allows.
func (t Trial) Counts(a Attempt) bool { return a.Score.Valid() && t.allows(a) }

func (t Trial) allows(a Attempt) bool { return a.Aids&t.Barred == 0 }

// help is 0 for an attempt without any, 1 for one with, and 2 for one with no result.
func (a Attempt) help() int {
	if !a.Score.Valid() {
		return 2
	}
	return int(min(a.Aids, 1))
}

// A History is the person's own attempts at a trial, the earliest first.
type History struct {
	Trial    `json:"trial"`
	Attempts []Attempt `json:"attempts"`
}

// ranked returns the attempts, the best first. Stars count most, and then any
// without help beats one with.
func (h History) ranked() []Attempt {
	return slices.SortedStableFunc(slices.Values(h.Attempts), func(a, b Attempt) int {
		return cmp.Or(h.Stars(b)-h.Stars(a), a.help()-b.help(), h.Compare(a, b))
	})
}

// Best returns the best attempt, leaving out those made in some games.
func (h History) Best(except ...link.ID) (Attempt, bool) {
	for _, a := range h.ranked() {
		if !slices.Contains(except, a.ID) {
			return a, true
		}
	}
	return Attempt{}, false
}

// First returns the earliest attempt.
func (h History) First() (Attempt, bool) {
	if len(h.Attempts) == 0 {
		return Attempt{}, false
	}
	return h.Attempts[0], true
}

// IsFirst reports whether an attempt is the earliest.
func (h History) IsFirst(a Attempt) bool { return len(h.Attempts) > 0 && a.same(h.Attempts[0]) }

// Improved reports whether an attempt is the best, and has beaten an earlier one.
func (h History) Improved(a Attempt) bool {
	best, _ := h.Best()
	return len(h.Attempts) > 1 && a.same(best) && a.Score.Valid() && !h.IsFirst(a)
}

// OnTime reports whether a daily game was finished on its day.
func (h History) OnTime() bool { return slices.ContainsFunc(h.Attempts, h.onTime) }

func (h History) onTime(a Attempt) bool {
	return h.Day != "" && a.Day == h.Day && a.Score.Valid() && !a.GaveUp
}

// same reports whether two are one attempt, seen before and after the bots'
// last moves. A game yields another only after an undo.
func (a Attempt) same(b Attempt) bool { return a.ID == b.ID && a.Aids == b.Aids && a.Score == b.Score }

// supersedes reports whether a is the later sight of an attempt that is known. In a
// lesson, an undo can lead to the same score with other stars.
func (t Trial) supersedes(a, known Attempt) bool {
	return cmp.Or(t.Stars(a)-t.Stars(known), len(a.Payload)-len(known.Payload)) >= 0
}

// add takes in an attempt. Of all that there have been, it keeps four at most: the
// first, the first on time, and the best two, so that a new best has one to beat.
func (h *History) add(a Attempt) {
	a.Match = nil
	if i := slices.IndexFunc(h.Attempts, a.same); i < 0 {
		h.Attempts = append(h.Attempts, a)
	} else if known := &h.Attempts[i]; h.supersedes(a, *known) {
		known.Payload, known.Place, known.Won, known.Turns, known.GaveUp = a.Payload, a.Place, a.Won, a.Turns, a.GaveUp
	}
	slices.SortStableFunc(h.Attempts, func(a, b Attempt) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Day, b.Day)) })
	ranked := h.ranked()
	kept := append(ranked[:min(len(ranked), 2)], h.Attempts[0])
	if i := slices.IndexFunc(h.Attempts, h.onTime); i >= 0 {
		kept = append(kept, h.Attempts[i])
	}
	h.Attempts = slices.DeleteFunc(h.Attempts, func(a Attempt) bool { return !slices.ContainsFunc(kept, a.same) })
}
