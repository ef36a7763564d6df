// Package lessonfile reads the files of lessons, whose form is in docs/files.md.
// It imports only engine, tracks and the standard library.
package lessonfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"quadrille/engine"
	"quadrille/tracks"
	"quadrille/tracks/internal/boardfile"
)

// Course returns a function that gives the lessons of a game, which are in the
// folder "lessons". They are part of the program, so a fault in one is a panic.
func Course(game string, files fs.FS) func() []tracks.Lesson {
	return sync.OnceValue(func() (lessons []tracks.Lesson) {
		names, _ := fs.Glob(files, "lessons/*.lesson") // the pattern is valid
		for i, name := range names {
			data, readErr := fs.ReadFile(files, name)
			l, err := Read(game, tracks.File{Name: name, Data: data})
			if err := cmp.Or(readErr, err); err != nil {
				panic(err)
			}
			l.Number = i + 1
			lessons = append(lessons, l)
		}
		return lessons
	})
}

// Read makes a lesson, without its number, from a file that is named for its
// chapter, its place there and itself: "2-4-apex.lesson".
func Read(game string, file tracks.File) (tracks.Lesson, error) {
	whole := boardfile.Line{File: file.Name}
	chapter, rest, _ := strings.Cut(strings.TrimSuffix(path.Base(file.Name), ".lesson"), "-")
	_, name, _ := strings.Cut(rest, "-")
	l := tracks.Lesson{Name: name, Setup: engine.Setup{Game: game, Rules: 1, Board: tracks.LessonBoard(name), Options: map[string]int{}}}
	if l.Chapter, _ = strconv.Atoi(chapter); l.Chapter < 1 || name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return l, whole.Problem(errors.New("a lesson's file has a name like 2-4-apex.lesson"))
	}
	lines, err := boardfile.Lines(file)
	if err != nil {
		return l, err
	}
	rule := slices.IndexFunc(lines, func(line boardfile.Line) bool { return strings.TrimSpace(line.Text) == "---" })
	if rule < 0 {
		return l, whole.Problem(errors.New("there is no line --- before the board"))
	}
	if err := readHeader(&l, lines[:rule]); err != nil {
		return l, err
	}
	for _, line := range lines[rule+1:] {
		l.BoardText += line.Text + "\n"
	}
	if err := complete(&l); err != nil {
		return l, whole.Problem(err)
	}
	return l, nil
}

func readHeader(l *tracks.Lesson, lines []boardfile.Line) error {
	given := map[string]bool{}
	for _, line := range lines {
		if line.Blank() || strings.HasPrefix(strings.TrimSpace(line.Text), "//") {
			continue
		}
		key, value, _ := line.Field()
		if given[key] {
			return line.Problem(fmt.Errorf("%s is already given", key))
		}
		given[key] = key != "option" && key != "mistake"
		if err := set(l, key, value); err != nil {
			return line.Problem(err)
		}
	}
	return nil
}

// complete checks that the header has said enough, and puts the opening before
// the other scripts.
func complete(l *tracks.Lesson) error {
	if l.Setup.Seats == nil || slices.Contains(l.Goals[:], tracks.Goal{}) {
		return errors.New("a lesson needs seats, goal, silver and gold")
	}
	scripts := []*tracks.Script{&l.Solution}
	for i := range l.Mistakes {
		scripts = append(scripts, &l.Mistakes[i])
	}
	for _, script := range scripts {
		for seat, opening := range l.Opening {
			if script[seat] = slices.Concat(opening, script[seat]); seat >= len(l.Setup.Seats) && script[seat] != nil {
				return errors.New("there are moves for more seats than the lesson has")
			}
		}
	}
	return nil
}

// set takes in one line of the header.
func set(l *tracks.Lesson, key, value string) (err error) {
	switch key {
	case "seats":
		l.Setup.Seats, err = seats(value)
	case "rules":
		l.Setup.Rules, err = strconv.Atoi(value)
	case "seed":
		l.Setup.Seed, err = strconv.ParseUint(value, 10, 64)
	case "option":
		name, number := cut(value)
		l.Setup.Options[name], err = strconv.Atoi(number)
	case "goal":
		l.Goals[0], err = goal(value)
	case "silver":
		l.Goals[1], err = goal(value)
	case "gold":
		l.Goals[2], err = goal(value)
	case "opening":
		l.Opening, err = script(value)
	case "solution":
		l.Solution, err = script(value)
	case "mistake":
		l.Mistakes = append(l.Mistakes, tracks.Script{})
		l.Mistakes[len(l.Mistakes)-1], err = script(value)
	default:
		err = errors.New("expected seats, rules, seed, option, goal, silver, gold, opening, solution or mistake")
	}
	return err
}

// cut parts the first word of a text from the rest.
func cut(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	return word, rest
}

// seats reads "you classic".
func seats(text string) (seats []engine.Seat, err error) {
	people := 0
	for word := range strings.FieldsSeq(text) {
		if word == "you" {
			word, people = "", people+1
		}
		seats = append(seats, engine.Seat{Bot: word})
	}
	if people != 1 {
		err = errors.New(`exactly one seat must be "you"`)
	}
	return seats, err
}

// goal reads "win" or "time 7.4".
func goal(text string) (tracks.Goal, error) {
	kind, number := cut(text)
	g := tracks.Goal{Kind: tracks.GoalKind(kind)}
	var err error
	switch {
	case g.Kind == tracks.TimeGoal:
		seconds, tenths, _ := strings.Cut(number, ".")
		if g.Limit, err = strconv.ParseInt(seconds+cmp.Or(tenths, "0"), 10, 64); err != nil || len(tenths) > 1 || number == "" {
			err = fmt.Errorf("%q is no time: expected seconds and tenths, like 7.4", number)
		}
	case g.Kind == tracks.ScoreGoal, g.Kind == tracks.TurnsGoal:
		g.Limit, err = strconv.ParseInt(number, 10, 64)
	case g.Kind != tracks.FinishGoal && g.Kind != tracks.WinGoal, number != "":
		err = fmt.Errorf("%q is no goal: expected finish, win, or time, score or turns with a number", text)
	}
	return g, err
}

// maxRepeats is the most times that one move of a script may stand for.
const maxRepeats = 1000

// script reads "E*3, N | W*4".
func script(text string) (s tracks.Script, err error) {
	bySeat := strings.Split(text, "|")
	if len(bySeat) > len(s) {
		return s, fmt.Errorf("there are moves for more than %d seats", len(s))
	}
	for seat, moves := range bySeat {
		for item := range strings.FieldsFuncSeq(strings.TrimSpace(moves), func(r rune) bool { return r == ',' }) {
			move, times, _ := strings.Cut(item, "*")
			move = strings.Join(strings.Fields(move), " ")
			n, _ := strconv.Atoi(cmp.Or(strings.TrimSpace(times), "1"))
			if move == "" || n < 1 || n > maxRepeats {
				return s, fmt.Errorf("%q is neither a move nor one with a count, like E*3", item)
			}
			s[seat] = append(s[seat], slices.Repeat([]engine.Move{engine.Move(move)}, n)...)
		}
	}
	return s, nil
}
