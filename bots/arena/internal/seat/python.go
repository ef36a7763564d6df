package seat

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"quadrille/bots"
	"quadrille/bots/arena/internal/child"
	"quadrille/bots/arena/internal/input"
	"quadrille/bots/pybot"
	"quadrille/engine"
	"quadrille/tracks"
)

const pythonLimit = 100 * time.Millisecond // CodeClash's

//go:embed serve.py
var serve string

// python is a Python bot in an interpreter of its own.
type python struct {
	process *child.Process // nil once the bot is out of the game
	timing  Timing
	journal *Journal
	lenient bool
}

func (l *Lobby) python(name string) (Entrant, error) {
	file, err := input.File(name)
	if err != nil && l.Lenient {
		return unreadable(err), nil
	}
	if err != nil {
		return Entrant{}, err
	}
	sit := func(ctx context.Context, chair Chair) (Player, error) {
		p := &python{timing: l.Timing.or(pythonLimit), journal: chair.Journal, lenient: l.Lenient}
		if err := p.load(ctx, file, bots.Seed(chair.Setup, chair.Seat)); err != nil {
			return nil, err
		}
		return p, nil
	}
	return Entrant{Sit: sit, Version: func() string { return l.sourceVersion(file) }}, nil
}

// unreadable is a bot that fails to load in every game.
func unreadable(cause error) Entrant {
	return Entrant{Version: cause.Error, Sit: func(_ context.Context, chair Chair) (Player, error) {
		chair.Journal.noteLast(pybot.Failed, cause.Error())
		return &python{}, nil
	}}
}

// load starts the interpreter and runs the file. After an error nothing is
// left running.
func (p *python) load(ctx context.Context, file tracks.File, seed uint64) error {
	path, err := filepath.Abs(file.Name)
	if err != nil {
		return err
	}
	cmd := exec.Command("python3", "-B", "-u", "-c", serve)
	cmd.Dir, cmd.Stderr = filepath.Dir(path), p.journal
	cmd.Env = append(os.Environ(), "PYTHONHASHSEED=0") // sets of strings keep their order from run to run
	if p.process, err = child.Start(cmd); err != nil {
		return fmt.Errorf("a py: seat needs Python 3: %w", err)
	}
	request := map[string]any{"runner": pybot.Runner(), "source": string(file.Data), "seed": seed, "path": path}
	reply, err := p.ask(ctx, request, p.timing.Start)
	switch {
	case err != nil:
		p.Leave()
		return p.journal.noteStop(ctx, err)
	case reply.Unplayable && !p.lenient:
		p.Leave()
		return tracks.Problem{File: file.Name, Line: reply.Line, Cause: reply.Error}
	case reply.Error != "":
		p.Leave()
		p.journal.noteLast(pybot.Failed, withTraceback(reply.Problem(), reply))
	}
	return nil
}

// Move judges lateness by the runner's clock, so that passing the obs costs the
// bot nothing.
func (p *python) Move(ctx context.Context, view engine.View) (engine.Move, error) {
	if p.process == nil {
		return view.Default(), nil
	}
	reply, err := p.ask(ctx, view.Observation(), p.timing.Limit+p.timing.Overtime)
	if err != nil {
		p.Leave()
		return view.Default(), p.journal.noteStop(ctx, err)
	}
	move, fault, why := reply.Judge(view, p.timing.Limit)
	if fault != "" {
		p.journal.note(fault, withTraceback(why, reply))
	}
	return move, nil
}

func (p *python) ask(ctx context.Context, request any, patience time.Duration) (reply pybot.Reply, err error) {
	question, err := json.Marshal(request)
	if err != nil {
		return reply, err
	}
	answer, err := p.process.Ask(ctx, append(question, '\n'), patience)
	if err != nil {
		return reply, err
	}
	if err := json.Unmarshal([]byte(answer), &reply); err != nil {
		return reply, fmt.Errorf("broke its runner: %w", err)
	}
	p.journal.print(reply.Printed)
	return reply, nil
}

func (p *python) Leave() {
	if p.process != nil {
		p.process.Stop()
		p.process = nil
	}
}

func withTraceback(why string, reply pybot.Reply) string {
	return strings.TrimSpace(why + "\n" + reply.Traceback)
}
