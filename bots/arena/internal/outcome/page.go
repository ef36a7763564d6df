package outcome

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
)

// How much of the bots' output the page holds, in bytes. It links to the rest.
const (
	mostOfALog    = 8 << 10
	mostOfAllLogs = 8 << 20
)

//go:embed page.html
var pageText string

// A page is the data of page.html. Bots go by their position in the ranking.
type page struct {
	*League
	folder *Folder
	Site   string
}

func (p page) write(w io.Writer) error {
	t, err := template.New("page").Parse(pageText)
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

// A crossing is a cell of the cross-table.
type crossing struct {
	Pair   string // the id of the list of its games
	Rival  string
	Points string // "" if there are no games
	Games  int
	Shade  int // from 0 for all lost to 4 for all won
}

// Crossings returns a bot's row of the cross-table.
func (p page) Crossings(bot int) (cells []crossing) {
	for rival, record := range p.Ranking[bot].against {
		c := crossing{Pair: fmt.Sprintf("%d-%d", min(bot, rival), max(bot, rival)), Rival: p.Ranking[rival].Name, Games: record.Games()}
		if c.Games > 0 {
			c.Points, c.Shade = fmt.Sprint(record.Points()), int(4*record.Points()/float64(c.Games)+.5)
		}
		cells = append(cells, c)
	}
	return cells
}

// Classes marks a game with the bots in it.
func (p page) Classes(g *Game) (classes string) {
	for _, s := range g.Seats {
		classes += fmt.Sprint(" b", p.position(s.Name))
	}
	return classes
}

// A line is a seat in the list of games.
type line struct {
	Seat
	Number  int
	Result  string
	Trouble string
	Printed string // perhaps only its start and its end
	Whole   string // the path of all that was printed, if the page lacks some
}

// Lines returns the seats of a game, best first.
func (p page) Lines(g *Game) (lines []line) {
	most := min(mostOfALog, mostOfAllLogs/(len(p.Games)*p.Seats))
	for at, s := range g.Seats {
		l := line{Seat: s, Number: at + 1, Trouble: s.Faults.String(), Printed: string(p.folder.Printed(g, at))}
		if s.Score != nil {
			l.Result = fmt.Sprint(rounded(*s.Score))
		}
		if len(l.Printed) > most {
			l.Printed, l.Whole = l.Printed[:most/2]+"\n[…]\n"+l.Printed[len(l.Printed)-most/2:], g.logFile(at)
		}
		l.Printed = strings.ToValidUTF8(l.Printed, "\uFFFD")
		lines = append(lines, l)
	}
	slices.SortStableFunc(lines, func(a, b line) int { return a.Place - b.Place })
	return lines
}

// Replay is the address that opens a game, or without a site the end of that.
func (p page) Replay(g *Game) string {
	if g.Link == nil {
		return ""
	}
	return p.Site + *g.Link
}
