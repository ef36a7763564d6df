package seat

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"quadrille/bots/arena/internal/child"
	"quadrille/bots/pybot"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

const (
	tronLimit = time.Second // the contest's

	// pipeSlack lets a bot whose own timer is set to the limit be in time.
	pipeSlack = 50 * time.Millisecond

	// The shell's exit statuses for a command that it cannot run.
	notExecutable, notFound child.ExitError = 126, 127
)

// tron is a program that speaks the protocol of the Google AI Challenge 2010.
type tron struct {
	command string
	process *child.Process // nil once the bot is out of the game
	timing  Timing
	journal *Journal
	lenient bool
	started bool
}

func (l *Lobby) tron(command string) (Entrant, error) {
	if l.Game != cycles.ID {
		return Entrant{}, SpecError("a tron: seat plays only -game " + cycles.ID)
	}
	sit := func(_ context.Context, chair Chair) (Player, error) {
		cmd := child.Shell(command)
		cmd.Stderr = chair.Journal
		process, err := child.Start(cmd)
		return &tron{command: command, process: process, timing: l.Timing.or(tronLimit), journal: chair.Journal, lenient: l.Lenient}, err
	}
	return Entrant{Sit: sit, Version: func() string { return l.commandVersion(command) }}, nil
}

// Move waits for a late answer before it discards it, and throws away whatever
// came unasked. So an answer only ever counts for its own tick.
func (t *tron) Move(ctx context.Context, view engine.View) (engine.Move, error) {
	if t.process == nil {
		return view.Default(), nil
	}
	limit, first := t.timing.Limit+pipeSlack, !t.started
	if first {
		limit += t.timing.Start // the protocol has no way to say "ready"
		t.started = true
	} else if stray := t.process.Unasked(); len(stray) > 0 {
		t.journal.note(Stray, fmt.Sprintf("wrote %.40q unasked; only moves go to standard output", stray[0]))
	}

	asked := time.Now()
	answer, err := t.process.Ask(ctx, tronMap(view.(*cycles.View)), limit+t.timing.Overtime)
	took := time.Since(asked)
	if err != nil {
		t.Leave()
		if first && !t.lenient && (errors.Is(err, notFound) || errors.Is(err, notExecutable)) {
			return "", fmt.Errorf("cannot run %q: %s", t.command, t.journal.lastLine())
		}
		return view.Default(), t.journal.noteStop(ctx, err)
	}
	if took > limit {
		t.journal.note(pybot.Late, fmt.Sprintf("took %v; the limit is %v", took.Round(time.Millisecond), t.timing.Limit))
		return view.Default(), nil
	}
	for i, d := range engine.Dirs() {
		if strings.TrimSpace(answer) == fmt.Sprint(i+1) {
			return view.Read(d.String())
		}
	}
	t.journal.note(pybot.Invalid, fmt.Sprintf("%.40q is not a move: expected 1, 2, 3 or 4", answer))
	return view.Default(), nil
}

func (t *tron) Leave() {
	if t.process != nil {
		t.process.Stop()
		t.process = nil
	}
}

// tronMap draws a position inside a ring of wall, with the seat as 1. The
// protocol has one rival, so 2 is the nearest and any others are wall.
func tronMap(v *cycles.View) []byte {
	w, h := v.Board().Size()
	own, rival := v.Riders()[v.Seat()].Head(), nearestRival(v)
	text := fmt.Appendf(nil, "%d %d\n", w+2, h+2)
	for y := -1; y <= h; y++ {
		for x := -1; x <= w; x++ {
			switch p := (engine.Point{X: x, Y: y}); {
			case p == own:
				text = append(text, '1')
			case p == rival:
				text = append(text, '2')
			case v.At(p) == cycles.Empty:
				text = append(text, ' ')
			default:
				text = append(text, '#')
			}
		}
		text = append(text, '\n')
	}
	return text
}

// nearestRival returns the head of the nearest other rider who is alive. While
// a seat is due there is one.
func nearestRival(v *cycles.View) engine.Point {
	own := v.Riders()[v.Seat()].Head()
	nearest := own
	for seat, r := range v.Riders() {
		if seat != v.Seat() && r.Alive() && (nearest == own || own.Steps(r.Head()) < own.Steps(nearest)) {
			nearest = r.Head()
		}
	}
	return nearest
}
