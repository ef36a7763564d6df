package group

import (
	"cmp"
	"slices"

	"quadrille/engine"
	"quadrille/engine/link"
)

// A Ruling is the organiser's word on a person. The latest stands.
type Ruling struct {
	Time    int64  `json:"time"` // in Unix milliseconds
	Name    string `json:"name,omitempty"`
	Removed bool   `json:"removed,omitempty"`
}

// adopt takes in rulings, and reports whether any was new.
func (g *Group) adopt(rulings map[link.ID]Ruling) (changed bool) {
	for id, r := range rulings {
		if r.Time > g.known.Rulings[id].Time && engine.CheckName(r.Name) == nil {
			if g.known.Rulings == nil {
				g.known.Rulings = map[link.ID]Ruling{}
			}
			g.known.Rulings[id], changed = r, true
		}
	}
	return changed
}

func (g *Group) rule(id link.ID, r Ruling) {
	r.Time = max(g.groups.Clock.Now().UnixMilli(), g.known.Rulings[id].Time+1)
	g.adopt(map[link.ID]Ruling{id: r})
	g.save()
}

// Rename gives a person another name in the table.
func (g *Group) Rename(id link.ID, name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	g.rule(id, Ruling{Name: name, Removed: g.known.Rulings[id].Removed})
	return nil
}

// SetRemoved takes a person out of the table, whatever else they send, or puts them back.
func (g *Group) SetRemoved(id link.ID, removed bool) {
	g.rule(id, Ruling{Name: g.known.Rulings[id].Name, Removed: removed})
}

// Name is what the table calls a person.
func (g *Group) Name(p Person) string { return cmp.Or(g.known.Rulings[p.ID].Name, p.Name) }

// Listed reports whether a person has not been removed.
func (g *Group) Listed(id link.ID) bool { return !g.known.Rulings[id].Removed }

// everyone lists those who have an entry, in the order in which they came.
func (g *Group) everyone() (people []Person) {
	seen := map[link.ID]bool{}
	for _, e := range g.known.Entries {
		if !seen[e.Who.ID] {
			seen[e.Who.ID], people = true, append(people, Person{e.Who.ID, g.Name(e.Who)})
		}
	}
	return people
}

func (g *Group) people() []Person {
	return slices.DeleteFunc(g.everyone(), func(p Person) bool { return !g.Listed(p.ID) })
}

// Removed lists those who were taken out of the table.
func (g *Group) Removed() []Person {
	return slices.DeleteFunc(g.everyone(), func(p Person) bool { return g.Listed(p.ID) })
}

// A Row is a person's line in a table.
type Row struct {
	Person
	Namesake int // from 1, among those of one name in the order of their coming; 0 if there is no other
	Place    int // from 1; equals share one. It is 0 for a run without a result
	Points   int

	// These are for the table of one trial.
	Entry *Entry
	Twin  bool // someone else's run is the same, move for move
}

// A Table is all that is ranked in a group.
type Table struct {
	Trials       [][]Row
	Championship []Row // by the points of all trials
}

// Table ranks the people. In a group of n, first place in a trial earns n points, the
// next one fewer, and so on.
func (g *Group) Table() Table {
	table := Table{Trials: make([][]Row, len(g.Trials))}
	totals, names := map[link.ID]*Row{}, map[string][]*Row{}
	for _, p := range g.people() {
		table.Championship = append(table.Championship, Row{Person: p})
	}
	for i := range table.Championship {
		row := &table.Championship[i]
		totals[row.ID], names[row.Name] = row, append(names[row.Name], row)
		if namesakes := names[row.Name]; len(namesakes) > 1 {
			namesakes[0].Namesake, row.Namesake = 1, len(namesakes)
		}
	}
	for _, e := range g.known.Entries {
		if total := totals[e.Who.ID]; total != nil {
			table.Trials[e.Trial] = append(table.Trials[e.Trial], Row{Person: total.Person, Namesake: total.Namesake, Entry: e})
		}
	}
	for _, rows := range table.Trials {
		rank(rows, func(a, b Row) int { return g.compare(a.Entry, b.Entry) })
		markTwins(rows)
		for i := range rows {
			if row := &rows[i]; !row.Entry.Attempt.Score.Valid() {
				row.Place = 0
			} else {
				row.Points = len(totals) + 1 - row.Place
				totals[row.ID].Points += row.Points
			}
		}
	}
	rank(table.Championship, func(a, b Row) int { return b.Points - a.Points })
	return table
}

func rank(rows []Row, compare func(a, b Row) int) {
	slices.SortStableFunc(rows, compare)
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && compare(rows[i-1], rows[i]) == 0 {
			rows[i].Place = rows[i-1].Place
		}
	}
}

func markTwins(rows []Row) {
	runs := map[link.Log]int{}
	for _, row := range rows {
		runs[row.Entry.Log]++
	}
	for i, row := range rows {
		rows[i].Twin = runs[row.Entry.Log] > 1 && row.Entry.Attempt.Score.Valid()
	}
}
