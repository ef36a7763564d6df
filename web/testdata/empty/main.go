// Command empty is the least that a go-app page can be: one button that
// answers. The benchmarks measure the real page against it.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type page struct {
	app.Compo
	played bool
}

func (p *page) Render() app.UI {
	if p.played {
		return app.P().DataSet("test", "game").Text("Playing")
	}
	return app.Button().DataSet("test", "play").Text("Play").OnClick(func(app.Context, app.Event) { p.played = true })
}

func main() {
	app.Route(app.Window().URL().Path, func() app.Composer {
		if loader := app.Window().Get("quadrille"); loader.Truthy() {
			loader.Call("started")
		}
		return &page{}
	})
	app.RunWhenOnBrowser()
}
