package setup

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine"
)

// Draw implements [screens.Screen].
func (f *form) Draw() ui.Page {
	title, intro := f.kit.Say(f.words, "game", f.kit.Title()), messages.Optional(f.words+".intro")
	start := ui.Primary(f.kit.Say(f.words+".start"), func() {
		f.remember(f.memory, f.choices)
		f.start()
	}).Test("start").Disabled(f.match == nil)
	body := ui.Div("page setup", ui.H(1, title).Class("unseen"), f.boardCard(),
		ui.Div("stack", ui.If(!f.seatless, f.seatsCard(intro)), f.optionsCard(), ui.Div("setup-start", ui.Warning(f.trouble), start)))
	return ui.Page{Title: title, Body: body, Links: append(f.kit.PrintItems(f.Window, f.Host, f.match), f.kit.HelpItem(f.Window))}
}

func (f *form) boardCard() *ui.Node {
	picker := ui.Div("picker").Attr("role", "group").Label(f.kit.Say("setup.boards")).Mounted(showChosen)
	for _, o := range f.offers {
		picker.Add(ui.Tile(f.preview(o.thumbnail), f.boardName(o), func() { f.choose(o) }).Class("thumbnail").
			Flag("aria-pressed", f.isChosen(o)).Test("board-" + o.ID).Add(f.bestMarks(o)...))
	}
	note := f.kit.Say("setup.ownBoard")
	if f.chosen.ID != "" {
		note = f.kit.BoardNote(f.chosen.ID)
	}
	another := ui.IconButton("dices", messages.Say("setup.another"), f.reseed).Test("another")
	appraisal := ui.P("sticky appraisal", f.appraisal.Text).Test("appraisal")
	return ui.Div("stack boards", ui.El("section", "card chosen",
		f.preview(f.board), ui.If(f.chosen.Generated, another), ui.If(f.appraisal.Text != "", appraisal),
		ui.Div("chosen-words", ui.El("h2", "", ui.Name(f.boardName(f.chosen))), ui.P("muted", note), f.bestLine()).Test("chosen"),
	), picker)
}

// showChosen scrolls a row of boards that is wider than the screen to the chosen one.
func showChosen(picker app.Value) {
	chosen := picker.Call("querySelector", "[aria-pressed=true]")
	picker.Set("scrollLeft", chosen.Get("offsetLeft").Int()-chosen.Get("offsetWidth").Int())
}

// preview shows of a board what anybody may know under the chosen options.
func (f *form) preview(board engine.Board) *ui.Node {
	if board == nil {
		return ui.Div("preview")
	}
	return f.kit.Preview(board, f.game.Options)
}

func (f *form) boardName(o *offer) string {
	if o.ID == "" && o.thumbnail != nil {
		return cmp.Or(o.thumbnail.Name(), f.kit.Say("editor.unnamed"))
	}
	return f.kit.BoardName(o.ID, "")
}
