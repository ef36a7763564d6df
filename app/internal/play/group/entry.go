package group

import (
	"slices"

	"quadrille/app/internal/play/trial"
	"quadrille/engine"
	"quadrille/engine/link"
)

// An Entry is the run that counts for one person at one trial.
type Entry struct {
	Who   Person   `json:"who"`
	Trial int      `json:"trial"`
	Log   link.Log `json:"log"`
	// Attempt has no payload, and a match only after [Group.Replay].
	Attempt trial.Attempt `json:"attempt"`
}

// Why a run is left out.
var (
	errUnfinished = engine.Because("group.unfinished", "")
	errIllegal    = engine.Because("group.illegal", "")
	errAided      = engine.Because("group.aided", "")
	errFull       = engine.Because("group.full", "", "most", link.MaxPeople)
)

// Entry returns a person's at a trial, or nil.
func (g *Group) Entry(who link.ID, trial int) *Entry {
	if i := g.find(who, trial); i >= 0 {
		return g.known.Entries[i]
	}
	return nil
}

func (g *Group) find(who link.ID, trial int) int {
	return slices.IndexFunc(g.known.Entries, func(e *Entry) bool { return e.Who.ID == who && e.Trial == trial })
}

// compare is negative when a is the better of two entries at one trial.
func (g *Group) compare(a, b *Entry) int {
	switch finished, other := a.Attempt.Score.Valid(), b.Attempt.Score.Valid(); {
	case finished && other:
		return g.Trials[a.Trial].Compare(a.Attempt, b.Attempt)
	case finished:
		return -1
	case other:
		return 1
	}
	return 0
}

// add takes in an entry, and reports whether it counts in place of any other.
func (g *Group) add(e *Entry) bool {
	switch i := g.find(e.Who.ID, e.Trial); {
	case i < 0:
		g.known.Entries = append(g.known.Entries, e)
	case !g.Contest().First && g.compare(e, g.known.Entries[i]) < 0:
		g.known.Entries[i] = e
	default:
		return false
	}
	return true
}

// newEntry returns an attempt as an entry, unless the group bars its aids.
func (g *Group) newEntry(who Person, at int, log link.Log, a trial.Attempt) (*Entry, error) {
	if a.Aids&g.Trials[at].Barred != 0 {
		return nil, errAided
	}
	return &Entry{who, at, log, trial.Attempt{ID: a.ID, Aids: a.Aids, Place: a.Place, Score: a.Score, Won: a.Won, Turns: a.Turns}}, nil
}

// Enter takes in the attempt of a person at this device. It does nothing unless that counts.
func (g *Group) Enter(who link.ID, at int, a trial.Attempt) {
	i := slices.IndexFunc(g.known.Own, func(p Person) bool { return p.ID == who })
	record, err := link.Decode(a.Payload)
	if i < 0 || at >= len(g.Trials) || err != nil {
		return
	}
	if e, err := g.newEntry(g.known.Own[i], at, record.Logs[0], a); err == nil && g.add(e) {
		g.save()
	}
}

// play replays a log from the beginning of a trial.
func (t Trial) play(log link.Log) (*engine.Match, error) {
	m := t.Start.Fork(0, t.Start.Setup().Seats)
	return m, log.Replay(m)
}

// check replays a run that came in a link.
func (g *Group) check(run link.Run, log link.Log) (*Entry, error) {
	t := g.Trials[run.Trial]
	m, err := t.play(log)
	if err != nil || engine.SharedPrefix(m.Log(), t.Start.Log()) < t.Start.Len() {
		return nil, errIllegal
	}
	a, certain := t.Judge(m)
	if a.Aids = run.Aids; !certain {
		return nil, errUnfinished
	}
	e, err := g.newEntry(Person{run.Who, run.Name}, run.Trial, log, a)
	if err == nil {
		e.Attempt.Match = m
	}
	return e, err
}

// Replay returns the match of an entry, or nil if its log is damaged.
func (g *Group) Replay(e *Entry) *engine.Match {
	if e.Attempt.Match == nil {
		if m, err := g.Trials[e.Trial].play(e.Log); err == nil {
			e.Attempt.Match = m
		}
	}
	return e.Attempt.Match
}
