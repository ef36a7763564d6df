package group

import (
	"slices"

	"quadrille/engine/link"
)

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
	for _, p := range g.people() {
		table.Championship = append(table.Championship, Row{Person: p})
	}
	markNamesakes(table.Championship)
	totals := map[link.ID]*Row{}
	for i, row := range table.Championship {
		totals[row.ID] = &table.Championship[i]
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

func markNamesakes(rows []Row) {
	byName := map[string][]int{}
	for i, row := range rows {
		byName[row.Name] = append(byName[row.Name], i)
		if namesakes := byName[row.Name]; len(namesakes) > 1 {
			rows[namesakes[0]].Namesake, rows[i].Namesake = 1, len(namesakes)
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
