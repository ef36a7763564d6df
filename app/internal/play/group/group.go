// Package group is many people at the same trials, each in their own time, with one table.
//
// An invitation, a result and a whole table are one kind of link, with no runs, some or
// all. Every device merges what it is given into its own table, and replays each run
// through the rules first. A relay only carries those links; see [Group.Update].
package group

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/room"
	"quadrille/app/internal/play/trial"
	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks/catalog"
)

// Groups creates and loads groups.
type Groups struct {
	Store   *store.Store
	Catalog catalog.Catalog
	Book    *trial.Book
	Rooms   *room.Rooms
	Clock   host.Clock
}

// A Trial is one of a group's.
type Trial struct {
	trial.Trial
	// Start is the match as a person finds it. It is for reading only.
	Start *engine.Match
}

// A Person is someone who plays in a group.
type Person struct {
	ID   link.ID `json:"id"`
	Name string  `json:"name"`
}

// knowledge is what a device stores of a group, besides its invitation.
type knowledge struct {
	Organiser bool               `json:"organiser,omitempty"`
	Own       []Person           `json:"own,omitempty"` // who have played at this device; the last has it now
	Entries   []*Entry           `json:"entries,omitempty"`
	Rulings   map[link.ID]Ruling `json:"rulings,omitempty"`
}

// A Summary is what lists say about a stored group.
type Summary struct{ Trials, People int }

// A Group is one as this device knows it.
type Group struct {
	Trials []Trial
	// Changes counts those to the table, so that a screen can tell when to rank it again.
	Changes int

	groups     Groups
	item       store.Item
	invitation link.Record
	known      knowledge
	inbox      inbox
	relay      relay
}

// ErrOtherGroup says that a link is not of this group.
var ErrOtherGroup = engine.Because("group.otherGroup", "")

// Create stores a new group that this device organises. It has a room if there is a relay.
func (s Groups) Create(contest link.Contest) (*Group, error) {
	if err := engine.CheckName(contest.Title); err != nil {
		return nil, err
	}
	record := link.Record{Kind: link.Group, ID: s.Store.Create(store.Group).ID(), Contest: contest}
	if s.Rooms.Offered() {
		record.Post.Room = s.Rooms.New()
	}
	g, err := s.Open(record)
	if err == nil {
		g.known.Organiser = true
		g.save()
	}
	return g, err
}

// Open returns the group of a link, and stores it if it is new. It leaves the link's
// runs to [Group.Receive].
func (s Groups) Open(record link.Record) (*Group, error) {
	item, stored := s.Store.Load(store.Group, record.ID.String())
	if stored {
		g, err := s.Load(item)
		if err == nil && !g.has(record) {
			err = ErrOtherGroup
		}
		return g, err
	}
	record.Contest.Runs, record.Logs = nil, nil
	payload, err := link.Encode(record)
	if err != nil {
		return nil, err
	}
	item.Name, item.Payload, item.Private = record.Contest.Title, payload, "{}"
	g, err := s.Load(item)
	if err == nil {
		g.save()
	}
	return g, err
}

// Load returns a stored group. Close it when it is no longer shown.
func (s Groups) Load(item store.Item) (*Group, error) {
	record, err := link.Decode(item.Payload)
	if err != nil || record.Kind != link.Group {
		return nil, cmp.Or(item.Fault, err, link.ErrAltered)
	}
	g := &Group{groups: s, item: item, invitation: record}
	for _, setup := range record.Contest.Trials {
		t, err := s.Trial(setup)
		if err != nil {
			return nil, err
		}
		t.Barred |= record.Contest.Barred
		g.Trials = append(g.Trials, t)
	}
	return g, g.read()
}

// Trial returns what a setup is as a group's. It must be for one person, with no bots but
// those that every device has.
func (s Groups) Trial(setup engine.Setup) (Trial, error) {
	if _, _, err := s.Catalog.OpenBoard(link.Record{Setup: setup}); err != nil {
		return Trial{}, err
	}
	m, err := s.Catalog.Begin(setup)
	if err != nil {
		return Trial{}, link.ErrAltered
	}
	t, solo := s.Book.Trial(m)
	if !solo || slices.ContainsFunc(t.Bots, func(bot string) bool { return bot != "" && !slices.Contains(bots.Levels(), bot) }) {
		return Trial{}, link.ErrAltered
	}
	return Trial{t, m}, nil
}

// read takes over what the item has.
func (g *Group) read() error {
	var k knowledge
	misplaced := func(e *Entry) bool { return e == nil || e.Trial < 0 || e.Trial >= len(g.Trials) }
	if json.Unmarshal([]byte(g.item.Private), &k) != nil || slices.ContainsFunc(k.Entries, misplaced) {
		return store.ErrDamaged
	}
	g.known = k
	g.Changes++
	return nil
}

func (g *Group) write() {
	private, _ := json.Marshal(g.known) // it is plain data
	g.item.Private = string(private)
	g.item.SetSummary(Summary{len(g.Trials), len(g.people())})
}

func (g *Group) save() {
	g.write()
	g.Changes++
	g.hear(g.groups.Store.Save(&g.item))
}

func (g *Group) hear(news store.News) {
	if news.Changed {
		_ = g.read() // what cannot be read leaves the table as it is
	}
}

// Merge joins two stored copies of a group.
func (s Groups) Merge(stored, other store.Item) (store.Item, bool) {
	g, err := s.Load(stored)
	more, otherErr := s.Load(other)
	if err != nil || otherErr != nil || !g.has(more.invitation) {
		return stored, false
	}
	g.known.Organiser = g.known.Organiser || more.known.Organiser
	for _, p := range more.known.Own {
		if !slices.Contains(g.known.Own, p) {
			g.known.Own = append(g.known.Own, p)
		}
	}
	for _, e := range more.known.Entries {
		g.add(e)
	}
	g.adopt(more.known.Rulings)
	g.write()
	return g.item, true
}

// has reports whether a link is of this group.
func (g *Group) has(r link.Record) bool {
	r.Contest.Runs = nil
	return r.Kind == link.Group && r.ID == g.invitation.ID && reflect.DeepEqual(r.Contest, g.invitation.Contest)
}

// Key is that of the stored item.
func (g *Group) Key() string { return g.item.Key }

// Contest is what the organiser chose.
func (g *Group) Contest() link.Contest { return g.invitation.Contest }

// Invitation is the payload that leads to the group.
func (g *Group) Invitation() string { return g.item.Payload }

// Organiser reports whether the group was made here.
func (g *Group) Organiser() bool { return g.known.Organiser }
