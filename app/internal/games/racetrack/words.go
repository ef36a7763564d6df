package racetrack

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/platform/sound"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// epsilon is more than the error of a time in floating point.
const epsilon = 1e-9

func tenths(seconds float64) string { return messages.Decimal(seconds, 1) }

func seconds(time float64) string { return messages.Say("racetrack.time", "time", tenths(time)) }

// finishTime has as many digits as tell it from the other times of its race.
func finishTime(s engine.Standing) string {
	return messages.Decimal(s.Score.Float(), max(s.Digits, 1))
}

func score(s engine.Standing) string { return messages.Say("racetrack.time", "time", finishTime(s)) }

// saySpeed says a message about a velocity, or its variant for a car at rest.
func saySpeed(id string, velocity engine.Point, args ...any) string {
	if velocity == (engine.Point{}) {
		args = append(args, "context", "rest")
	}
	return messages.Say(id, append(args, "velocity", messages.Offset(velocity))...)
}

func moveName(move engine.Move) string {
	return messages.Say("racetrack.move", "context", string(move))
}

// describe names a move of the acting seat with its outcome.
func (c *controller) describe(t target) string {
	id, remark, offset := "clear", "", t.After.Vel
	switch {
	case t.Bar == rules.Taken:
		id = "taken"
	case t.Bar == rules.TooFast:
		id = "tooFast"
	case t.Finish:
		id = "finish"
	case t.Crash:
		id, offset = "crash", t.After.Pos.Sub(c.from.Cars[c.Acting].Pos)
	case t.Sand:
		id = "sand"
	}
	if t.Offered() && !t.Finish && offset == (engine.Point{}) {
		id += ".still"
	}
	if t.best {
		remark = "best"
	} else if t.doomed {
		remark = "doomed"
	}
	outcome := messages.Say("racetrack.target."+id, "context", remark, "move", moveName(t.Move), "offset", messages.Offset(offset))
	return messages.Dotted(outcome, sayCheckpoints("racetrack.target.collects", t.gains))
}

// detail is the line about the target that is shown, or else the followed car.
func (c *controller) detail() string {
	seat, passed, par := c.Followed, "", ""
	if names := c.passed(); names != nil {
		passed = c.About(seat, "racetrack.detail.passed", "rivals", messages.List(names...))
	}
	if c.par.Answered {
		par = messages.Say("racetrack.detail.par", "context", proof(c.unproved), "par", tenths(c.par.Answer))
	}
	switch car := c.race.Cars[seat]; {
	case c.Acting != games.Nobody && c.shown() != none:
		return c.describe(c.targets[c.shown()])
	case !car.Racing():
		return ""
	case c.ahead != nil && len(c.Lead.Due) == 0:
		return messages.Say("racetrack.detail.driven", "time", tenths(c.from.Cars[seat].Time.Float()))
	case c.ahead != nil:
		return messages.Dotted(messages.Say("racetrack.detail.ahead", "count", len(c.ahead)), saySpeed("racetrack.speed", c.from.Cars[seat].Vel))
	case car.Penalty > 0:
		return c.About(seat, "racetrack.detail.penalty", "count", car.Penalty)
	case seat != c.Acting && seat != c.You:
		return saySpeed("racetrack.detail.rival", car.Vel, "name", c.Names[seat])
	default:
		return messages.Dotted(passed, saySpeed("racetrack.speed", car.Vel), sayCheckpoints("racetrack.detail.needs", needed(c.race.Track, car.Motion)), par)
	}
}

// notes gives each racing car's place, and the followed one's lap if there are
// several. The frame has the times of those that have finished.
func (c *controller) notes() []string {
	notes := make([]string, len(c.race.Cars))
	for seat, car := range c.race.Cars {
		var place, lap string
		if len(notes) > 1 {
			place = messages.Say("ui.place", "place", c.ranking.place(seat))
		}
		if c.race.Laps > 1 && seat == c.Followed {
			lap = messages.Say("racetrack.note.lap", "lap", max(car.Count, 0)+1, "laps", c.race.Laps)
		}
		if car.Racing() {
			notes[seat] = messages.Dotted(place, lap)
		} else if car.Retired {
			notes[seat] = messages.Say("racetrack.note.retired")
		}
	}
	return notes
}

