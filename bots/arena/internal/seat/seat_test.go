//go:build unix

package seat

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"quadrille/bots/arena/internal/child"
	"quadrille/bots/pybot"
	"quadrille/engine"
	"quadrille/engine/cycles"
)

func TestMain(m *testing.M) {
	child.Keep()
	m.Run()
}

// patient is a timing that no machine is too slow for. A test that wants a
// late or hanging bot tightens it for just the move in question.
var patient = Timing{Limit: time.Minute, Start: time.Minute, Overtime: time.Minute}

// position has three riders, of whom the first heads east.
func position(t *testing.T) engine.State {
	t.Helper()
	board, err := cycles.NewBoard("", 6, 4, []engine.Point{{X: 2, Y: 0}}, []cycles.Spawn{
		{At: engine.Point{X: 1, Y: 1}, Heading: engine.East},
		{At: engine.Point{X: 5, Y: 3}, Heading: engine.North},
		{At: engine.Point{X: 0, Y: 3}, Heading: engine.East},
	})
	if err != nil {
		t.Fatal(err)
	}
	state, err := cycles.Game{}.Start(board, engine.Setup{Seats: make([]engine.Seat, 3)})
	if err != nil {
		t.Fatal(err)
	}
	return state
}

// A sitting is an outside bot that is asked about one position again and again.
type sitting struct {
	t       *testing.T
	player  Player
	timing  *Timing
	view    engine.View
	journal Journal
}

func sit(t *testing.T, spec string) *sitting {
	t.Helper()
	if source, ok := strings.CutPrefix(spec, "py:"); ok {
		path := filepath.Join(t.TempDir(), "main.py")
		if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
		spec = "py:" + path
	}
	entrant, err := (&Lobby{Game: cycles.ID, Timing: patient}).Enter(spec)
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{t: t, view: position(t).View(0)}
	if s.player, err = entrant.Sit(t.Context(), Chair{View: s.view, Journal: &s.journal}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.player.Leave)
	switch p := s.player.(type) {
	case *python:
		s.timing = &p.timing
	case *tron:
		s.timing = &p.timing
	}
	return s
}

// expect asks for a move for each letter of want.
func (s *sitting) expect(want string) {
	s.t.Helper()
	for _, letter := range want {
		if move, err := s.player.Move(s.t.Context(), s.view); err != nil || move != engine.Move(letter) {
			s.t.Fatalf("got %q, %v; want %c\n%s", move, err, letter, s.journal.Log())
		}
	}
}

func (s *sitting) expectFaults(want string) {
	s.t.Helper()
	var got []string
	for _, in := range s.journal.Incidents() {
		got = append(got, fmt.Sprint(in.Fault, " ", in.Count))
	}
	if strings.Join(got, ", ") != want {
		s.t.Errorf("the faults are %q, want %q\n%s", got, want, s.journal.Log())
	}
}

// tronScript answers successive maps by running each of the commands.
func tronScript(commands ...string) string {
	script := "tron:map() { for row in 0 1 2 3 4 5 6; do read -r _; done; }"
	for _, command := range commands {
		script += "; map; " + command
	}
	return script + "; sleep 600"
}

// pythonScript answers successive calls with each of the expressions.
func pythonScript(expressions ...string) string {
	return "py:import os, sys, time\ncalls = [lambda: " + strings.Join(expressions, ", lambda: ") +
		"]\ndef get_move(obs): return calls.pop(0)()"
}

func TestMisbehaviour(t *testing.T) {
	for name, test := range map[string]struct{ spec, moves, faults string }{
		"tron well":           {tronScript("echo 1", `printf ' 3 \r\n'`, "echo 4"), "NSE", ""},
		"tron nonsense":       {tronScript("echo N", "echo", "echo 1"), "EEN", "invalid 2"},
		"tron dies":           {tronScript("echo 1", "exit 3"), "NEE", "died 1"},
		"tron is killed":      {"tron:kill -9 $$", "EE", "died 1"},
		"tron endless line":   {"tron:cat /dev/zero", "EE", "flooded 1"},
		"tron noisy":          {tronScript("head -c 3000000 /dev/zero >&2; echo 1"), "N", ""},
		"python well":         {pythonScript("' n'", "'S'", "'W'"), "NSE", ""},
		"python nonsense":     {pythonScript("None", "['N']", "'N'"), "EEN", "invalid 2"},
		"python raises":       {pythonScript("1/0", "sys.exit()", "input()", "'N'"), "EEEN", "error 3"},
		"python dies":         {pythonScript("'N'", "os._exit(1)", "'N'"), "NEE", "died 1"},
		"python descriptors":  {pythonScript("os.write(1, b'S\\n') and os.read(0, 1) or 'N'", "os.system('echo S') or 'N'"), "NN", ""},
		"python fails to run": {"py:def get_move(obs): return 'N'\n1/0", "EE", "error 1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := sit(t, test.spec)
			s.expect(test.moves)
			s.expectFaults(test.faults)
		})
	}
}

func TestLateAnswerCountsForNoTick(t *testing.T) {
	for _, spec := range []string{
		tronScript("echo 1", "sleep 0.2; echo 1", "echo 3"),
		pythonScript("'N'", "time.sleep(0.2) or 'N'", "'S'"),
	} {
		s := sit(t, spec)
		s.expect("N")
		s.timing.Limit = time.Millisecond
		s.expect("E")
		*s.timing = patient
		s.expect("S")
		s.expectFaults("late 1")
	}
}

func TestHangingBotIsOut(t *testing.T) {
	for _, spec := range []string{tronScript("echo 1"), pythonScript("'N'", "[print(1) for _ in iter(int, 1)]", "'N'")} {
		s := sit(t, spec)
		s.expect("N")
		*s.timing = Timing{Limit: time.Millisecond}
		s.expect("E")
		*s.timing = patient
		s.expect("E")
		s.expectFaults("hung 1")
	}
}

func TestStartIsNotChargedToTheFirstMove(t *testing.T) {
	s := sit(t, tronScript("sleep 0.2; echo 1"))
	s.timing.Limit = time.Millisecond
	s.expect("N")
}

func TestTronMap(t *testing.T) {
	want := `8 6
########
#  #   #
# 1    #
#      #
#2    ##
########
`
	if got := string(tronMap(position(t).View(0).(*cycles.View))); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestJournal(t *testing.T) {
	var j Journal
	j.At("tick 1")
	j.At("tick 2")
	j.print("no newline")
	j.note(pybot.Late, "slow")
	j.At("tick 3")
	j.print(strings.Repeat("x", 2*maxLog) + "\nlast words\n")
	j.note(pybot.Late, "slower")

	log := string(j.Log())
	if !strings.HasPrefix(log, "--- tick 2 ---\nno newline\n[late] slow\n--- tick 3 ---\nxx") ||
		!strings.HasSuffix(log, " more bytes not kept]\n") || len(log) > maxLog+100 {
		t.Errorf("the log has %d bytes: %.100q", len(log), log)
	}
	if got := j.Incidents(); len(got) != 1 || got[0] != (Incident{pybot.Late, 2, "tick 2", "slow"}) {
		t.Errorf("the incidents are %v", got)
	}
	if got := j.lastLine(); got != "last words" {
		t.Errorf("the last line is %q", got)
	}
}
