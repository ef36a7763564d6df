package group

import (
	"cmp"
	"slices"

	"quadrille/engine/link"
)

// Game returns the payload of an entry as a game to watch.
func (g *Group) Game(e *Entry) (string, error) {
	t := g.Trials[e.Trial]
	setup := t.Start.Setup().Clone()
	setup.Seats[t.Seat()].Name = g.Name(e.Who)
	return link.Encode(link.Record{Kind: link.Game, ID: e.Who.ID, Setup: setup, Logs: []link.Log{e.Log}, Aids: e.Attempt.Aids})
}

// Link returns the payload with all entries of some people. It fails if they are more
// than a link holds.
func (g *Group) Link(of func(link.ID) bool) (string, error) {
	entries := slices.DeleteFunc(slices.Clone(g.known.Entries), func(e *Entry) bool { return !of(e.Who.ID) })
	slices.SortFunc(entries, func(a, b *Entry) int { return cmp.Or(cmp.Compare(a.Who.ID, b.Who.ID), a.Trial-b.Trial) })
	return g.LinkOf(entries...)
}

// LinkOf returns the payload with some entries, under the names that the table has.
func (g *Group) LinkOf(entries ...*Entry) (string, error) {
	record := g.invitation
	for _, e := range entries {
		record.Contest.Runs = append(record.Contest.Runs, link.Run{Who: e.Who.ID, Name: g.Name(e.Who), Trial: e.Trial, Aids: e.Attempt.Aids})
		record.Logs = append(record.Logs, e.Log)
	}
	return link.Encode(record)
}
