package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"quadrille/bots/arena/internal/input"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
)

const showHelp = `
A LINK may have words around it. Quote it, because "#" starts a comment in the
shell. A FILE holds a link or a CodeClash replay; "-" is standard input.
`

// show is the command line of "arena show".
type show struct {
	json    bool
	replays string
}

func defineShow(flags *flag.FlagSet) action {
	s := new(show)
	flags.BoolVar(&s.json, "json", false, "print a line of JSON for each game")
	flags.StringVar(&s.replays, "replays", "", "also write each game into `DIR`; for cycles, as a CodeClash replay")
	return s.run
}

func (s *show) run(_ context.Context, con *console, args []string) error {
	if len(args) == 0 {
		return usagef(`the link or file is missing; a link needs quotes, as in '#…'`)
	}
	shown, err := open(con, strings.Join(args, " "))
	if err != nil {
		return err
	}
	if len(shown.matches) == 0 {
		return s.showBoard(con, shown.source)
	}
	for i := range shown.matches {
		if i > 0 && !s.json {
			fmt.Fprintln(con)
		}
		if err := s.showGame(con, shown, i); err != nil {
			return err
		}
	}
	return nil
}

func (s *show) showGame(con *console, shown showing, i int) error {
	g := shown.game(i)
	if s.replays != "" {
		if err := os.MkdirAll(s.replays, 0o777); err != nil {
			return err
		}
		stem := replayStem(s.replays, g.match)
		if len(shown.source.Attempts) > 1 {
			stem += fmt.Sprintf("_%d", i) // they share their seed
		}
		path, err := g.export(stem)
		if err != nil {
			return err
		}
		con.notef("wrote %s", path)
	}
	if s.json {
		return con.json(g.line())
	}
	return g.print(con, true)
}

// showBoard prints a link that holds no game as a file for -board.
func (s *show) showBoard(con *console, r link.Record) error {
	if s.json || s.replays != "" {
		return errors.New("the link holds a board, but no game")
	}
	game, board, err := knownGames.OpenBoard(r)
	if err != nil {
		return err
	}
	for line := range strings.Lines(game.Boards.Write(board)) {
		fmt.Fprintln(con, harmless(strings.TrimSuffix(line, "\n")))
	}
	return nil
}

// A showing is what a link or a replay file holds.
type showing struct {
	matches []*engine.Match
	source  link.Record // the zero value for a replay file
}

// game returns the record of match i.
func (s showing) game(i int) record {
	g := record{match: s.matches[i]}
	if s.source.Kind == link.Game && len(s.source.Logs) > 0 {
		g.source = &s.source
	}
	setup := g.match.Setup()
	for seat, who := range setup.Seats {
		if who.Bot == tracks.Recorded {
			who.Bot = ""
		}
		g.rows = append(g.rows, row{name: cmp.Or(who.Name, who.Bot, fmt.Sprintf("Player %d", seat+1)), seat: seat})
	}
	person := slices.IndexFunc(setup.Seats, func(who engine.Seat) bool { return who.Bot == "" })
	if i < len(s.source.Attempts) && person >= 0 {
		g.rows[person].name = cmp.Or(s.source.Attempts[i].Name, fmt.Sprintf("Player %d", person+1))
	}
	return g
}

// open reads the file that arg names, or else the link in arg itself.
func open(con *console, arg string) (showing, error) {
	if arg == "-" {
		file, err := input.Read("standard input", con.in)
		if err != nil {
			return showing{}, err
		}
		return openFile(file)
	}
	if _, err := os.Stat(arg); err == nil {
		file, err := input.File(arg)
		if err != nil {
			return showing{}, err
		}
		return openFile(file)
	}
	shown, err := openLink(arg)
	if errors.Is(err, link.ErrNotLink) {
		err = fmt.Errorf("%.80s: no such file, and %w", arg, err)
	}
	return shown, err
}

func openFile(file tracks.File) (showing, error) {
	var faults []error
	for _, game := range knownGames {
		if form, ok := game.Boards.(tracks.ReplayForm); ok {
			match, err := form.ReadReplay(file)
			if err == nil {
				return showing{matches: []*engine.Match{tracks.AsRecorded(match)}}, nil
			}
			faults = append(faults, err)
		}
	}
	shown, err := openLink(string(file.Data))
	switch {
	case err == nil:
		return shown, nil
	case len(faults) > 0 && bytes.ContainsRune(file.Data, '{'): // replays are JSON
		return shown, errors.Join(faults...)
	case errors.Is(err, link.ErrNotLink):
		return shown, fmt.Errorf("%s: the file holds neither a link nor a replay", file.Name)
	}
	return shown, fmt.Errorf("%s: %w", file.Name, err)
}

func openLink(text string) (showing, error) {
	r, err := link.Find(text)
	if err != nil {
		return showing{}, err
	}
	matches, err := knownGames.Open(r)
	return showing{matches, r}, err
}
