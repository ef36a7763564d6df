package icfp

import (
	"io"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// script is a bot that makes the given moves, and then waits.
type script struct {
	moves []engine.Move
	last  *robots.View
}

func (s *script) Move(view engine.View, _ bots.Budget) engine.Move {
	s.last = view.(*robots.View)
	if s.last.Turn < len(s.moves) {
		return s.moves[s.last.Turn]
	}
	return robots.Wait
}

func playAgainst(server string, bot bots.Bot) (sent string, outcome Outcome, err error) {
	var out strings.Builder
	outcome, err = Play(struct {
		io.Reader
		io.Writer
	}{strings.NewReader(server), &out}, bot, bots.Budget{})
	return out.String(), outcome, err
}

const greeting = "3 2\n@.~\n..#\n40 25 100\n#7 X 2 Y 1 #40 X 1 Y 1 \n"

// session has foreign ids, trailing spaces, CRLF and a robot that comes late.
const session = greeting +
	"5 1 2 9 6 2 2 30 \r\n#40 P 5 #7 N\n" +
	"6 2 2 30\n#7 #40 N #9 X 2 Y 1\n" +
	"\n#40 D 5 #9\n" +
	"\nRobot 40 died.\n"

func TestPlay(t *testing.T) {
	bot := &script{moves: []engine.Move{"1 Pick 5", "2 Move N", "1 Drop 5"}}
	sent, outcome, err := playAgainst(session, bot)
	if want := (Outcome{Robot: 40, Turns: 3, Score: 9, Died: true}); err != nil || outcome != want {
		t.Fatalf("got %+v, %v; want %+v", outcome, err, want)
	}
	if want := "Player\n1 Pick 5\n2 Move N\n1 Drop 5\n1 Drop\n"; sent != want {
		t.Errorf("sent %q, want %q", sent, want)
	}
	v := bot.last
	if v.At() != (engine.Point{}) || v.Money != 96 || v.Robots[1].Alive || !v.Robots[2].Alive || v.Robots[2].At != (engine.Point{X: 1, Y: 1}) {
		t.Errorf("the last view is %+v", v)
	}
}

func TestBadServer(t *testing.T) {
	for server, want := range map[string]string{
		"":                                    "closed before the game began",
		"HTTP/1.1 400\n":                      `line 1 from the server: "HTTP/1.1" is not a whole number`,
		"1001 5\n":                            "a width and a height from 1 to 1000",
		"3 2\n...\n..\n":                      "line 3 from the server: a row has 2 cells, not 3",
		"1 1\n?\n":                            "'?' is not a cell",
		"1 1\n.\n1 1 1\n#2 X 1 Y 1\n":         "robot 1 has no cell",
		greeting + "1 2 3\n":                  "line 6 from the server: expected an id, x, y and weight",
		greeting + "1 9 9 1\n":                "off the board",
		greeting + "\n#7 Q 1\n":               `"Q 1" is not an event`,
		greeting + "\n#7 X 1\n":               `"X 1" is not an event`,
		greeting + strings.Repeat("1", 2<<20): "longer than the limit",
	} {
		if _, _, err := playAgainst(server, new(script)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives %v, want %q", server, err, want)
		}
	}
}

func FuzzPlay(f *testing.F) {
	f.Add(session)
	f.Fuzz(func(t *testing.T, server string) {
		bot := new(script)
		playAgainst(server, bot)
		if v := bot.last; v != nil && !v.Cells.At(v.At()).Floor() {
			t.Errorf("the bot was asked to move from %v, which is not floor", v.At())
		}
	})
}
