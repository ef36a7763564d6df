package editor

import (
	"cmp"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/draft"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
)

// A listScreen shows the stored boards, and the ways to begin another.
type listScreen struct {
	*Editor
	boards screens.List
}

// Update implements [screens.Updater].
func (s *listScreen) Update() { s.boards.Update(s.Store.List(store.Board)) }

func title(kit *games.Kit, name string) string { return cmp.Or(name, kit.Say("editor.unnamed")) }

func (e *Editor) describe(item store.Item) (screens.Row, bool) {
	var board screens.BoardSummary
	kit := e.Kits.Find(item.Game)
	if kit == nil || !item.ReadSummary(&board) {
		return screens.Row{}, false
	}
	state := messages.Say("editor.list.ready")
	if board.Problems > 0 {
		state = messages.Say("editor.list.problems", "count", board.Problems)
	}
	size := messages.Say("editor.list.size", "width", board.W, "height", board.H)
	return screens.Row{Title: title(kit, item.Name), Detail: messages.Dotted(kit.Title(), size), State: state}, true
}

func (s *listScreen) Draw() ui.Page {
	starters := ui.Div("game-cards starters")
	for _, kit := range s.Kits {
		id, begin := kit.Info().ID, func() { s.create(kit, s.blank(kit.Craft)) }
		starters.Add(ui.If(kit.Craft != nil, screens.GameCard(kit, screens.Cover(kit), "", begin,
			ui.Primary(kit.Say("editor.new"), begin).Test("new-"+id),
			ui.Button(messages.Say("editor.copy"), func() { s.openCopier(kit) }).Label(messages.Say("editor.copy.label", "game", kit.Title())).Test("copy-"+id),
		)))
	}
	list := s.boards.Draw().Test("my-boards")
	if s.boards.Len() == 0 {
		list = ui.P("muted", messages.Say("editor.list.empty"))
	}
	return ui.Column(messages.Say("editor.title"), starters, ui.Card(messages.Say("editor.list"), list),
		ui.Card(messages.Say("editor.import"), ui.P("muted", messages.Say("editor.import.about")),
			ui.Div("row", ui.Button(messages.Say("editor.import.pick"), s.Pick).Test("pick"))),
	)
}

// blank returns an empty draft, which stands upright if the phone does.
func (e *Editor) blank(craft *draft.Craft) draft.Draft {
	d := craft.New()
	if w, h := e.Host.WindowSize(); e.Host.Touchscreen() && h > w {
		craft.Resize(&d, craft.H, craft.W)
	}
	return d
}

// openCopier offers the built-in boards to start from.
func (e *Editor) openCopier(kit *games.Kit) {
	picker := ui.Div("picker")
	for _, listing := range kit.Boards.List() {
		setup, name := kit.Quick(), kit.BoardName(listing.ID, "")
		setup.Board, setup.Seed = listing.ID, games.NewSeed(e.Host)
		board, err := kit.Board(setup)
		if ui.Report(e.Window, err) {
			return
		}
		picker.Add(ui.Tile(kit.Preview(board, setup.Options), name, func() {
			draft := kit.Craft.From(board)
			draft.Name = messages.Say("editor.copy.name", "board", name)
			e.create(kit, draft)
		}).Class("thumbnail").Test("from-" + listing.ID))
	}
	e.Window.Open(ui.Dialog{Title: messages.Say("editor.copy.from"), Wide: true, Draw: func() *ui.Node { return picker }})
}
