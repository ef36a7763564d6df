// Package pwa starts go-app and is the app's side of the page's loader
// (web/static/js/loader.js): updates, the offline copy, installing, and the
// addresses of the site's other files.
//
// It imports go-app and nothing of Quadrille. It compiles natively, where Run
// returns at once and there is no loader to ask.
package pwa

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Run mounts the component that root returns in place of the splash, and in a
// browser never returns. The component is made once and stays mounted.
//
// go-app's router is switched off. Links and history behave as on any page, so
// the app should listen for hashchange and read location.hash. It must not use
// OnNav, Context.Navigate or go-app's URL methods, which fail on a fragment
// such as "#100%".
func Run(root func() app.Composer) {
	if app.IsServer {
		return
	}
	window := app.Window()
	history, location := window.Get("history"), window.Get("location")

	// go-app parses the address as it starts, and scrolls to the element that
	// the fragment names. It is shown an address with no fragment, and a whole
	// one, because a path that starts with two slashes would be read as a host.
	address := location.Get("href").String()
	history.Call("replaceState", nil, "", location.Get("origin").String()+location.Get("pathname").String())

	app.Route(window.URL().Path, func() app.Composer {
		// By now go-app has read the address and set its handlers.
		history.Call("replaceState", nil, "", address)
		window.Set("onclick", nil)
		window.Set("onpopstate", nil)
		loader().Call("started")
		return root()
	})
	app.RunWhenOnBrowser()
}

// WorkerURL returns the script to give to a new Worker to run bots/worker, of
// the same version as this page. If the program fails to load or exits, the
// Worker fires an error event.
func WorkerURL() string { return loader().Get("workerURL").String() }

// OnDemandURL returns the address, with its closing slash, of a folder that
// the site was built with under that name. Each file in it is downloaded when
// it is first asked for, and from then on works offline and outlives updates
// that leave the folder unchanged.
func OnDemandURL(name string) string { return loader().Get("onDemand").Get(name).String() }

// Relay returns the whole address of the relay that the site was built with, or "".
func Relay() string { return loader().Get("siteRelay").String() }

// Version identifies the build of the site that this page runs.
func Version() string { return loader().Get("version").String() }

// SetRescueLink sets the link that the page offers if the program dies.
// An empty url offers none.
func SetRescueLink(url string) { loader().Set("rescueLink", url) }

func loader() app.Value { return app.Window().Get("quadrille") }
