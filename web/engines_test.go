package web

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/tracks/catalog"
	"quadrille/web/internal/browser"
)

// The tests in this file run in all three engines. A browser takes seconds to
// start, so each test does several jobs in one.

// A quickGame is a board on which a game soon ends, and a way for a person to
// take a turn there.
type quickGame struct {
	game, board string
	turn        func(t *testing.T, p *browser.Page, m *engine.Match)
}

var quickGames = []quickGame{
	{"racetrack", "############\n#1........F#\n#2........F#\n############", func(t *testing.T, p *browser.Page, m *engine.Match) {
		p.Press(raceLetters[classicMove(t, m, 0)])
	}},
	{"cycles", "1....\n.....\n.....\n.....\n....2", func(t *testing.T, p *browser.Page, m *engine.Match) {
		p.Press(arrowKeys[m.State().(engine.Planner).Filler(0)])
	}},
	{"robots", "capacity: 10\nmoney: 3\n1....\n.@...\n2....\npackage: 2,2 to 5,2 weight 6", func(t *testing.T, p *browser.Page, m *engine.Match) {
		p.Press("KeyW")
	}},
}

var arrowKeys = map[engine.Move]string{"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}

// start returns the game before its first move, for a person and a bot.
func (g quickGame) start(t *testing.T) *engine.Match {
	entry, _ := catalog.Games().Find(g.game)
	setup := entry.Setup(engine.Seat{}, engine.Seat{Bot: bots.Classic})
	setup.Board, setup.BoardText = "", g.board
	return playOut(t, setup, 0)
}

// playTurn takes the person's turn, or skips the bots' if the person is out,
// and returns the game as it is then saved.
func (g quickGame) playTurn(t *testing.T, p *browser.Page) *engine.Match {
	t.Helper()
	m := savedMatch(t, p)
	if p.Count(inPhase("move")) > 0 {
		g.turn(t, p, m)
		waitPast(p, m.Len())
	} else {
		skipToTheEnd(p)
	}
	return savedMatch(t, p)
}

// atEndOf selects the game while it shows the end of a match's log, in a phase.
func atEndOf(m *engine.Match, phase string) string {
	return fmt.Sprintf(`%s[data-at="%d"]`, inPhase(phase), m.Len())
}

func TestEveryEnginePlaysEachGame(t *testing.T) {
	t.Parallel()
	browser.InEachEngine(t, func(t *testing.T, in browser.Option) {
		site := browser.Serve(t)
		p := site.Open("", in, browser.ReducedMotion, cyclesSpeed(cyclesStep))
		p.WaitOffline()
		for i, g := range quickGames {
			if i == 1 {
				site.Stop()
			}
			p.Goto("?fbclid=" + g.game + "#" + payloadOf(t, g.start(t)))
			p.Click(byTest("play-on"))
			p.WaitGone(byTest("play-on"))
			p.Wait(inPhase("move"))
			wantLabelsDrawn(p)
			begun := g.playTurn(t, p)

			p.Reload()
			p.Wait(atEndOf(begun, "move"))
			m := begun
			for !m.Over() {
				m = g.playTurn(t, p)
			}
			wantContinued(t, m, begun)
			p.Wait(atEndOf(m, "over"))

			p.Goto(strings.Replace(scannedLink(t, p), "#", "?shared#", 1))
			p.Wait(atEndOf(m, "over"))
		}
	})
}

// inkOnly hides all that could cover the text on the board, and makes that magenta.
const inkOnly = `body :not(text, :has(text)) { visibility: hidden !important }
	text { visibility: visible !important; fill: #f0f !important; stroke: none !important; opacity: 1 !important }`

// labelsOnBoard lists each piece of text in view on the board, with the box that its
// letters should stand in. The box is worked out from the font's size, because
// an engine that draws nothing also measures nothing.
const labelsOnBoard = `[...document.querySelectorAll("[data-test=board] text")].filter(label => /\w/.test(label.textContent)).map(label => {
	const m = label.getScreenCTM(), em = parseFloat(getComputedStyle(label).fontSize) * Math.hypot(m.a, m.b);
	return {text: label.textContent, em, x: m.e, y: m.f};
}).filter(({em, x, y}) => x > em && y > em && x < innerWidth - em && y < innerHeight - em)`

// labelsInPlace is true if the middle of each text on the board is where it was put.
const labelsInPlace = `[...document.querySelectorAll(".world .label")].every(e => {
	const {y, height} = e.getBBox();
	return Math.abs(y + height / 2) <= height / 2;
})`

// wantLabelsDrawn checks by its pixels that each text on the board is drawn,
// in its place and in scale with its font.
func wantLabelsDrawn(p *browser.Page) {
	p.WaitFor(labelsInPlace)
	p.Run(fmt.Sprintf(`void document.head.append(Object.assign(window.ink = document.createElement("style"), {textContent: %q}))`, inkOnly))
	p.WaitPicture(func(picture image.Image) error {
		labels := browser.Eval[[]label](p, labelsOnBoard)
		if len(labels) == 0 {
			return errors.New("the board has no text")
		}
		for _, l := range labels {
			if rows := l.inkedRows(picture); float64(rows) < l.Em/3 {
				return fmt.Errorf("%q is %d px tall in a font of %.0f px", l.Text, rows, l.Em)
			}
		}
		return nil
	})
	p.Run("ink.remove()")
}

type label struct {
	Text     string
	Em, X, Y float64
}

func (l label) inkedRows(picture image.Image) (rows int) {
	for y := int(l.Y - l.Em); y <= int(l.Y+l.Em); y++ {
		for x := int(l.X - l.Em/2); x <= int(l.X+l.Em/2); x++ {
			if red, green, blue, _ := picture.At(x, y).RGBA(); min(red, blue) > green+0x4000 {
				rows++
				break
			}
		}
	}
	return rows
}

// stubbornBot fails at once in the first seat. In the second it never answers,
// and swallows whatever is raised to stop it.
const stubbornBot = `def get_move(obs):
    while obs["you"] == 1:
        try:
            while True:
                pass
        except BaseException:
            pass
    raise ValueError(6 * 7)
`

func TestEveryEngineRunsAndKillsAPythonBot(t *testing.T) {
	t.Parallel()
	browser.InEachEngine(t, func(t *testing.T, in browser.Option) {
		p := openLab(browser.Serve(t), in, browser.OnDisk)
		dropBot(p, stubbornBot)
		if faults := runRound(p); !strings.Contains(faults, "ValueError: 42") || !strings.Contains(faults, "1 stop") {
			t.Errorf("the round's faults are:\n%s", faults)
		}
		p.WaitIdle()
	})
}
