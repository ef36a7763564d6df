package racetrack

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/bots/coach"
	"quadrille/bots/remote"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// The seconds that a move must cost to be a slip, and to be a blunder.
const slip, blunder = 0.05, 1

// askCoach is Racetrack's [games.Reviewer].
func askCoach(solver *remote.Client, m *engine.Match, seat int, progress func(int), done func(games.Report, error)) func() {
	unproved := false
	asker := coach.Asker{Worker: solver, Race: m, Progress: progress, Unproved: func() { unproved = true }}
	return asker.Review(seat, func(losses []coach.Loss, err error) {
		report := games.Report{Decisive: none, Unproved: unproved}
		for i, loss := range losses {
			grade := games.Blunder
			if loss.Seconds < slip {
				grade = games.Kept
			} else if loss.Seconds < blunder {
				grade = games.Slip
			}
			report.Moves = append(report.Moves, games.Move{Entry: loss.Entry, Number: i + 1, Cost: loss.Seconds, Grade: grade})
		}
		done(report, err)
	})
}

// A Review colours a seat's driven legs by what each move cost, and shows where
// the best moves would lead its car from here if it were alone.
type Review struct {
	app.Compo
	Race   rules.View
	Seat   int
	Legs   []leg
	Losses []games.Move
	Best   []engine.Move
}

func (r *Review) Render() app.UI { return ui.Render(r) }

func (r *Review) Draw() *ui.Node {
	driven := draw.Group("losses").Test("losses")
	for _, loss := range r.Losses {
		if i, found := slices.BinarySearchFunc(r.Legs, loss.Entry, func(l leg, entry int) int { return l.entry - entry }); found {
			driven.Add(draw.Through(r.Legs[i].from, r.Legs[i].to).Node("line").Class(string(loss.Grade)))
		}
	}
	m := r.Race.Cars[r.Seat].Motion
	cells := []engine.Point{m.Pos}
	for _, move := range r.Best {
		change, _ := rules.ChangeOf(move)
		m = r.Race.Track.Drive(m, change, r.Race.Laps).After
		cells = append(cells, m.Pos)
	}
	best := draw.Group("best-line", draw.Through(cells...).Node("line"), dots(cells[1:]).Node("dots")).Test("best-line")
	return draw.Group("", driven, ui.If(r.Best != nil, best))
}
