package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"sync/atomic"

	"quadrille/bots"
	"quadrille/bots/driver"
	"quadrille/bots/internal/scout"
	"quadrille/engine"
	"quadrille/engine/racetrack"
	"quadrille/tracks/catalog"
)

// solveMemory is the most that the solver may use, in bytes.
const solveMemory = 1 << 30

// solveLine is the JSON of "arena solve".
type solveLine struct {
	Seconds float64 `json:"seconds"`
	Link    *string `json:"link"`
	Exact   bool    `json:"exact"`
}

func defineSolve(flags *flag.FlagSet) action {
	var cs choices
	cs.number(flags, "laps", "race `N` laps (default: the track's own)")
	cs.named(flags)
	seed := flags.Uint64("seed", 0, "the seed `N` of a generated track")
	asJSON := flags.Bool("json", false, "print a line of JSON")
	return func(ctx context.Context, con *console, args []string) error {
		if len(args) != 1 || args[0] == "" {
			return usagef("expected one track: a built-in name or a file")
		}
		game, err := knownGames.Find(racetrack.Game{}.Info().ID)
		if err != nil {
			return err
		}
		setup := game.Setup(engine.Seat{Bot: bots.Champion})
		setup.Seed = *seed
		if err := chooseBoard(game, &setup, args[0], ""); err != nil {
			return err
		}
		if err := cs.apply(game, &setup); err != nil {
			return err
		}
		match, exact, err := bestRun(ctx, con, game, setup)
		if err != nil {
			return err
		}

		g := record{match: match, rows: []row{{name: bots.Champion}}}
		if *asJSON {
			line := g.line()
			return con.json(solveLine{*line.Seats[0].Score, line.Link, exact})
		}
		laps := match.State().View(0).(racetrack.View).Laps
		fmt.Fprintf(con, "Best time for %s on %s: %s\n", count(laps, "lap"), boardName(match), match.State().Standings()[0].Result)
		if !exact {
			fmt.Fprintln(con, "That is the best route found: the track is too large to prove it.")
		}
		return g.printLink(con)
	}
}

// bestRun solves a race for one car, and drives the solution through the rules.
// The car has finished in the match that it returns.
func bestRun(ctx context.Context, con *console, game catalog.Entry, setup engine.Setup) (match *engine.Match, exact bool, err error) {
	match, err = knownGames.Start(setup)
	if err != nil {
		return nil, false, err
	}
	view := match.State().View(0).(racetrack.View)

	var percent atomic.Int32
	stop := con.progress(func() string { return fmt.Sprintf("solving: %d%%", percent.Load()) })
	run, err := driver.Par(ctx, view.Track, view.Laps, driver.Limits{
		Memory:   solveMemory,
		Progress: func(done float64) { percent.Store(int32(100 * done)) },
	})
	if exact = err == nil; errors.Is(err, driver.ErrTooLarge) && view.Track.Checkpoints() != 0 {
		if found, ok := scout.New(view.Track, view.Laps).Par(); ok {
			run, err = driver.Run(found), nil
		}
	}
	stop()
	if err != nil {
		return nil, false, err
	}

	// A lone car takes the first start cell, so a run from another needs a
	// copy of the track that has only that one.
	if run.Start.Pos != view.Cars[0].Pos {
		layout := view.Track.Layout()
		layout.Starts = []engine.Point{run.Start.Pos}
		track, err := racetrack.NewTrack(layout)
		if err != nil {
			return nil, false, err
		}
		setup.Board, setup.BoardText = "", game.Boards.Write(track)
		if match, err = knownGames.Start(setup); err != nil {
			return nil, false, err
		}
	}
	for _, move := range run.Moves {
		if match.Over() {
			break
		}
		if _, err := match.Play(move); err != nil {
			return nil, false, err
		}
	}
	if !match.State().Standings()[0].Score.Valid() {
		return nil, false, fmt.Errorf("the best run takes %.1f s, but a race ends after %d rounds", run.Time.Float(), racetrack.MaxRounds)
	}
	return match, exact, nil
}
