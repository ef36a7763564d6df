package setup

import (
	"quadrille/app/internal/games"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
	"quadrille/engine/link"
)

// onOneDevice is the way of playing together that has a form here, as in its address.
const onOneDevice = "device"

// Together returns the form for friends who share this device, or else the choice of ways.
func (n Needs) Together(kit *games.Kit, way string) screens.Screen {
	if way != onOneDevice {
		return &ways{n, kit}
	}
	p := n.here(kit)
	p.memory, p.seats, p.minPeople = way+"/", make([]engine.Seat, 2), 2
	return n.formHere(kit, p, "")
}

// ForRoom returns the form that changes what a room is to play. The lobby fills the seats.
func (n Needs) ForRoom(kit *games.Kit, now engine.Setup, choose func(engine.Setup)) screens.Screen {
	f := newForm(n, kit, purpose{
		words: "setup.room", maxPeople: 2, fixed: disclosed(kit), seatless: true,
		adapt: func(setup *engine.Setup) {
			*setup = now.Clone()
			setup.Seats = make([]engine.Seat, 2)
		},
	}, "")
	f.Setup.Seed = now.Seed
	f.start = func() { choose(f.game) }
	return f
}

// ForGroup returns the form for a game that everyone in a group is to play alone. It
// begins with as few rivals as the rules allow.
func (n Needs) ForGroup(kit *games.Kit, choose func(engine.Setup)) screens.Screen {
	f := newForm(n, kit, purpose{
		words: "setup.group", minPeople: 1, maxPeople: 1, bots: builtInBots(), fixed: disclosed(kit),
		adapt: func(setup *engine.Setup) {
			*setup = kit.SuggestForAll()
			setup.Seats = setup.Seats[:kit.Info().MinSeats]
		},
	}, "")
	f.start = func() {
		f.game.Seats[f.people()[0]].Name = ""
		choose(f.game)
	}
	return f
}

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
