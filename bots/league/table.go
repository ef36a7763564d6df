package league

import (
	"cmp"
	"slices"

	"quadrille/engine"
)

// A Finish is how one game ended for one bot.
type Finish struct {
	Bot   int
	Place int // from 1

	// Forfeit says that the bot failed to load, hung or died.
	Forfeit bool
}

// A Result has a finish for each seat of a game.
type Result []Finish

// Place fills in the places from the game's standings. A bot that has forfeited
// is last, however well the default moves that were made for it did.
func (r Result) Place(standings []engine.Standing) {
	for seat := range r {
		r[seat].Place = 1
		for other, rival := range r {
			if other != seat && (r[seat].Forfeit || !rival.Forfeit && standings[other].Place < standings[seat].Place) {
				r[seat].Place++
			}
		}
	}
}

// A Record counts one bot's games against another, by who was placed better.
// Where both forfeit, both lose.
type Record struct{ Wins, Draws, Losses int }

// Games is the number of games counted.
func (r Record) Games() int { return r.Wins + r.Draws + r.Losses }

// Points counts a draw as half a win.
func (r Record) Points() float64 { return float64(r.Wins) + float64(r.Draws)/2 }

func (r *Record) add(own, rival Finish) {
	switch {
	case own.Forfeit || own.Place > rival.Place:
		r.Losses++
	case own.Place == rival.Place:
		r.Draws++
	default:
		r.Wins++
	}
}

// A Row is one bot's line in the table.
type Row struct {
	Bot  int
	Rank int // from 1; equal results share one

	Games, Forfeits int
	MeanPlace       float64

	// Points has one for each game, of which the bot gets the part of its rivals
	// that it beat. Share is its points a game.
	Points, Share float64

	Against []Record // by bot
	Total   Record   // against all

	// Rating is on Elo's scale, with the league's mean at 1500. Margin either way
	// is its 95% interval.
	Rating, Margin float64

	// Close lists the bots further down that the games cannot tell from this one.
	Close []int
}

// Table ranks the bots by some or all of their games: by their share of the
// points, or with more than two seats by their mean place first.
func (p Plan) Table(results []Result) []Row {
	rows := p.count(results)
	compare := func(a, b int) int {
		byPlace := 0
		if p.Seats > 2 {
			byPlace = cmp.Compare(rows[a].MeanPlace, rows[b].MeanPlace)
		}
		idleLast := min(rows[b].Games, 1) - min(rows[a].Games, 1)
		return cmp.Or(idleLast, byPlace, cmp.Compare(rows[b].Share, rows[a].Share))
	}
	ranks, order := engine.Places(p.Bots, compare), make([]int, p.Bots)
	for bot := range order {
		order[bot] = bot
	}
	slices.SortStableFunc(order, compare)

	ratings, table := rate(rows, p.Seats), make([]Row, p.Bots)
	for i, bot := range order {
		row := rows[bot]
		row.Rank = ranks[bot]
		row.Rating, row.Margin = ratings.elo(bot)
		for _, lower := range order[i+1:] {
			if !ratings.apart(bot, lower) {
				row.Close = append(row.Close, lower)
			}
		}
		table[i] = row
	}
	return table
}

// count returns the rows by bot, with all that needs no comparing.
func (p Plan) count(results []Result) []Row {
	rows, places := make([]Row, p.Bots), make([]int, p.Bots)
	for bot := range rows {
		rows[bot] = Row{Bot: bot, Against: make([]Record, p.Bots)}
	}
	for _, result := range results {
		for _, own := range result {
			row := &rows[own.Bot]
			row.Games++
			places[own.Bot] += own.Place
			if own.Forfeit {
				row.Forfeits++
			}
			for _, rival := range result {
				if rival.Bot != own.Bot {
					row.Against[rival.Bot].add(own, rival)
					row.Total.add(own, rival)
				}
			}
		}
	}
	for bot := range rows {
		row := &rows[bot]
		row.Points = row.Total.Points() / float64(p.Seats-1)
		row.Share = row.Total.Points() / float64(max(row.Total.Games(), 1))
		row.MeanPlace = float64(places[bot]) / float64(max(row.Games, 1))
	}
	return rows
}
