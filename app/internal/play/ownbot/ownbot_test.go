package ownbot

import (
	"errors"
	"testing"
	"time"

	"quadrille/app/internal/platform/host/hosttest"
	"quadrille/app/internal/platform/python"
	"quadrille/app/internal/platform/python/pythontest"
	"quadrille/app/internal/play/runner"
	"quadrille/app/internal/play/source"
	"quadrille/app/internal/play/trial/trialtest"
	"quadrille/bots/pybot"
	"quadrille/bots/remote"
	"quadrille/engine"
)

type rig struct {
	*Cast
	*pythontest.Sandbox
	host *hosttest.Host
}

func newRig(reply string, delay time.Duration) rig {
	h := hosttest.New(1)
	sandbox := &pythontest.Sandbox{Clock: h, Boot: 5 * time.Second, Reply: reply, Answer: delay}
	return rig{host: h, Sandbox: sandbox, Cast: &Cast{
		Own:     List{{Key: "MINE", Game: "cycles"}, {Key: "THEIRS", Game: "cycles"}, {Key: "RACER", Game: "racetrack"}},
		BuiltIn: source.Bots{Thinker: remote.NewClient(h), Clock: h},
		Pool:    &python.Pool{Sandbox: sandbox, Clock: h}, Limit: 300 * time.Millisecond,
	}}
}

// play seats the bot with a key against Classic for a minute, with or without a clock.
func (r rig) play(t *testing.T, key string, tick time.Duration) *runner.Runner {
	t.Helper()
	m := trialtest.Start(t, "cycles", engine.Seat{Name: "Bot", Bot: "py:" + key}, engine.Seat{Bot: "classic"})
	game := runner.New(runner.Config{
		Match: m, Clock: r.host, Pace: func() runner.Pace { return runner.Pace{Tick: tick} }, Shown: func(int, int) {},
		Source: func(seat int) source.Source { return r.Source(m, seat) },
		Append: func(e engine.Entry) error {
			_, err := m.Append(e)
			return err
		},
	})
	game.Refresh()
	r.host.Wait(time.Minute)
	return game
}

func TestFaultsAreCountedAndTheGameGoesOn(t *testing.T) {
	for _, c := range []struct {
		name, reply string
		delay, tick time.Duration
		late        bool
		stops       int
	}{
		{"good", `{"answer":"n"}`, 0, 0, false, 0},
		{"slow", `{"answer":"N","ms":301}`, time.Second, 0, true, 0},
		{"too slow for the clock", `{"answer":"N","ms":150}`, 150 * time.Millisecond, 100 * time.Millisecond, true, 0},
		{"endless", `{}`, time.Hour, 0, false, 1},
		{"endless under a clock", `{}`, time.Hour, 100 * time.Millisecond, false, 1},
		{"forged", `<html>`, 0, 0, false, 1},
		{"dead", `!RangeError`, 0, 0, false, 1},
	} {
		r := newRig(c.reply, c.delay)
		m, j := r.play(t, "MINE", c.tick).Match(), r.Journals[0]
		count := map[pybot.Fault]int{}
		for _, note := range Faults(j) {
			count[note.Fault]++
		}
		late, stops, others := count[pybot.Late], count[Stopped], count[pybot.Failed]+count[pybot.Invalid]
		if !m.Over() || (late > 1) != c.late || stops != c.stops || others > 0 || r.Killed != c.stops || r.Started != 1 {
			t.Errorf("%s: over %v, started %d, killed %d, notes %+v", c.name, m.Over(), r.Started, r.Killed, j.Notes)
		}
	}
}

func TestAnInterpreterIsReusedByItsOwnBotOnly(t *testing.T) {
	r := newRig(`{"answer":"N"}`, 0)
	for _, key := range []string{"MINE", "MINE", "THEIRS", "MINE"} {
		r.play(t, key, 0)
	}
	if r.Started != 2 {
		t.Errorf("%d interpreters for two bots", r.Started)
	}
}

func TestABotThatIsGoneOrForAnotherGameStopsTheGame(t *testing.T) {
	for _, key := range []string{"GONE", "RACER"} {
		game := newRig("", 0).play(t, key, 0)
		if reason, ok := errors.AsType[*engine.Reason](game.Trouble()); !ok || reason.ID != "lab.missing" {
			t.Errorf("%s: trouble: %v", key, game.Trouble())
		}
	}
}

func TestAGameWaitsForAPythonThatDidNotStart(t *testing.T) {
	for _, tick := range []time.Duration{0, 100 * time.Millisecond} {
		r := newRig(`{"answer":"N"}`, 0)
		r.Offline = errors.New("offline")
		game := r.play(t, "MINE", tick)
		if game.Trouble() == nil || game.Match().Len() > 0 {
			t.Fatalf("%d entries, and trouble: %v", game.Match().Len(), game.Trouble())
		}
		r.Offline = nil
		game.Resume()
		r.host.Wait(time.Minute)
		if notes := Faults(r.Journals...); notes != nil || !game.Match().Over() {
			t.Errorf("after another try: %+v, and trouble: %v", notes, game.Trouble())
		}
	}
}
