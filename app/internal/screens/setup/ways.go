package setup

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
)

// ways is the choice of how to play with friends.
type ways struct {
	Needs
	kit *games.Kit
}

// Draw implements [screens.Screen].
func (w *ways) Draw() ui.Page {
	id, terms := w.kit.Info().ID, w.kit.ByLink
	way := func(name string, icon ui.Icon, do func(), args ...any) *ui.Node {
		say := func(part string, args ...any) string { return w.kit.Say("setup.way."+name+part, args...) }
		return ui.El("button", "button way", icon.Node(), ui.El("strong", "", ui.Text(say(""))),
			ui.Span("about", say(".about")), ui.Span("cost", say(".cost", args...))).Click(do).Test(name)
	}
	to := func(fragment string) func() { return func() { w.Window.Go(fragment) } }
	live := func() { w.OpenRoom(w.kit) }
	cost := []any{"links", terms.Links, "people", terms.People}
	if terms.Links == 0 {
		cost = []any{"context", "uncounted"}
	}
	title := messages.Say("setup.friends", "game", w.kit.Title())
	return ui.Page{Title: title, Links: []ui.MenuItem{w.kit.HelpItem(w.Window)}, Body: ui.Div("page column together",
		ui.H(1, messages.Say("setup.ways")), ui.Div("ways",
			ui.If(w.OpenRoom != nil, way("live", "radio", live).Class("primary")),
			ui.If(w.kit.MaxPeople > 1, way(onOneDevice, "users-round", to("/together/"+id+"/"+onOneDevice))),
			way("group", "trophy", to(screens.OrganiseAddress+"/"+id), "count", link.MaxPeople),
			way("turns", "messages-square", to("/friends/"+id), cost...),
		))}
}
