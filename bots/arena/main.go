// Arena plays Quadrille's games from the command line, for bot authors and
// benchmarks. docs/arena.md is its manual.
//
// Only the seats, join and solve know one game from another.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"quadrille/bots/arena/internal/child"
	"quadrille/bots/arena/internal/seat"
)

// The exit statuses.
const (
	exitOK          = 0
	exitBadInput    = 1
	exitBadUsage    = 2
	exitInterrupted = 130
)

// A command is one of the things that the arena does.
type command struct {
	name, args, summary string
	help                string // shown between the summary and the flags

	// define declares the flags, and returns what to do once they are parsed.
	define func(*flag.FlagSet) action
}

type action func(ctx context.Context, con *console, args []string) error

func commands() []command {
	return []command{
		{"play", "-game GAME [flags] SEAT...", "Play games between bots.", playHelp, definePlay},
		{"league", "-game GAME [flags] ENTRY...", "Play a league between bots, and rank them.", leagueHelp, defineLeague},
		{"show", "[flags] LINK|FILE", "Replay a link or a replay file; print the board and standings.", showHelp, defineShow},
		{"boards", "[-game GAME]", "List the built-in boards, one a line, name first.", "", defineBoards},
		{"solve", "[flags] NAME|FILE", "Find the best time of a race track for a car alone.", "", defineSolve},
		{"join", "[flags] HOST PORT", "Play Robots on a server of the ICFP 2002 protocol.", "", defineJoin},
	}
}

// A usageError is a command line that cannot be right, whatever files there are.
type usageError string

func (e usageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

func main() {
	child.Keep()
	os.Exit(run(context.Background(), os.Args[1:], newConsole(os.Stdin, os.Stdout, os.Stderr)))
}

// run carries out a command line and returns the exit status.
func run(ctx context.Context, args []string, con *console) int {
	if len(args) == 0 {
		overview(con.err)
		return exitBadUsage
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		if len(args) == 1 {
			overview(con)
			return exitOK
		}
		args = []string{args[1], "-help"}
	}
	i := slices.IndexFunc(commands(), func(c command) bool { return c.name == args[0] })
	if i < 0 {
		con.notef("there is no command %q", args[0])
		overview(con.err)
		return exitBadUsage
	}
	cmd := commands()[i]
	err := cmd.run(ctx, con, args[1:])
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, context.Canceled):
		con.notef("interrupted")
		return exitInterrupted
	case errors.As(err, new(usageError)), errors.As(err, new(seat.SpecError)):
		con.notef("%v\nusage: arena %s %s (see arena %[2]s -help)", err, cmd.name, cmd.args)
		return exitBadUsage
	default:
		con.notef("%v", err)
		return exitBadInput
	}
}

func (c command) run(ctx context.Context, con *console, args []string) error {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := c.define(flags)
	args, err := parse(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintf(con, "usage: arena %s %s\n\n%s\n%s\nFlags:\n", c.name, c.args, c.summary, c.help)
		flags.SetOutput(con)
		flags.PrintDefaults()
		return nil
	}
	if err != nil {
		return usageError(err.Error())
	}
	return act(ctx, con, args)
}

// parse reads flags wherever they stand, and returns the other arguments.
func parse(flags *flag.FlagSet, args []string) (rest []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		parsed := args[:len(args)-flags.NArg()]
		if flags.NArg() == 0 || len(parsed) > 0 && parsed[len(parsed)-1] == "--" {
			return append(rest, flags.Args()...), nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// interruptible returns a context that the first signal ends, so that a run can
// stop in good order. A second signal ends the program at once.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func overview(w io.Writer) {
	fmt.Fprint(w, "Arena plays Quadrille's games from the command line.\n\n")
	for _, c := range commands() {
		fmt.Fprintf(w, "  arena %s %s\n      %s\n", c.name, c.args, c.summary)
	}
	fmt.Fprintf(w, "\nGAME is %s. \"arena COMMAND -help\" lists a command's flags.\n", gameIDs())
}

// oneOf words a choice: "a, b or c".
func oneOf(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// count words a quantity: "1 game", "2 games".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
