// Command empty is the least that a go-app page with dom/v2 can be: one button
// that answers. The benchmarks measure the real page against it.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"honnef.co/go/js/dom/v2"
)

type page struct{ app.Compo }

func (p *page) Render() app.UI {
	return app.Button().DataSet("test", "play").Text("Play").OnClick(func(app.Context, app.Event) {
		dom.GetWindow().Document().GetElementByID("play").Remove()
	}).ID("play")
}

func main() {
	app.Route(app.Window().URL().Path, func() app.Composer {
		app.Window().Get("quadrille").Call("started")
		return &page{}
	})
	app.RunWhenOnBrowser()
}
