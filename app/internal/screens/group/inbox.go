package group

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"quadrille/app/internal/platform/store"
	"quadrille/app/internal/play/group"
	"quadrille/app/internal/screens"
	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/app/internal/ui/share"
	"quadrille/engine"
	"quadrille/engine/link"
	"quadrille/tracks"
)

// read gives the group all links in a text, and reports whether there was any.
func (s *screen) read(text string) (found bool) {
	s.ForgetReceipt()
	for record, err := range screens.Links(text, nil) {
		s.Receive(record, err)
		found = true
	}
	s.reading = s.Waiting() > 0 || s.Receipt().LeftOut != nil
	return found
}

// take is [screen.read] for what the person has pasted, dropped or scanned.
func (s *screen) take(text string) {
	if s.reading = s.read(text); !s.reading {
		s.Window.Toast(messages.Say("group.noLinks"))
	}
}

// Dropped implements [screens.Dropper].
func (s *screen) Dropped(file tracks.File) {
	if s.Window.CloseDialog(); utf8.Valid(file.Data) || strings.Contains(string(file.Data), "/#Q") {
		s.take(string(file.Data))
	} else {
		s.Window.Toast(messages.Say("library.notText"))
	}
}

// collect offers the ways to give results by hand.
func (s *screen) collect() {
	pick := func() {
		s.Host.PickFile(store.MaxBackupSize, func(file tracks.File, err error) {
			if !ui.Report(s.Window, err) {
				s.Dropped(file)
			}
		})
	}
	s.Window.Open(ui.Dialog{Title: messages.Say("group.collect"), Draw: func() *ui.Node {
		box := ui.El("textarea", "input").Int("rows", 3).Attr("placeholder", messages.Say("group.collect.hint")).Label(messages.Say("group.collect.hint")).Test("inbox").
			On("input", func(e ui.Event) {
				if strings.Contains(e.Value, "#") {
					s.Dropped(tracks.File{Data: []byte(e.Value)})
				}
			})
		return ui.Div("stack", ui.P("muted", messages.Say("group.collect.note")), box, ui.Div("row",
			share.Scanner{Window: s.Window, Exchange: s.Host, Read: s.take, Many: true}.Button(),
			ui.Button(messages.Say("group.collect.file"), pick).Test("pick"),
		))
	}})
}

// summary counts what became of some links.
func summary(r group.Receipt) string {
	added := screens.Counted("group.receipt.new", len(r.New))
	if len(r.New) == 1 {
		added = messages.Say("group.receipt.named", "name", r.New[0])
	}
	return cmp.Or(messages.Sentences(added, screens.Counted("group.receipt.known", r.Known), screens.Counted("group.receipt.leftOut", len(r.LeftOut))), messages.Say("group.receipt.none"))
}

// receipt shows the progress of checking, and then names what was left out.
func (s *screen) receipt() *ui.Node {
	const mostNamed = 30
	if s.Waiting() > 0 && s.reading {
		return ui.P("sticky", messages.Say("group.checking", "count", s.Waiting())).Attr("role", "status").Test("checking")
	}
	refusals := s.Receipt().LeftOut
	if refusals == nil {
		return nil
	}
	list := ui.El("ul", "left-out").Attr("tabindex", "0")
	for _, r := range refusals[:min(len(refusals), mostNamed)] {
		list.Add(ui.El("li", "", ui.Text(s.refusal(r))))
	}
	return ui.El("section", "card receipt", ui.H(2, messages.Say("group.receipt.leftOut", "count", len(refusals))), list,
		ui.IconButton(ui.Close, messages.Say("shell.close"), s.ForgetReceipt).Class("quiet").Test("dismiss")).Test("left-out")
}

func (s *screen) refusal(r group.Refusal) string {
	why := messages.Explain(r.Why)
	switch of := r.Of; {
	case of == nil && r.Name == "":
		return screens.ExplainLink(r.Why)
	case of == nil:
	case of.Kind == link.Group:
		why = messages.Say("group.ofGroup", "title", titleOr(of.Contest.Title), "game", s.nameOf(of.Contest.Trials[0]))
	default:
		why = messages.Say("group.ofGame", "game", s.nameOf(of.Setup))
	}
	if r.Name == "" {
		return why
	}
	return messages.Say("group.refusal", "name", r.Name, "why", why)
}

// nameOf names the board of a setup from elsewhere, as far as that is known here.
func (s *screen) nameOf(setup engine.Setup) string {
	kit := s.Kits.Find(setup.Game)
	if kit == nil {
		return setup.Game
	}
	if _, listed := kit.Listing(setup.Board); !listed {
		return kit.Title()
	}
	return kit.BoardName(setup.Board, "")
}
