package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quadrille/app/internal/ui"
	"quadrille/app/internal/ui/messages"
	"quadrille/engine/link"
)

// These methods make the shell a [ui.Window].

func (s *Shell) Go(fragment string) {
	s.host.Push(fragment)
	s.arrive()
}

func (s *Shell) Swap(fragment string) {
	s.host.Replace(fragment)
	s.arrive()
}

func (s *Shell) Readdress(fragment string) { s.host.Replace(fragment) }
func (s *Shell) URL(payload string) string { return s.host.Site() + "#" + link.Hyphenate(payload) }
func (s *Shell) Rescue(payload string)     { s.host.SetRescueLink(s.URL(payload)) }
func (s *Shell) CloseDialog()              { s.dialog = nil }

func (s *Shell) Open(dialog ui.Dialog) {
	s.Hidden()
	s.dialog = &dialog
}

func (s *Shell) Toast(text string) {
	s.stopToast()
	if s.toast = text; text != "" {
		reading := time.Duration(messages.Width(text)) * 50 * time.Millisecond
		s.stopToast = s.host.After(2*time.Second+reading, func() { s.toast = "" })
	}
}

// overlays draws the dialog and the toast.
func (s *Shell) overlays() *ui.Node {
	toast := ui.Div("toasts", ui.If(s.toast != "", ui.P("sticky toast", s.toast).Test("toast"))).Attr("role", "status")
	if s.dialog != nil {
		// A modal dialog covers all else, so it has to carry the toast.
		return ui.Div("", s.drawDialog(*s.dialog).Add(toast))
	}
	return ui.Div("", nil, toast)
}

func (s *Shell) drawDialog(dialog ui.Dialog) *ui.Node {
	// A form with method "dialog" closes it natively, which gives the focus
	// back to where it was.
	closer := ui.El("button", "button icon-button quiet", ui.Close.Node()).Label(messages.Say("shell.close")).Test("close")
	title := ui.H(2, dialog.Title).Attr("tabindex", "-1").Attr("autofocus", "true")
	sheet := ui.Div("sheet", ui.Div("sheet-head", title, ui.El("form", "", closer).Attr("method", "dialog")), ui.Div("sheet-body", dialog.Draw()))
	// The sheet fills the dialog, so only the backdrop hits the dialog itself. It
	// closes as the press ends, or the click would land on what lies under it.
	onBackdrop := func(e ui.Event) bool { return e.Raw.Get("target").Get("tagName").String() == "DIALOG" }
	return ui.El("dialog", "dialog", sheet).ClassIf(dialog.Wide, "wide").Label(dialog.Title).Test("dialog").Key(dialog.Title).
		Mounted(func(element app.Value) { element.Call("showModal") }).
		On("close", func(ui.Event) { s.CloseDialog() }).
		On("pointerdown", func(e ui.Event) { s.backdropPressed = onBackdrop(e) }).
		On("click", func(e ui.Event) {
			if s.backdropPressed && onBackdrop(e) {
				e.Raw.Get("target").Call("close")
			}
		})
}
