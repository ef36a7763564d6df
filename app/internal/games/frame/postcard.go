package frame

import (
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
)

// Postcard draws a game that is over as a square picture to send: its result and
// medal over the whole board. It is nil for any other, which might show a secret.
func (f *Frame) Postcard() *ui.Node {
	const side, band = 1000, 210
	if !f.Scene.Over {
		return nil
	}
	parts, look := f.gather()
	room := side - 80
	if look.Medal != games.NoMedal {
		room -= 180
	}
	line := func(class string, y, size int, text string) *ui.Node {
		size = min(size, room*5/3/max(messages.Width(text), 1)) // a letter is three fifths as wide as it is high
		return ui.SVG("text", class, ui.Text(text)).Int("x", 40).Int("y", y).Style("font-size", strconv.Itoa(size)+"px")
	}
	w, h := f.config.Match.Board().Size()
	world := draw.Group("world", look.Board).Style("--cell", strconv.Itoa(max(min(side/(w+2), (side-band)/(h+2)), 1)))
	board := ui.SVG("svg", "", world).Attr("viewBox", "-1 -1 "+strconv.Itoa(w+2)+" "+strconv.Itoa(h+2)).
		Int("y", band).Int("width", side).Int("height", side-band)
	stamp := look.Medal.Stamp()
	if look.Medal != games.NoMedal {
		stamp.Int("x", side-215).Int("y", 20).Int("width", 180).Int("height", 180)
	}
	title, figure := messages.Dotted(f.Kit.Title(), f.title(parts)), f.result(parts)
	return ui.SVG("svg", "postcard", draw.Group("jumped "+f.Kit.Info().ID,
		new(draw.Path).Rect(0, 0, side, side).Node("ground"), board, new(draw.Path).Rect(-9, -9, side+18, band+9).Node("band"), stamp).Attr("data-phase", "over"),
		line("title", 58, 38, title), line("result", 146, 92, figure), line("small", 190, 28, messages.Dotted(messages.Say("shell.name"), parts.Detail)),
	).Attr("viewBox", "0 0 1000 1000").Attr("role", "img").Label(messages.Dotted(title, figure)).Test("postcard")
}
