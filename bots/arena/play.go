package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"

	"quadrille/bots"
	"quadrille/bots/arena/internal/referee"
	"quadrille/bots/arena/internal/seat"
	"quadrille/engine"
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
	flags *flag.FlagSet

	game, board, packages string
	choices               choices
	seed                  uint64
	games, jobs           int
	swap, json            bool
	budget                *bots.Budget
	limit                 time.Duration
	replays               string
}

func definePlay(flags *flag.FlagSet) action {
	p := &play{flags: flags, games: 1, jobs: runtime.GOMAXPROCS(0), budget: defineBudget(flags)}
	flags.StringVar(&p.game, "game", "", "the `GAME`: "+gameIDs())
	flags.StringVar(&p.board, "board", "", "the board's `NAME|FILE` (default: the first that \"arena boards\" lists)")
	flags.StringVar(&p.packages, "packages", "", "the `FILE` of packages that goes with a contest map (robots)")
	flags.Uint64Var(&p.seed, "seed", 0, "game i uses seed `N`+i")
	positive(flags, &p.games, "games", "play `N` seeds (default 1)")
	flags.BoolVar(&p.swap, "swap", false, "play each seed once for every rotation of the seats")
	positive(flags, &p.jobs, "jobs", "play `N` games at once (default: one for each processor; 1 with a tcp: seat)")
	duration(flags, &p.limit, "limit", "the `TIME` for a move of an outside bot (default: -think if given, else 100ms for py: and 1s for tron: and tcp:)")
	flags.StringVar(&p.replays, "replays", "", "write each game, and what outside bots printed, into `DIR`")
	flags.BoolVar(&p.json, "json", false, "print a line of JSON for each game")

	p.choices.number(flags, "laps", "race `N` laps (racetrack; default: the track's own)")
	p.choices.toggle(flags, "rotate", "let the next car open each round (racetrack)")
	p.choices.size(flags, "size", "the `WxH` of a generated board (cycles)")
	p.choices.number(flags, "rocks", "the `PERCENT` of a generated board that is rock (cycles)")
	p.choices.number(flags, "ticks", "end a game after `N` ticks or turns (cycles, robots)", "turns")
	p.choices.number(flags, "money", "give each robot `N` to bid with (robots; default: the board's own)")
	p.choices.number(flags, "capacity", "let each robot carry a weight of `N` (robots; default: the board's own)")
	p.choices.toggle(flags, "open", "show every package's weight and destination to all (robots)")
	p.choices.named(flags)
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
	lobby := &seat.Lobby{Game: p.game, Budget: *p.budget, Timing: p.timing(), Note: con.notef}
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

	// The first signal ends the run in good order, and a second at once.
	ctx, stopSignals := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stopSignals()
	context.AfterFunc(ctx, stopSignals)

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

func (p *play) timing() seat.Timing {
	timing := seat.DefaultTiming()
	timing.Limit = p.limit
	if p.limit == 0 && given(p.flags, "think") {
		timing.Limit = p.budget.Time
	}
	// Whoever allows long moves has a slow bot or a slow machine.
	timing.Start = max(timing.Start, timing.Limit)
	return timing
}

func (p *play) series(game catalog.Entry, lobby *seat.Lobby, specs []string) (*referee.Series, error) {
	s := &referee.Series{Setup: game.Setup(), Seeds: p.games, Swap: p.swap, Jobs: p.jobs, Start: knownGames.Start}
	s.Setup.Seed = p.seed
	for _, spec := range specs {
		entrant, err := lobby.Enter(spec)
		if errors.As(err, new(seat.SpecError)) {
			return nil, usageError(err.Error())
		}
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
	if listing, _ := game.Listing(s.Setup.Board); !listing.Generated {
		board, err := game.Board(s.Setup) // once for all games
		if err != nil {
			return nil, err
		}
		s.Start = func(setup engine.Setup) (*engine.Match, error) { return engine.NewMatch(game.Game, board, setup) }
	}
	return s, nil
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
