package robots

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"quadrille/engine"
)

// A Verb is what a command does.
type Verb uint8

// The verbs.
const (
	Move Verb = iota
	Pick
	Drop
)

// String returns the protocol's word for the verb.
func (v Verb) String() string { return [...]string{"Move", "Pick", "Drop"}[v] }

const (
	// Wait is the cheapest way to do nothing.
	Wait engine.Move = "1 Drop"

	// Garbled stands in a log for any line that was not a command, or that
	// never came. It kills the robot.
	Garbled engine.Move = "?"
)

// A Command is a move taken apart.
type Command struct {
	Bid  int // 0, or more than the money left, kills the robot
	Verb Verb
	Dir  engine.Dir // for Move
	IDs  []int      // for Pick and Drop
}

// Move spells the command as the protocol's line: "1 Move N", "-3 Pick 4 7".
func (c Command) Move() engine.Move {
	line := strconv.AppendInt(nil, int64(c.Bid), 10)
	line = append(append(line, ' '), c.Verb.String()...)
	if c.Verb == Move {
		return engine.Move(append(append(line, ' '), c.Dir.String()...))
	}
	for _, id := range c.IDs {
		line = strconv.AppendInt(append(line, ' '), int64(id), 10)
	}
	return engine.Move(line)
}

// ParseCommand reads a line of the protocol, and so any move but [Garbled].
// White space is free.
func ParseCommand(line string) (Command, error) {
	words := strings.Fields(line)
	if len(words) < 2 {
		return Command{}, errors.New(`a command is a bid and what to do, as in "1 Move N"`)
	}
	bid, err := strconv.Atoi(words[0])
	if err != nil {
		return Command{}, fmt.Errorf("the bid %.20q is not a whole number", words[0])
	}
	c, args := Command{Bid: bid}, words[2:]
	switch words[1] {
	case "Move":
		var ok bool
		if c.Dir, ok = engine.ParseDir(strings.Join(args, " ")); !ok {
			return Command{}, errors.New("a move takes one of N, E, S and W")
		}
		return c, nil
	case "Pick":
		c.Verb = Pick
	case "Drop":
		c.Verb = Drop
	default:
		return Command{}, fmt.Errorf("%.20q is not Move, Pick or Drop", words[1])
	}
	for _, word := range args {
		id, err := strconv.Atoi(word)
		if err != nil {
			return Command{}, fmt.Errorf("%.20q is not a package's id", word)
		}
		c.IDs = append(c.IDs, id)
	}
	return c, nil
}

// affords reports whether money covers the bid. It takes no absolute value,
// which the lowest int does not have.
func (c Command) affords(money int) bool { return -money <= c.Bid && c.Bid <= money }

func (c Command) price() int { return max(c.Bid, -c.Bid) }
