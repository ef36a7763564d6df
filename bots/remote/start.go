package remote

import (
	"fmt"
	"strconv"
	"strings"

	"quadrille/engine"
	"quadrille/engine/cycles"
	"quadrille/engine/racetrack"
	"quadrille/engine/robots"
)

// The start of a match goes to the worker with its board ready made. A link
// would do too, but then the worker would have to carry every file reader and
// generator, which is an eighth of its download.

// A tape is a line of words. It either writes values or reads into them, so
// that one function serves both directions.
type tape struct {
	words   []string
	reading bool
	err     error
}

func (t *tape) word(w *string) {
	switch {
	case !t.reading:
		t.words = append(t.words, *w)
	case len(t.words) == 0:
		t.err = errGarbled
	default:
		*w, t.words = t.words[0], t.words[1:]
	}
}

func (t *tape) ints(numbers ...*int) {
	for _, n := range numbers {
		text := strconv.Itoa(*n)
		t.word(&text)
		*n, _ = strconv.Atoi(text)
	}
}

func (t *tape) point(p *engine.Point) { t.ints(&p.X, &p.Y) }

func (t *tape) dir(d *engine.Dir) {
	name := d.String()
	t.word(&name)
	*d, _ = engine.ParseDir(name)
}

func list[T any](t *tape, items *[]T, each func(*T)) {
	n := len(*items)
	if t.ints(&n); t.reading {
		*items = make([]T, n)
	}
	for i := range *items {
		each(&(*items)[i])
	}
}

func grid[T ~uint8](t *tape, g *engine.Grid[T]) {
	digits := make([]byte, len(g.Cells))
	for i, cell := range g.Cells {
		digits[i] = '0' + byte(cell)
	}
	text := string(digits)
	t.ints(&g.W, &g.H)
	if t.word(&text); t.reading {
		for _, digit := range []byte(text) {
			g.Cells = append(g.Cells, T(digit-'0'))
		}
	}
}

// setup passes what the rules and the bots need of a setup.
func (t *tape) setup(s *engine.Setup) {
	t.word(&s.Game)
	t.ints(&s.Rules)
	seed := strconv.FormatUint(s.Seed, 10)
	t.word(&seed)
	s.Seed, _ = strconv.ParseUint(seed, 10, 64)
	list(t, &s.Seats, func(seat *engine.Seat) { t.word(&seat.Bot) })

	var names []string
	for name := range s.Options {
		names = append(names, name)
	}
	list(t, &names, func(name *string) {
		t.word(name)
		value := s.Options[*name]
		t.ints(&value)
		s.Options[*name] = value
	})
}

// board passes a game's board, which is nil when reading.
func (t *tape) board(game string, board engine.Board) (engine.Game, engine.Board, error) {
	switch game {
	case "racetrack":
		var layout racetrack.Layout
		if !t.reading {
			layout = board.(*racetrack.Track).Layout()
		}
		grid(t, &layout.Cells)
		t.ints(&layout.Laps)
		t.dir(&layout.Direction)
		list(t, &layout.Starts, t.point)
		track, err := racetrack.NewTrack(layout)
		return racetrack.Game{}, track, err
	case "cycles":
		var w, h int
		var rocks []engine.Point
		var spawns []cycles.Spawn
		if b, ok := board.(*cycles.Board); ok {
			w, h = b.Size()
			rocks, spawns = b.Rocks(), b.Spawns()
		}
		t.ints(&w, &h)
		list(t, &rocks, t.point)
		list(t, &spawns, func(s *cycles.Spawn) {
			t.point(&s.At)
			t.dir(&s.Heading)
		})
		b, err := cycles.NewBoard("", w, h, rocks, spawns)
		return cycles.Game{}, b, err
	case "robots":
		var b robots.Board
		if !t.reading {
			b = *board.(*robots.Board)
		}
		grid(t, &b.Cells)
		t.ints(&b.Capacity, &b.Money)
		list(t, &b.Starts, t.point)
		list(t, &b.Packages, func(p *robots.Package) {
			t.ints(&p.ID, &p.Weight, &p.At.X, &p.At.Y, &p.Dest.X, &p.Dest.Y)
		})
		return robots.Game{}, &b, nil
	}
	return nil, nil, fmt.Errorf("the worker does not know %s", game)
}

// writeStart returns the start of a match as one line.
func writeStart(m *engine.Match) (string, error) {
	t, setup := new(tape), m.Setup().Clone()
	t.setup(&setup)
	_, _, err := t.board(setup.Game, m.Board())
	return strings.Join(t.words, "\t"), err
}

// readStart is the inverse of writeStart.
func readStart(line string) (*engine.Match, error) {
	t, setup := &tape{words: strings.Split(line, "\t"), reading: true}, engine.Setup{Options: map[string]int{}}
	t.setup(&setup)
	game, board, err := t.board(setup.Game, nil)
	if t.err != nil {
		return nil, t.err
	}
	if err != nil {
		return nil, err
	}
	return engine.NewMatch(game, board, setup)
}
