package review

import (
	"math"
	"slices"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/draw"
	"quadrille/bots"
)

// Plot returns a picture that is stretched to its box. What it shows is said in
// words too, and a replay's slider does what a click on it does.
func Plot(w, h int, content ...*ui.Node) *ui.Node {
	return ui.Div("plot", ui.SVG("svg", "", content...).
		Attr("viewBox", "0 0 "+strconv.Itoa(w)+" "+strconv.Itoa(h)).Attr("preserveAspectRatio", "none").Attr("aria-hidden", "true"))
}

// bars shows what the moves cost, and marks the next move of the replay. A click
// on a bar goes to the position before its move.
func (p *Panel) bars() *ui.Node {
	const height, stub, fewest, most = 10, 3.5, 16, 48 // bars that share the width
	report := p.report.Answer
	strip, worst := report.Strip(most), 1.0
	for _, m := range strip {
		worst = max(worst, m.Cost)
	}
	var now *ui.Node
	if next := slices.IndexFunc(report.Moves, func(m games.Move) bool { return m.Entry >= p.Scene.At }); next >= 0 {
		now = new(draw.Path).Rect(float64(((next+1)*len(strip)-1)/len(report.Moves)), 0, 1, height).Node("now")
	}
	slots, group := max(len(strip), fewest), draw.Group("losses", now)
	for _, grade := range [...]games.Grade{games.Kept, games.Slip, games.Blunder} {
		path := new(draw.Path)
		for i, m := range strip {
			if h := stub + (height-stub)*max(m.Cost, 0)/worst; m.Grade == grade {
				path.Rect(float64(i)+0.22, height-h, 0.56, h)
			}
		}
		group.Add(path.Node(string(grade)))
	}
	return Plot(slots, height, group).Test("chart").On("click", func(e ui.Event) {
		if i := int(e.X * float64(slots)); i >= 0 && i < len(strip) {
			p.Open = true
			p.Scene.Seek(strip[i].Entry)
		}
	})
}

// charts draws each chart under its name and its values at the position that is shown.
func (p *Panel) charts() *ui.Node {
	row := ui.Div("charts")
	for i, chart := range p.report.Answer.Charts {
		caption := ui.El("figcaption", "", ui.Span("", p.say(".review.chart."+strconv.Itoa(i))))
		for seat, values := range chart {
			caption.Add(ui.El("span", "value", ui.Badge(seat), ui.Text(" "+strconv.Itoa(values[min(p.Scene.At, len(values)-1)]))))
		}
		row.Add(ui.El("figure", "", caption, p.lines(chart)).Test("chart-" + strconv.Itoa(i)))
	}
	return row
}

// lines draws a line for each seat, and marks the decisive move and the position
// that is shown. A click goes to another.
func (p *Panel) lines(chart bots.Chart) *ui.Node {
	const width, height = 200, 50 // a line has at most a point for each unit
	entries, top := max(len(chart[0])-1, 1), 1
	for _, values := range chart {
		top = max(top, slices.Max(values))
	}
	mark := func(class string, entry int) *ui.Node {
		return ui.If(entry >= 0, new(draw.Path).Add('M', float64(width*entry)/float64(entries), 0).Add('v', height).Node(class))
	}
	group := draw.Group("lines", mark("decisive", p.report.Answer.Decisive), mark("cursor", p.Scene.At))
	for seat, values := range chart {
		point := func(n int) draw.Vec {
			return draw.Vec{X: float64(width*n) / float64(entries), Y: height - height*float64(values[n])/float64(top)}
		}
		line, points := new(draw.Path).Move(point(0)), min(len(values)-1, width)
		for i := range points {
			line.Line(point((i + 1) * entries / points))
		}
		group.Add(line.Node(ui.SeatClass(seat)).ClassIf(seat == p.Seat, "own"))
	}
	return Plot(width, height, group).On("click", func(e ui.Event) { p.Scene.Seek(int(math.Round(e.X * float64(entries)))) })
}
