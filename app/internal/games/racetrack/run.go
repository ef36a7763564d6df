package racetrack

import (
	"math"
	"slices"

	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// A second is what became of a car's velocity in one round.
type second struct {
	from, to engine.Point
	before   engine.Point // the velocity that the car brought
	velocity engine.Point // that it set off with: the sum of that and the driver's change
	after    engine.Point // that the track left it with
	fate     fate
	at       int // the entries after which a replay shows it
}

// A fate is what kept a second from being a plain sum. The values are in the ids of
// messages, and classes in the style sheet.
type fate string

const (
	unhindered fate = ""
	slowed     fate = "sand"
	crashed    fate = "crash"
	satOut     fate = "penalty"
	boxedIn    fate = "blocked"
	finished   fate = "finish"

	// These are of a move that is not on offer.
	cellTaken fate = "taken"
	tooFast   fate = "tooFast"
)

// steered reports whether the driver had a say in the second.
func (s second) steered() bool { return s.fate != satOut && s.fate != boxedIn }

func (s second) change() engine.Point { return s.velocity.Sub(s.before) }

// secondsOf returns a second for each of a car's legs, and for each round of a
// penalty that it has sat out after so many rounds.
func secondsOf(track *rules.Track, legs []leg, rounds int) (run []second) {
	var carried engine.Point
	for i, l := range legs {
		s := second{from: l.from, to: l.to, before: carried, velocity: l.velocity, after: track.At(l.to).Slow(l.velocity), at: l.entry}
		switch change := s.change(); {
		case max(change.X, -change.X, change.Y, -change.Y) > 1: // no driver brakes like that
			s.fate, s.at = boxedIn, l.entry+1
		case l.finish:
			s.fate, s.after = finished, s.velocity
		case l.crash:
			s.fate, s.after = crashed, engine.Point{}
		case s.after != s.velocity:
			s.fate = slowed
		}
		if run, carried = append(run, s), s.after; l.crash {
			penalty := rules.CrashPenalty
			if i == len(legs)-1 {
				penalty = min(max(rounds-len(run), 0), penalty)
			}
			run = append(run, slices.Repeat([]second{{from: l.to, to: l.to, fate: satOut, at: s.at}}, penalty)...)
		}
	}
	return run
}

// foresee returns the second that a move would make for a car.
func foresee(car rules.Motion, o rules.Outcome) second {
	s := second{from: car.Pos, to: o.After.Pos, before: car.Vel, velocity: o.Target.Sub(car.Pos), after: o.After.Vel}
	switch {
	case o.Bar == rules.Taken:
		s.fate = cellTaken
	case o.Bar == rules.TooFast:
		s.fate = tooFast
	case o.Finish:
		s.fate = finished
	case o.Crash:
		s.fate = crashed
	case s.after != s.velocity:
		s.fate = slowed
	}
	return s
}

// The physics has its axes as a textbook does, so north counts up.
func eastward(v engine.Point) float64  { return float64(v.X) }
func northward(v engine.Point) float64 { return float64(-v.Y) }
func speed(v engine.Point) float64     { return draw.VecOf(v).Length() }

// saveRuns downloads every car's run so far, the followed one's first.
func (c *controller) saveRuns() {
	var heads []any
	for _, id := range [...]string{"car", "driver", "time", "x", "y", "vx", "vy", "speed", "ax", "ay", "keptX", "keptY", "event"} {
		heads = append(heads, messages.Say("physics.column."+id))
	}
	rows, legs := [][]any{heads}, legsOf(c.End)
	for i := range legs {
		seat := (c.followed() + i) % len(legs)
		for _, row := range tabulate(secondsOf(c.race.Track, legs[seat], c.End.Turn), c.End.Standings[seat].Score) {
			rows = append(rows, append([]any{seat + 1, c.Names[seat]}, row...))
		}
	}
	c.Host.Download(messages.Say("physics.file")+".csv", messages.CSV(rows))
}

// tabulate returns a row for the start, and one for the end of each second. Positions
// count from the start. The last row of a finished run is at the line, at the time
// of its result.
func tabulate(run []second, result engine.Score) [][]any {
	short := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	rows := [][]any{{0, 0, 0, 0, 0, 0, nil, nil, 0, 0, nil}}
	for i, s := range run {
		time, way := float64(i+1), s.to.Sub(run[0].from)
		x, y := eastward(way), northward(way)
		if s.fate == finished {
			spare := time - result.Float()
			time, x, y = result.Float(), x-spare*eastward(s.velocity), y-spare*northward(s.velocity)
		}
		change := []any{nil, nil}
		if s.steered() {
			change = []any{eastward(s.change()), northward(s.change())}
		}
		rows = append(rows, slices.Concat(
			[]any{short(time), short(x), short(y), eastward(s.velocity), northward(s.velocity), short(speed(s.velocity))},
			change, []any{eastward(s.after), northward(s.after), messages.Optional("physics.event." + string(s.fate))}))
	}
	return rows
}
