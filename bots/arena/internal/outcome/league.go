// Package outcome is what came of a league: as JSON, as words, and as a folder with
// a page, sheets and every game. The JSON keys are promised in docs/arena.md.
package outcome

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"quadrille/bots/arena/internal/seat"
	"quadrille/bots/league"
)

// A League is the games so far, and the ranking by them.
type League struct {
	Game    string   `json:"game"`
	Title   string   `json:"-"`
	Boards  []string `json:"boards"`
	Seed    uint64   `json:"seed"`
	Seeds   int      `json:"seeds"`
	Seats   int      `json:"seats"`
	Planned int      `json:"planned"`
	Ranking []Row    `json:"ranking"`
	Games   []*Game  `json:"games"`
}

// A Row is one bot's line in the ranking.
type Row struct {
	Rank      int         `json:"rank"`
	Name      string      `json:"name"`
	Games     int         `json:"games"`
	Wins      int         `json:"wins"`
	Draws     int         `json:"draws"`
	Losses    int         `json:"losses"`
	Points    float64     `json:"points"`
	Share     float64     `json:"share"`
	MeanPlace float64     `json:"mean_place"`
	Rating    int         `json:"rating"`
	Low       int         `json:"rating_low"`
	High      int         `json:"rating_high"`
	Forfeits  int         `json:"forfeits"`
	Faults    seat.Counts `json:"faults"`
	Close     []string    `json:"close_to"`

	against []league.Record // in the order of the ranking
}

// Rank fills in the ranking of the bots, whose names differ.
func (l *League) Rank(names []string) {
	var results []league.Result
	faults := map[string]seat.Counts{}
	for _, name := range names {
		faults[name] = seat.Counts{}
	}
	for _, g := range l.Games {
		var result league.Result
		for _, s := range g.Seats {
			result = append(result, league.Finish{Bot: slices.Index(names, s.Name), Place: s.Place, Forfeit: s.Forfeit})
			for fault, n := range s.Faults {
				faults[s.Name][fault] += n
			}
		}
		results = append(results, result)
	}
	table := league.Plan{Bots: len(names), Seats: l.Seats}.Table(results)
	for _, r := range table {
		rating, margin := int(math.Round(r.Rating)), int(math.Round(r.Margin))
		row := Row{
			Rank: r.Rank, Name: names[r.Bot], Games: r.Games, Wins: r.Total.Wins, Draws: r.Total.Draws, Losses: r.Total.Losses,
			Points: rounded(r.Points), Share: rounded(r.Share), MeanPlace: rounded(r.MeanPlace),
			Rating: rating, Low: rating - margin, High: rating + margin,
			Forfeits: r.Forfeits, Faults: faults[names[r.Bot]], Close: []string{},
		}
		for _, other := range table {
			row.against = append(row.against, r.Against[other.Bot])
			if slices.Contains(r.Close, other.Bot) || slices.Contains(other.Close, r.Bot) {
				row.Close = append(row.Close, names[other.Bot])
			}
		}
		l.Ranking = append(l.Ranking, row)
	}
}

func rounded(value float64) float64 { return math.Round(value*1e4) / 1e4 }

// position is the index of a bot's row.
func (l *League) position(name string) int {
	return slices.IndexFunc(l.Ranking, func(r Row) bool { return r.Name == name })
}

// Unfinished reports whether games are still to be played.
func (l *League) Unfinished() bool { return len(l.Games) < l.Planned }

// Summary says what was played.
func (l *League) Summary() string {
	seeds, games := fmt.Sprint("seed ", l.Seed), fmt.Sprint(l.Planned, " games")
	if l.Seeds > 1 {
		seeds = fmt.Sprintf("seeds %d to %d", l.Seed, l.Seed+uint64(l.Seeds-1))
	}
	if l.Seats > 2 {
		games += fmt.Sprintf(" of %d seats", l.Seats)
	}
	if l.Unfinished() {
		games = fmt.Sprintf("stopped after %d of %s", len(l.Games), games)
	}
	return fmt.Sprintf("%s on %s, %s: %d bots, %s", l.Title, strings.Join(l.Boards, ", "), seeds, len(l.Ranking), games)
}

// Headings names the columns of [League.Cells].
func (l *League) Headings() []string {
	results := "Won-drawn-lost"
	if l.Seats > 2 {
		results = "Mean place"
	}
	return []string{"Points", "Rating (95% interval)", results, "Games", "Faults"}
}

// Cells words what follows a bot's rank and name.
func (l *League) Cells(r Row) []string {
	if r.Games == 0 {
		return []string{"-", "-", "-", "0", ""}
	}
	results := fmt.Sprintf("%d-%d-%d", r.Wins, r.Draws, r.Losses)
	if l.Seats > 2 {
		results = fmt.Sprintf("%.2f", r.MeanPlace)
	}
	faults := r.Faults.String()
	if r.Forfeits > 0 {
		faults += fmt.Sprintf("; forfeited %d", r.Forfeits)
	}
	return []string{
		fmt.Sprintf("%.1f (%.1f%%)", r.Points, 100*r.Share), fmt.Sprintf("%d (%d–%d)", r.Rating, r.Low, r.High),
		results, fmt.Sprint(r.Games), faults,
	}
}

// Doubts has a line for each bot that the games cannot tell from some below it.
func (l *League) Doubts() (lines []string) {
	const mostNames = 4
	for i, row := range l.Ranking {
		below := slices.DeleteFunc(slices.Clone(row.Close), func(name string) bool { return l.position(name) < i })
		if more := len(below) - mostNames + 1; more > 1 {
			below = append(below[:mostNames-1], fmt.Sprintf("and %d more", more))
		}
		if len(below) > 0 {
			lines = append(lines, row.Name+" from "+strings.Join(below, ", "))
		}
	}
	return lines
}
