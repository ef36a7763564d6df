package screens

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
)

// GameCard shows a game's name beside a picture, which is usually its [Cover],
// and over some buttons. A tap on the picture calls main, as the first of them does.
func GameCard(kit *games.Kit, picture *ui.Node, about string, main func(), buttons ...*ui.Node) *ui.Node {
	id := kit.Info().ID
	return ui.El("section", "card game-card",
		ui.Div("cover "+id, picture).Click(main), ui.H(2, kit.Title()), ui.If(about != "", ui.P("muted", about)), ui.Div("row", buttons...),
	).Test("card-" + id)
}

// Cover returns a game's picture, which is drawn only once.
func Cover(kit *games.Kit) *ui.Node { return ui.Of(&cover{Game: kit.Info().ID, draw: kit.Cover}) }

type cover struct {
	app.Compo
	Game string
	draw func() *ui.Node
}

func (c *cover) Render() app.UI { return ui.Render(c) }
func (c *cover) Draw() *ui.Node { return c.draw() }
