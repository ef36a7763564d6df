//go:build unix

package child

import (
	"errors"
	"io"
	"os"
	"slices"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	Keep()
	m.Run()
}

func TestStopEndsGrandchildren(t *testing.T) {
	// The pipe reads to its end only when no process holds it any more.
	alive, held, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer alive.Close()
	cmd := Shell(`(trap "" TERM HUP; sleep 600 &); echo ready; sleep 600`)
	cmd.Stderr = held
	p, err := Start(cmd)
	held.Close()
	if err != nil {
		t.Fatal(err)
	}
	if answer, err := p.Ask(t.Context(), nil, time.Minute); answer != "ready" {
		t.Fatalf("got %q, %v", answer, err)
	}
	p.Stop()
	alive.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := io.ReadAll(alive); err != nil {
		t.Errorf("a grandchild is left: %v", err)
	}
}

func start(t *testing.T, line string) *Process {
	t.Helper()
	p, err := Start(Shell(line))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Stop)
	return p
}

func TestProcessThatDoesNotRead(t *testing.T) {
	tooMuchForAPipe := make([]byte, 8<<20)
	if _, err := start(t, "sleep 600").Ask(t.Context(), tooMuchForAPipe, time.Millisecond); !errors.Is(err, ErrSilent) {
		t.Errorf("a sleeper gives %v", err)
	}
	if _, err := start(t, "yes").Ask(t.Context(), tooMuchForAPipe, time.Minute); !errors.Is(err, ErrFlood) {
		t.Errorf("a flood gives %v", err)
	}
}

func TestUnasked(t *testing.T) {
	p := start(t, `printf 'a\nb\nc\n'; read -r line; echo "$line"`)
	if answer, err := p.Ask(t.Context(), nil, time.Minute); answer != "a" {
		t.Fatalf("got %q, %v", answer, err)
	}
	var stray []string
	for ; len(stray) < 2; time.Sleep(time.Millisecond) {
		stray = append(stray, p.Unasked()...)
	}
	if answer, err := p.Ask(t.Context(), []byte("d\n"), time.Minute); answer != "d" || !slices.Equal(stray, []string{"b", "c"}) {
		t.Errorf("got %q, %v after %q", answer, err, stray)
	}
}
