package games

import (
	"math"
	"strconv"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
)

// A Medal is worth as many stars as its number.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Name is "Gold", "Silver" or "Bronze".
func (m Medal) Name() string { return messages.Say("game.medal." + strconv.Itoa(int(m))) }

// Stamp draws the medal, or nothing for none.
func (m Medal) Stamp() *ui.Node {
	if m == NoMedal {
		return nil
	}
	stars := new(draw.Path)
	for i := range m {
		spiky(stars, draw.Vec{X: 21 * (float64(i) - float64(m-1)/2), Y: -10}, 5, 10.5, 4.6)
	}
	return ui.SVG("svg", "medal medal-"+strconv.Itoa(int(m)),
		spiky(new(draw.Path), draw.Vec{}, 16, 50, 44).Node("seal"), draw.Circle("ring", 37), stars.Node(""),
		ui.SVG("text", "", ui.Text(m.Name())).Int("y", 18),
	).Attr("viewBox", "-50 -50 100 100").Attr("role", "img").Label(m.Name()).Test("medal")
}

// Pin is [Medal.Stamp] for a place too small for its name.
func (m Medal) Pin() *ui.Node {
	if m == NoMedal {
		return nil
	}
	return m.Stamp().Class("small")
}

// spiky adds a star with some points to a path.
func spiky(p *draw.Path, centre draw.Vec, points int, outer, inner float64) *draw.Path {
	p.Move(draw.Vec{X: centre.X, Y: centre.Y - outer})
	for i := 1; i < 2*points; i++ {
		radius := [...]float64{outer, inner}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / float64(points))
		p.Line(draw.Vec{X: centre.X + radius*sin, Y: centre.Y - radius*cos})
	}
	return p.Add('z')
}
