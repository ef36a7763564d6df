package screens

import (
	"cmp"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// Face draws whoever has a seat: a rival, a person, or a bot of the person's own.
func Face(seats []engine.Seat, seat int) *ui.Node {
	if rival := games.RivalAt(seats, seat); rival.Level > 0 {
		return rival.Portrait(seat)
	}
	icon := ui.Code
	if seats[seat].Bot == "" {
		icon = "user-round"
	}
	return ui.El("span", "portrait plain "+ui.SeatClass(seat), icon.Node(), ui.Badge(seat))
}

// Candidate is a button for whoever has a seat, in a form that offers several.
func Candidate(seats []engine.Seat, seat int, choose func()) *ui.Node {
	who, rival := seats[seat], games.RivalAt(seats, seat)
	if who.Bot == "" {
		who.Name = ""
	}
	name := cmp.Or(who.Name, messages.Say("setup.person"))
	var level *ui.Node
	if rival.Level > 0 {
		name, level = rival.Name(), ui.El("span", "level", rival.Stars().Attr("aria-hidden", "true"), ui.Text(rival.LevelName()))
	}
	return ui.Tile(Face(seats, seat), name, choose).Add(level).Attr("type", "submit").Test("player-" + cmp.Or(who.Name, who.Bot, "person"))
}
