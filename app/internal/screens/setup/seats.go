package setup

import (
	"cmp"
	"slices"
	"strconv"

	"quadrille/app/internal/games"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

func (f *form) seatsCard(intro string) *ui.Node {
	list, most := ui.El("ol", "faces"), f.kit.Info().MaxSeats
	for seat, name := range f.kit.Names(f.Setup, games.You(f.Setup, f.people())) {
		list.Add(f.seatTile(seat, name))
	}
	if f.bots == nil {
		most = min(most, f.maxPeople)
	}
	add := ui.IconButton(ui.Plus, messages.Say("setup.seat.add"), f.addSeat).Test("add-seat")
	list.Add(ui.If(len(f.Setup.Seats) < most, ui.El("li", "vacant", add)))
	return ui.El("section", "players", ui.H(2, messages.Say("setup.players")), list, ui.If(intro != "", ui.P("muted", intro)))
}

// seatTile draws a seat. called is its name in the game, should none be typed.
func (f *form) seatTile(seat int, called string) *ui.Node {
	who, number := &f.Setup.Seats[seat], strconv.Itoa(seat+1)
	change := ui.Tile(screens.Face(f.Setup.Seats, seat), called, func() { f.openSeat(seat) }).
		Attr("title", messages.Say("setup.seat.player", "seat", seat+1)).Attr("aria-haspopup", "dialog").Test("kind-" + number)
	if who.Bot != "" {
		return ui.El("li", "", change.Add(games.RivalAt(f.Setup.Seats, seat).Stars()))
	}
	hint := messages.Optional(f.words + ".other")
	if seat == f.people()[0] {
		hint = messages.Optional(f.words + ".first")
	}
	name := ui.Input(who.Name, func(typed string) { who.Name = typed }).
		Attr("placeholder", cmp.Or(hint, called)).Label(messages.Say("setup.seat.name", "seat", seat+1)).Test("name-" + number)
	return ui.El("li", "person", change, name)
}

// openSeat offers all who could play a seat, each as they would look in it.
func (f *form) openSeat(seat int) {
	settle := func(seats []engine.Seat) func() {
		return func() {
			f.Setup.Seats = seats
			f.Window.CloseDialog()
		}
	}
	f.Window.Open(ui.Dialog{Title: messages.Say("setup.seat.player", "seat", seat+1), Draw: func() *ui.Node {
		// Submitting such a form gives the focus back to the seat.
		now, list := f.Setup.Seats[seat], ui.El("form", "candidates").Attr("method", "dialog")
		for _, player := range append([]engine.Seat{{}}, f.bots...) {
			seats := slices.Clone(f.Setup.Seats)
			if player.Bot != now.Bot {
				seats[seat] = player
			}
			list.Add(screens.Candidate(seats, seat, settle(seats)).Flag("aria-pressed", player.Bot == now.Bot))
		}
		remove := ui.Button(messages.Say("setup.seat.remove"), settle(slices.Delete(slices.Clone(f.Setup.Seats), seat, seat+1))).Test("remove")
		return ui.Div("stack", list, ui.If(len(f.Setup.Seats) > max(f.kit.Info().MinSeats, f.minPeople), remove))
	}})
}
