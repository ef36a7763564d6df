package racetrack

import (
	"cmp"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// paper is [games.Kit.Paper]. The page has only as much of the board as has road,
// so that its squares are as large as they can be.
func paper(board engine.Board, options map[string]int) games.Paper {
	track := board.(*rules.Track)
	layout := layoutOf(track)
	var road []draw.Vec
	var grains draw.Path // which tell sand from road in black and white
	for p, cell := range layout.Cells.All() {
		if cell != rules.Wall {
			road = append(road, draw.Centre(p))
		}
		if cell == rules.Sand {
			grains.Put(draw.VecOf(p), "m.25 .25h0m.5 0h0m0 .5h0m-.5 0h0")
		}
	}
	picture := draw.Group("", drawLayout(layout, inPreview), grains.Node("grains"))
	for seat, start := range layout.Starts {
		picture.Add(draw.At(draw.Centre(start), "", draw.Label("start", strconv.Itoa(seat+1))))
	}

	var lines []string
	for _, id := range [...]string{"start", "move", "crash", "sand"} {
		lines = append(lines, messages.Say("paper.racetrack."+id, "penalty", rules.CrashPenalty, "most", rules.SandSpeed))
	}
	goal := messages.Say("paper.racetrack.laps", "count", cmp.Or(options["laps"], track.Laps()))
	if line, _ := track.Line(); len(line) == 0 {
		goal = messages.Say("paper.racetrack.sprint")
	}
	lines = append(lines, goal)
	if track.Checkpoints() != 0 {
		lines = append(lines, messages.Say("paper.racetrack.checkpoints"))
	}
	return games.Paper{Board: picture, Area: camera.Around(1.5, road...), Rules: lines, Example: ui.Div("seat-1", helpFigure())}
}
