package icfp

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"quadrille/bots"
	"quadrille/engine"
	"quadrille/engine/robots"
)

// maxRobots bounds what a server can make a client remember.
const maxRobots = 1000

var (
	errClosed = errors.New("the connection was closed")
	errDied   = errors.New("the robot died")
)

// An Outcome is how a game went, as far as a client can tell.
type Outcome struct {
	Robot int // the id that the server gave
	Turns int
	Score int64
	Died  bool
}

// A client is one connection's knowledge of a game.
type client struct {
	server io.Writer
	lines  *bufio.Scanner
	number int // of the last line read

	cells    engine.Grid[robots.Cell]
	ids      []int // the robots' ids by the observer's seats; ours is first
	observer *robots.Observer
}

// Play plays one game as a client, until the server closes the connection or
// says that the robot has died.
func Play(conn io.ReadWriter, bot bots.Bot, budget bots.Budget) (Outcome, error) {
	c := &client{server: conn, lines: Lines(conn)}
	err := c.greet()
	if errors.Is(err, errClosed) || errors.Is(err, errDied) {
		return Outcome{}, fmt.Errorf("%w before the game began", err)
	}
	for err == nil {
		err = c.turn(bot, budget)
	}
	if !errors.Is(err, errClosed) && !errors.Is(err, errDied) {
		return Outcome{}, fmt.Errorf("line %d from the server: %w", c.number, err)
	}
	v := c.observer.View()
	self := v.Robots[v.Seat]
	return Outcome{Robot: c.ids[0], Turns: v.Turn, Score: self.Score, Died: errors.Is(err, errDied) || !self.Alive}, nil
}

func (c *client) greet() error {
	if _, err := fmt.Fprintln(c.server, Hello); err != nil {
		return errClosed
	}
	cells, err := c.readBoard()
	if err != nil {
		return err
	}
	own, err := c.readNumbers()
	if err != nil {
		return err
	}
	if len(own) != 3 || min(own[1], own[2]) < 0 || max(own[1], own[2]) > robots.MaxAmount {
		return fmt.Errorf("expected the robot's id, and its capacity and money up to %d", robots.MaxAmount)
	}
	c.cells, c.ids = cells, own[:1]
	c.observer = robots.NewObserver(cells, 0, own[1], own[2])
	if _, err := c.readReply(); err != nil {
		return err
	}
	if !c.observer.View().Robots[0].Alive {
		return fmt.Errorf("robot %d has no cell to stand on", own[0])
	}
	return nil
}

func (c *client) readBoard() (cells engine.Grid[robots.Cell], err error) {
	size, err := c.readNumbers()
	if err != nil {
		return cells, err
	}
	if len(size) != 2 || slices.Min(size) < 1 || slices.Max(size) > robots.MaxSide {
		return cells, fmt.Errorf("expected a width and a height from 1 to %d", robots.MaxSide)
	}
	cells = engine.NewGrid[robots.Cell](size[0], size[1])
	for y := 1; y <= cells.H; y++ {
		row, err := c.readLine()
		if err != nil {
			return cells, err
		}
		if len(row) != cells.W {
			return cells, fmt.Errorf("a row has %d cells, not %d", len(row), cells.W)
		}
		for i := range len(row) {
			cell, ok := robots.ParseCell(row[i])
			if !ok {
				return cells, fmt.Errorf("%q is not a cell", row[i])
			}
			cells.Set(robots.FromContest(i+1, y, cells.H), cell)
		}
	}
	return cells, nil
}

func (c *client) turn(bot bots.Bot, budget bots.Budget) error {
	here, err := c.readPackages()
	if err != nil {
		return err
	}
	c.observer.See(here)
	view := c.observer.View()
	if !view.Robots[view.Seat].Alive {
		return errDied
	}
	if len(view.Parcels) > robots.MaxPackages {
		return fmt.Errorf("there are more than the limit of %d packages", robots.MaxPackages)
	}
	move := view.Default()
	if view.Money > 0 { // some servers ask a robot that cannot pay
		move = bot.Move(view, budget)
	}
	if _, err := fmt.Fprintln(c.server, move); err != nil {
		return errClosed
	}
	listed, err := c.readReply()
	if err != nil {
		return err
	}
	c.observer.EndTurn(move, listed)
	return nil
}

