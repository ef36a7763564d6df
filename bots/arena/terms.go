package main

import (
	"errors"
	"flag"
	"fmt"
	"runtime"
	"strconv"
	"time"

	"quadrille/bots"
	"quadrille/bots/arena/internal/seat"
)

// terms is the flags that "arena play" and "arena league" share.
type terms struct {
	flags *flag.FlagSet

	game        string
	choices     choices
	seed        uint64
	games, jobs int
	budget      *bots.Budget
	limit       time.Duration
	replays     string
}

func defineTerms(flags *flag.FlagSet) *terms {
	t := &terms{flags: flags, games: 1, jobs: runtime.GOMAXPROCS(0), budget: defineBudget(flags)}
	flags.StringVar(&t.game, "game", "", "the `GAME`: "+gameIDs())
	flags.Uint64Var(&t.seed, "seed", 0, "game i uses seed `N`+i")
	positive(flags, &t.games, "games", "play `N` seeds (default 1)")
	positive(flags, &t.jobs, "jobs", "play `N` games at once (default: one for each processor; 1 with a tcp: seat)")
	duration(flags, &t.limit, "limit", "the `TIME` for a move of an outside bot (default: -think if given, else 100ms for py: and 1s for tron: and tcp:)")
	flags.StringVar(&t.replays, "replays", "", "write each game, and what outside bots printed, into `DIR`")

	t.choices.number(flags, "laps", "race `N` laps (racetrack; default: the track's own)")
	t.choices.toggle(flags, "rotate", "let the next car open each round (racetrack)")
	t.choices.size(flags, "size", "the `WxH` of a generated board (cycles)")
	t.choices.number(flags, "rocks", "the `PERCENT` of a generated board that is rock (cycles)")
	t.choices.number(flags, "ticks", "end a game after `N` ticks or turns (cycles, robots)", "turns")
	t.choices.number(flags, "money", "give each robot `N` to bid with (robots; default: the board's own)")
	t.choices.number(flags, "capacity", "let each robot carry a weight of `N` (robots; default: the board's own)")
	t.choices.toggle(flags, "open", "show every package's weight and destination to all (robots)")
	t.choices.named(flags)
	return t
}

func (t *terms) lobby(con *console) *seat.Lobby {
	timing := seat.DefaultTiming()
	timing.Limit = t.limit
	if t.limit == 0 && given(t.flags, "think") {
		timing.Limit = t.budget.Time
	}
	// Whoever allows long moves has a slow bot or a slow machine.
	timing.Start = max(timing.Start, timing.Limit)
	return &seat.Lobby{Game: t.game, Budget: *t.budget, Timing: timing, Note: con.notef}
}

// defaultThink is a built-in bot's time for a move.
const defaultThink = 100 * time.Millisecond

// defineBudget declares the flags that limit a built-in bot's thought.
func defineBudget(flags *flag.FlagSet) *bots.Budget {
	budget := &bots.Budget{Time: defaultThink}
	duration(flags, &budget.Time, "think", fmt.Sprintf("the `TIME` for a move (default %v)", defaultThink))
	positive(flags, &budget.Steps, "steps", "give built-in bots `N` steps of work a move in place of time, so that games repeat")
	return budget
}

func duration(flags *flag.FlagSet, value *time.Duration, name, usage string) {
	flags.Func(name, usage, func(text string) (err error) {
		if *value, err = time.ParseDuration(text); err != nil || *value <= 0 {
			return errors.New("expected a time with its unit, as in 100ms or 2s")
		}
		return nil
	})
}

// maxCount keeps a count times the number of seats within any int.
const maxCount = 200_000_000

func positive(flags *flag.FlagSet, value *int, name, usage string) {
	flags.Func(name, usage, func(text string) (err error) {
		if *value, err = strconv.Atoi(text); err != nil || *value < 1 || *value > maxCount {
			return fmt.Errorf("expected a whole number from 1 to %d", maxCount)
		}
		return nil
	})
}

// given reports whether a flag is on the command line.
func given(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}
