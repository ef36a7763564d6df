package frame

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/games"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// seats lists the players: in the order of play, and at the end by place.
func (f *Frame) seats(parts Parts, look games.Look) *ui.Node {
	s, order, standings := f.Scene, look.Order, f.standings()
	result := s.Over && s.Next == nil
	if order == nil || result {
		order = seatNumbers(len(s.Seats))
	}
	if result {
		slices.SortStableFunc(order, func(a, b int) int { return standings[a].Place - standings[b].Place })
	}
	columns := min(len(order), 3)
	if len(order) == 4 {
		columns = 2
	}
	list := ui.El("ol", "seats").ClassIf(result, "result").ClassIf(len(order) == 3, "three").ClassIf(len(order) > 4, "many").
		Style("--columns", strconv.Itoa(columns)).Label(messages.Say("frame.players")).Test("seats")
	for _, seat := range order {
		standing, note := standings[seat], ""
		if (standing.Out || s.Over) && standing.Score.Valid() {
			note = f.Kit.Result(standing)
		}
		for _, notes := range [][]string{look.Notes, parts.Notes} {
			if seat < len(notes) {
				note = cmp.Or(notes[seat], note)
			}
		}
		pill := &pill{
			Seat: seat, Rival: games.RivalAt(s.Seats, seat), Name: s.Names[seat], Note: note, Mine: s.Local(seat),
			Moving: seat == s.Acting && !s.Clock.RealTime && s.Lead == nil || len(s.Due) == 1 && s.Due[0] == seat, Out: standing.Out && !s.Over,
		}
		if result && len(games.Winners(standings)) > 0 {
			pill.Place = messages.Say("ui.place", "place", standing.Place)
		}
		list.Add(ui.Of(pill))
	}
	return list
}

// A pill is one seat in the list.
type pill struct {
	app.Compo
	Seat              int
	Rival             games.Rival
	Name, Note, Place string
	Mine, Moving, Out bool
}

func (p *pill) Render() app.UI { return ui.Render(p) }

func (p *pill) Draw() *ui.Node {
	return ui.El("li", ui.SeatClass(p.Seat), ui.If(p.Place != "", ui.Span("place", p.Place)),
		p.Rival.Portrait(p.Seat), ui.El("span", "about", ui.El("span", "who", ui.Name(p.Name), p.Rival.Stars()), ui.Span("note", p.Note)),
	).ClassIf(p.Moving, "moving").ClassIf(p.Out, "out").ClassIf(p.Mine, "mine").Test("seat-" + strconv.Itoa(p.Seat+1))
}
