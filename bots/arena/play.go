package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"sync/atomic"

	"quadrille/bots/arena/internal/referee"
	"quadrille/bots/arena/internal/seat"
	"quadrille/tracks/catalog"
)

const playHelp = `
A SEAT is one of:
  rookie, classic, champion  a built-in bot
  py:FILE                    a Python file with a function get_move(obs)
  tron:COMMAND               a program of the Google AI Challenge 2010 (cycles)
  tcp:PORT                   a client of ICFP 2002, awaited on 127.0.0.1 (robots)

Examples:
  arena play -game racetrack champion classic rookie
  arena play -game cycles -games 50 -swap -replays out py:main.py classic
  arena play -game robots -board cross.map -packages cross.packs tcp:7000
`

// play is the command line of "arena play".
type play struct {
	*terms
	board, packages string
	swap, json      bool
}

func definePlay(flags *flag.FlagSet) action {
	p := &play{terms: defineTerms(flags)}
	flags.StringVar(&p.board, "board", "", "the board's `NAME|FILE` (default: the first that \"arena boards\" lists)")
	flags.StringVar(&p.packages, "packages", "", "the `FILE` of packages that goes with a contest map (robots)")
	flags.BoolVar(&p.swap, "swap", false, "play each seed once for every rotation of the seats")
	flags.BoolVar(&p.json, "json", false, "print a line of JSON for each game")
	return p.run
}

func (p *play) run(ctx context.Context, con *console, specs []string) error {
	game, err := findGame(p.game)
	if err != nil {
		return err
	}
	if info := game.Game.Info(); len(specs) < info.MinSeats || len(specs) > info.MaxSeats {
		return usagef("%s takes %d to %d seats, not %d", info.Title, info.MinSeats, info.MaxSeats, len(specs))
	}
	lobby := p.lobby(con)
	defer lobby.Close()
	series, err := p.series(game, lobby, specs)
	if err != nil {
		return err
	}
	if p.replays != "" {
		if err := os.MkdirAll(p.replays, 0o777); err != nil {
			return err
		}
	}

	ctx, stopSignals := interruptible(ctx)
	defer stopSignals()

	sheet := newScoresheet(game, series)
	var finished atomic.Int64
	stopProgress := con.progress(func() string {
		return fmt.Sprintf("%d of %s done, %s played", finished.Load(), count(series.Len(), "game"),
			count(int(series.Turns()), game.Game.Info().Turn))
	})
	err = series.Play(ctx, func(r referee.Result) error {
		finished.Add(1)
		sheet.add(con, r)
		return p.report(con, series, r)
	})
	stopProgress()
	if !p.json && series.Len() > 1 {
		err = cmp.Or(err, sheet.printResults(con))
	}
	sheet.printFaults(con)
	return err
}

func (p *play) series(game catalog.Entry, lobby *seat.Lobby, specs []string) (*referee.Series, error) {
	s := &referee.Series{Setup: game.Setup(), Seeds: p.games, Swap: p.swap, Jobs: p.jobs}
	s.Setup.Seed = p.seed
	for _, spec := range specs {
		entrant, err := lobby.Enter(spec)
		if err != nil {
			return nil, err
		}
		s.Entrants = append(s.Entrants, entrant)
		s.Setup.Seats = append(s.Setup.Seats, entrant.Seat)
	}
	if err := chooseBoard(game, &s.Setup, p.board, p.packages); err != nil {
		return nil, err
	}
	if err := p.choices.apply(game, &s.Setup); err != nil {
		return nil, err
	}
	var err error
	s.Start, err = starter(game, s.Setup)
	return s, err
}

// report puts out what the flags ask for about one game.
func (p *play) report(con *console, series *referee.Series, r referee.Result) error {
	g := record{match: r.Match}
	for i, e := range series.Entrants {
		g.rows = append(g.rows, row{name: e.Name, seat: r.Seats[i], incidents: r.Journals[i].Incidents()})
	}
	if p.replays != "" {
		stem := replayStem(p.replays, r.Match)
		if p.swap {
			stem += fmt.Sprintf("_%d", r.Rotation)
		}
		if _, err := g.export(stem); err != nil && !errors.Is(err, errNoForm) {
			return err
		}
		for i, e := range series.Entrants {
			if !e.Outside() {
				continue
			}
			if err := os.WriteFile(fmt.Sprintf("%s_seat%d.log", stem, i+1), r.Journals[i].Log(), 0o666); err != nil {
				return err
			}
		}
	}
	switch {
	case p.json:
		return con.json(g.line())
	case series.Len() == 1:
		return g.print(con, false)
	}
	return nil
}
