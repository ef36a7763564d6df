package seat

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"quadrille/bots/arena/internal/icfp"
	"quadrille/bots/pybot"
	"quadrille/engine"
	"quadrille/engine/robots"
)

const (
	tcpLimit = time.Second // the contest's

	// socketSlack is wider than pipeSlack, because here one late move is fatal.
	socketSlack = 250 * time.Millisecond
)

// guest is a client of the ICFP 2002 protocol. Any fault costs it its robot.
type guest struct {
	conn    net.Conn // nil once the client is out of the game
	lines   *bufio.Scanner
	release func() bool // unties conn from the run's context
	seat    int
	timing  Timing
	journal *Journal
	started bool
}

func (l *Lobby) tcp(arg string) (Entrant, error) {
	if l.Game != robots.ID {
		return Entrant{}, SpecError("a tcp: seat plays only -game " + robots.ID)
	}
	number, err := strconv.ParseUint(arg, 10, 16)
	if err != nil {
		return Entrant{}, SpecError(fmt.Sprintf("%q is not a port; use a number up to 65535, or 0 for any free one", arg))
	}
	port, err := l.listen(int(number))
	if err != nil {
		return Entrant{}, err
	}
	sit := func(ctx context.Context, chair Chair) (Player, error) {
		l.Note("robot %d of seed %d waits for a client on %s", chair.Seat+1, chair.Setup.Seed, port.Addr())
		conn, err := accept(ctx, port)
		if err != nil {
			return nil, err
		}
		g := &guest{conn: conn, lines: icfp.Lines(conn), seat: chair.Seat, timing: l.Timing.or(tcpLimit), journal: chair.Journal}
		g.release = context.AfterFunc(ctx, func() { conn.Close() })
		g.greet(chair.View.(*robots.View))
		return g, nil
	}
	return Entrant{Sit: sit, Remote: true, Version: func() string { return l.version(arg, nil) }}, nil
}

// listen opens a port on loopback for the whole run, so that a client of the
// next game can connect at any time. Seats may share a port.
func (l *Lobby) listen(number int) (*net.TCPListener, error) {
	for _, port := range l.ports {
		if port.Addr().(*net.TCPAddr).Port == number {
			return port, nil
		}
	}
	port, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: number})
	if err != nil {
		return nil, err
	}
	l.ports = append(l.ports, port)
	return port, nil
}

func accept(ctx context.Context, port *net.TCPListener) (net.Conn, error) {
	defer context.AfterFunc(ctx, func() { port.SetDeadline(time.Now()) })()
	conn, err := port.Accept()
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	return conn, nil
}

func (g *guest) greet(view *robots.View) {
	hello, ok := g.ask("", g.timing.Start)
	switch {
	case !ok:
	case strings.TrimSpace(hello) != icfp.Hello:
		g.expel(pybot.Invalid, fmt.Sprintf("said %.40q, not %q", hello, icfp.Hello))
	default:
		g.tell(icfp.Greeting(view))
	}
}

func (g *guest) Move(ctx context.Context, view engine.View) (engine.Move, error) {
	limit := g.timing.Limit
	if !g.started {
		limit += g.timing.Start // to study the board
		g.started = true
	}
	answer, ok := g.ask(icfp.Packages(view.(*robots.View)), limit)
	if !ok {
		return robots.Garbled, ctx.Err()
	}
	move, err := view.Read(answer)
	if err != nil {
		g.expel(pybot.Invalid, err.Error())
		return robots.Garbled, nil
	}
	return move, nil
}

func (g *guest) Watch(moved []int, events []engine.Event) {
	g.tell(icfp.Reply(moved, events))
	for _, e := range events {
		if e.Kind == robots.Died && e.Seat == g.seat {
			g.dismiss()
		}
	}
}

// ask sends a text and returns the client's next line, if it is still in the
// game after that.
func (g *guest) ask(text string, limit time.Duration) (answer string, ok bool) {
	if g.tell(text); g.conn == nil {
		return "", false
	}
	g.conn.SetReadDeadline(time.Now().Add(limit + socketSlack))
	// At a timeout, a scanner hands over half a line as if it were whole.
	scanned, err := g.lines.Scan(), g.lines.Err()
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		g.expel(pybot.Late, fmt.Sprintf("gave no answer in %v", limit))
	case errors.Is(err, bufio.ErrTooLong):
		g.expel(Flooded, "sent a line without end")
	case !scanned:
		g.expel(Died, "disconnected")
	default:
		return g.lines.Text(), true
	}
	return "", false
}

// tell sends a text to a client that is still in the game. One that has gone
// shows when it is next asked: it may have left after its last move.
func (g *guest) tell(text string) {
	if g.conn == nil || text == "" {
		return
	}
	g.conn.SetWriteDeadline(time.Now().Add(g.timing.Start))
	if _, err := io.WriteString(g.conn, text); errors.Is(err, os.ErrDeadlineExceeded) {
		g.journal.noteLast(Hung, "stopped reading")
		g.Leave()
	}
}

func (g *guest) expel(fault Fault, why string) {
	g.journal.noteLast(fault, why)
	g.dismiss()
}

func (g *guest) dismiss() {
	g.tell(icfp.Obituary(g.seat))
	g.Leave()
}

func (g *guest) Leave() {
	if g.conn != nil {
		g.release()
		g.conn.Close()
		g.conn = nil
	}
}
