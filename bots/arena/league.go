package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"

	"quadrille/bots/arena/internal/outcome"
	"quadrille/bots/arena/internal/referee"
	"quadrille/bots/arena/internal/seat"
	"quadrille/bots/league"
	"quadrille/engine"
	"quadrille/tracks/catalog"
)

const leagueHelp = `
An ENTRY is one of:
  SEAT       as for "arena play"; py: may be left off a .py file
  FOLDER     each .py file in it, and each folder in it with a main.py
  NAME=SEAT  a bot under another name

Entries run with your rights. For code that you do not trust, use the bot lab.

Examples:
  arena league -game cycles -games 10 -out results club classic
  arena league -game racetrack -seats 4 -board oval,random club Ann=py:new.py
`

const maxLeagueGames = 100_000

// leagueLine is the command line of "arena league".
type leagueLine struct {
	*terms
	boards, packages []string
	seats            int
	out, site        string
	json             bool
}

func defineLeague(flags *flag.FlagSet) action {
	l := &leagueLine{terms: defineTerms(flags), seats: 2}
	flags.Func("board", "play on the board `NAME|FILE`; repeat the flag or use commas for several", l.addBoards)
	flags.Func("packages", "the `FILE` of packages that goes with a contest map; repeat it for each, in order (robots)", func(name string) error {
		l.packages = append(l.packages, name)
		return nil
	})
	positive(flags, &l.seats, "seats", "put `N` bots into each game (default 2)")
	flags.StringVar(&l.out, "out", "", "write index.html and CSV files into `DIR`, and keep the games there to go on from")
	flags.Func("site", "the `URL` of a Quadrille site, on which index.html opens replays", l.setSite)
	flags.BoolVar(&l.json, "json", false, "print the ranking and the games as JSON")
	flags.Bool("swap", true, "has no effect: a league always plays from every seat")
	return l.run
}

func (l *leagueLine) addBoards(text string) error {
	names := []string{text}
	if _, err := os.Stat(text); err != nil {
		names = strings.Split(text, ",")
	}
	for _, name := range names {
		if name = strings.TrimSpace(name); name == "" || slices.Contains(l.boards, name) {
			return errors.New("expected each board once, as in oval,random")
		}
		l.boards = append(l.boards, name)
	}
	return nil
}

func (l *leagueLine) setSite(text string) error {
	l.site, _, _ = strings.Cut(text, "#")
	if u, err := url.Parse(l.site); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return errors.New("expected an address that starts with https:// or http://")
	}
	return nil
}

func (l *leagueLine) run(ctx context.Context, con *console, args []string) error {
	lobby := l.lobby(con)
	lobby.Lenient = true
	defer lobby.Close()
	s, err := l.season(lobby, args)
	if err != nil {
		return err
	}
	if l.replays != "" {
		if err := os.MkdirAll(l.replays, 0o777); err != nil {
			return err
		}
	}
	if l.out != "" {
		if s.folder, err = outcome.Open(l.out); err != nil {
			return err
		}
	}

	ctx, stopSignals := interruptible(ctx)
	defer stopSignals()
	err = s.play(ctx, con)
	result := s.outcome()
	if len(result.Games) == 0 {
		return err
	}
	if l.json {
		err = cmp.Or(err, con.json(result))
	} else {
		err = cmp.Or(err, printLeague(con, result))
	}
	return cmp.Or(l.publish(con, s.folder, result), err)
}

// publish writes the page and the sheets, and says what to do next.
func (l *leagueLine) publish(con *console, folder *outcome.Folder, result *outcome.League) error {
	if folder == nil {
		if result.Unfinished() {
			con.notef("with -out DIR, a league keeps its games and can go on")
		}
		return nil
	}
	page, err := folder.Publish(result, l.site)
	if err != nil {
		return err
	}
	if con.notef("wrote %s", page); l.site == "" {
		con.notef("add -site URL, and its games open as replays with a click")
	}
	if result.Unfinished() {
		con.notef("the same command goes on from here")
	}
	return nil
}

// season checks all that can be checked before the first game.
func (l *leagueLine) season(lobby *seat.Lobby, args []string) (*season, error) {
	game, err := findGame(l.game)
	if err != nil {
		return nil, err
	}
	info := game.Game.Info()
	if least := max(info.MinSeats, 2); l.seats < least || l.seats > info.MaxSeats {
		return nil, usagef("-seats: a league of %s takes %d to %d, not %d", info.Title, least, info.MaxSeats, l.seats)
	}
	entries, err := readEntries(args)
	if err != nil {
		return nil, err
	}
	if len(entries) < l.seats {
		return nil, usagef("a league with %d seats needs at least %[1]d bots, not %d", l.seats, len(entries))
	}
	s := &season{info: info, jobs: l.jobs, replays: l.replays}
	for _, e := range entries {
		entrant, err := lobby.Enter(e.spec)
		if err != nil {
			return nil, err
		}
		s.entrants, s.versions = append(s.entrants, entrant.Named(e.name)), append(s.versions, entrant.Version())
		if entrant.Remote {
			s.jobs = 1
		}
	}
	if s.venues, err = l.venues(game, s.entrants[:l.seats]); err != nil {
		return nil, err
	}
	s.plan = league.Plan{Bots: len(entries), Seats: l.seats, Boards: len(s.venues), Seeds: l.games}
	if s.fixtures, err = s.plan.Fixtures(maxLeagueGames); err != nil {
		return nil, usagef("%v; lower -games", err)
	}
	return s, nil
}

// venues reads the boards, and tries each with a group of entrants.
func (l *leagueLine) venues(game catalog.Entry, group []seat.Entrant) ([]venue, error) {
	names, packages := l.boards, l.packages
	if names == nil {
		names = []string{game.Setup().Board}
	}
	setups := make([]engine.Setup, len(names))
	for i, name := range names {
		setups[i] = referee.Seated(game.Setup(), group)
		setups[i].Seed = l.seed
		companion := ""
		if _, builtIn := game.Listing(name); !builtIn && len(packages) > 0 {
			companion, packages = packages[0], packages[1:]
		}
		if err := chooseBoard(game, &setups[i], name, companion); err != nil {
			return nil, err
		}
	}
	if len(packages) > 0 {
		return nil, usagef("-packages %s has no -board that is a file to go with", packages[0])
	}
	if err := l.choices.applyEach(game, setups); err != nil {
		return nil, err
	}
	var venues []venue
	for i, setup := range setups {
		start, err := starter(game, setup)
		if err == nil {
			_, err = start(setup)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", names[i], err)
		}
		venues = append(venues, venue{harmless(names[i]), setup, start})
	}
	return venues, nil
}

func printLeague(con *console, l *outcome.League) error {
	fmt.Fprintf(con, "%s\n\n", l.Summary())
	table := [][]string{append([]string{"Rank", "Name"}, l.Headings()...)}
	for _, row := range l.Ranking {
		table = append(table, append([]string{fmt.Sprint(row.Rank), row.Name}, l.Cells(row)...))
	}
	if err := con.table(table); err != nil {
		return err
	}
	if doubts := l.Doubts(); doubts != nil {
		_, err := fmt.Fprintf(con, "\nThe games cannot yet tell these apart; more -games may:\n  %s\n", strings.Join(doubts, "\n  "))
		return err
	}
	return nil
}
