package library

import (
	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/tracks"
)

// OpenLink returns the screen that takes a pasted link. An app that is
// installed on iOS receives links in no other way.
func OpenLink(o Opener) screens.Screen { return &pasteScreen{opener: o} }

type pasteScreen struct {
	opener  Opener
	text    string
	trouble string
}

// Dropped implements [screens.Dropper].
func (s *pasteScreen) Dropped(file tracks.File) { s.take(file, nil) }

func (s *pasteScreen) take(file tracks.File, err error) { s.trouble = s.opener.open(file, err) }
func (s *pasteScreen) open()                            { s.openText(s.text) }
func (s *pasteScreen) openText(text string)             { s.take(tracks.File{Data: []byte(text)}, nil) }
func (s *pasteScreen) pick()                            { s.opener.Host.PickFile(store.MaxBackupSize, s.take) }

func (s *pasteScreen) keyDown(e ui.Event) {
	if e.Raw.Get("key").String() == "Enter" && !e.Raw.Get("shiftKey").Bool() {
		e.Raw.PreventDefault()
		s.open()
	}
}

func (s *pasteScreen) Draw() ui.Page {
	box := ui.El("textarea", "input").Attr("rows", "4").Attr("spellcheck", "false").Attr("autocapitalize", "off").Test("pasted").
		On("input", func(e ui.Event) { s.text, s.trouble = e.Value, "" }).On("keydown", s.keyDown)
	scanner := share.Scanner{Window: s.opener.Window, Exchange: s.opener.Host, Read: s.openText}
	return ui.Column(messages.Say("shell.place.open"),
		ui.El("section", "card",
			ui.Field(messages.Say("library.paste"), box),
			ui.Warning(s.trouble),
			ui.Div("row even", ui.Primary(messages.Say("library.open"), s.open).Test("open"), scanner.Button()),
		),
		ui.Card(messages.Say("library.file"), ui.P("muted", messages.Say("library.file.note")),
			ui.Div("row", ui.Button(messages.Say("library.file.choose"), s.pick).Test("pick"))),
	)
}
