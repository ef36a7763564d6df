// Package editor is where people draw, import and keep boards of their own.
// What a game's boards are made of comes from its [draft.Craft].
package editor

import (
	"cmp"

	"quadrille/app/internal/games"
	"quadrille/app/internal/games/draft"
	"quadrille/app/internal/platform/host"
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/camera"
	"quadrille/app/internal/ui/messages"
	"quadrille/bots/remote"
	"quadrille/engine"
	"quadrille/engine/link"
)

// An Editor makes the screens for boards of one's own. It lasts for the visit.
type Editor struct {
	Window ui.Window
	Host   interface {
		host.Clock
		host.Chance
		host.Device
		host.Exchange
		host.Printer
	}
	Store  *store.Store
	Kits   games.List
	Solver *remote.Client

	// Play starts a game. back, if not empty, is the fragment to lead back to.
	Play func(setup engine.Setup, back string)
	// Pick asks for a file of any kind, and opens it.
	Pick func()

	// last is the board that was last open, which so keeps its history.
	last *document
	// half is the last file, if that needs another, as a contest map does its packages.
	half *half
}

func address(key string) string { return "/editor/" + key }

// Open returns the screen of a stored board, or for no key the list of them.
func (e *Editor) Open(key string) screens.Screen {
	if key == "" {
		return &listScreen{e, screens.List{Window: e.Window, Store: e.Store, Address: address, Describe: e.describe}}
	}
	item, ok := e.Store.Load(store.Board, key)
	if !ok {
		return screens.Problem(messages.Say("editor.notHere"), messages.Say("editor.notHere.advice"))
	}
	if e.last == nil || e.last.item.Key != key {
		e.last = load(e.Kits, item)
	}
	if e.last == nil {
		return screens.Problem(messages.Say("editor.unopenable"), screens.ExplainFault(item))
	}
	s := &screen{Editor: e, document: e.last, camera: camera.New(e.Host), amounts: map[string]int{}}
	s.camera.Grab, s.appraisal = s.grab, screens.Appraisal{Kit: s.kit, Solver: e.Solver, Clock: e.Host}
	return s
}

// create stores a draft as a new board, and goes to it.
func (e *Editor) create(kit *games.Kit, draft draft.Draft) {
	e.last = &document{kit: kit, draft: draft, item: e.Store.Create(store.Board)}
	e.last.sync(e.Store)
	e.Window.Go(address(e.last.item.Key))
}

// play starts a game like a match that has not begun.
func (e *Editor) play(m *engine.Match, back string) {
	setup := m.Setup().Clone()
	setup.Seed = games.NewSeed(e.Host)
	e.Play(setup, back)
}

// Shared returns the screen for a link to a board. It stores nothing unasked.
func (e *Editor) Shared(record link.Record) screens.Screen {
	_, board, err := e.Kits.Catalog().OpenBoard(record)
	if err != nil {
		return screens.LinkProblem(err)
	}
	kit := e.Kits.Find(record.Setup.Game)
	m, err := againstBots(kit, board, kit.Boards.Write(board))
	if err != nil {
		return screens.LinkProblem(err)
	}
	return screens.Fixed(func() ui.Page {
		title := cmp.Or(board.Name(), kit.Say("editor.shared"))
		keep := ui.Button(messages.Say("editor.shared.keep"), func() { e.create(kit, kit.Craft.From(board)) }).Test("keep")
		return ui.Page{Title: title, Body: ui.Div("notice",
			ui.El("h1", "unseen", ui.Name(title)).Test("headline"), ui.P("muted", kit.Say("editor.shared.about", "game", kit.Title())),
			kit.Preview(board, m.Setup().Options),
			ui.Primary(messages.Say("editor.shared.play"), func() { e.play(m, "") }).Test("play"), ui.If(kit.Craft != nil, keep),
		)}
	})
}
