package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"runtime/debug"
	"slices"
	"strconv"
	"syscall"
	"time"

	"quadrille/bots"
	"quadrille/bots/arena/internal/icfp"
	"quadrille/bots/roster"
	"quadrille/engine"
	"quadrille/engine/robots"
)

const (
	// joinMemory is where the collector starts to work harder. With the
	// program's own code, it keeps a client within the contest's 64 MB.
	joinMemory = 44 << 20

	dialTimeout = 10 * time.Second

	// A server that a script has only just started gets a moment to listen.
	redials, redialPause = 20, 100 * time.Millisecond
)

func defineJoin(flags *flag.FlagSet) action {
	level := flags.String("bot", bots.Champion, "the `NAME` of the bot: "+oneOf(bots.Levels()))
	budget := defineBudget(flags)
	return func(ctx context.Context, con *console, args []string) error {
		if len(args) != 2 {
			return usagef("expected a host and a port, as in: arena join 127.0.0.1 7000")
		}
		if _, err := strconv.ParseUint(args[1], 10, 16); err != nil {
			return usagef("%q is not a port; use a number up to 65535", args[1])
		}
		if !slices.Contains(bots.Levels(), *level) {
			return usagef("there is no bot %q; use %s", *level, oneOf(bots.Levels()))
		}
		bot, err := roster.New(engine.Setup{Game: robots.ID, Seats: []engine.Seat{{Bot: *level}}}, 0)
		if err != nil {
			return err
		}
		conn, err := dial(ctx, net.JoinHostPort(args[0], args[1]))
		if err != nil {
			return err
		}
		defer conn.Close()

		defer debug.SetMemoryLimit(debug.SetMemoryLimit(joinMemory))
		outcome, err := icfp.Play(conn, bot, *budget)
		if err != nil {
			return err
		}
		ending := ""
		if outcome.Died {
			ending = ", and died"
		}
		_, err = fmt.Fprintf(con, "Robot %d delivered %d in %s%s.\n", outcome.Robot, outcome.Score, count(outcome.Turns, "turn"), ending)
		return err
	}
}

func dial(ctx context.Context, address string) (net.Conn, error) {
	dialer := net.Dialer{Timeout: dialTimeout}
	for tries := 0; ; tries++ {
		conn, err := dialer.DialContext(ctx, "tcp", address)
		if !errors.Is(err, syscall.ECONNREFUSED) {
			return conn, err
		}
		if tries == redials {
			return nil, fmt.Errorf("no server is listening on %s", address)
		}
		time.Sleep(redialPause)
	}
}
