package shell

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/platform/pwa"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// A tabTitle draws the one text that stands outside the page.
type tabTitle struct {
	app.Compo
	Text string
}

func (t *tabTitle) Render() app.UI       { return ui.Render(t) }
func (t *tabTitle) Draw() *ui.Node       { return nil }
func (t *tabTitle) OnInit()              { app.Window().Get("document").Set("title", t.Text) }
func (t *tabTitle) OnUpdate(app.Context) { t.OnInit() }

func (s *Shell) header(page ui.Page) *ui.Node {
	nav := ui.El("nav", "").Label(messages.Say("shell.navigation"))
	for _, item := range page.Links {
		nav.Add(ui.Button(item.Label, item.Do).Class("roomy").Test(item.Test))
	}
	nav.Add(ui.IconButton(ui.Menu, messages.Say("shell.menu"), s.openMenu).Test("menu"))
	if page.Title == "" {
		return ui.El("header", "top", ui.P("brand", messages.Say("shell.name")), nil, nil, nav)
	}

	up, upLabel := "/", messages.Say("ui.home")
	if page.Up != "" {
		up, upLabel = page.Up, messages.Say("shell.up")
	}
	if s.origin.fragment != "" {
		up, upLabel = s.origin.fragment, s.origin.label
	}
	return ui.El("header", "top",
		ui.El("a", "button icon-button", ui.Back.Node()).Attr("href", "#"+up).Label(upLabel).Test("home"),
		ui.El("p", "chip crumb", ui.Name(page.Title)),
		ui.If(page.Figure != "", ui.P("chip figure-chip", page.Figure).Test("figure")),
		nav,
	)
}

func (s *Shell) openMenu() {
	// The items are taken once: a list that shifted under a finger would mislead.
	page := s.page()
	s.Open(ui.Dialog{Title: messages.Say("shell.menu"), Draw: func() *ui.Node {
		leaving := func(do func()) func() {
			return func() {
				s.CloseDialog()
				do()
			}
		}
		here, elsewhere := ui.Div("menu"), ui.Div("menu-places")
		for _, item := range slices.Concat(page.Links, page.Menu) {
			here.Add(ui.Button(item.Label, leaving(item.Do)).Class("quiet").ClassIf(item.Narrow, "narrow").Test(item.Test))
		}
		for _, place := range screens.Places {
			elsewhere.Add(ui.Tile(place.Icon.Node(), messages.Say("shell.place."+place.ID), leaving(func() { s.Go("/" + place.ID) })).Test("go/" + place.ID))
		}
		elsewhere.Add(ui.Tile(ui.Icon("keyboard").Node(), messages.Say("shell.keys"), leaving(s.openKeys)).Test("keys"))
		return ui.Div("stack", ui.If(len(page.Links)+len(page.Menu) > 0, here), elsewhere)
	}})
}

func (s *Shell) openKeys() {
	var shortcuts []ui.Shortcut
	if helpful, ok := s.screen.(screens.Keyboard); ok {
		shortcuts = helpful.Shortcuts()
	}
	shortcuts = append(shortcuts,
		ui.Shortcut{Keys: messages.Say("key.tab"), Does: messages.Say("shell.keys.tab")},
		ui.Shortcut{Keys: messages.Say("key.escape"), Does: messages.Say("shell.keys.escape")},
		ui.Shortcut{Keys: "?", Does: messages.Say("shell.keys.list")},
	)
	s.Open(ui.Dialog{Title: messages.Say("shell.keys"), Draw: func() *ui.Node {
		list := ui.El("dl", "keys")
		for _, shortcut := range shortcuts {
			list.Add(ui.El("dt", "", ui.El("kbd", "", ui.Text(shortcut.Keys))), ui.El("dd", "", ui.Text(shortcut.Does)))
		}
		return list
	}})
}

// banner shows the most pressing notice that has not been dismissed.
func (s *Shell) banner() *ui.Node {
	failing := s.store.Failing()
	notices := []struct {
		name   string
		holds  bool
		action *ui.Node
	}{
		{"storage", failing, nil},
		// Reloading would lose whatever storage has refused.
		{"update", s.status.UpdateReady && !failing, ui.Primary(messages.Say("shell.update"), pwa.ApplyUpdate).Test("update")},
		{"offline", s.status.Offline == pwa.OfflineFailed, nil},
	}
	for _, n := range notices {
		if n.holds && !s.dismissed[n.name] {
			dismiss := ui.IconButton(ui.Close, messages.Say("shell.dismiss"), func() { s.dismissed[n.name] = true }).Class("quiet")
			return ui.El("aside", "card banner", ui.P("", messages.Say("shell.banner."+n.name)).Attr("role", "status"), n.action, dismiss).Label(messages.Say("shell.notice")).Test("banner-" + n.name)
		}
	}
	return nil
}
