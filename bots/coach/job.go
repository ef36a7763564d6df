// Package coach answers a driver's questions with Racetrack's exact solver:
// what is par, what is the best line from here, and where did I lose time.
//
// [NewJob] is the side that runs in a worker. The other functions ask it from
// the page, and link none of the solver.
package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"quadrille/bots/driver"
	"quadrille/bots/internal/scout"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/engine/racetrack"
)

// JobName is the key of [NewJob] in a server's jobs.
const JobName = "coach"

// The questions, and the marks of replies that only report progress, or that the
// answer to come is a scout's.
const (
	askPar       = "par"
	askLine      = "line"
	askReview    = "review"
	progressMark = "%"
	unprovedMark = "~"
)

var errNoWay = engine.Because("coach.noWay", "the coach sees no way to the finish from here")

// NewJob returns the coach's job. It keeps the solver of the last race.
func NewJob() remote.Job { return new(job).run }

type job struct {
	guide  guide
	solved string        // the ground, rules and options that the guide is for
	match  *engine.Match // the last one that was asked about
}

func (j *job) run(m *engine.Match, arguments string, reply func(string)) error {
	question, rest, _ := strings.Cut(arguments, " ")
	seatText, atText, _ := strings.Cut(rest, " ")
	seat, seatErr := strconv.Atoi(seatText)
	at, atErr := strconv.Atoi(atText)
	if err := cmp.Or(seatErr, atErr); err != nil {
		return err
	}
	state, ok := m.At(min(at, m.Len())).(*racetrack.State)
	if !ok {
		return errors.New("the coach knows only Racetrack")
	}
	var answer string
	var err error
	switch question {
	case askPar:
		answer, err = j.par(m, reply)
	case askReview:
		answer, err = j.review(m, seat, reply)
	default:
		answer, err = j.line(m, state, seat, reply)
	}
	if err == nil {
		reply(answer)
	}
	return err
}

// progressTo returns what tells of progress, in steps of five percent.
func progressTo(reply func(string)) func(done float64) {
	told := -1
	return func(done float64) {
		if percent := int(done*20) * 5; percent != told {
			told = percent
			reply(fmt.Sprint(progressMark, percent))
		}
	}
}

// prepare makes the guide that of a match, and says so if that is a scout.
func (j *job) prepare(m *engine.Match, reply func(string)) error {
	if m != j.match {
		// A rematch has a track of its own, so tracks are compared by their ground.
		setup, race := m.Setup(), m.State().(*racetrack.State).Race()
		if key := fmt.Sprint(setup.Rules, setup.Options, race.Laps, race.Track.MarkedRows(), race.Track.Starts()); key != j.solved {
			*j = job{} // lets go of the old table before the new one is made
			guide, err := newGuide(race, driver.Limits{Progress: progressTo(reply)})
			if err != nil {
				return err
			}
			j.guide, j.solved = guide, key
		}
		j.match = m
	}
	if j.guide.scout != nil {
		j.guide.scout.Progress = progressTo(reply) // or the worker might be taken for dead
		reply(unprovedMark)
	}
	return nil
}

// par spells the best time. Without checkpoints, a search for that alone is much
// quicker than a guide.
func (j *job) par(m *engine.Match, reply func(string)) (string, error) {
	race := m.State().(*racetrack.State).Race()
	if race.Track.Checkpoints() == 0 {
		run, err := driver.Par(context.Background(), race.Track, race.Laps, driver.Limits{Progress: progressTo(reply)})
		return fmt.Sprint(run.Time.Float()), err
	}
	if err := j.prepare(m, reply); err != nil {
		return "", err
	}
	run, ok := j.guide.par(race.Track)
	if !ok {
		return "", errNoWay
	}
	return fmt.Sprint(run.Time.Float()), nil
}

// line spells the best moves of a seat's car. If the seat is due, the first
// of them takes the other cars into account.
func (j *job) line(m *engine.Match, state *racetrack.State, seat int, reply func(string)) (string, error) {
	if err := j.prepare(m, reply); err != nil {
		return "", err
	}
	race := state.Race()
	motion := race.Cars[seat].Motion
	var moves []engine.Move
	if due := state.Due(); len(due) > 0 && due[0] == seat {
		first, ok := j.guide.best(race)
		if !ok {
			return "", errNoWay
		}
		for _, o := range race.Outcomes() {
			if o.Move == first {
				if motion = o.After; o.Finish {
					return string(first), nil
				}
			}
		}
		moves = append(moves, first)
	}
	run, ok := j.guide.line(motion, scout.Thorough)
	if !ok {
		return "", errNoWay
	}
	return strings.Trim(fmt.Sprint(append(moves, run.Moves...)), "[]"), nil
}

// review has a line for each move of a seat: its entry, and how much it put
// back the best finish that could still be had.
func (j *job) review(m *engine.Match, seat int, reply func(string)) (string, error) {
	if err := j.prepare(m, reply); err != nil {
		return "", err
	}
	progress := progressTo(reply)
	var entries []int
	var finishes []float64 // the best before each of those, and then the real one
	state := m.At(0).(*racetrack.State)
	for i, entry := range m.Log() {
		if entry.Kind == engine.Play && entry.Moves[seat] != "" {
			race := state.Race()
			if run, ok := j.guide.line(race.Cars[seat].Motion, scout.Quick); ok {
				entries, finishes = append(entries, i), append(finishes, float64(race.Round-1)+run.Time.Float())
			}
			if j.guide.scout != nil {
				progress(float64(i) / float64(m.Len()))
			}
		}
		if _, err := entry.ApplyTo(state); err != nil {
			break
		}
	}
	if time := state.Race().Cars[seat].Time; time.Valid() {
		finishes = append(finishes, time.Float())
	}
	// What could be had after a move could be had before it, though a scout may have missed it.
	for i := len(finishes) - 2; i >= 0 && j.guide.scout != nil; i-- {
		finishes[i] = min(finishes[i], finishes[i+1])
	}
	var lines strings.Builder
	for i := 1; i < len(finishes); i++ {
		fmt.Fprintln(&lines, entries[i-1], finishes[i]-finishes[i-1])
	}
	return lines.String(), nil
}
