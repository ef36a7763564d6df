// Package icfp speaks both sides of the protocol of the ICFP Programming
// Contest 2002, which docs/obs.md describes. It opens no connections and
// keeps no time. It imports engine, its rules of Robots, and the bots' contract.
package icfp

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"quadrille/engine"
	"quadrille/engine/robots"
)

// Hello is a client's first line.
const Hello = "Player"

// maxLine holds the longest line of the protocol, 10,000 packages on one cell,
// with room to spare.
const maxLine = 1 << 20

// Lines returns a scanner for either side's lines.
func Lines(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	return lines
}

// Greeting is what a server sends before the first turn: the board, the
// client's own robot, and where every robot stands.
func Greeting(v *robots.View) string {
	var text strings.Builder
	fmt.Fprintln(&text, v.Cells.W, v.Cells.H)
	for y := v.Cells.H - 1; y >= 0; y-- {
		for x := range v.Cells.W {
			text.WriteByte(v.Cells.At(engine.Point{X: x, Y: y}).Symbol())
		}
		text.WriteByte('\n')
	}
	fmt.Fprintln(&text, v.Seat+1, v.Capacity, v.Money)
	var places []string
	for seat, r := range v.Robots {
		x, y := robots.ToContest(r.At, v.Cells.H)
		places = append(places, fmt.Sprintf("#%d X %d Y %d", seat+1, x, y))
	}
	text.WriteString(line(places))
	return text.String()
}

// Packages is the line that opens a turn: what lies on the robot's cell.
func Packages(v *robots.View) string {
	var here []string
	for _, p := range v.Here() {
		x, y := robots.ToContest(p.Dest, v.Cells.H)
		here = append(here, fmt.Sprint(p.ID, x, y, p.Weight))
	}
	return line(here)
}

// Reply is the line that closes a turn: what became of each seat that was alive
// at its start.
func Reply(seats []int, events []engine.Event) string {
	var words []string
	for _, seat := range seats {
		words = append(words, fmt.Sprintf("#%d", seat+1))
		for _, e := range events {
			if e.Seat == seat {
				words = append(words, spell(e)...)
			}
		}
	}
	return line(words)
}

// spell returns the words for an event, or none for one that clients are not
// told, such as a bid.
func spell(e engine.Event) []string {
	switch e.Kind {
	case robots.Picked:
		return []string{"P", fmt.Sprint(e.Value)}
	case robots.Dropped, robots.Delivered:
		return []string{"D", fmt.Sprint(e.Value)}
	case engine.Moved:
		d, _ := e.From.DirTo(e.To)
		return []string{d.String()}
	}
	return nil
}

// Obituary is the last line that a dead robot's client gets.
func Obituary(seat int) string { return fmt.Sprintf("Robot %d died.\n", seat+1) }

func isObituary(text string) bool { return strings.HasPrefix(text, "Robot ") }

func line(words []string) string { return strings.Join(words, " ") + "\n" }
