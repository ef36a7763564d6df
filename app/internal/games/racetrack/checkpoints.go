package racetrack

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

const (
	pennant = "M.27 0v-.66l.4 .17-.4 .17" // on a target that collects a checkpoint
	tick    = "M-.3 0l.2 .24 .4-.48"      // on a checkpoint that is held
)

// Checkpoints shows which of a track's checkpoints a car still needs.
type Checkpoints struct {
	app.Compo
	Track *rules.Track
	Held  rules.Checkpoints
	Plain bool // without letters
}

func (c *Checkpoints) Render() app.UI { return ui.Render(c) }

func (c *Checkpoints) Draw() *ui.Node {
	return drawCheckpoints(c.Track.Layout().Marks, c.Held, !c.Plain)
}

// checkpointsOf draws the checkpoints as they are for one car, if there are any. For
// a car that has left the race they are as at the start.
func checkpointsOf(race rules.View, seat int, plain bool) *ui.Node {
	if race.Track.Checkpoints() == 0 {
		return nil
	}
	c := &Checkpoints{Track: race.Track, Plain: plain}
	if car := race.Cars[seat]; car.Racing() {
		c.Held = car.Held
	}
	return ui.Of(c)
}

func drawCheckpoints(marks engine.Grid[rules.Mark], held rules.Checkpoints, lettered bool) *ui.Node {
	var all rules.Checkpoints
	for _, mark := range marks.Cells {
		all |= mark.Checkpoint()
	}
	if all == 0 {
		return nil
	}
	group := draw.Group("checkpoints")
	for _, letter := range all.String() {
		mark := rules.Mark(letter)
		outline := draw.Trace(marks.W, marks.H, func(p engine.Point) bool { return marks.At(p) == mark })
		done := held&mark.Checkpoint() != 0
		checkpoint := draw.Group("checkpoint", outline.Path().Node("zone")).ClassIf(done, "held")
		const mostSigns = 6 // for a checkpoint that is strewn about
		for i, patch := range outline {
			if lettered && i < mostSigns {
				checkpoint.Add(drawSignpost(centroid(patch), mark.Checkpoint(), done))
			}
		}
		group.Add(checkpoint.Test("checkpoint-" + string(letter)))
	}
	return group
}

func drawSignpost(at draw.Vec, checkpoint rules.Checkpoints, held bool) *ui.Node {
	sign := draw.Label("", letters(checkpoint))
	if held {
		sign = draw.Shape("tick", tick)
	}
	return draw.At(at, "signpost", sign)
}

// centroid is the mean of a loop's corners.
func centroid(corners []engine.Point) (mean draw.Vec) {
	corners = corners[1:] // the first comes again
	for _, corner := range corners {
		mean = mean.Add(draw.VecOf(corner).Times(1 / float64(len(corners))))
	}
	return mean
}

// letters names some checkpoints, as in "A, C and D".
func letters(set rules.Checkpoints) string {
	return messages.List(strings.Split(strings.ToUpper(set.String()), "")...)
}

// sayCheckpoints says a message about some checkpoints, or nothing if there are none.
func sayCheckpoints(id string, set rules.Checkpoints) string {
	if set == 0 {
		return ""
	}
	return messages.Say(id, "count", len(set.String()), "letters", letters(set))
}

// needed returns the checkpoints that a car lacks in this lap.
func needed(track *rules.Track, m rules.Motion) rules.Checkpoints {
	return track.Checkpoints() &^ m.Held
}

// nextCheckpoint says which checkpoint the shortest way leads to, and where it meets it.
func nextCheckpoint(race rules.View, from rules.Motion) string {
	for m := from; needed(race.Track, m) != 0 && m.Count == from.Count; {
		_, next := way(race.Track, race.Laps, m, 1)
		if gained := next.Gained(from); gained != 0 {
			return messages.Say("racetrack.around.checkpoint", "letters", letters(gained), "distance", messages.Offset(next.Pos.Sub(from.Pos)))
		}
		if next == m {
			break
		}
		m = next
	}
	return ""
}
