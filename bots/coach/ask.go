package coach

import (
	"fmt"
	"strconv"
	"strings"

	"quadrille/bots/remote"
	"quadrille/engine"
)

// An Asker puts questions about one race to a worker. Each method returns a
// function that cancels the question; see [remote.Client.Call].
type Asker struct {
	Worker *remote.Client
	Race   *engine.Match
	// Progress, if set, is told how far the solving is, in percent.
	Progress func(percent int)
	// Unproved, if set, is called before an answer that rests on the best route
	// found, because the race is too large to solve.
	Unproved func()
}

// Par asks for the best time of a car that is alone, over all start cells.
func (a Asker) Par(done func(seconds float64, err error)) (cancel func()) {
	return a.ask(askPar, 0, 0, func(answer string, err error) {
		seconds, _ := strconv.ParseFloat(answer, 64)
		done(seconds, err)
	})
}

// Line asks for the fastest moves to the finish for a seat's car, as it stands
// after some entries of the log.
func (a Asker) Line(seat, at int, done func([]engine.Move, error)) (cancel func()) {
	return a.ask(askLine, seat, at, func(answer string, err error) {
		var moves []engine.Move
		for move := range strings.FieldsSeq(answer) {
			moves = append(moves, engine.Move(move))
		}
		done(moves, err)
	})
}

// A Loss is what one move cost, against the best that its car could have done
// alone. The losses of a race add up to its time, less the best from its start.
type Loss struct {
	Entry   int // in the log
	Seconds float64
}

// Review asks what each of a seat's moves cost.
func (a Asker) Review(seat int, done func([]Loss, error)) (cancel func()) {
	return a.ask(askReview, seat, 0, func(answer string, err error) {
		var losses []Loss
		for line := range strings.Lines(answer) {
			entry, seconds, _ := strings.Cut(strings.TrimSpace(line), " ")
			var loss Loss
			loss.Entry, _ = strconv.Atoi(entry)
			loss.Seconds, _ = strconv.ParseFloat(seconds, 64)
			losses = append(losses, loss)
		}
		done(losses, err)
	})
}

func (a Asker) ask(question string, seat, at int, done func(answer string, err error)) func() {
	var answer string
	return a.Worker.Call(a.Race, JobName, fmt.Sprint(question, " ", seat, " ", at), func(reply string) {
		switch percent, isProgress := strings.CutPrefix(reply, progressMark); {
		case !isProgress && reply != unprovedMark:
			answer = reply
		case !isProgress && a.Unproved != nil:
			a.Unproved()
		case isProgress && a.Progress != nil:
			n, _ := strconv.Atoi(percent)
			a.Progress(n)
		}
	}, func(err error) { done(answer, err) })
}
