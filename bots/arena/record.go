package main

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"quadrille/bots/arena/internal/seat"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// A record is a game as the arena reports it.
type record struct {
	match  *engine.Match
	rows   []row        // in the order of the command line
	source *link.Record // the link that it came from, if that holds just this game
}

// A row is one player of a record.
type row struct {
	name      string
	seat      int
	incidents []seat.Incident
}

// The JSON of a game. Its keys and their meanings are promised in docs/arena.md.
type (
	gameLine struct {
		Game  string     `json:"game"`
		Seed  uint64     `json:"seed"`
		Turns int        `json:"turns"`
		Seats []seatLine `json:"seats"`
		Link  *string    `json:"link"`
	}
	seatLine struct {
		Name   string      `json:"name"`
		Place  int         `json:"place"`
		Score  *float64    `json:"score"`
		Faults seat.Counts `json:"faults,omitempty"`
	}
)

func (g record) line() gameLine {
	setup, state := g.match.Setup(), g.match.State()
	line := gameLine{Game: setup.Game, Seed: setup.Seed, Turns: state.Turn()}
	standings := state.Standings()
	for _, r := range g.rows {
		s := seatLine{Name: r.name, Place: standings[r.seat].Place, Faults: seat.Counts{}}
		if score := standings[r.seat].Score; score.Valid() {
			s.Score = new(score.Float())
		}
		for _, in := range r.incidents {
			s.Faults[in.Fault] = in.Count
		}
		line.Seats = append(line.Seats, s)
	}
	if fragment, err := g.link(); err == nil {
		line.Link = &fragment
	}
	return line
}

// link returns the fragment that opens the game, or why no link can hold it.
func (g record) link() (string, error) {
	if g.source != nil {
		payload, err := link.Encode(*g.source)
		return "#" + link.Hyphenate(payload), err
	}
	r, err := link.NewRecord(0, g.match)
	if err != nil {
		return "", err
	}
	payload, err := link.Encode(r)
	if err != nil {
		return "", err
	}
	// The id follows from the game: a repeated run repeats its links, and no
	// browser takes two different games for rival versions of one.
	r.ID = link.ID(crc32.ChecksumIEEE([]byte(payload)) >> (32 - link.IDBits))
	payload, err = link.Encode(r)
	return "#" + link.Hyphenate(payload), err
}

// print writes the standings for people, below the position if draw is set.
func (g record) print(con *console, draw bool) error {
	info, state := g.match.Game().Info(), g.match.State()
	length := count(state.Turn(), info.Turn)
	if !g.match.Over() {
		length = "still in play after " + length
	}
	fmt.Fprintf(con, "%s on %s, seed %d: %s\n\n", info.Title, boardName(g.match), g.match.Setup().Seed, length)
	if draw {
		fmt.Fprintf(con, "%s\n\n", strings.TrimRight(state.String(), "\n"))
	}

	standings := state.Standings()
	byPlace := slices.SortedStableFunc(slices.Values(g.rows), func(a, b row) int {
		return cmp.Compare(standings[a.seat].Place, standings[b.seat].Place)
	})
	table := [][]string{{"Place", "Seat", "Name", "Result", "Status"}}
	for _, r := range byPlace {
		s := standings[r.seat]
		resigned := func(e engine.Entry) bool { return e.Kind == engine.Resign && e.Seat == r.seat }
		if s.Out && g.match.Setup().Seats[r.seat].Bot == tracks.Recorded && !slices.ContainsFunc(g.match.Log(), resigned) {
			s.Status = "crashed"
		}
		table = append(table, []string{fmt.Sprint(s.Place), fmt.Sprint(r.seat + 1), r.name, cmp.Or(s.Result, "-"), s.Status})
	}
	if err := con.table(table); err != nil {
		return err
	}
	return g.printLink(con)
}

func (g record) printLink(con *console) error {
	fragment, err := g.link()
	if err != nil {
		fragment = fmt.Sprintf("none (%v)", err)
	}
	_, err = fmt.Fprintf(con, "\nLink: %s\n", fragment)
	return err
}

// replayStem is the path of a match's files, without an ending.
func replayStem(dir string, m *engine.Match) string {
	return filepath.Join(dir, fmt.Sprintf("sim_%d", m.Setup().Seed))
}

var errNoForm = errors.New("the game has no replay form, and no link can hold it")

// export writes the game as a file that "arena show" opens, and returns its
// path: a replay if the game has a form for that, and otherwise its link.
func (g record) export(stem string) (path string, err error) {
	game, err := knownGames.Find(g.match.Setup().Game)
	if err != nil {
		return "", err
	}
	form, ok := game.Boards.(tracks.ReplayForm)
	if !ok {
		fragment, err := g.link()
		if err != nil {
			return "", fmt.Errorf("%w: %w", errNoForm, err)
		}
		return stem + ".link", os.WriteFile(stem+".link", []byte(fragment+"\n"), 0o666)
	}
	names := make([]string, len(g.rows))
	for _, r := range g.rows {
		names[r.seat] = r.name
	}
	data, err := form.WriteReplay(g.match, names)
	if err != nil {
		return "", err
	}
	return stem + ".json", os.WriteFile(stem+".json", data, 0o666)
}