func (c *client) readPackages() ([]robots.Package, error) {
	numbers, err := c.readNumbers()
	if err != nil {
		return nil, err
	}
	var here []robots.Package
	for p := range slices.Chunk(numbers, 4) {
		if len(p) < 4 || p[3] < 0 || p[3] > robots.MaxAmount {
			return nil, errors.New("expected an id, x, y and weight for each package")
		}
		dest := robots.FromContest(p[1], p[2], c.cells.H)
		if !c.cells.Has(dest) {
			return nil, fmt.Errorf("the destination of package %d is off the board", p[0])
		}
		here = append(here, robots.Package{ID: p[0], Dest: dest, Weight: p[3]})
	}
	return here, nil
}

// readReply passes a line of events to the observer, and returns the seats that
// the line lists.
func (c *client) readReply() (listed []int, err error) {
	text, err := c.readLine()
	if err != nil {
		return nil, err
	}
	sections := strings.Split(text, "#")
	if sections[0] != "" {
		return nil, fmt.Errorf(`expected "#" and a robot's id, not %.20q`, text)
	}
	for _, section := range sections[1:] {
		words := strings.Fields(section)
		id, err := numberAt(words, 0)
		if err != nil {
			return nil, err
		}
		seat, err := c.seatOf(id)
		for words = words[1:]; err == nil && len(words) > 0; {
			words, err = c.event(seat, words)
		}
		if err != nil {
			return nil, err
		}
		listed = append(listed, seat)
	}
	return listed, nil
}

// seatOf returns a robot's seat. One that is new stays off the board until the
// server says where it is.
func (c *client) seatOf(id int) (int, error) {
	if seat := slices.Index(c.ids, id); seat >= 0 {
		return seat, nil
	}
	seat := len(c.ids)
	if seat == maxRobots {
		return 0, fmt.Errorf("there are more than the limit of %d robots", maxRobots)
	}
	c.ids = append(c.ids, id)
	c.observer.Place(seat, engine.Point{X: -1, Y: -1})
	return seat, nil
}

// event passes on the event that words begin with, and returns the rest.
func (c *client) event(seat int, words []string) (rest []string, err error) {
	if d, ok := engine.ParseDir(words[0]); ok {
		c.observer.Step(seat, d)
		return words[1:], nil
	}
	n, err := numberAt(words, 1)
	switch {
	case err != nil:
	case words[0] == "P":
		c.observer.Pick(seat, n)
		return words[2:], nil
	case words[0] == "D":
		c.observer.Drop(seat, n)
		return words[2:], nil
	case words[0] == "X" && len(words) > 2 && words[2] == "Y":
		if y, err := numberAt(words, 3); err == nil {
			c.observer.Place(seat, robots.FromContest(n, y, c.cells.H))
			return words[4:], nil
		}
	}
	return nil, fmt.Errorf("%.20q is not an event", strings.Join(words, " "))
}

func (c *client) readNumbers() ([]int, error) {
	text, err := c.readLine()
	words := strings.Fields(text)
	numbers := make([]int, len(words))
	for i := 0; i < len(words) && err == nil; i++ {
		numbers[i], err = numberAt(words, i)
	}
	return numbers, err
}

func (c *client) readLine() (string, error) {
	c.number++
	if !c.lines.Scan() {
		if errors.Is(c.lines.Err(), bufio.ErrTooLong) {
			return "", fmt.Errorf("it is longer than the limit of %d MB", maxLine>>20)
		}
		return "", errClosed
	}
	text := strings.TrimSpace(c.lines.Text())
	if isObituary(text) {
		return "", errDied
	}
	return text, nil
}

func numberAt(words []string, i int) (int, error) {
	if i >= len(words) {
		return 0, errors.New("a number is missing")
	}
	n, err := strconv.Atoi(words[i])
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a whole number", words[i])
	}
	return n, nil
}
