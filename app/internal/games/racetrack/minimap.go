package racetrack

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

// drawMinimap shows the whole track and the cars on it, the followed one largest.
func drawMinimap(race rules.View, followed int) *ui.Node {
	w, h := race.Track.Size()
	radius := max(float64(w)/32, float64(h)/19) // the same on the screen, whatever the track
	pin := func(seat int, class string, radius float64) *ui.Node {
		car := race.Cars[seat]
		return ui.If(car.Racing(), draw.At(draw.Centre(car.Pos), class+" "+ui.SeatClass(seat), draw.Circle("", radius)))
	}
	picture := draw.Picture(w, h, ui.Of(&Plan{Track: race.Track}), checkpointsOf(race, followed, true), pin(followed, "pin own", 1.6*radius))
	for seat := range slices.Backward(race.Cars) {
		picture.Add(ui.If(seat != followed, pin(seat, "pin", radius)))
	}
	return ui.Div("minimap", picture).Test("minimap")
}

// A Plan is the shape of a track, and its finish.
type Plan struct {
	app.Compo
	Track *rules.Track
}

func (p *Plan) Render() app.UI { return ui.Render(p) }

func (p *Plan) Draw() *ui.Node {
	w, h := p.Track.Size()
	where := func(sorts ...rules.Cell) *draw.Path {
		return draw.Region(w, h, func(cell engine.Point) bool { return slices.Contains(sorts, p.Track.At(cell)) })
	}
	return draw.Group("", where(rules.Road, rules.Sand).Node("plan"), where(rules.Finish, rules.Goal).Node("chequers"))
}
