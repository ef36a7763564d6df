package racetrack_test

import (
	"strings"
	"testing"

	"quadrille/engine"
	"quadrille/engine/racetrack"
)

func xy(x, y int) engine.Point { return engine.Point{X: x, Y: y} }

func at(x, y, vx, vy, count int) racetrack.Motion {
	return racetrack.Motion{Pos: xy(x, y), Vel: xy(vx, vy), Count: count}
}

// draw makes a track that is driven eastwards. Its starts are the S cells.
func draw(picture string) *racetrack.Track {
	rows := strings.Fields(picture)
	layout := racetrack.Layout{Cells: engine.NewGrid[racetrack.Cell](len(rows[0]), len(rows)), Direction: engine.East}
	for p := range layout.Cells.All() {
		symbol := rows[p.Y][p.X]
		if symbol == 'S' {
			layout.Starts, symbol = append(layout.Starts, p), '.'
		}
		if !layout.SetMark(p, racetrack.Mark(symbol)) {
			layout.Cells.Set(p, racetrack.Cell(strings.IndexByte("#.:>F", symbol)))
		}
	}
	track, err := racetrack.NewTrack(layout)
	if err != nil {
		panic(err)
	}
	return track
}

const worked = `
	############
	#S......>..#
	#....#..>..#
	#.......>..#
	#.::::..>..#
	############`

func TestOutcomes(t *testing.T) {
	type outcome = racetrack.Outcome
	part := func(num, den int64) engine.Score { return engine.Score{Num: num, Den: den} }
	cases := []struct {
		name, track string
		laps        int
		car         racetrack.Motion
		others      []engine.Point
		move        engine.Move
		want        outcome
	}{
		{"crash", worked, 1, at(1, 2, 3, 0, 0), nil, "E", outcome{Crash: true, After: at(4, 2, 0, 0, 0)}},
		{"crash on a corner", worked, 1, at(4, 2, 0, 0, 0), nil, "NE", outcome{Crash: true, After: at(4, 2, 0, 0, 0)}},
		{"into sand", worked, 1, at(1, 1, 3, 2, 0), nil, "SE", outcome{Sand: true, After: at(5, 4, 2, 2, 0)}},
		{"too fast for sand", worked, 1, at(3, 4, 2, 0, 0), nil, "E", outcome{Bar: racetrack.TooFast}},
		{"over sand", worked, 1, at(1, 4, 4, 0, 0), nil, "E", outcome{After: at(6, 4, 5, 0, 0)}},
		{"finish", worked, 1, at(6, 4, 3, 0, 0), nil, "E", outcome{Finish: true, Part: part(5, 8), After: at(10, 4, 4, 0, 1)}},
		{"finish before a wall", worked, 1, at(7, 4, 4, 0, 0), nil, "E", outcome{Finish: true, Part: part(3, 10), After: at(12, 4, 5, 0, 1)}},
		{"backwards", worked, 1, at(10, 4, -2, 0, 0), nil, "W", outcome{After: at(7, 4, -3, 0, -1)}},

		{"line and wall at once", worked, 1, at(8, 1, 0, 0, 0), nil, "NE", outcome{Crash: true, After: at(8, 1, 0, 0, 0)}},
		{"lap, then crash", worked, 2, at(7, 1, 4, 0, 0), nil, "0", outcome{Crash: true, After: at(10, 1, 0, 0, 1)}},
		{"taken", worked, 1, at(1, 1, 2, 0, 0), []engine.Point{xy(3, 1)}, "0", outcome{Bar: racetrack.Taken}},
		{"over a car", worked, 1, at(1, 1, 2, 0, 0), []engine.Point{xy(2, 1)}, "0", outcome{After: at(3, 1, 2, 0, 0)}},
		{"crash before a car", worked, 1, at(3, 2, 3, 0, 0), []engine.Point{xy(6, 2)}, "0", outcome{Crash: true, After: at(4, 2, 0, 0, 0)}},
		{"finish before a car", worked, 1, at(8, 1, 1, 0, 0), []engine.Point{xy(9, 1)}, "0", outcome{Finish: true, Part: part(1, 2), After: at(9, 1, 1, 0, 1)}},
		{"set back behind the line", worked, 2, at(7, 1, 4, 0, 0), []engine.Point{xy(9, 1), xy(10, 1)}, "0", outcome{Crash: true, After: at(8, 1, 0, 0, 0)}},
		{"corner of a goal", "SF ..", 1, at(0, 0, 0, 0, 0), nil, "SE", outcome{Finish: true, Part: part(1, 2), After: at(1, 1, 1, 1, 1)}},
		{"goal and wall at once", "SF #.", 1, at(0, 0, 0, 0, 0), nil, "SE", outcome{Crash: true, After: at(0, 0, 0, 0, 0)}},
	}
	for _, c := range cases {
		v := racetrack.View{Track: draw(c.track), Laps: c.laps, Cars: []racetrack.Car{{Motion: c.car}}}
		for _, p := range c.others {
			v.Cars = append(v.Cars, racetrack.Car{Motion: racetrack.Motion{Pos: p}})
		}
		change, _ := racetrack.ChangeOf(c.move)
		c.want.Move, c.want.Target = c.move, c.car.Pos.Add(c.car.Vel).Add(change)
		if got := v.Outcomes()[3*change.Y+change.X+4]; got != c.want {
			t.Errorf("%s:\n got %+v\nwant %+v", c.name, got, c.want)
		}
	}
}

func TestRemaining(t *testing.T) {
	track := draw(`
		.>S.
		.##:
		....`)
	// Round from the start: 2 to the sand, 3 off it, 6 to the line.
	for m, want := range map[racetrack.Motion]int{at(2, 0, 0, 0, 1): 11, at(2, 0, 0, 0, 0): 23, at(1, 0, 0, 0, -1): 24} {
		if got := track.Remaining(m, 2); got != want {
			t.Errorf("from %v: %d, want %d", m, got, want)
		}
	}
}
