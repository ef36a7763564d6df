package pybot_test

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"quadrille/bots/pybot"
)

// driver uses the runner as the lab does: many games in one interpreter.
const driver = `
import json, sys
job, runner = json.load(sys.stdin), {}
exec(compile(job["runner"], "<runner>", "exec"), runner)
for game in job["games"]:
    print(runner["load"](game["Source"], game["Seed"]))
    for tick in (1, 2):
        print(runner["answer"](json.dumps({"tick": tick})))
`

type game struct {
	Source string
	Seed   uint64
}

// play returns, for each game, the replies to loading it and to two ticks.
func play(t *testing.T, games ...game) [][3]pybot.Reply {
	t.Helper()
	job, _ := json.Marshal(map[string]any{"runner": pybot.Runner(), "games": games})
	cmd := exec.Command("python3", "-c", driver)
	cmd.Stdin = bytes.NewReader(job)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("python3: %v\n%s", err, out)
	}
	replies, lines := make([][3]pybot.Reply, len(games)), json.NewDecoder(bytes.NewReader(out))
	for i := range 3 * len(games) {
		if err := lines.Decode(&replies[i/3][i%3]); err != nil {
			t.Fatalf("%v in:\n%s", err, out)
		}
	}
	return replies
}

func TestReplies(t *testing.T) {
	const def = "def get_move(obs):\n    "
	const load, first, second = 0, 1, 2
	tests := []struct {
		name, source string
		call         int
		want         pybot.Reply
	}{
		{"answer", def + "return 'N' * obs['tick']", second, pybot.Reply{Answer: "NN"}},
		{"no string", def + "pass", first, pybot.Reply{Answer: "None"}},
		{"enum", "import enum\nclass D(str, enum.Enum): N = 'N'\n" + def + "return D.N", first, pybot.Reply{Answer: "N"}},
		{"not main", def + "return 'N'\nif __name__ == '__main__': 1/0", load, pybot.Reply{}},
		{
			"dataclass",
			"from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass M:\n    d: str\n" + def + "return M('E').d",
			first, pybot.Reply{Answer: "E"},
		},
		{
			"printing",
			"import sys\nprint('loaded')\n" + def + "print('é', obs['tick']); print('!', file=sys.stderr); sys.stdout.buffer.write(b'b'); return 'N'",
			second, pybot.Reply{Answer: "N", Printed: "é 2\n!\nb"},
		},
		{
			"logging",
			"import logging\nlog = logging.Logger('bot')\nlog.addHandler(logging.StreamHandler())\n" + def + "log.error('hm'); return 'N'",
			second, pybot.Reply{Answer: "N", Printed: "hm\n"},
		},
		{
			"flood", def + "print('x' * 999_999); return 'N'",
			second, pybot.Reply{Answer: "N", Printed: strings.Repeat("x", 8000) + "\n[992000 more bytes not shown]\n"},
		},
		{"closed output", "import sys\nsys.stdout.close()\n" + def + "print(1); return 'N'", first, pybot.Reply{Answer: "N", Printed: "1\n"}},
		{"syntax", "x = 1\ndef get_move(obs)\n", load, pybot.Reply{Error: "SyntaxError: ", Line: 2, Unplayable: true}},
		{"no get_move", "x = 1", load, pybot.Reply{Error: "there is no function get_move(obs)", Unplayable: true}},
		{"import", "\nimport no_such_thing", load, pybot.Reply{Error: "ModuleNotFoundError: No module named 'no_such_thing'", Line: 2}},
		{"error in a library", "import json\n" + def + "json.loads('')", first, pybot.Reply{Error: "json.decoder.JSONDecodeError", Line: 3}},
		{"recovery", def + "return 'N' * (2 // (obs['tick'] - 1))", second, pybot.Reply{Answer: "NN"}},
		{"recursion", def + "return get_move(obs)", first, pybot.Reply{Error: "RecursionError", Line: 2}},
		{"exit", "import sys\n" + def + "sys.exit(3)", second, pybot.Reply{Error: "SystemExit: ", Line: 3}},
		{"input", def + "return input('? ')", second, pybot.Reply{Error: "EOFError: a bot has no input", Line: 2, Printed: "? "}},
		{"CRLF and BOM", "\ufeff\r\ndef get_move(obs):\r\n    return 1 / 0\r\n", first, pybot.Reply{Error: "ZeroDivisionError", Line: 3}},
	}
	var games []game
	for _, test := range tests {
		games = append(games, game{Source: test.source})
	}
	for i, replies := range play(t, games...) {
		got, want := replies[tests[i].call], tests[i].want
		if want.Error != "" && strings.HasPrefix(got.Error, want.Error) {
			got.Error = want.Error
		}
		if got.MS, got.Traceback = 0, ""; got != want {
			t.Errorf("%s: got %+v, want %+v", tests[i].name, got, want)
		}
	}
}

func TestTracebackShowsOnlyTheBot(t *testing.T) {
	got := play(t, game{Source: "def f():\n    raise ValueError('no')\ndef get_move(obs):\n    f()"})[0][1].Traceback
	want := `Traceback (most recent call last):
  File "main.py", line 4, in get_move
    f()
  File "main.py", line 2, in f
    raise ValueError('no')
ValueError: no
`
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestEachGameIsFreshAndSeeded(t *testing.T) {
	const source = `import random
drawn = [random.randrange(100)]
def get_move(obs):
    drawn.append(random.randrange(100))
    return str(drawn)`
	replies := play(t, game{source, 1}, game{source, 2}, game{source, 1})
	for i, want := range []string{"[17, 72, 97]", "[7, 11, 10]", "[17, 72, 97]"} {
		if got := replies[i][2].Answer; got != want {
			t.Errorf("game %d drew %s, want %s", i, got, want)
		}
	}
}
