package outcome

import (
	"io"
	"strings"

	"quadrille/tracks/sheet"
)

// writeRanking writes a row for each bot.
func (l *League) writeRanking(w io.Writer) error {
	rows := [][]any{{"Rank", "Name", "Games", "Wins", "Draws", "Losses", "Points", "Share", "Mean place",
		"Rating", "Rating low", "Rating high", "Forfeits", "Faults", "Close to"}}
	for _, r := range l.Ranking {
		rows = append(rows, []any{r.Rank, r.Name, r.Games, r.Wins, r.Draws, r.Losses, r.Points, r.Share, r.MeanPlace,
			r.Rating, r.Low, r.High, r.Forfeits, r.Faults.String(), strings.Join(r.Close, ", ")})
	}
	_, err := w.Write(sheet.CSV(rows, sheet.English()))
	return err
}

// writeGames writes a row for each seat of each game.
func (l *League) writeGames(w io.Writer) error {
	rows := [][]any{{"Game", "Board", "Seed", "Turns", "Seat", "Name", "Place", "Score", "Forfeit", "Faults", "Link"}}
	for _, g := range l.Games {
		for at, s := range g.Seats {
			rows = append(rows, []any{g.Number, g.Board, g.Seed, g.Turns, at + 1, s.Name, s.Place, cell(s.Score), s.Forfeit, s.Faults.String(), cell(g.Link)})
		}
	}
	_, err := w.Write(sheet.CSV(rows, sheet.English()))
	return err
}

// cell is empty for nil.
func cell[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}
