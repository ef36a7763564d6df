package racetrack

import (
	"cmp"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	rules "quadrille/engine/racetrack"
)

func help() *ui.Node {
	say := func(id string) string { return messages.Say("racetrack.help." + id) }
	figures := map[string]*ui.Node{
		"stop":     draw.Group("stop", draw.Circle("", 0.45)),
		"collects": draw.Group("", drawMark("clear"), draw.Shape("pennant", pennant)).Attr("transform", "translate(-.15 .15)"),
		"braking":  draw.Group("braking", draw.Shape("line", "M-.55 0H.3"), draw.Shape("end", "M.26-.12h.24v.24H.26z")),
		"next":     draw.Group("next", draw.Shape("dots", "M-.35-.35h0M0-.35h0M.35-.35h0M-.35 0h0M0 0h0M.35 0h0M-.35 .35h0M0 .35h0M.35 .35h0")),
	}
	legend := ui.El("ul", "legend")
	for _, id := range []string{"clear", "crash", "stop", "in-sand", "barred", "finish", "collects", "doomed", "next", "braking"} {
		sign := ui.SVG("svg", "", cmp.Or(figures[id], drawMark(id))).Attr("viewBox", "-.6 -.6 1.2 1.2").Attr("aria-hidden", "true")
		legend.Add(ui.Sign(sign, messages.Say("racetrack.sign."+id), messages.Say("racetrack.sign."+id+".meaning")))
	}
	return ui.Div("racetrack seat-1",
		ui.P("", say("intro")), ui.Div("figure", helpFigure()), ui.P("", say("gesture")),
		ui.H(3, say("legend")), legend,
		ui.H(3, say("finish")), ui.P("formula", say("formula")), ui.P("", say("finish.text")),
		ui.H(3, say("checkpoints")), ui.P("", say("checkpoints.text")),
		ui.H(3, say("order")), ui.P("", say("order.text")),
		ui.H(3, say("par")), ui.P("", say("par.text")),
		ui.H(3, say("bots")), ui.P("", say("classic")), ui.P("", say("others")),
	)
}

// helpFigure shows a car that has sped up for three moves, and its targets.
func helpFigure() *ui.Node {
	const w, h = 15, 5
	trail := []leg{
		{from: engine.Point{X: 1, Y: 3}, to: engine.Point{X: 2, Y: 3}},
		{from: engine.Point{X: 2, Y: 3}, to: engine.Point{X: 4, Y: 3}},
		{from: engine.Point{X: 4, Y: 3}, to: engine.Point{X: 7, Y: 3}},
	}
	car, roll := trail[2].to, engine.Point{X: 10, Y: 3}
	parked := rules.Car{Motion: rules.Motion{Pos: car}}
	figure := draw.Group("jumped", draw.Squares(w, h, 8).Node("squares"), drawTrails([][]leg{trail}, 0, false),
		drawAim(car, roll).Class("picked"),
		(&Car{Car: parked}).Draw(), (&Number{Car: parked}).Draw(),
		draw.At(draw.Vec{X: 6, Y: 2.4}, "", draw.Label("note", messages.Say("racetrack.help.lastMove"))),
		draw.At(draw.Vec{X: 9.5, Y: 1.1}, "", draw.Label("note", messages.Say("racetrack.help.nextMove"))))
	for i, change := range rules.Changes() {
		figure.Add(draw.At(draw.Centre(roll.Add(change)), "", drawMark("clear").ClassIf(i == coast, "picked")))
	}
	return draw.Picture(w, h+1, figure)
}