func (c *controller) Tell(e engine.Event) (string, sound.Cue) {
	news := func(id string, args ...any) string { return c.About(e.Seat, "racetrack.news."+id, args...) }
	switch mine := c.Local(e.Seat); {
	case e.Kind == engine.Crashed && mine:
		return news("crashed", "time", e.Value), sound.Crash
	case e.Kind == engine.Crashed:
		return news("rivalCrashed"), sound.Scuff
	case e.Kind == engine.Finished:
		return news("finished", "time", finishTime(c.Standings[e.Seat])), sound.Gain
	case e.Kind == engine.Resigned:
		return news("retired"), sound.None
	case !mine:
	case e.Kind == engine.Moved:
		return "", sound.Step.Up(e.To.Steps(e.From))
	case e.Kind == rules.InSand, e.Kind == rules.Blocked, e.Kind == rules.WrongWay:
		return news(string(e.Kind)), sound.Scuff
	case e.Kind == rules.Collected:
		return news("collected", "letters", letters(rules.Checkpoints(e.Value))), sound.Gain
	case e.Kind == rules.Lap && e.Value > 0:
		return news("lap", "lap", e.Value+1), sound.Gain
	}
	return "", sound.None
}

func (c *controller) Around() string {
	const near = 8 // cells, for a rival to be worth a mention
	car := c.race.Cars[c.Followed]
	if !car.Racing() {
		return c.About(c.Followed, "racetrack.around.over")
	}
	sentences := []string{saySpeed("racetrack.around.speed", car.Vel), room(c.race.Track, car.Pos), onward(c.race, car.Motion)}
	if lacks := needed(c.race.Track, car.Motion); lacks != 0 {
		sentences = append(sentences, sayCheckpoints("racetrack.around.needs", lacks), nextCheckpoint(c.race, car.Motion))
	}
	for seat, rival := range c.race.Cars {
		if seat != c.Followed && rival.Racing() && rival.Pos.Steps(car.Pos) <= near {
			sentences = append(sentences, c.About(seat, "racetrack.around.rival", "distance", messages.Offset(rival.Pos.Sub(car.Pos))))
		}
	}
	return messages.Sentences(sentences...)
}

// room says how far the wall is in each direction, and any sand before it.
func room(track *rules.Track, from engine.Point) string {
	var distances []string
	for _, dir := range engine.Dirs() {
		cells, sand := 0, 0
		for p := from.Add(dir.Step()); track.At(p) != rules.Wall; p = p.Add(dir.Step()) {
			if cells++; track.At(p) == rules.Sand && sand == 0 {
				sand = cells
			}
		}
		distance := messages.Say("ui.offset", "context", dir.String(), "cells", cells)
		if sand > 0 {
			distance = messages.Say("racetrack.around.sand", "distance", distance, "cells", sand)
		}
		distances = append(distances, distance)
	}
	return messages.Say("racetrack.around.room", "distances", messages.Commas(distances...))
}

// onward says where the shortest way to the finish leads, in two stretches.
func onward(race rules.View, m rules.Motion) string {
	first, m, finished := stretch(race, m)
	if finished {
		return messages.Say("racetrack.around.home", "first", first)
	}
	second, _, finished := stretch(race, m)
	if finished {
		return messages.Say("racetrack.around.wayHome", "first", first, "second", second)
	}
	return messages.Say("racetrack.around.way", "first", first, "second", second)
}

// stretch walks some cells along the shortest way, and says how far that is.
func stretch(race rules.View, m rules.Motion) (distance string, end rules.Motion, finished bool) {
	const steps = 8
	_, end = way(race.Track, race.Laps, m, steps)
	return messages.Offset(end.Pos.Sub(m.Pos)), end, end.Count >= race.Laps
}
