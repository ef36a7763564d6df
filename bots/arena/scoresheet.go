package main

import (
	"fmt"
	"slices"
	"strings"

	"quadrille/bots/arena/internal/referee"
	"quadrille/bots/arena/internal/seat"
	"quadrille/bots/tally"
	"quadrille/tracks/catalog"
)

// maxLostSeeds is how many lost games the table points to.
const maxLostSeeds = 3

// A scoresheet sums up the games of a series.
type scoresheet struct {
	series    *referee.Series
	generator string // its name, if the boards differ from seed to seed
	last      referee.Result
	games     int
	totals    []total // by entrant
}

// A total is one entrant's part of a scoresheet.
type total struct {
	tally.Tally
	places      int     // their sum
	score       float64 // over the games in which it has one
	scored      int
	lostSeeds   []string
	faults      seat.Counts
	faultyGames int
}

func newScoresheet(game catalog.Entry, series *referee.Series) *scoresheet {
	s := &scoresheet{series: series}
	if listing, _ := game.Listing(series.Setup.Board); listing.Generated {
		s.generator = listing.Name
	}
	for range series.Entrants {
		s.totals = append(s.totals, total{faults: seat.Counts{}})
	}
	return s
}

// add counts a game. It tells of each entrant's first fault of a kind at once,
// so that nobody waits out a long run with a broken bot.
func (s *scoresheet) add(con *console, r referee.Result) {
	s.last = r
	s.games++
	standings, seed := r.Match.State().Standings(), fmt.Sprint(r.Match.Setup().Seed)
	for i, at := range r.Seats {
		t := &s.totals[i]
		t.Add(standings, at)
		t.places += standings[at].Place
		if score := standings[at].Score; score.Valid() {
			t.score += score.Float()
			t.scored++
		}
		if standings[at].Place > 1 && len(t.lostSeeds) <= maxLostSeeds && !slices.Contains(t.lostSeeds, seed) {
			t.lostSeeds = append(t.lostSeeds, seed)
		}
		incidents := r.Journals[i].Incidents()
		for _, in := range incidents {
			if t.faults[in.Fault] == 0 {
				con.notef("%s, seed %s, %s: %s: %s", s.name(i), seed, in.When, in.Fault, in.Why)
			}
			t.faults[in.Fault] += in.Count
		}
		if len(incidents) > 0 {
			t.faultyGames++
		}
	}
}

// name is an entrant's SEAT, with its position if another has the same.
func (s *scoresheet) name(i int) string {
	name := s.series.Entrants[i].Name
	for other, e := range s.series.Entrants {
		if other != i && e.Name == name {
			return fmt.Sprintf("%s (%d)", name, i+1)
		}
	}
	return name
}

func (s *scoresheet) printResults(con *console) error {
	if s.games == 0 {
		return nil
	}
	match := s.last.Match
	seeds := fmt.Sprintf("seed %d", match.Setup().Seed)
	if first := s.series.Setup.Seed; first != match.Setup().Seed {
		seeds = fmt.Sprintf("seeds %d to %d", first, match.Setup().Seed)
	}
	board := boardName(match)
	if s.generator != "" {
		board = s.generator
	}
	fmt.Fprintf(con, "%s on %s, %s: %s\n\n", match.Game().Info().Title, board, seeds, count(s.games, "game"))

	if len(s.totals) == 1 {
		return con.table([][]string{{"Name", "Mean score"}, {s.name(0), s.totals[0].meanScore()}})
	}
	table := [][]string{{"Name", "Wins", "Draws", "Losses", "Points (95% interval)", "Mean score", "Lost on seeds"}}
	for i, t := range s.totals {
		lost := slices.Clone(t.lostSeeds)
		if len(lost) > maxLostSeeds {
			lost[maxLostSeeds] = "…"
		}
		table = append(table, []string{
			s.name(i), fmt.Sprint(t.Wins), fmt.Sprint(t.Draws), fmt.Sprint(t.Losses),
			t.String(), t.meanScore(), strings.Join(lost, " "),
		})
	}
	if len(s.totals) > 2 {
		const column = 5
		table[0] = slices.Insert(table[0], column, "Mean place")
		for i, t := range s.totals {
			table[i+1] = slices.Insert(table[i+1], column, fmt.Sprintf("%.2f", float64(t.places)/float64(s.games)))
		}
	}
	return con.table(table)
}

func (t total) meanScore() string {
	if t.scored == 0 {
		return "-"
	}
	mean := fmt.Sprintf("%.1f", t.score/float64(t.scored))
	if t.scored < t.Games() {
		mean += fmt.Sprintf(" (none in %d)", t.Games()-t.scored)
	}
	return mean
}

func (s *scoresheet) printFaults(con *console) {
	for i, t := range s.totals {
		if len(t.faults) > 0 {
			con.notef("%s had faults in %d of %s: %s", s.name(i), t.faultyGames, count(s.games, "game"), t.faults)
		}
	}
}
