package games

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/draw"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// A Paper is a board to be played on with a pencil.
type Paper struct {
	Board   *ui.Node    // SVG content in cell units, without the ruling
	Area    camera.Rect // the part of it to print
	Rules   []string    // a line each
	Example *ui.Node    // a small picture beside them
}

// PrintItems is the menu's way to a match's board on paper: one item, or none without a
// match or for a game that cannot be played so. It opens a dialog, which is all that
// the browser then prints.
func (k *Kit) PrintItems(w ui.Window, p host.Printer, m *engine.Match) []ui.MenuItem {
	if k.Paper == nil || m == nil {
		return nil
	}
	label := k.Say("paper.open")
	return []ui.MenuItem{{Label: label, Test: "paper", Do: func() {
		paper, title := k.Paper(m.Board(), m.Setup().Options), k.BoardName(m.Setup().Board, m.Board().Name())
		w.Open(ui.Dialog{Title: label, Wide: true, Draw: func() *ui.Node {
			return ui.Div("stack", ui.Div("print-offer", paper.sayScale(), ui.Primary(messages.Say("paper.print"), p.Print).Test("print")),
				ui.Of(&printout{Game: k.Info().ID, Title: title, Credit: messages.Dotted(k.Title(), messages.Say("shell.name")), Paper: &paper}))
		}})
	}}}
}

func (p *Paper) size() draw.Vec { return p.Area.Max.Sub(p.Area.Min) }

// fit returns the width of a square on A4, in millimetres, on a page that stands
// upright only if that makes it wider.
func (p *Paper) fit() (square float64, upright bool) {
	within := func(w, h float64) float64 { return min(w/p.size().X, h/p.size().Y) }
	lying, standing := within(277, 155), within(190, 215) // the room that paper.css leaves
	return max(lying, standing), standing > lying
}

// sayScale says how large the squares will be, and warns if a pencil is too blunt for them.
func (p *Paper) sayScale() *ui.Node {
	const smallest = 2.5 // millimetres
	square, _ := p.fit()
	if square < smallest {
		return ui.Warning(messages.Say("paper.tiny", "size", messages.Decimal(square, 1)))
	}
	return ui.P("muted", messages.Say("paper.scale", "size", messages.Decimal(square, 0))).Test("scale")
}

type printout struct {
	app.Compo
	Game, Title, Credit string
	Paper               *Paper
}

func (p *printout) Render() app.UI { return ui.Render(p) }

func (p *printout) Draw() *ui.Node {
	const ruled = 256 // cells around the board, which fill any page
	corner, size := p.Paper.Area.Min, p.Paper.size()
	w, h := int(size.X), int(size.Y)
	// The ground is a shape, since browsers leave backgrounds out of print.
	ground := new(draw.Path).Rect(-ruled, -ruled, size.X+2*ruled, size.Y+2*ruled).Node("ground")
	picture := draw.Picture(w, h, ground, draw.At(corner.Times(-1), "", p.Paper.Board), draw.Squares(w, h, ruled).Node("squares"))
	rules := ui.El("ol", "")
	for _, line := range p.Paper.Rules {
		rules.Add(ui.El("li", "", ui.Text(line)))
	}
	_, upright := p.Paper.fit()
	return ui.Div("paper "+p.Game,
		ui.Div("paper-head", ui.El("h3", "", ui.Name(p.Title)), ui.P("muted", p.Credit), ui.P("blank", messages.Say("paper.players"))),
		ui.Div("paper-board", picture), ui.Div("paper-rules", rules.Test("rules"), ui.Div("example", p.Paper.Example)),
	).ClassIf(upright, "upright").Test("printout")
}
